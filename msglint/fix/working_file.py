"""One file of the work tree while it is being fixed."""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property

from msglint.check.engine import check
from msglint.check.jobs import Job, Outcome, read_working_file, source_of
from msglint.finding import UNSAFE, Finding
from msglint.fix.edits import Edit, apply
from msglint.fix.line_matching import match_lines
from msglint.fix.search_terms import SearchTerm, terms_for
from msglint.fix.text import with_names_marked
from msglint.intervals import numbers_in, runs
from msglint.report.grouped import plain
from msglint.rules import FILE_NAME
from msglint.text import encoding
from msglint.text.document import Document
from msglint.text.language import STRING


class WorkingFile:
    def __init__(self, job: Job, outcome: Outcome) -> None:
        assert job.settings
        self.job = job
        self._outcome = outcome
        self._settings = job.settings
        limit = job.settings.max_file_size
        self.content = read_working_file(job, limit) if job.content is None else job.content
        self.original = self.text = encoding.decode(self.content) or ""
        self.changes: list[Edit] = []
        self.held: dict[Finding, str] = {}  # The fixes that the tree holds back, and why.
        self.old_words: dict[int, list[SearchTerm]] = {}  # By line: what its changed strings said.
        # Bytes that are not UTF-8 are of an unknown encoding, in which only ASCII can be written safely.
        self._takes_only_ascii = bool(re.search("[\udc80-\udcff]", self.text))
        self._checked_line = _checked_lines(job, self.text, limit)
        self._excused = Counter((one.line, plain(one.text)) for one in outcome.excused)

    @property
    def document(self) -> Document:
        return self._checked[0]

    @property
    def findings(self) -> list[Finding]:
        """Those of the checked lines as they are now, by their places in the working file."""
        return self._checked[1]

    @cached_property
    def _checked(self) -> tuple[Document, list[Finding]]:
        """The check that has been made holds until the text differs from what it saw."""
        document = self._outcome.document
        if document and document.source == encoding.normalize(self.text):
            findings = [one for one in self._outcome.findings if one.rule != FILE_NAME]
        else:
            lines = None if self._checked_line is None else runs(sorted(self._checked_line))
            result = check(source_of(self.job, self.text), self._settings, lines)
            document, findings = result.document, self._not_excused(result.findings)
        return document, with_names_marked(document, findings)

    def _not_excused(self, findings: list[Finding]) -> list[Finding]:
        spare, new = self._excused.copy(), []
        for finding in findings:
            place = self._by_git_lines(finding).line, plain(finding.text)
            spare[place] -= 1
            if spare[place] < 0:
                new.append(finding)
        return new

    def can_hold(self, text: str) -> bool:
        return text.isascii() or not self._takes_only_ascii

    def edit(self, edits: list[Edit]) -> bool:
        """Whether anything changed."""
        text, applied = apply(self.text, [one for one in edits if self.can_hold(one.new)])
        if text == self.text:
            return False
        self.changes += applied
        self._set_text(text)
        return True

    def restore(self) -> None:
        self.changes, self.old_words = [], {}
        self._set_text(self.original)

    def _set_text(self, text: str) -> None:
        self.text = text
        vars(self).pop("_checked", None)

    def remember(self, findings: list[Finding]) -> None:
        """Note what the strings of these findings say, before they are changed."""
        for finding in findings:
            terms = [one for one in terms_for(self.document, finding) if one.origin == STRING]
            self.old_words.setdefault(finding.line, []).extend(terms)

    def out_of_reach(self) -> list[Finding]:
        """The findings on lines that the working file no longer has."""
        if self._checked_line is None:
            return []
        reached = set(self._checked_line.values())
        in_text = [one for one in self._outcome.findings if one.rule != FILE_NAME]
        return [one for one in in_text if reached.isdisjoint(range(one.line, one.end_line + 1))]

    def left(self) -> list[Finding]:
        """What there is still to report, by git's line numbers."""
        graded = [one.replace(fix=UNSAFE) if one.fix and one in self.held else one for one in self.findings]
        of_name = [one for one in self._outcome.findings if one.rule == FILE_NAME]
        return [*map(self._by_git_lines, graded), *self.out_of_reach(), *of_name]

    def _by_git_lines(self, finding: Finding) -> Finding:
        checked = self._checked_line
        if not checked:
            return finding
        line = next(line for line in range(finding.line, finding.end_line + 1) if line in checked)
        shift = checked[line] - line
        return finding.replace(line=finding.line + shift, end_line=finding.end_line + shift)

    def encoded(self) -> bytes:
        return encoding.encode(self.text, like=self.content)

    def on_disk(self) -> tuple[bytes, bytes]:
        """Its old bytes and its new ones."""
        old, new = (encoding.to_working_tree(one, self.job.codec) for one in (self.content, self.encoded()))
        return old, new

    @property
    def is_utf16(self) -> bool:
        return self.content[:2] in encoding.UTF16_BY_MARK


def _checked_lines(job: Job, working_text: str, limit: int) -> dict[int, int] | None:
    """For each checked line that the working file still has: its number there, and in git's version."""
    if job.change is None:
        return None
    content, added = job.change.load(limit)
    matches = match_lines(_lines(encoding.decode(content) or ""), _lines(working_text))
    checked = matches if job.whole else numbers_in(added)
    return {matches[line]: line for line in checked if line in matches}


def _lines(text: str) -> list[str]:
    return encoding.normalize(text).removesuffix("\n").split("\n")
