"""Excuse a guess by the rest of the project: a word that it uses widely, and a name that it has."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from msglint.check.allowing import without_allowed
from msglint.check.jobs import Job, Outcomes, document_in
from msglint.check.planning import Planner
from msglint.finding import Finding
from msglint.git.search import working_files_with
from msglint.lexicon import automaton
from msglint.rules import NEAR_MISS, UNKNOWN_WORD, WRONG_NAME
from msglint.rules.rule import Problem
from msglint.text.document import Document
from msglint.text.reading import WIDE_USE, hash_of
from msglint.text.token_kinds import NAME, WORD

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
            lines.update(_uses_by_line(job, document, rare.intersection(document.reading.words())))
            rare -= {word for word in rare if lines[word] >= WIDE_USE}
            if not rare:
                break
    return {one for one in guesses if one.text.lower() in words - rare}


def _uses_by_line(job: Job, document: Document, words: set[str]) -> list[str]:
    """One for each line. A use in an address, or one that is suppressed, shows no habit."""
    assert job.settings
    uses = [
        (NEAR_MISS, Problem(start, start + len(word), ""))
        for word in words
        for start in document.places(word)[: WIDE_USE**2]
        if document.token_at(start, start + len(word)).kind in (WORD, NAME)
    ]
    kept = [use for rule, use in without_allowed(document, job.settings, uses)[0] if rule == NEAR_MISS]
    by_line = {(document.text[use.start : use.end].lower(), document.position(use.start)[0]) for use in kept}
    return [word for word, _ in by_line]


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
    """The files of a run, and the rest of its repository as that is on disk."""

    def __init__(self, planner: Planner, is_whole_project: bool) -> None:
        self._planner, self._is_whole_project = planner, is_whole_project
        self._found: dict[frozenset[str], list[str]] = {}  # An editor asks again after each change.

    def excuse(self, outcomes: Outcomes) -> Outcomes:
        def search(texts: set[str], least: int) -> Iterator[Job]:
            return self._search(outcomes, texts, least)

        new = {one for outcome in outcomes.values() for one in outcome.findings}
        new -= excused(new, search)
        return {job: outcome.keeping(new) for job, outcome in outcomes.items()}

    def _search(self, outcomes: Outcomes, texts: set[str], least: int) -> Iterator[Job]:
        if not texts:
            return
        by_hash = {hash_of(text.encode()): text for text in texts}
        hits: dict[Job, list[str]] = {}
        for job, outcome in outcomes.items():
            hashes = memoryview(outcome.fingerprint).cast("I")
            if not (job.is_commit_message or by_hash.keys().isdisjoint(hashes)):
                hits[job] = [by_hash[one] for one in hashes if one in by_hash]
        counts = Counter(text for some in hits.values() for text in some)
        for job, some in hits.items():
            if any(text in texts and (counts[text] >= least or not self._is_whole_project) for text in some):
                yield job
        if not self._is_whole_project:
            yield from self._others_with(frozenset(texts), {job.path for job in outcomes})

    def _others_with(self, texts: frozenset[str], own: set[str]) -> Iterator[Job]:
        if texts not in self._found:
            self._found[texts] = [path for path in working_files_with(sorted(texts)) if path not in own]
        self._planner.foresee(self._found[texts])
        return (self._planner.job(path, is_named=False) for path in self._found[texts])
