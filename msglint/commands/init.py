"""`msglint init`"""

from __future__ import annotations

import json
import os
import re
from importlib import metadata
from textwrap import indent
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

import tomlkit
from tomlkit.items import Array

from msglint import __version__
from msglint.commands.parser import Parser
from msglint.commands.proposals import Proposals, propose
from msglint.config import OWN_FILE, content_of
from msglint.config.editor import LONGEST_LIST, nearest_config
from msglint.config.importers import SHARED_FILES, TYPOS_FILES, Import
from msglint.config.reader import as_text
from msglint.config.resolver import config_in
from msglint.errors import UserError
from msglint.reports.terminal import inert, tell
from msglint.sources import files, git
from msglint.storage.atomic import write_atomically

HEADER = "# Settings for msglint. `msglint explain` lists the rules.\n\n"
HOOKS_FILE = ".pre-commit-config.yaml"
HIDDEN_FOLDERS = (".ci", ".config", ".github")
PLACEHOLDER_URL = "https://example.com/msglint.git"
ENTRY = """\
- repo: {}
  rev: {}
  hooks:
    - id: msglint"""
NEXT_STEPS = f"""\
Add this to {HOOKS_FILE} and run `pre-commit install`, or run `msglint install-hook` instead.
The hook checks only new lines. To see the problems in old ones, run `msglint`.
"""
PROPOSED = {"allow": "of the project's own terms", "exclude": "vendored folders"}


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

    imported = _import(options.sources)
    settings = {"allow": [], "exclude": [], **imported.settings}
    # The new file is the nearest one here, so without this the outer one would stop counting.
    if os.path.exists(outer := nearest_config()):
        settings = {"extend": files.relative(outer), **settings}
    styled = _styled(settings)
    write_atomically(OWN_FILE, written := _as_file(styled))
    # The tree is checked with the imported settings, so that nothing they cover is proposed.
    proposals = {key: entries for key, entries in propose().items() if entries}
    for key, entries in proposals.items():
        _add_as_comments(styled[key], entries)
    if proposals:
        write_atomically(OWN_FILE, _as_file(styled), written)

    sources = f", with the settings of {', '.join(imported.sources)}" if imported.sources else ""
    tell(inert(f"Wrote {OWN_FILE}{sources}."))
    for setting in imported.left_out:
        tell(inert(f"Could not carry over {setting}"))
    for key, entries in proposals.items():
        tell(f"Proposed {len(entries)} {PROPOSED[key]}, in `{key}`. Uncomment those that are right.")
    tell(NEXT_STEPS)
    print(_snippet())
    return 0


def _as_file(settings: dict[str, Any]) -> bytes:
    return (HEADER + tomlkit.dumps(settings)).encode(errors="replace")


def _add_as_comments(array: Array, proposals: Proposals) -> None:
    """Nothing is checked less until a person has said so."""
    array.multiline(False)
    values = list(array)
    array.clear()
    for value in values:
        array.add_line(value)
    for entry, reason in proposals.items():
        array.add_line(comment=inert(f"{tomlkit.string(entry).as_string()},  # {reason}"))
    array.add_line(indent="")


def _import(named: list[str] | None) -> Import:
    imported = Import()
    # CI often keeps a set-up in a hidden folder, and some of it in a script.
    hidden = [] if named else list(files.expand(list(filter(os.path.isdir, HIDDEN_FOLDERS))))
    tucked_away = [path for path in hidden if os.path.basename(path) in (*TYPOS_FILES, ".codespellrc")]
    for path in named or filter(os.path.isfile, (*TYPOS_FILES, *SHARED_FILES, *tucked_away)):
        imported.read(path)
        if named and path not in imported.sources:
            raise UserError(f"{path} has no typos or codespell settings; name another file")
    imported.note_hooks(HOOKS_FILE)
    for path in hidden:
        if re.fullmatch(r"(?:codespell|typos)\.(?:sh|ya?ml)", os.path.basename(path)):
            imported.left_out.append(f"{path}: any options that it passes")
    return imported


def _styled(table: dict[str, Any]) -> dict[str, Any]:
    """Long lists get a line an item, and patterns keep their backslashes single."""
    styled = dict(table)
    for key, value in table.items():
        if key == "overrides":
            styled[key] = list(map(_styled, value))
        elif isinstance(value, list):
            array = tomlkit.array()
            for text in value:
                is_literal = "\\" in text and "'" not in text and text.isprintable()
                array.append(tomlkit.string(text, literal=is_literal))
            styled[key] = array.multiline(len(array.as_string()) > LONGEST_LIST)
    return styled


def _snippet() -> str:
    """What can be appended to the hooks file as it is now."""
    entry = ENTRY.format(*_origin())
    hooks = as_text(content_of(HOOKS_FILE) or b"", HOOKS_FILE)
    if other_entry := re.search(r"(?m)^( *)- +repo:", hooks):
        return "\n" * (not hooks.endswith("\n")) + indent(entry, other_entry[1])
    return f"repos:\n{indent(entry, '  ')}"


def _origin() -> tuple[str, str]:
    """The git repository that this msglint was installed from, and its revision."""
    try:
        origin = json.loads(metadata.distribution("msglint").read_text("direct_url.json") or "{}")
        if "vcs_info" in origin:
            return origin["url"], origin["vcs_info"]["commit_id"]
        folder = url2pathname(urlparse(origin.get("url", "")).path)
        if "dir_info" in origin and os.path.exists(os.path.join(folder, ".git")):
            return origin["url"], git.Call("rev-parse", "HEAD", folder=folder).output().decode().strip()
    except (metadata.PackageNotFoundError, git.GitError):
        pass
    return PLACEHOLDER_URL, f"v{__version__}"
