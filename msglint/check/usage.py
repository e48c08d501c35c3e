"""Excuse a guess by the rest of the project: a word that it uses widely, and a name that it has."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice

from msglint import git
from msglint.check.allowing import without_allowed
from msglint.check.jobs import Job, Outcomes, document_in
from msglint.check.planning import Planner
from msglint.finding import Finding
from msglint.git.files import relative
from msglint.git.search import working_files_with
from msglint.lexicon import automaton
from msglint.rules import NEAR_MISS, UNKNOWN_WORD, WRONG_NAME
from msglint.rules.rule import Problem
from msglint.startup.function_tools import cache, partial
from msglint.text.document import Document
from msglint.text.reading import WIDE_USE, hash_of
from msglint.text.token_kinds import NAME, WORD

MOST_WEIGHED = 100  # Lines of a file, of which some may be suppressed.
# Gives the files that may have some texts so many times. It passes over those that are struck off meanwhile.
Search = Callable[[set[str], int], Iterator[Job]]


def excused(findings: set[Finding], search: Search) -> set[Finding]:
    return _in_terms(findings, search) | _in_names(findings, search)


def _in_terms(findings: set[Finding], search: Search) -> set[Finding]:
    """A word that no list has as wrong, and that stands on many lines, is the project's term."""
    guesses = {one for one in findings if one.rule in (NEAR_MISS, UNKNOWN_WORD)}
    words = {one.text.lower() for one in guesses}
    words -= automaton.listed_among(list(words))
    rare = set(words)
    lines: Counter[str] = Counter()
    for job in search(rare, WIDE_USE):
        if document := document_in(job):
            lines.update(_uses_by_line(job, document, {word for word in rare if document.places(word)}))
            rare -= {word for word in rare if lines[word] >= WIDE_USE}
            if not rare:
                break
    return {one for one in guesses if one.text.lower() in words - rare}


def _uses_by_line(job: Job, document: Document, words: set[str]) -> list[str]:
    """One for each line. A use in an address, or one that is suppressed, shows no habit."""
    assert job.settings
    uses = [(NEAR_MISS, use) for word in words for use in islice(_uses(document, word), MOST_WEIGHED)]
    kept = [use for rule, use in without_allowed(document, job.settings, uses)[0] if rule == NEAR_MISS]
    return [document.text[use.start : use.end].lower() for use in kept]


def _uses(document: Document, word: str) -> Iterator[Problem]:
    last_line = 0
    for start in document.places(word):
        line, _ = document.position(start)
        if line > last_line and document.token_at(start, start + len(word)).kind in (WORD, NAME):
            yield Problem(start, start + len(word), "")
            last_line = line


def _in_names(findings: set[Finding], search: Search) -> set[Finding]:
    """A name that a second file has is no slip."""
    guesses = {one for one in findings if one.rule == WRONG_NAME}
    stray = {one.text for one in guesses}
    paths = defaultdict(set)
    for job in search(stray, 2):
        document = document_in(job)
        for name in [name for name in stray if document and document.places_of_name(name)]:
            paths[name].add(job.path)
            if len(paths[name]) > 1:
                stray.remove(name)
        if not stray:
            break
    return {one for one in guesses if one.text not in stray}


class WorkingTree:
    """The files of a run, and the other files that their repository tracks, as those are on disk."""

    def __init__(self, planner: Planner, whole_folders: tuple[str, ...]) -> None:
        """The run has every file of the `whole_folders`."""
        self._planner, self._whole_folders = planner, whole_folders
        self._found: dict[tuple[str, frozenset[str]], list[str]] = {}  # An editor asks after each change.
        self._top_of_folder = cache(lambda folder: git.top_of_project(os.path.realpath(folder)) or "")

    def excuse(self, outcomes: Outcomes) -> Outcomes:
        by_top: dict[str, set[Finding]] = defaultdict(set)
        for job, outcome in outcomes.items():
            if outcome.findings:
                by_top[self._top_of(job)].update(outcome.findings)
        new: set[Finding] = set()
        for top, findings in by_top.items():
            new |= findings - excused(findings, partial(self._search, outcomes, top))
        return {job: outcome.keeping(new) for job, outcome in outcomes.items()}

    def _top_of(self, job: Job) -> str:
        """That of its repository, or "" if it is in none."""
        return self._top_of_folder("" if job.is_commit_message else os.path.dirname(job.path))

    def _search(self, outcomes: Outcomes, top: str, texts: set[str], least: int) -> Iterator[Job]:
        if not texts:
            return
        by_hash = {hash_of(text.encode()): text for text in texts}
        hits: dict[Job, list[str]] = {}
        for job, outcome in outcomes.items():
            hashes = memoryview(outcome.fingerprint).cast("I")
            if not (job.is_commit_message or by_hash.keys().isdisjoint(hashes)) and self._top_of(job) == top:
                hits[job] = [by_hash[one] for one in hashes if one in by_hash]
        counts = Counter(text for some in hits.values() for text in some)
        has_all = not top or os.path.join(top, "").startswith(self._whole_folders)
        for job, some in hits.items():
            if any(text in texts and (counts[text] >= least or not has_all) for text in some):
                yield job
        if not has_all:
            yield from self._others_with(top, frozenset(texts), {os.path.realpath(job.path) for job in hits})

    def _others_with(self, top: str, texts: frozenset[str], own: set[str]) -> Iterator[Job]:
        if (top, texts) not in self._found:
            paths = [os.path.join(top, path) for path in working_files_with(sorted(texts), top)]
            self._found[top, texts] = [relative(path) for path in paths if os.path.realpath(path) not in own]
        self._planner.foresee(self._found[top, texts])
        return (self._planner.job(path, is_named=False) for path in self._found[top, texts])
