"""Add to a list in the nearest configuration, keeping its comments, layout and encoding."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import tomlkit

from msglint.config import OWN_FILE, content_of, folders_up
from msglint.config.reader import as_text, own_table
from msglint.config.resolver import config_in
from msglint.config.schema import find_key
from msglint.config.word_lists import parse_word_list
from msglint.errors import UserError
from msglint.storage.atomic import write_atomically
from msglint.text import encoding

LONGEST_LIST = 80  # Characters on one line.


def nearest_config(start: str = "") -> str:
    """The file that governs a folder, or else where one belongs: the repository's root."""
    for folder in folders_up(os.path.abspath(start)):
        if path := config_in(folder)[0]:
            return path
        if os.path.exists(os.path.join(folder, ".git")):
            return os.path.join(folder, OWN_FILE)
    return os.path.abspath(os.path.join(start, OWN_FILE))


@contextmanager
def _editing(path: str, key: str) -> Iterator[tuple[Any, str]]:
    """msglint's table, and the key as it is written there. The file is saved if they change."""
    content = content_of(path) or b""
    try:
        document = tomlkit.parse(as_text(content, path))
    except tomlkit.exceptions.TOMLKitError as error:
        raise UserError(f"{path} cannot be edited: {error}; change `{key}` by hand") from None
    before, table = tomlkit.dumps(document), own_table(document, path)
    yield table, find_key(table, key)
    if (after := tomlkit.dumps(document)) != before:
        save_text(path, after, content)


def save_text(path: str, text: str, content: bytes) -> None:
    """Replace a file's `content`, keeping its line ends and its encoding."""
    old = encoding.decode(content) or ""
    text = text.replace("\n", "\r\n" if "\r\n" in old else "\n")
    mark = encoding.BOM if old.startswith(encoding.BOM) else ""
    write_atomically(path, encoding.encode(mark + text, like=content), content)


def add_to_list(path: str, key: str, items: list[str]) -> list[str]:
    """Returns the items that were not there yet."""
    with _editing(path, key) as (table, written_key):
        folded = str if key == "allow-identifiers" else str.lower
        present = set(map(folded, table.get(written_key, [])))
        new = []
        for item in items:
            if folded(item) not in present:
                present.add(folded(item))
                new.append(item)
        if new and written_key in table:
            table[written_key].extend(new)
        elif new:
            table[written_key] = new
        if new and "\n" not in (written := table[written_key].as_string()) and len(written) > LONGEST_LIST:
            table[written_key].multiline(True)
    return new


def add_to_word_list(path: str, words: list[str]) -> list[str]:
    """Returns the words that were not there yet. A list that is in order stays so."""
    content = content_of(path) or b""
    text = as_text(content, path)
    present = set(parse_word_list(text, path)[0])
    new = list({word.lower(): word for word in words if word.lower() not in present}.values())
    for word in new:
        if "->" in word or " #" in f" {word}":
            raise UserError(f"a word list gives `#` and `->` a meaning; add `{word}` without --dictionary")
    lines = text.removesuffix("\n").split("\n") if text else []
    is_plain = len(lines) > 1 and all(line[:1].isalnum() for line in lines)
    is_sorted = is_plain and lines == sorted(lines, key=str.lower)
    lines = sorted(lines + new, key=str.lower) if is_sorted else lines + new
    if new:
        save_text(os.path.realpath(path), "".join(f"{line}\n" for line in lines), content)
    return new


def set_text(path: str, key: str, value: str) -> None:
    with _editing(path, key) as (table, written_key):
        table[written_key] = value
