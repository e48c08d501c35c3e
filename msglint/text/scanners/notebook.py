"""A Jupyter notebook's cells, as the code and Markdown that they hold. Outputs are left out."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from msglint.text.language import Language
from msglint.text.languages import all_languages
from msglint.text.languages.ids import language_of
from msglint.text.lexer import Lexeme
from msglint.text.scanners import embedded

TOKEN = re.compile(r'"(?P<string>[^"\\]*(?:\\.[^"\\]*)*)"?(?P<key>\s*:)?|[{}\[\]]', re.DOTALL)
ESCAPE = re.compile(r'\\(?:u[\da-fA-F]{4}|["\\/bfnrt])')
CELL_DEPTH = 3
# In the text, this and the name of its language start a cell. No cell can hold it, as JSON would escape it.
NEW_CELL = "\n\n\x1e"
Origins = list[tuple[int, int]]  # Where each stretch of the text starts, and where it does in the file.


def extract(source: str) -> tuple[str, Origins]:
    """The cells' text, and where it came from."""
    cells, kernel = _cells(source)
    chunks: list[str] = []
    origins, length = [(0, 0)], 0

    def add(chunk: str, origin: int) -> None:
        nonlocal length
        origins.append((length, origin))
        chunks.append(chunk)
        length += len(chunk)

    for kind, language_id, lines in cells:
        language = {"markdown": "markdown", "raw": "unknown"}.get(kind) or _language_of(language_id or kernel)
        add(f"{NEW_CELL}{list(all_languages()).index(language):03}\n", lines[0][0])
        for start, end in lines:
            for escape in ESCAPE.finditer(source, start, end):
                add(source[start : escape.start()], start)
                add(json.loads(f'"{escape[0]}"').replace("\x1e", " ").replace("\r", " "), escape.start())
                start = escape.end()
            add(source[start:end].replace("\x1e", " "), start)
    return "".join(chunks), origins


def _language_of(language_id: str) -> str:
    language = language_of(language_id)
    return language if language and language != "notebook" else "unknown"


def _cells(source: str) -> tuple[list[tuple[str, str, list[tuple[int, int]]]], str]:
    """Each cell's type, any language of its own and the spans of its lines; and the kernel's language."""
    cells, kernel = [], "python"
    keys: list[str] = []  # The latest at each depth.
    kind = language_id = ""
    lines: list[tuple[int, int]] = []
    for token in TOKEN.finditer(source):
        if token[0] in "{[":
            keys.append("")
        elif token[0] in "}]":
            if len(keys) == CELL_DEPTH:
                if lines:
                    cells.append((kind, language_id, lines))
                kind, language_id, lines = "", "", []
            del keys[-1:]
        elif token["key"]:
            keys[-1:] = [token["string"]]
        elif "source" in keys[:CELL_DEPTH] and keys[0] != "metadata":
            lines.append(token.span("string"))
        elif keys[CELL_DEPTH - 1 : CELL_DEPTH + 1] == ["cell_type"]:
            kind = token["string"]
        elif keys[:4] in (["metadata", "kernelspec", "language"], ["metadata", "language_info", "name"]):
            kernel = token["string"]
        elif keys[CELL_DEPTH - 1 :] == ["metadata", "vscode", "languageId"]:
            language_id = token["string"]
    if lines:
        cells.append((kind, language_id, lines))
    return cells, kernel


def scan(text: str, _: Language) -> Iterator[Lexeme]:
    names = list(all_languages())
    for cell in re.finditer(r"\x1e(\d{3})\n([^\x1e]*)", text):
        yield from embedded(text, *cell.span(2), names[int(cell[1])])
