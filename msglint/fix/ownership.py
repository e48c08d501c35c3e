"""What the tree shows of the files that are not the project's own to change."""

from __future__ import annotations

import base64
import hashlib
import os
import re

from msglint import git
from msglint.config import content_of
from msglint.git import files
from msglint.text.paths import is_licence

CHECKSUMS = ("md5", "sha1", "sha256", "sha384", "sha512")
OWN_PACKAGES = ("packages", "crates")  # Where a monorepo keeps them, each with its licence.
TELLING_LENGTH = 16
NOT_OWN = "the file is vendored, a migration or a fixture"


def from_top(path: str) -> str:
    """Its path from the top of its project, wherever msglint runs."""
    top = git.top_of_project(os.path.dirname(os.path.abspath(path)))
    return files.path_from(top, path) if top else path


def folders_with_own_licence(paths: list[str]) -> list[str]:
    """A copied library brings its own, while most parts of one project share theirs."""
    licences = [path for path in paths if is_licence(path) and os.path.isfile(path)]
    if not licences:
        return []
    top = os.path.commonpath([os.path.dirname(os.path.abspath(path)) for path in paths])
    inner = [path for path in licences if os.path.dirname(os.path.abspath(path)) != top]
    own = {_words_of(path) for path in set(licences) - set(inner)}
    folders = [os.path.dirname(os.path.abspath(path)) for path in inner if own and _words_of(path) not in own]
    return [
        folder
        for folder in folders
        if "licen" not in os.path.relpath(folder, top).lower()
        and os.path.basename(os.path.dirname(folder)) not in OWN_PACKAGES
    ]


def _words_of(licence: str) -> bytes:
    """Copies differ in years and layout."""
    return re.sub(rb"[^a-z]+", b"", (content_of(licence) or b"").lower())


def checksums_of(content: bytes) -> set[str]:
    """How a lock file or an `integrity` attribute would start to spell them, in lower case."""
    digests = [hashlib.new(name, content, usedforsecurity=False).digest() for name in CHECKSUMS]
    texts = [text for digest in digests for text in (digest.hex(), base64.b64encode(digest).decode())]
    return {text[:TELLING_LENGTH].lower() for text in texts}
