"""`msglint init`"""

from __future__ import annotations

import argparse
import os
import re

from msglint.cli.first_config import write_config
from msglint.cli.parser import Parser, filled
from msglint.config import OWN_FILE, content_of
from msglint.config.reader import as_text
from msglint.config.resolver import config_in
from msglint.errors import UserError
from msglint.git import files
from msglint.migration import runner_file
from msglint.migration.imported import Imported
from msglint.migration.importer import SHARED_FILES, WORKFLOWS, import_settings
from msglint.migration.origin import Origin, installed_from
from msglint.migration.runner_file import PRE_COMMIT_FILE, RunnerFile
from msglint.report.terminal import inert, tell

OLD_LINES = "The hook checks only new lines. To see the problems in old ones, run `msglint`."
NAME_A_URL = "put in `repo` the URL of a copy that they can reach"


def main(arguments: list[str]) -> int:
    options = _parse(arguments)
    existing = files.relative(config_in(os.getcwd())[0])
    if existing and not options.write:
        raise UserError(f"{existing} configures msglint already; edit it, or remove it to start again")
    origin = installed_from()
    origin = Origin(options.repo or origin.url, options.rev or origin.revision)
    runner = _runner(is_needed=options.write)
    entry = runner_file.entry_for(origin) if origin.is_known else runner_file.local_entry()
    # Whatever can be refused is refused before anything is written.
    edited = runner.text_with(entry) if runner and options.write and not runner.has_msglint else ""

    imported = Imported()
    if existing:
        tell(inert(f"Left {existing} as it is. `init` imports other checkers' settings only into a new one."))
    else:
        # The patterns of a runner's file further up would start from the wrong folder.
        imported = import_settings(options.sources, runner if runner and "/" not in runner.path else None)
        write_config(imported)
    if runner and options.write:
        _add_hook(runner, edited, origin)
    else:
        _print_hook(runner, origin)
    if runner and not runner.has_msglint and "ci" in runner.data and "msglint" not in str(runner.data["ci"]):
        _warn(
            "pre-commit.ci checks all files, so old findings will fail it;"
            " run `msglint --write-baseline`, or list msglint in `skip` under `ci`"
        )
    _tell_how_to_retire(imported, runner)
    return 0


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(
        "init", f"Write {OWN_FILE} in this folder, importing any typos, codespell or cspell set-up."
    )
    add = parser.add_argument
    add("--write", action="store_true", help="also add the hook to the configuration of pre-commit or prek")
    add("--from", dest="sources", action="append", metavar="FILE", help="import this file's settings")
    add(
        "--repo",
        metavar="URL",
        type=filled,
        help="msglint's repository (default: where it was installed from)",
    )
    add("--rev", metavar="REV", type=filled, help="its tag or commit (default: the installed one)")
    return parser.parse_args(arguments)


def _runner(*, is_needed: bool) -> RunnerFile | None:
    try:
        return RunnerFile(runner_file.find())
    except UserError as error:
        if is_needed:
            raise
        _warn(str(error))
        return None


def _add_hook(runner: RunnerFile, edited: str, origin: Origin) -> None:
    if runner.has_msglint:
        tell(inert(f"{runner.path} has the hook already."))
        return
    runner.save(edited)
    tell(inert(f"Added the hook to {runner.path}. Run `{runner.runner} install`, and commit both files."))
    tell(OLD_LINES)
    if not origin.is_known:
        _warn(
            "the hook runs the msglint on PATH, so teammates must install it; `--repo URL` spares them that"
        )
    elif not origin.is_shared:
        _warn(f"teammates cannot use {origin.url}, which is on this machine; before you commit, {NAME_A_URL}")


def _print_hook(runner: RunnerFile | None, origin: Origin) -> None:
    """What is printed can be appended to the file of pre-commit, unless a warning says otherwise."""
    if runner and runner.has_msglint:
        tell(inert(f"{runner.path} has the hook already."))
        return
    tell(
        f"Add this to {PRE_COMMIT_FILE} and run `pre-commit install`, or run `msglint install-hook` instead."
    )
    tell(OLD_LINES + "\n")
    entry = runner_file.entry_for(origin)
    item = runner_file.as_yaml(entry, 2, 4).removesuffix("\n")
    hooks = as_text(content_of(PRE_COMMIT_FILE) or b"", PRE_COMMIT_FILE)
    if other_item := re.search(r"(?m)^( *)- +repo:", hooks):
        snippet = re.sub("(?m)^  ", other_item[1], item)
        if not hooks.endswith("\n"):
            snippet = "\n" + snippet
    else:
        snippet = f"repos:\n{item}"
    print(snippet, flush=True)

    remedy = "`msglint init --write` adds the hook in the right place"
    if runner and runner.path != PRE_COMMIT_FILE and os.path.exists(runner.path):
        _warn(f"{runner.runner} reads {runner.path}, and would ignore {PRE_COMMIT_FILE} here; {remedy}")
    elif runner and not runner.would_gain(entry, runner.text + snippet):
        _warn(f"appending this would break {PRE_COMMIT_FILE}; {remedy}")
    if not origin.is_shared:
        _warn(f"teammates cannot use {origin.url}; {NAME_A_URL}")


def _tell_how_to_retire(imported: Imported, runner: RunnerFile | None) -> None:
    for tool in sorted({tool for tools in imported.sources.values() for tool in tools}):
        steps = []
        for path in (path for path, tools in imported.sources.items() if tool in tools):
            if runner and path == runner.path:
                steps.append(f"remove its hook from {path}")
            elif path.startswith(WORKFLOWS):
                steps.append(f"remove its step from {path}")
            elif os.path.basename(path) in SHARED_FILES:
                steps.append(f"remove its settings from {path}")
            else:
                steps.append(f"delete {path}")
        other = "other " if any(step.startswith("remove its step") for step in steps) else ""
        tell(inert(f"To retire {tool}: {', '.join(steps)}, and drop any {other}CI step that runs it."))
    if kept := imported.settings.get("dictionaries"):
        tell(inert(f"Keep {', '.join(kept)}, which msglint reads."))


def _warn(text: str) -> None:
    tell(f"msglint: warning: {inert(text)}")
