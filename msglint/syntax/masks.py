"""Blank the parts of a file that its author did not write. Every other character keeps its place."""

from __future__ import annotations

JSON_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
NOTEBOOK_SOURCE = rf'("source"\s*:\s*(?:\[(?:[\s,]*{JSON_STRING})*|{JSON_STRING}))'
NOT_ADDED_BY_PATCH = r"(?m)^(?:[- ]|@@|\+\+\+ |diff |index ).*"
# A spell checker's own settings are a list of misspellings.
CHECKER_TABLE = r"(?m)^\[+(?i:tool\.(?:msglint|typos|codespell)|codespell)\b.*(?:\n(?!\[).*)*"
SHARED_SETTINGS_FILES = ("pyproject.toml", "setup.cfg")


def blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def mask(text: str, path: str, language: str) -> str:
    if language not in ("patch", "notebook") and not path.endswith(SHARED_SETTINGS_FILES):
        return text
    import re

    if language == "patch":
        return re.sub(NOT_ADDED_BY_PATCH, lambda match: blank(match[0]), text)
    if language == "notebook":
        parts = re.split(NOTEBOOK_SOURCE, text)
        parts[::2] = map(blank, parts[::2])
        return "".join(parts)
    return re.sub(CHECKER_TABLE, lambda match: blank(match[0]), text)
