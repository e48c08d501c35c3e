"""Write open cells as a notebook's file, so that they get its findings, and give those back to the cells."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache

from msglint.editor.texts import Text, running_widths
from msglint.finding import Finding

CELL_TYPES = {"markdown": "markdown", "raw": "raw"}  # By `languageId`. Any other is that of code.
MARGIN = "    "  # As Jupyter writes it, so that a baseline knows the lines.


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def takes_comment(cell: Text, line: int) -> bool:
    """A magic or a shell command would take the comment for more of its arguments."""
    return not (cell.source.lstrip().startswith("%%") or cell.lines[line - 1].lstrip().startswith(("%", "!")))


class Notebook:
    def __init__(self, cells: list[Text]) -> None:
        self._cells = cells
        self._origins: dict[int, tuple[Text, int]] = {}  # The cell and the line in it, by the file's line.
        self._widths = cache(lambda line: running_widths(line, lambda one: len(_literal(one)) - 2))
        lines = ['{"cells": [']
        for cell in cells:
            kind = CELL_TYPES.get(cell.language_id, "code")
            metadata = json.dumps({"vscode": {"languageId": cell.language_id or "unknown"}})
            lines.append(f'{{"cell_type": "{kind}", "metadata": {metadata}, "source": [')
            for number, line in enumerate(cell.lines, 1):
                is_last = number == len(cell.lines)
                lines.append(MARGIN + (_literal(line) if is_last else _literal(f"{line}\n") + ","))
                self._origins[len(lines)] = cell, number
            lines.append("]}" if cell is cells[-1] else "]},")
        self.source = "\n".join([*lines, "]}"])

    def share_out(self, findings: Iterable[Finding]) -> None:
        for cell in self._cells:
            cell.findings = []
        for finding in findings:
            if finding.line not in self._origins:  # It is about the file's name.
                self._cells[0].findings.append(finding)
                continue
            cell, line, column = self._place(finding.line, finding.column)
            _, end_line, end_column = self._place(finding.end_line, finding.end_column)
            lines = cell.lines[line - 1 : end_line]
            length = sum(len(one) + 1 for one in lines[:-1]) + end_column - 1
            text = "\n".join(lines)[column - 1 : length]
            cell.findings.append(
                finding.replace(line=line, column=column, end_line=end_line, end_column=end_column, text=text)
            )

    def _place(self, line: int, column: int) -> tuple[Text, int, int]:
        cell, number = self._origins[line]
        widths = self._widths(cell.lines[number - 1])
        in_literal = column - 1 - len(f'{MARGIN}"')
        return cell, number, bisect_left(widths, in_literal, hi=len(widths) - 1) + 1
