"""Tell a user once that the C module is missing. Installers hide the warning of the build."""

from __future__ import annotations

import os
import sys

from msglint.lexicon import compiled
from msglint.storage import cache

# By a file that each leaves in a hook's environment. The next run builds that again.
RUNNERS = {".prek-hook.json": "prek cache clean", ".install_state_v2": "pre-commit clean"}
UNKNOWN_SOURCE = "PATH-OF-A-CLONE"


def tell_once() -> None:
    marker = cache.path_of("told", "")
    if cache.recall(marker) == compiled.fingerprint():  # Each installation has another.
        return
    from msglint.report.terminal import inert, tell

    cache.remember(marker, compiled.fingerprint())
    tell(
        "msglint: note: it was installed without its C module, so it finds the same errors more slowly."
        f" To mend that, install a C compiler and Python's headers, and run `{inert(_remedy())}`."
    )


def _remedy() -> str:
    """An installer keeps the wheel that it has built, so it must be told to build anew."""
    from importlib import metadata

    from msglint.cli.invocation import quoted

    for name, command in RUNNERS.items():
        if os.path.exists(os.path.join(sys.prefix, name)):
            return command
    distribution = next(iter(metadata.distributions(name="msglint")), None)
    installer = distribution.read_text("INSTALLER") if distribution else None
    origin = distribution.read_text("direct_url.json") if distribution else None
    if installer and installer.strip() == "uv":
        words = ["uv", "pip", "install", "--python", sys.executable, "--reinstall", "--no-cache"]
    else:
        words = [sys.executable, "-m", "pip", "install", "--force-reinstall", "--no-cache-dir"]
    return " ".join(map(quoted, [*words, "--no-deps", *_source(origin)]))


def _source(direct_url: str | None) -> list[str]:
    import json

    origin = json.loads(direct_url or "{}")
    url = origin.get("url", "")
    if "vcs_info" in origin:
        return [f"git+{url}@{origin['vcs_info']['commit_id']}"]
    if not url or url.endswith(".whl"):
        return [UNKNOWN_SOURCE]
    return ["--editable", url] if origin.get("dir_info", {}).get("editable") else [url]
