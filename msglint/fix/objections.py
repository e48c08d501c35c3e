"""Look through the tree, once for many fixes, for a reason to hold each back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, cached_property

from msglint.finding import Finding
from msglint.fix.ownership import Ownership
from msglint.fix.quotations import Place, find_quotations, listed
from msglint.fix.search_terms import SearchTerm, may_be_quoted, terms_for
from msglint.fix.tree import Tree
from msglint.fix.working_file import WorkingFile
from msglint.text.paths import is_test, words_of
from msglint.text.spans.roles import TITLE

Fixes = dict[WorkingFile, list[Finding]]


class Objections:
    def __init__(self, tree: Callable[[], Tree], ownership: Ownership) -> None:
        """Prose needs no search, so the `tree` is listed only for a message."""
        self._tree, self._ownership = tree, ownership
        self._places: dict[SearchTerm, list[Place]] = {}
        self._list = cache(lambda terms: listed([place for term in terms for place in self._places[term]]))

    def to(self, fixes: Fixes) -> dict[Finding, str]:
        reasons: dict[Finding, str] = {}
        terms: dict[Finding, list[SearchTerm]] = {}
        for file, findings in fixes.items():
            if findings and (reason := self._ownership.why_kept(file.job, file.content)):
                reasons |= dict.fromkeys(findings, reason)
            else:
                terms |= {one: terms_for(file.document, one) for one in findings if may_be_quoted(one)}
        self._search(terms.values())
        for finding, some in terms.items():
            if quotations := self._listed(some, (finding.path, finding.line)):
                reasons[finding] = f"it is quoted at {quotations}"
            elif finding.role == TITLE.name and (path := self._file_named_after(finding)):
                reasons[finding] = f"{path} may be named after it"
            elif some and self._tree().unseen:
                reasons[finding] = f"{self._tree().unseen} cannot be read, and may quote it"
        return reasons

    def _file_named_after(self, title: Finding) -> str:
        """As a recording or a screenshot of a test is."""
        words = "".join(filter(str.isalpha, title.text.lower()))
        return next((path for letters, path in self._paths_by_letters if words in letters), "")

    @cached_property
    def _paths_by_letters(self) -> list[tuple[str, str]]:
        tests = filter(is_test, self._tree().paths)
        return [("".join(words_of(path.replace(" ", "/"))), path) for path in tests]

    def quotations_of(self, terms: dict[Place, list[SearchTerm]]) -> dict[Place, str]:
        """For those lines that have any, a short list of the places."""
        self._search(terms.values())
        return {place: found for place, some in terms.items() if (found := self._listed(some, place))}

    def _search(self, terms: Iterable[list[SearchTerm]]) -> None:
        """Only for what is new, which it seldom is when one fix has uncovered another."""
        if new := {term for some in terms for term in some} - self._places.keys():
            self._places |= find_quotations(self._tree(), new, self._ownership.why_vendored)

    def _listed(self, terms: list[SearchTerm], own: Place) -> str:
        found = self._list(tuple(terms))
        return "" if found == listed([own]) else found  # A string that is data finds itself.
