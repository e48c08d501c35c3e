"""One file of the work tree while it is being fixed."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from msglint.check.jobs import Job, Outcome, document_of, read_working_file, run
from msglint.errors import UserError
from msglint.finding import UNSAFE_FIXES, Edit, Finding
from msglint.fix.edits import apply
from msglint.fix.line_matching import match_lines
from msglint.fix.names import as_name, may_be_used_as_name
from msglint.fix.search_terms import SearchTerm, terms_for
from msglint.intervals import numbers_in
from msglint.report.grouped import plain
from msglint.rules import FILE_NAME
from msglint.text import encoding
from msglint.text.document import Document


class WorkingFile:
    def __init__(self, job: Job, outcome: Outcome) -> None:
        assert job.settings
        self.job = job
        self._first_outcome = outcome
        limit = job.settings.max_file_size
        self.content = read_working_file(job, limit) if job.content is None else job.content
        self.original = self.text = encoding.decode(self.content) or ""
        self.changes: list[Edit] = []
        self.held: dict[tuple[int, str], str] = {}  # Why a fix is held back, by its line and its text.
        self.old_words: dict[int, list[SearchTerm]] = {}  # By line: what its changed strings said.
        # Bytes that are not UTF-8 are of an unknown encoding, in which only ASCII can be written safely.
        self._takes_only_ascii = not self.text.isascii() and bool(re.search("[\udc80-\udcff]", self.text))
        self._excused = Counter((one.line, plain(one.text)) for one in outcome.excused)
        self._checked_line: dict[int, int] | None = None  # For each line to fix, its number in git's version.
        self.last_edits: dict[Edit, int] = {}  # Each with the column of its new text.
        is_as_checked = len(self.content) == outcome.size
        if job.change:
            content, added = job.change.load(limit)
            old_lines, lines = _lines(encoding.decode(content) or ""), _lines(self.text)
            matches = match_lines(old_lines, lines)
            checked = matches if job.whole else numbers_in(added)
            self._checked_line = {matches[line]: line for line in checked if line in matches}
            is_as_checked = old_lines == lines
        self.outcome = outcome if is_as_checked else None  # That of the text as it is now, once it is known.
        self._before = self.text, self.outcome, 0

    def next_job(self) -> Job:
        """The one whose outcome is that of the text as it is now."""
        return self.job.replace(change=None, content=self.encoded(), is_forced=True, keeps_document=True)

    @cached_property
    def document(self) -> Document:
        return (self.outcome and self.outcome.document) or document_of(self.job, self.text)

    @cached_property
    def findings(self) -> list[Finding]:
        """Those of the checked lines as they are now, by their places in the working file."""
        self.outcome = self.outcome or run(self.next_job())
        if self.outcome.error:
            raise UserError(f"{self.job.path}: {self.outcome.error}")
        findings = [one for one in self.outcome.findings if one.rule != FILE_NAME]
        if self.outcome is not self._first_outcome:
            findings = self._not_excused(list(filter(self._is_checked, findings)))
        return [as_name(self.document, one) if may_be_used_as_name(one) else one for one in findings]

    def _is_checked(self, finding: Finding) -> bool:
        lines = range(finding.line, finding.end_line + 1)
        return self._checked_line is None or any(line in self._checked_line for line in lines)

    def _not_excused(self, findings: list[Finding]) -> list[Finding]:
        spare, new = self._excused.copy(), []
        for finding in findings:
            place = self._by_git_lines(finding).line, plain(finding.text)
            spare[place] -= 1
            if spare[place] < 0:
                new.append(finding)
        return new

    def hold(self, finding: Finding, reason: str) -> None:
        self.held[finding.line, finding.text] = reason

    def is_held(self, finding: Finding) -> bool:
        return (finding.line, finding.text) in self.held

    def can_hold(self, text: str) -> bool:
        return text.isascii() or not self._takes_only_ascii

    def edit(self, edits: Iterable[Edit]) -> bool:
        """Whether anything changed."""
        text, made = apply(self.text, [one for one in edits if self.can_hold(one[3])])
        if text == self.text:
            return False
        self._before = self.text, self.outcome, len(self.changes)
        self.last_edits = made
        self.changes += made
        self._set_text(text, None)
        return True

    def uncovered(self) -> list[tuple[Edit, Finding]]:
        """The findings on the words that the last edits wrote, each with its edit."""
        by_line = defaultdict(list)
        for edit, column in self.last_edits.items():
            by_line[edit[0]].append(((edit[0], column), (edit[0], column + len(edit[3])), edit))
        return [
            (edit, one)
            for one in self.findings
            for line in range(one.line, one.end_line + 1)
            for start, end, edit in by_line[line]
            if start < (one.end_line, one.end_column) and (one.line, one.column) < end
        ]

    def undo(self) -> None:
        """Take back the last edits."""
        text, outcome, count = self._before
        del self.changes[count:]
        self._set_text(text, outcome)

    def restore(self) -> None:
        self.changes, self.old_words, self.held = [], {}, {}
        self._set_text(self.original, None)

    def _set_text(self, text: str, outcome: Outcome | None) -> None:
        self.text, self.outcome = text, outcome
        vars(self).pop("document", None)
        vars(self).pop("findings", None)

    def remember(self, findings: list[Finding]) -> None:
        """Note what the strings of these findings say, before they are changed."""
        for finding in findings:
            self.old_words.setdefault(finding.line, []).extend(terms_for(self.document, finding))

    def out_of_reach(self) -> list[Finding]:
        """The findings on lines that the working file no longer has."""
        if self._checked_line is None:
            return []
        reached = set(self._checked_line.values())
        in_text = [one for one in self._first_outcome.findings if one.rule != FILE_NAME]
        gone = [one for one in in_text if reached.isdisjoint(range(one.line, one.end_line + 1))]
        return [one.replace(fix_with=None) for one in gone]

    def left(self) -> list[Finding]:
        """What there is still to report, by git's line numbers."""
        graded = [
            one.replace(fix_with=UNSAFE_FIXES) if one.fix_with and self.is_held(one) else one
            for one in self.findings
        ]
        of_name = [one for one in self._first_outcome.findings if one.rule == FILE_NAME]
        return [*map(self._by_git_lines, graded), *self.out_of_reach(), *of_name]

    def _by_git_lines(self, finding: Finding) -> Finding:
        checked = self._checked_line
        if not checked:
            return finding
        line = next(line for line in range(finding.line, finding.end_line + 1) if line in checked)
        shift = checked[line] - line
        edits = tuple((line + shift, *rest) for line, *rest in finding.edits)
        return finding.replace(line=finding.line + shift, end_line=finding.end_line + shift, edits=edits)

    def encoded(self) -> bytes:
        return encoding.encode(self.text, like=self.content)

    def on_disk(self) -> tuple[bytes, bytes]:
        """Its old bytes and its new ones."""
        old, new = (encoding.to_working_tree(one, self.job.codec) for one in (self.content, self.encoded()))
        return old, new

    @property
    def is_utf16(self) -> bool:
        return self.content[:2] in encoding.UTF16_BY_MARK


def _lines(text: str) -> list[str]:
    return encoding.normalize(text).removesuffix("\n").split("\n")
