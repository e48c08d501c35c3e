"""`--review`: ask about each distinct text, and then carry out the answers."""

from __future__ import annotations

import signal
import sys
from collections import defaultdict

from msglint.commands.options import Options
from msglint.commands.review.console import Console
from msglint.commands.review.session import Answer, Session
from msglint.commands.saving import finish
from msglint.commands.workspace import Workspace
from msglint.config import editor
from msglint.config.resolver import Resolver
from msglint.finding import Finding
from msglint.fixes.edits import Edit
from msglint.fixes.renames import Names, new_names
from msglint.fixes.text import edits_for
from msglint.reports.grouped import groups, plain
from msglint.reports.terminal import inert, location, tell
from msglint.rules import CALL_RULES, FILE_NAME, UNUSED
from msglint.run.jobs import Job, Outcome
from msglint.sources.files import relative

WORDS, NAMES = "allow", "allow-identifiers"


def review(
    options: Options, resolver: Resolver, workspace: Workspace, jobs: list[Job], outcomes: list[Outcome]
) -> tuple[int, bool]:
    """Leaves what remains in each outcome. Returns the number of changes, and whether Ctrl-C ended it."""
    findings = []
    for job, outcome in zip(jobs, outcomes, strict=True):
        findings += [one for one in outcome.findings if one.rule == FILE_NAME]
        if outcome.findings and (file := workspace.open(job.path)):
            # No answer would help with these rules.
            findings += [one for one in file.findings if one.rule not in (*CALL_RULES, UNUSED)]
    if not findings:
        return 0, False
    names = workspace.names([one for one in findings if one.identifier])
    is_interrupted = False
    endings = [signal.SIGINT, signal.SIGTERM, *([signal.SIGHUP] if sys.platform != "win32" else [])]
    for ending in endings:
        signal.signal(ending, signal.default_int_handler)
    with Console() as console:
        session = Session(groups(findings), console, names.obstacle)
        try:
            session.run()
        except KeyboardInterrupt:
            is_interrupted = True
        for ending in endings:
            signal.signal(ending, signal.SIG_IGN)  # An impatient second Ctrl-C must not lose the answers.
    _repair(workspace, names, [repair for answer in session.answers for repair in answer.repairs])
    count = finish(workspace, options, tells_echoes=True)
    _allow(options, resolver, outcomes, session.answers)
    tell(f"Answers given: {len(session.answers):,}.")
    return count, is_interrupted


def _repair(workspace: Workspace, names: Names, repairs: list[tuple[Finding, str]]) -> None:
    edits: defaultdict[str, list[Edit]] = defaultdict(list)
    for finding, repair in repairs:
        if finding.rule == FILE_NAME or finding.identifier:
            continue
        if some := edits_for(workspace.files[finding.path].document, finding, repair):
            edits[finding.path] += some
        else:
            place = location(finding.path, finding.line, finding.column)
            tell(f"msglint: note: {place}: a line break or a quote is in the way; repair it by hand")
    for path, some in edits.items():
        workspace.files[path].edit(some)
    workspace.rename(
        names, new_names([(finding, repair) for finding, repair in repairs if finding.identifier])
    )


def _allow(options: Options, resolver: Resolver, outcomes: list[Outcome], answers: list[Answer]) -> None:
    """Each word or name goes into the configuration that governs its places."""
    entries: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for answer in answers:
        for finding in answer.allowed:
            config = options.config or resolver.config_of(finding.path) or editor.nearest_config()
            key, entry = (NAMES, finding.identifier) if answer.is_for_names else (WORDS, plain(finding.text))
            entries[config, key][entry] = None
    allowed: dict[str, set[str]] = {WORDS: set(), NAMES: set()}
    for (config, key), some in entries.items():
        added = editor.add_to_list(config, key, list(some))
        tell(inert(f"Added {len(added):,} to `{key}` in {relative(config)}."))
        allowed[key].update(some)
    for outcome in outcomes:
        outcome.findings = [
            one
            for one in outcome.findings
            if plain(one.text) not in allowed[WORDS] and one.identifier not in allowed[NAMES]
        ]
