"""One file of the work tree while it is being fixed."""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property

from msglint.engine import check
from msglint.finding import Finding
from msglint.fixes.edits import Edit, apply
from msglint.fixes.text import with_names_marked
from msglint.reports.grouped import plain
from msglint.rules import FILE_NAME
from msglint.run.jobs import Job, Outcome, document_of, read_working_file
from msglint.runs import numbers_in, runs
from msglint.sources.line_matching import match_lines
from msglint.storage.atomic import write_atomically
from msglint.syntax import encoding
from msglint.syntax.document import Document


class WorkingFile:
    def __init__(self, job: Job, outcome: Outcome, old_names: set[str]) -> None:
        assert job.settings
        self.job = job
        self.piped_content = job.content  # Standard input has no file, so it is saved here.
        self._outcome = outcome
        self._settings = job.settings
        self._old_names = old_names
        limit = job.settings.max_file_size
        self._content = read_working_file(job, limit) if job.content is None else job.content
        self.original = self.text = encoding.decode(self._content) or ""
        self.changes: list[Edit] = []
        # Bytes that are not UTF-8 are of an unknown encoding, in which only ASCII can be written safely.
        self._takes_only_ascii = bool(re.search("[\udc80-\udcff]", self.text))
        self._checked_line = _checked_lines(job, self.text, limit)

    @cached_property
    def document(self) -> Document:
        return document_of(self.job, self.text)

    @cached_property
    def findings(self) -> list[Finding]:
        """Those of the checked lines as they are now, by their places in the working file."""
        lines = None if self._checked_line is None else runs(sorted(self._checked_line))
        found = check(self.document, self._settings, lines).findings
        found = [
            one
            for one in found
            if one.identifier not in self._old_names and plain(one.text) not in self._outcome.spared
        ]
        return with_names_marked(self.document, found)

    def edit(self, edits: list[Edit]) -> bool:
        """Whether anything changed."""
        text, applied = apply(
            self.text, [one for one in edits if one.new.isascii() or not self._takes_only_ascii]
        )
        if text == self.text:
            return False
        self.text = text
        self.changes += applied
        for cached in "document", "findings":
            vars(self).pop(cached, None)
        return True

    def out_of_reach(self) -> list[Finding]:
        """The findings on lines that the working file no longer has."""
        if self._checked_line is None:
            return []
        reached = set(self._checked_line.values())
        in_text = [one for one in self._outcome.findings if one.rule != FILE_NAME]
        return [one for one in in_text if reached.isdisjoint(range(one.line, one.end_line + 1))]

    def left(self) -> list[Finding]:
        """What there is still to report, by git's line numbers."""
        # Where a baseline covers some occurrences of a text, no more are reported than before.
        counts = Counter(plain(one.text) for one in self._outcome.findings)
        found = []
        for finding in reversed(self.findings):
            counts[plain(finding.text)] -= 1
            if counts[plain(finding.text)] >= 0 or plain(finding.text) not in self._outcome.partly_spared:
                found.append(self._by_git_lines(finding))
        return [
            *found[::-1],
            *self.out_of_reach(),
            *(one for one in self._outcome.findings if one.rule == FILE_NAME),
        ]

    def _by_git_lines(self, finding: Finding) -> Finding:
        checked = self._checked_line
        if not checked:
            return finding
        line = next(line for line in range(finding.line, finding.end_line + 1) if line in checked)
        shift = checked[line] - line
        return finding.replace(line=finding.line + shift, end_line=finding.end_line + shift)

    def write(self, text: str, was: str) -> None:
        new, old = (encoding.encode(one, like=self._content) for one in (text, was))
        if self.job.content is None:
            codec = self.job.codec
            write_atomically(
                self.job.path, encoding.to_working_tree(new, codec), encoding.to_working_tree(old, codec)
            )
        else:
            self.piped_content = new

    @property
    def is_utf16(self) -> bool:
        return self._content[:2] in encoding.UTF16_BY_MARK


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
