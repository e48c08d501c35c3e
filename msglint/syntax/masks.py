"""Blank the parts of a file that its author did not write. Every other character keeps its place."""

from __future__ import annotations

from msglint.syntax.stored_patterns import stored_pattern

NOT_ADDED_BY_PATCH = r"(?m)^(?:[- ]|@@|\+\+\+ |diff |index ).*"
# In a catalogue: references, old entries and the header; and what translators write.
FOR_TOOLS = r'(?m)^#[:,|~].*|^msgid ""\nmsgstr.*(?:\n".*)*'
TRANSLATED = r'^msgstr.*(?:\n".*)*|^#(?: .*)?$'
# A spell checker's own settings are a list of misspellings.
CHECKER_TABLE = (
    r"(?m)^\[+(?i:(?:tool|\w+\.metadata)\.(?:msglint|typos|codespell)|codespell)\b.*(?:\n(?!\[).*)*"
)
SHARED_SETTINGS_FILES = ("pyproject.toml", "setup.cfg", "Cargo.toml")


def blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def mask(text: str, path: str, language: str) -> str:
    if language == "gettext":
        path_parts = path.lower().replace("_", "/").replace(".", "/").split("/")
        is_english = "en" in path_parts or '\n"Language: en' in text
        pattern = FOR_TOOLS if is_english else f"{FOR_TOOLS}|{TRANSLATED}"
    elif language == "patch":
        pattern = NOT_ADDED_BY_PATCH
    elif path.endswith(SHARED_SETTINGS_FILES):
        pattern = CHECKER_TABLE
    else:
        return text
    return stored_pattern(pattern).sub(lambda match: blank(match[0]), text)
