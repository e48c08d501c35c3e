"""`--review`: ask about each distinct text, and then carry out the answers."""

from __future__ import annotations

import signal
from collections import defaultdict

from msglint.check.allowing import allowable
from msglint.check.jobs import Outcome, Outcomes
from msglint.cli.fixing import tell_quotations, tell_what_is_left
from msglint.cli.options import Options
from msglint.config import editor
from msglint.config.resolver import Resolver
from msglint.finding import FIX, Finding
from msglint.fix.edits import Repairs
from msglint.fix.review.console import Console
from msglint.fix.review.places import Places
from msglint.fix.review.questions import questions_about
from msglint.fix.review.session import Answer, Session
from msglint.fix.transaction import ENDINGS
from msglint.fix.workspace import Workspace
from msglint.git.files import relative
from msglint.report.grouped import plain
from msglint.report.terminal import counted, inert, tell
from msglint.rules import CALL_RULES, FILE_NAME, UNUSED
from msglint.startup.function_tools import partial

WORDS, NAMES = "allow", "allow-identifiers"


def review(options: Options, resolver: Resolver, workspace: Workspace) -> tuple[Outcomes, bool]:
    """Returns what there is still to report, and whether Ctrl-C ended the review."""
    findings = []
    for job, outcome in workspace.checked.values():
        findings += [one for one in outcome.findings if one.rule == FILE_NAME]
        if outcome.findings and (file := workspace.open(job.path)):
            # No answer would help with these rules.
            findings += [one for one in file.findings if one.rule not in (*CALL_RULES, UNUSED)]
    if not findings:
        tell_what_is_left(options, workspace)
        return workspace.outcomes(), False
    answers, is_interrupted = _ask(workspace, findings)
    workspace.list_again()
    # The terminal may be gone, so nothing is printed until every answer is saved.
    repair = partial(_repair, workspace, [repair for answer in answers for repair in answer.repairs])
    entries = _entries_to_allow(options, resolver, answers)
    try:
        repair()
        workspace.save(repair)
    finally:
        added = {
            (config, key): editor.add_to_list(config, key, some) for (config, key), some in entries.items()
        }
    for answer in answers:
        for finding, reason in answer.left.items():
            if finding.path in workspace.files:
                workspace.files[finding.path].hold(finding, reason)
        workspace.unfixable.update(answer.refusals)
    tell_what_is_left(options, workspace)
    tell_quotations(workspace)
    allowed: dict[str, set[str]] = {WORDS: set(), NAMES: set()}
    for (config, key), some in added.items():
        tell(inert(f"Added {counted(len(some), 'entry', 'entries')} to `{key}` in {relative(config)}."))
        allowed[key].update(entries[config, key])
    tell(f"Answers given: {len(answers):,}.")
    left = {job: _without_allowed(outcome, allowed) for job, outcome in workspace.outcomes().items()}
    return left, is_interrupted


def _ask(workspace: Workspace, findings: list[Finding]) -> tuple[list[Answer], bool]:
    is_interrupted = False
    with Console() as console:
        session = Session(questions_about(findings), console, partial(Places, workspace))
        try:
            for ending in ENDINGS:
                signal.signal(ending, _interrupt)
            try:
                session.run()
            finally:
                _ignore_endings()
        except (KeyboardInterrupt, OSError):
            is_interrupted = True
    return session.answers, is_interrupted


def _interrupt(*_: object) -> None:
    _ignore_endings()  # An impatient second Ctrl-C must not lose the answers.
    raise KeyboardInterrupt


def _ignore_endings() -> None:
    for ending in ENDINGS:
        signal.signal(ending, signal.SIG_IGN)


def _repair(workspace: Workspace, repairs: Repairs) -> None:
    in_text = [repair for repair in repairs if not repair[0].identifier and repair[0].path in workspace.files]
    for finding, _ in in_text:
        workspace.files[finding.path].remember([finding])
    changed = workspace.mend(in_text, workspace.links([finding for finding, _ in in_text]))
    workspace.check_again(changed)
    for file in changed:
        # An article changes with its word.
        articles = [one for _, one in file.uncovered() if one.rule == "article" and one.fix_with == FIX]
        file.edit(edit for one in articles for edit in one.edits)
    if in_names := [(finding, repair) for finding, repair in repairs if finding.identifier]:
        workspace.rename(in_names)


def _entries_to_allow(
    options: Options, resolver: Resolver, answers: list[Answer]
) -> dict[tuple[str, str], list[str]]:
    """By configuration and key. Each word or name goes into the one that governs its places."""
    entries: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for answer in answers:
        for finding in answer.allowed:
            config = options.config or resolver.config_of(finding.path) or editor.nearest_config()
            if answer.is_for_names:
                entries[config, NAMES][finding.identifier] = None
            else:
                entries[config, WORDS][plain(finding.text)] = None
    return {where: list(some) for where, some in entries.items()}


def _without_allowed(outcome: Outcome, allowed: dict[str, set[str]]) -> Outcome:
    if not outcome.findings:
        return outcome
    left = [
        one
        for one in outcome.findings
        if allowed[WORDS].isdisjoint(allowable(one.rule, plain(one.text)))
        and one.identifier not in allowed[NAMES]
    ]
    return outcome.replace(findings=left)
