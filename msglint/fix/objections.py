"""Look through the tree, once for many fixes, for a reason to hold each back."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache, cached_property

from msglint.finding import Finding
from msglint.fix.ownership import NOT_OWN, checksums_of, folders_with_own_licence, from_top
from msglint.fix.quotations import Place, Quotations, listed
from msglint.fix.search_terms import AS_NAME, SearchTerm, terms_for
from msglint.fix.tree import Tree
from msglint.fix.working_file import WorkingFile
from msglint.git import files
from msglint.lexicon import slips
from msglint.rules import MISSPELLING, NEAR_MISS
from msglint.text import paths
from msglint.text.language import STRING

Fixes = dict[WorkingFile, list[Finding]]


def _may_be_name(finding: Finding) -> bool:
    is_coined = finding.rule == MISSPELLING and finding.text[0].lower() != finding.suggestions[0][0].lower()
    return finding.rule == NEAR_MISS or (is_coined and slips.is_coined(finding.text.lower()))


class Objections:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._places: dict[SearchTerm, list[Place]] = {}
        self._checksum_in: dict[str, str] = {}  # By path: the file that has its checksum, or "".
        self._listed = cache(self._list)

    def to(self, fixes: Fixes, *, doubts_names: bool) -> dict[Finding, str]:
        """With `doubts_names`, a guess or a coinage that the tree has as a name is taken for one."""
        terms = {
            one: tuple(terms_for(file.document, one, may_be_name=doubts_names and _may_be_name(one)))
            for file, findings in fixes.items()
            for one in findings
        }
        self._search(terms.values(), [file for file, findings in fixes.items() if findings])
        of_file = cache(self._to_file)
        reasons = {one: of_file(one.path) or self._to_words(one, some) for one, some in terms.items()}
        return {one: reason for one, reason in reasons.items() if reason}

    def quotations_of(self, terms: dict[Place, tuple[SearchTerm, ...]]) -> dict[Place, str]:
        """For those lines that have any, a short list of the places."""
        self._search(terms.values(), [])
        return {place: quotations for place, some in terms.items() if (quotations := self._listed(some))}

    def _search(self, terms: Iterable[tuple[SearchTerm, ...]], fixed: list[WorkingFile]) -> None:
        """Only for what is new, which it seldom is when one fix has uncovered another."""
        new = {term for some in terms for term in some} - self._places.keys()
        unsearched = [file for file in fixed if file.job.path not in self._checksum_in]
        checksums = {text: file.job.path for file in unsearched for text in checksums_of(file.content)}
        self._checksum_in |= {file.job.path: "" for file in unsearched}
        quotations = Quotations(self._tree, new)
        for path, text, hits in self._tree.search([*quotations.terms, *checksums]):
            quotations.add(path, text, hits)
            self._checksum_in |= {checksums[term]: path for _, term in hits if term in checksums}
        self._places |= {term: quotations.places[term] for term in new}

    def _to_file(self, path: str) -> str:
        if self._checksum_in[path]:
            return f"the file's checksum is in {self._checksum_in[path]}"
        if not paths.is_own_file(from_top(path)):
            return NOT_OWN
        for folder in self._copied_folders:
            if os.path.abspath(path).startswith(os.path.join(folder, "")):
                return f"{files.relative(folder)}/ has a licence of its own, so it may be a copy"
        return ""

    @cached_property
    def _copied_folders(self) -> list[str]:
        return folders_with_own_licence(self._tree.paths)

    def _list(self, terms: tuple[SearchTerm, ...]) -> str:
        return listed([place for term in terms for place in self._places[term]])

    def _to_words(self, finding: Finding, terms: tuple[SearchTerm, ...]) -> str:
        in_words = tuple(one for one in terms if one.condition != AS_NAME)
        quotations = self._listed(in_words)
        if quotations and quotations != listed([(finding.path, finding.line)]):  # A string finds itself.
            return f"the same words stand as data at {quotations}"
        for term in terms:
            if term.condition == AS_NAME and self._places[term]:
                return f"it may be a name, as at {listed(self._places[term], 1)}"
            if term.condition == AS_NAME and term.text in self._file_names:
                return "it may be a name, since a file or a folder has it"
        if self._tree.unseen and any(term.origin == STRING for term in terms):
            return f"{self._tree.unseen} cannot be read, and may quote it"
        return ""

    @cached_property
    def _file_names(self) -> set[str]:
        return {word for path in self._tree.paths for word in paths.words_of(path)}
