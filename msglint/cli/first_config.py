"""Write a project's first configuration, with what was imported and what the tree suggests."""

from __future__ import annotations

import os
from typing import Any

import tomlkit
from tomlkit.items import Array

from msglint.check.jobs import Job, run
from msglint.check.planning import Planner
from msglint.cli.proposals import Proposals, propose
from msglint.config import OWN_FILE
from msglint.config.editor import LONGEST_LIST, nearest_config
from msglint.config.resolver import Resolver
from msglint.git import files
from msglint.migration.imported import Imported
from msglint.report.terminal import inert, tell
from msglint.storage.atomic import write_atomically

HEADER = "# Settings for msglint. `msglint explain` lists the rules.\n\n"
PROPOSED = {"allow": "of the project's own terms", "exclude": "of its folders as vendored"}
SAMPLE = b"\nThe neccessary enviroment is definately here.\n"  # msglint: ignore


def write_config(imported: Imported) -> None:
    settings = {"allow": [], "exclude": [], **imported.settings}
    # The new file is the nearest one here, so without this the outer one would stop counting.
    outer = nearest_config()
    if os.path.exists(outer):
        settings = {"extend": files.relative(outer), **settings}
    styled = _styled(settings)
    written = _as_file(styled)
    write_atomically(OWN_FILE, written)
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
    if imported.sources and not _would_report_anything(imported):
        tell(
            "msglint: warning: with the imported settings, nothing here would be reported;"
            f" narrow the exclusions or the patterns in {OWN_FILE}"
        )


def _would_report_anything(imported: Imported) -> bool:
    """Whether plain misspellings are found under the settings of any file. The old set-up hardly counts."""
    planner = Planner(Resolver(None, False, {}))
    tree = files.expand(["."]).keys() - {OWN_FILE}
    paths = tree - imported.sources.keys() or tree
    in_use = {job.settings for job in map(planner.job, paths) if not job.skipped}
    return not in_use or any(run(Job("sample.txt", one, content=SAMPLE)).findings for one in in_use)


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


def _styled(table: dict[str, Any]) -> dict[str, Any]:
    """Long lists get a line an item, and patterns keep their lines and their single backslashes."""
    styled = dict(table)
    for key, value in table.items():
        if key == "overrides":
            styled[key] = list(map(_styled, value))
        elif isinstance(value, list):
            items = ", ".join(_string(text).as_string() for text in value)
            styled[key] = tomlkit.array(f"[{items}]").multiline(len(items) + 2 > LONGEST_LIST)
    return styled


def _string(text: str) -> tomlkit.items.String:
    lines = text.split("\n")
    is_literal = ("\\" in text or len(lines) > 1) and "'" not in text and all(map(str.isprintable, lines))
    return tomlkit.string(str(text), literal=is_literal, multiline=is_literal and len(lines) > 1)
