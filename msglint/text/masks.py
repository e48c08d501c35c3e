"""Blank what is no part of a file's own English. Every other character keeps its place."""

from __future__ import annotations

from msglint.startup.stored_patterns import stored_pattern
from msglint.text.language import Language

DOUBLE_QUOTED = r'"(?:[^"`\n]|`.)*"?'  # Only there is a backquote an escape in PowerShell.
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


def mask(text: str, path: str, language: Language) -> str:
    if language.line_comment:
        mark = language.comment_marks[0]  # It is read as the language's usual one.
        return stored_pattern(language.line_comment).sub(lambda at: (at[1] + mark).ljust(len(at[0])), text)
    if language.blanked:
        return _blank_matches(language.blanked, text)
    if language.mask:
        return MASKS[language.mask](text, path)
    if path.endswith(SHARED_SETTINGS_FILES):
        return "\n[".join(_blank_if_of_a_checker(table) for table in f"\n{text}".split("\n["))[1:]
    return text


def _blank_matches(pattern: str, text: str) -> str:
    return stored_pattern(pattern).sub(lambda match: blank(match[0]), text)


def _powershell(text: str, _: str) -> str:
    escape = stored_pattern("`[nrt]")
    return stored_pattern(DOUBLE_QUOTED).sub(lambda string: escape.sub("  ", string[0]), text)


def _gettext(text: str, path: str) -> str:
    names = path.lower().replace("_", "/").replace(".", "/").split("/")
    is_english = "en" in names or '\n"Language: en' in text
    return _blank_matches(FOR_TOOLS if is_english else f"{FOR_TOOLS}|{TRANSLATED}", text)


def _xliff(text: str, _: str) -> str:
    return _blank_matches(XLIFF_SIDE.format("|".join(_foreign_elements(text))), text)


def _markdown(text: str, _: str) -> str:
    if "\n\n    " not in text and "\n\n\t" not in text:
        return text
    from msglint.text.list_items import with_paragraphs_marked

    return with_paragraphs_marked(text)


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


MASKS = {"powershell": _powershell, "gettext": _gettext, "xliff": _xliff, "markdown": _markdown}
