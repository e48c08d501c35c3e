"""`--review`: ask about each distinct text, and then carry out the answers."""

from __future__ import annotations

import signal
import sys
from collections import defaultdict

from msglint.commands.fixing import finish
from msglint.commands.options import Options
from msglint.commands.review.console import Console
from msglint.commands.review.session import Answer, Session
from msglint.config import editor
from msglint.config.resolver import Resolver
from msglint.finding import Finding
from msglint.fixes.edits import Edit
from msglint.fixes.renames import Names, new_names
from msglint.fixes.text import edits_for
from msglint.fixes.workspace import Workspace
from msglint.reports.grouped import groups, plain
from msglint.reports.terminal import inert, location, tell
from msglint.rules import CALL_RULES, FILE_NAME, UNUSED
from msglint.run.jobs import Outcome
from msglint.sources.files import relative

WORDS, NAMES = "allow", "allow-identifiers"


def review(options: Options, resolver: Resolver, workspace: Workspace) -> tuple[list[Outcome], bool]:
    """Returns what there is still to report, and whether Ctrl-C ended the review."""
    findings = []
    for job, outcome in workspace.checked.values():
        findings += [one for one in outcome.findings if one.rule == FILE_NAME]
        if outcome.findings and (file := workspace.open(job.path)):
            # No answer would help with these rules.
            findings += [one for one in file.findings if one.rule not in (*CALL_RULES, UNUSED)]
    if not findings:
        return workspace.outcomes(), False
    names = workspace.names([one for one in findings if one.identifier])
    is_interrupted = False
    endings = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32":
        endings.append(signal.SIGHUP)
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
    outcomes = finish(options, workspace, tells_echoes=True)
    allowed = _allow(options, resolver, session.answers)
    tell(f"Answers given: {len(session.answers):,}.")
    return [_without_allowed(outcome, allowed) for outcome in outcomes], is_interrupted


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


def _allow(options: Options, resolver: Resolver, answers: list[Answer]) -> dict[str, set[str]]:
    """Each word or name goes into the configuration that governs its places. Returns them by key."""
    entries: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for answer in answers:
        for finding in answer.allowed:
            config = options.config or resolver.config_of(finding.path) or editor.nearest_config()
            if answer.is_for_names:
                entries[config, NAMES][finding.identifier] = None
            else:
                entries[config, WORDS][plain(finding.text)] = None
    allowed: dict[str, set[str]] = {WORDS: set(), NAMES: set()}
    for (config, key), some in entries.items():
        added = editor.add_to_list(config, key, list(some))
        tell(inert(f"Added {len(added):,} to `{key}` in {relative(config)}."))
        allowed[key].update(some)
    return allowed


def _without_allowed(outcome: Outcome, allowed: dict[str, set[str]]) -> Outcome:
    if not outcome.findings:
        return outcome
    left = [
        one
        for one in outcome.findings
        if plain(one.text) not in allowed[WORDS] and one.identifier not in allowed[NAMES]
    ]
    return outcome.replace(findings=left)
