"""Findings and their quick fixes, in the terms of the Language Server Protocol."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from lsprotocol import types

from msglint.check.edits import edits_for
from msglint.config.word_lists import folded
from msglint.editor.buffer import Buffer
from msglint.editor.ignoring import ignoring_edit
from msglint.editor.notebooks import takes_comment
from msglint.editor.texts import Text
from msglint.finding import Edit, Finding
from msglint.report.shared import describe
from msglint.rules import CALL_RULES, FILE_NAME, UNUSED

ALLOW_COMMAND = "msglint.allow"


class View:
    def __init__(self, buffer: Buffer, text: Text) -> None:
        self._buffer, self._text, self._uri = buffer, text, text.uri
        self._read = partial(buffer.read, text)

    def diagnostic(self, finding: Finding) -> types.Diagnostic:
        return types.Diagnostic(
            types.Range(
                self._text.position(finding.line, finding.column),
                self._text.position(finding.end_line, finding.end_column),
            ),
            describe(finding),
            severity=types.DiagnosticSeverity.Warning,
            code=finding.rule,
            source="msglint",
        )

    def findings_at(self, asked: types.Range) -> list[Finding]:
        """Those that it touches, or else all on its lines."""
        first, last = asked.start.line + 1, asked.end.line + 1
        near = [one for one in self._text.findings if one.line <= last and one.end_line >= first]
        spans = [self.diagnostic(one).range for one in near]
        touched = [
            one
            for one, span in zip(near, spans, strict=True)
            if span.start <= asked.end and asked.start <= span.end
        ]
        return touched or near

    def quick_fixes(self, finding: Finding) -> Iterator[types.CodeAction]:
        document = self._read(self._text.source)
        is_in_text = finding.rule != FILE_NAME
        suggestions = finding.suggestions if is_in_text else []
        start = document.offset_at(finding.line, finding.column)  # In a cell, not in its notebook.
        for rank, suggestion in enumerate(suggestions):
            if edits := edits_for(document, start, start + len(finding.text), suggestion):
                title = f"Write `{' '.join(suggestion.split())}`"
                if finding.identifier:
                    title += " (only here)"
                action = self._action(title, finding, edits)
                action.is_preferred = rank == 0
                yield action
        if finding.rule not in (*CALL_RULES, UNUSED):
            word = folded(finding.text)
            action = self._action(f"Allow `{word}` in this project", finding, [])
            action.command = types.Command(action.title, ALLOW_COMMAND, arguments=[self._uri, word])
            yield action
        if not is_in_text or finding.rule == UNUSED:
            return
        if self._buffer.is_notebook and not takes_comment(self._text, finding.line):
            return
        if edit := ignoring_edit(document, finding, self._read):
            yield self._action("Ignore this line", finding, [edit])

    def _action(self, title: str, finding: Finding, edits: Sequence[Edit]) -> types.CodeAction:
        changes = {self._uri: list(map(self._text_edit, edits))}
        return types.CodeAction(
            title,
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[self.diagnostic(finding)],
            edit=types.WorkspaceEdit(changes=changes) if edits else None,
        )

    def _text_edit(self, edit: Edit) -> types.TextEdit:
        line, column, old, new = edit
        start, end = (self._text.position(line, column + length) for length in (0, len(old)))
        return types.TextEdit(types.Range(start, end), new.replace("\n", self._text.line_end))
