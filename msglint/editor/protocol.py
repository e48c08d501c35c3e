"""Findings and their quick fixes, in the terms of the Language Server Protocol."""

from __future__ import annotations

from collections.abc import Iterator

from lsprotocol import types

from msglint.config.word_lists import folded
from msglint.editor.buffer import Buffer
from msglint.editor.ignoring import ignoring_edit
from msglint.finding import Finding
from msglint.fixes.edits import Edit
from msglint.fixes.text import edits_for
from msglint.reports.shared import describe
from msglint.rules import CALL_RULES, FILE_NAME, UNUSED
from msglint.syntax.encoding import BOM

ALLOW_COMMAND = "msglint.allow"
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class View:
    """A buffer as its editor counts it: from 0, and in the units of the agreed encoding."""

    def __init__(self, uri: str, buffer: Buffer, encoding: str, line_end: str) -> None:
        self._uri, self._buffer, self._line_end = uri, buffer, line_end
        self._codec, self._unit = CODECS[encoding]
        self._lines = buffer.text.split("\n")

    def _position(self, line: int, column: int) -> types.Position:
        text = self._lines[line - 1]
        count = column - 1
        if line == 1 and text.startswith(BOM):
            count += 1
        if not text.isascii():
            count = len(text[:count].encode(self._codec, "surrogatepass")) // self._unit
        return types.Position(line - 1, count)

    def diagnostic(self, finding: Finding) -> types.Diagnostic:
        return types.Diagnostic(
            types.Range(
                self._position(finding.line, finding.column),
                self._position(finding.end_line, finding.end_column),
            ),
            describe(finding),
            severity=types.DiagnosticSeverity.Warning,
            code=finding.rule,
            source="msglint",
        )

    def findings_at(self, asked: types.Range) -> list[Finding]:
        """Those that it touches, or else all on its lines."""
        first, last = asked.start.line + 1, asked.end.line + 1
        near = [one for one in self._buffer.findings if one.line <= last and one.end_line >= first]
        spans = [self.diagnostic(one).range for one in near]
        touched = [
            one
            for one, span in zip(near, spans, strict=True)
            if span.start <= asked.end and asked.start <= span.end
        ]
        return touched or near

    def quick_fixes(self, finding: Finding) -> Iterator[types.CodeAction]:
        document = self._buffer.document()
        is_in_text = finding.rule != FILE_NAME
        suggestions = finding.suggestions if is_in_text else []
        for rank, suggestion in enumerate(suggestions):
            if edits := edits_for(document, finding, suggestion):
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
        if (
            is_in_text
            and finding.rule != UNUSED
            and (edit := ignoring_edit(document, finding, self._buffer.document))
        ):
            yield self._action("Ignore this line", finding, [edit])

    def _action(self, title: str, finding: Finding, edits: list[Edit]) -> types.CodeAction:
        changes = {self._uri: list(map(self._text_edit, edits))}
        return types.CodeAction(
            title,
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[self.diagnostic(finding)],
            edit=types.WorkspaceEdit(changes=changes) if edits else None,
        )

    def _text_edit(self, edit: Edit) -> types.TextEdit:
        start, end = (self._position(edit.line, edit.column + length) for length in (0, len(edit.old)))
        return types.TextEdit(types.Range(start, end), edit.new.replace("\n", self._line_end))
