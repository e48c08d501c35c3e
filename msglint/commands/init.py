"""`msglint init`"""

from __future__ import annotations

import json
import os
from importlib import metadata

import tomlkit

from msglint import storage
from msglint.commands.usage import Parser
from msglint.config import OWN_FILE
from msglint.config.editor import nearest_config
from msglint.config.importers import SHARED_FILES, TYPOS_FILES, Import
from msglint.config.resolver import config_in
from msglint.errors import UserError
from msglint.reports.terminal import inert, tell
from msglint.sources import files

HEADER = "# Settings for msglint. `msglint explain` lists the rules.\n\n"
SNIPPET = """\
repos:
  - repo: {repo}
    rev: {rev}
    hooks:
      - id: msglint"""


def main(arguments: list[str]) -> int:
    parser = Parser("init", f"Write {OWN_FILE} in this folder, importing any typos or codespell set-up.")
    parser.add_argument(
        "--from", dest="sources", action="append", metavar="FILE", help="import this file's settings"
    )
    options = parser.parse_args(arguments)
    if existing := config_in(os.getcwd())[0]:
        raise UserError(
            f"{files.relative(existing)} configures msglint already; edit it, or remove it to start again"
        )

    imported = Import()
    for path in options.sources or _find_set_ups():
        imported.read(path)
    if unused := [path for path in options.sources or () if path not in imported.sources]:
        raise UserError(f"{unused[0]} has no typos or codespell settings; name another file")
    imported.note_hooks(".pre-commit-config.yaml")
    settings: dict[str, object] = {"allow": [], "exclude": [], **imported.settings}
    # The new file is the nearest one here, so without this the outer one would stop counting.
    if os.path.exists(outer := nearest_config()):
        settings = {"extend": files.relative(outer), **settings}
    storage.write_atomically(OWN_FILE, (HEADER + _as_toml(settings)).encode(errors="replace"))

    sources = f", with the settings of {', '.join(imported.sources)}" if imported.sources else ""
    tell(inert(f"Wrote {OWN_FILE}{sources}."))
    for setting in imported.left_out:
        tell(inert(f"Could not carry over {setting}"))
    tell("Add this to .pre-commit-config.yaml, or run `msglint install-hook` for a plain git hook:\n")
    print(SNIPPET.format(**_origin()))
    return 0


def _find_set_ups() -> list[str]:
    """Those in this folder, and those that CI keeps in a hidden one such as .github/."""
    hidden = files.expand(list(filter(os.path.isdir, [".ci", ".config", ".github"])))
    tucked_away = [path for path in hidden if os.path.basename(path) in (*TYPOS_FILES, ".codespellrc")]
    return [path for path in (*TYPOS_FILES, *SHARED_FILES, *tucked_away) if os.path.isfile(path)]


def _as_toml(settings: dict[str, object]) -> str:
    document = tomlkit.document()
    for key, value in settings.items():
        item = tomlkit.item(value)
        if isinstance(item, tomlkit.items.Array) and len(item.as_string()) > 80:
            item.multiline(True)
        document[key] = item
    return tomlkit.dumps(document)


def _origin() -> dict[str, str]:
    """Where this msglint was installed from, if that was a git repository."""
    try:
        origin = json.loads(metadata.distribution("msglint").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        origin = {}
    if "vcs_info" in origin:
        return {"repo": origin["url"], "rev": origin["vcs_info"]["commit_id"]}
    is_clone = "dir_info" in origin
    repo = origin["url"] if is_clone else "/path/to/msglint  # the path or git URL of msglint"
    return {"repo": repo, "rev": "main  # `pre-commit autoupdate` pins it"}
