"""Excuse a guess by the rest of the project: a word that it uses widely, and a name that it has."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from msglint import git
from msglint.check.allowing import without_allowed
from msglint.check.fingerprints import having
from msglint.check.jobs import Job, Outcome, Outcomes, document_in
from msglint.check.planning import Planner
from msglint.errors import UserError
from msglint.finding import Finding
from msglint.git.files import relative
from msglint.git.search import working_files_with
from msglint.lexicon import automaton
from msglint.rules import GUESSING_RULES, NEAR_MISS, UNKNOWN_WORD, WRONG_NAME
from msglint.rules.rule import Problem
from msglint.startup.function_tools import cache, partial
from msglint.text.document import Document
from msglint.text.reading import WIDE_USE
from msglint.text.token_kinds import NAME, WORD

MOST_SEARCHED = 10  # Words. With more, git takes longer than to check all other files.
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
        if not document:
            continue
        # A search by git finds more than the fingerprints do, such as a name within Chinese text.
        for name in filter(document.places_of_name, having([document.reading.fingerprint()], stray)[0]):
            paths[name].add(job.path)
            if len(paths[name]) > 1:
                stray.discard(name)
        if not stray:
            break
    return {one for one in guesses if one.text not in stray}


class WorkingTree:
    """The files of a run, and the other files that their repository tracks, as those are on disk."""

    def __init__(
        self, planner: Planner, whole_folders: tuple[str, ...], run: Callable[[list[Job]], list[Outcome]]
    ) -> None:
        """The run has every file of the `whole_folders`."""
        self._planner, self._whole_folders, self._run = planner, whole_folders, run
        self._found: dict[tuple[str, frozenset[str]], list[str]] = {}  # An editor asks after each change.
        self._found_fingerprints: dict[tuple[str, int], bytes] = {}
        self._fingerprints: dict[tuple[str, ...], dict[Job, bytes]] = {}
        self._real_folder = cache(os.path.realpath)
        self._top_of_folder = cache(lambda folder: git.top_of_project(self._real_folder(folder)) or "")

    def excuse(self, outcomes: Outcomes) -> Outcomes:
        by_top: dict[str, set[Finding]] = defaultdict(set)
        for job, outcome in outcomes.items():
            if guesses := [one for one in outcome.findings if one.rule in GUESSING_RULES]:
                by_top[self._top_of(job)].update(guesses)
        new = {one for outcome in outcomes.values() for one in outcome.findings}
        for top, findings in by_top.items():
            new -= excused(findings, partial(self._search, outcomes, top))
        return outcomes | {job: outcome.keeping(new) for job, outcome in outcomes.items() if outcome.findings}

    def _top_of(self, job: Job) -> str:
        """That of its repository, or "" if it is in none."""
        return self._top_of_folder("" if job.is_commit_message else os.path.dirname(job.path))

    def _search(self, outcomes: Outcomes, top: str, texts: set[str], least: int) -> Iterator[Job]:
        if not texts:
            return
        has_all = not top or os.path.join(top, "").startswith(self._whole_folders)
        jobs = [job for job in outcomes if not job.is_commit_message]
        fingerprints = [outcomes[job].fingerprint for job in jobs]
        if len(texts) > MOST_SEARCHED and not has_all:
            others, has_all = self._fingerprints_of_others(top, jobs), True
            jobs += others
            fingerprints += others.values()
        hits = {jobs[number]: some for number, some in having(fingerprints, texts).items()}
        hits = {job: some for job, some in hits.items() if self._top_of(job) == top}
        counts = Counter(text for some in hits.values() for text in some)
        for job in sorted(hits, key=lambda job: outcomes[job].size if job in outcomes else 0):
            if any(text in texts and (counts[text] >= least or not has_all) for text in hits[job]):
                yield job
        if texts and not has_all:
            for job in self._others(top, frozenset(texts), jobs):
                if having([self._fingerprint_of_found(job)], texts):
                    yield job

    def _fingerprint_of_found(self, job: Job) -> bytes:
        """Git also finds a word within others, in hundreds of files that an editor would read at each key."""
        try:
            key = job.path, os.stat(job.path).st_mtime_ns
        except OSError:
            return b""
        if key not in self._found_fingerprints:
            document = document_in(job)
            self._found_fingerprints[key] = document.reading.fingerprint() if document else b""
        return self._found_fingerprints[key]

    def _fingerprints_of_others(self, top: str, own: list[Job]) -> dict[Job, bytes]:
        key = top, *(job.path for job in own)
        if key not in self._fingerprints:
            jobs = self._others(top, frozenset(), own)
            outcomes = self._run(jobs)
            self._fingerprints[key] = {job: one.fingerprint for job, one in zip(jobs, outcomes, strict=True)}
        return self._fingerprints[key]

    def _others(self, top: str, texts: frozenset[str], own: list[Job]) -> list[Job]:
        """Those with one of the texts, or else all."""
        if (top, texts) not in self._found:
            self._found[top, texts] = working_files_with(sorted(texts), top)
        own_paths = {self._real_path(job.path) for job in own}
        real_paths = (os.path.join(top, os.path.normpath(path)) for path in self._found[top, texts])
        here = os.path.join(os.getcwd(), "")
        paths = [relative(path.removeprefix(here)) for path in real_paths if path not in own_paths]
        self._planner.foresee(paths)
        jobs = []
        for path in paths:
            with suppress(UserError):  # A fault in another folder's configuration is not this run's.
                jobs.append(self._planner.job(path, is_named=False))
        return jobs

    def _real_path(self, path: str) -> str:
        folder, name = os.path.split(path)
        return os.path.join(self._real_folder(folder), name)
