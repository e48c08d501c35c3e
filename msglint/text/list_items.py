"""Tell the indented paragraphs of a Markdown list from indented code, which no single pattern can."""

from __future__ import annotations

from msglint.startup.stored_patterns import stored_pattern

# Of an item, and of an admonition or a tab in MkDocs. Three marks are a rule.
OPENING = r"(?![-*] +[-*] +[-*])(?:[-*+]|\d{1,9}[.)]) {1,4}(?=\S)|(?:!!!|\?\?\?\+?|===) "
# An item at the margin, with the rest of its first paragraph and all that is indented after it.
# `re` skips to a line break ten times as fast as it tries `^` everywhere.
ITEM = stored_pattern(rf"\n {{0,3}}(?:{OPENING}).*(?:\n(?!{OPENING}|```|~~~).+|\n+[ \t].*)*")
MARKER = stored_pattern(OPENING)
CODE_INDENT = 4


def with_paragraphs_marked(text: str) -> str:
    """Each gets the mark of a quotation for its first space, so that the lexer sees no indent."""
    return ITEM.sub(lambda item: _marked(item[0]) if "\n\n" in item[0] else item[0], f"\n{text}")[1:]


def _marked(item: str) -> str:
    if item.count("```") % 2:
        return item  # A fence that is not closed ends with its item, as indented code does.
    lines = item.split("\n")
    margins: list[int] = []  # Where the content of each open item starts.
    for number, line in enumerate(lines):
        content = line.lstrip(" \t")
        if not content:
            continue
        indent = len(line[: len(line) - len(content)].expandtabs(CODE_INDENT))
        while margins and indent < margins[-1]:
            margins.pop()
        if not margins or indent < margins[-1] + CODE_INDENT:
            if margins and indent >= CODE_INDENT and not lines[number - 1].strip():
                lines[number] = ">" + line[1:]
            if marker := MARKER.match(content):
                margins.append(indent + marker.end())
    return "\n".join(lines)
