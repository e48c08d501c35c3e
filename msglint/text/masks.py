"""Blank what is no part of a file's own English. Every other character keeps its place."""

from __future__ import annotations

from msglint.startup.stored_patterns import stored_pattern
from msglint.text.languages import LANGUAGES

BLANKED = {
    "patch": r"(?m)^(?:[- ]|@@|\+\+\+ |diff |index ).*",
    # Escapes whose letters would stick to a word: fonts, sizes, strings and special characters.
    "roff": r"\\(?:[f*n](?:\(..|\[[^\]\n]{0,30}\]|.)|s[-+]?\d|\(..|\[[^\]\n]{0,30}\]|[e&\\])",
    "zig": r"\\(?<=\s\\\\)",  # Of the two that open a line of a string, lest it seem to escape a letter.
}
DOUBLE_QUOTED = r'"(?:[^"`\n]|`.)*"?'  # Only there is a backquote an escape in PowerShell.
# Marks that open a comment only at the start of a line. They are read as the language's usual one.
LINE_MARKS = {
    "fortran-77": r"(?m)^()(?:[cC](?![A-Za-z_])|\*)",
    "vim": r'(?m)^([ \t]*)"',
    "batch": r"(?mi)^([ \t]*)(?:@?rem\b|::)",
}
# In a catalogue: references, old entries and the header; and what translators write.
FOR_TOOLS = r'(?m)^#[:,|~].*|^msgid ""\nmsgstr.*(?:\n".*)*'
TRANSLATED = r'^msgstr.*(?:\n".*)*|^#(?: .*)?$'
# In XLIFF, the text of one side, and the attribute that names its language.
XLIFF_SIDE = r"(?s)<({})\b[^<>]*(?<!/)>.*?(?:</\1>|\Z)"
NOT_FROM_ENGLISH = r"""(?i)(?:source-language|srcLang)=["'](?!en\b|en_)"""
TO_ENGLISH = r"""(?i)(?:target-language|trgLang)=["']en(?:\b|_)"""
# A spell checker's own settings are a list of misspellings.
CHECKERS = ("msglint", "typos", "codespell")
SHARED_SETTINGS_FILES = ("pyproject.toml", "setup.cfg", "Cargo.toml")


def blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def mask(text: str, path: str, language: str) -> str:
    if language in LINE_MARKS:
        mark = LANGUAGES[language].comment_marks[0]
        return stored_pattern(LINE_MARKS[language]).sub(lambda at: (at[1] + mark).ljust(len(at[0])), text)
    if language == "powershell":
        escape = stored_pattern("`[nrt]")
        return stored_pattern(DOUBLE_QUOTED).sub(lambda string: escape.sub("  ", string[0]), text)
    if language == "gettext":
        path_parts = path.lower().replace("_", "/").replace(".", "/").split("/")
        is_english = "en" in path_parts or '\n"Language: en' in text
        pattern = FOR_TOOLS if is_english else f"{FOR_TOOLS}|{TRANSLATED}"
    elif language == "xliff":
        pattern = XLIFF_SIDE.format("|".join(_foreign_elements(text)))
    elif language in BLANKED:
        pattern = BLANKED[language]
    elif path.endswith(SHARED_SETTINGS_FILES):
        return "\n[".join(_blank_if_of_a_checker(table) for table in f"\n{text}".split("\n["))[1:]
    else:
        return text
    return stored_pattern(pattern).sub(lambda match: blank(match[0]), text)


def _blank_if_of_a_checker(table: str) -> str:
    """`table` starts after its first bracket. Many commits change such a file, so no pattern is loaded."""
    names = table[:100].partition("]")[0].lower().lstrip("[").replace("-", ".").split(".")
    if names[1:2] == ["metadata"]:
        names = ["tool", *names[2:]]
    is_of_a_checker = names[0] == "codespell" or (names[0] == "tool" and "".join(names[1:2]) in CHECKERS)
    return blank(table) if is_of_a_checker else table


def _foreign_elements(xliff: str) -> list[str]:
    elements = ["alt-trans", "seg-source"]
    if stored_pattern(NOT_FROM_ENGLISH).search(xliff):
        elements += ["source", "note"]
    if not stored_pattern(TO_ENGLISH).search(xliff):
        elements.append("target")
    return elements
