"""Where a hook runner can get this msglint from."""

from __future__ import annotations

import json
import os
import re
from importlib import metadata
from typing import NamedTuple
from urllib.parse import urlparse
from urllib.request import url2pathname

from msglint import __version__, git

PLACEHOLDER_URL = "https://example.com/msglint.git"


class Origin(NamedTuple):
    url: str
    revision: str

    @property
    def is_known(self) -> bool:
        return self.url != PLACEHOLDER_URL

    @property
    def is_shared(self) -> bool:
        """Whether it is on a server: `scheme://host/path`, or `host:path` as scp has it."""
        on_server = re.match(
            r"(?i)(?!file:)[\w.@+-]{2,}:(?!//(?:[^/]*@)?(?:localhost|127\.0\.0\.1)\b)", self.url
        )
        return self.is_known and bool(on_server)


def installed_from() -> Origin:
    try:
        origin = json.loads(metadata.distribution("msglint").read_text("direct_url.json") or "{}")
        if "vcs_info" in origin:
            return Origin(origin["url"], origin["vcs_info"]["commit_id"])
        folder = url2pathname(urlparse(origin.get("url", "")).path)
        if "dir_info" in origin and os.path.exists(os.path.join(folder, ".git")):
            return of_clone(folder, origin["url"])
    except (metadata.PackageNotFoundError, git.GitError):
        pass
    return Origin(PLACEHOLDER_URL, f"v{__version__}")


def of_clone(folder: str, url: str) -> Origin:
    """A remote that has the clone's commit serves teammates too."""

    def ask(*arguments: str) -> str:
        return os.fsdecode(git.Call(*arguments, folder=folder).output(1)).strip()

    commit = ask("rev-parse", "HEAD")
    branches = ask(
        "for-each-ref", "--contains", commit, "--format=%(refname:strip=2)", "refs/remotes"
    ).split()
    for remote in sorted({name.partition("/")[0] for name in branches}, key=lambda name: name != "origin"):
        without_login = re.sub(r"^(https?://)[^/]*@", r"\1", ask("config", "--get", f"remote.{remote}.url"))
        if (origin := Origin(without_login, commit)).is_shared:
            return origin
    return Origin(url, commit)
