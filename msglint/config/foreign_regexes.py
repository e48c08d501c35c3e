"""Write other tools' regular expressions for the `regex` module."""

from __future__ import annotations

import re

# An escape, a class, flags or a bracket, or an anchor.
TOKEN = re.compile(
    r"\\.|\[\^?\]?(?:\\.|[^]\\])*\]?|\(\?(?P<on>[a-zA-Z]*)(?P<off>-[a-zA-Z]*)?(?P<end>[:)])|[()^$]", re.DOTALL
)
TEXT_ANCHORS = {"^": r"\A", "$": r"\Z"}


def from_rust(pattern: str) -> str:
    """The R flag is needless, as msglint makes every line end in LF."""
    pattern = re.sub(r"(?<!\\)\(\?([a-z]*)R([a-z]*[:)])", r"(?\1\2", pattern).replace("(?)", "")
    pattern = _with_code_points(pattern, "xuU")
    pattern = re.sub(
        r"\\.", lambda one: {r"\z": r"\Z", r"\<": r"\m", r"\>": r"\M"}.get(one[0], one[0]), pattern
    )
    has_set_operation = re.search(r"(?:&&|--|~~)(?:\[|\\p)", pattern)
    return f"(?V1){pattern}" if has_set_operation else pattern


def from_javascript(pattern: str) -> str:
    """cspell takes `/body/flags`, or else a bare body that matches in any letter case."""
    literal = re.fullmatch(r"(?s)\s*/(.*)/([gimsuxy]*)\s*", pattern)
    body, flags = literal.groups() if literal else (pattern, "i")
    swaps = {"[^]": r"[\s\S]", r"\k<": r"\g<"}
    body = re.sub(r"\[\^\]|\\k<|\\.", lambda one: swaps.get(one[0], one[0]), _with_code_points(body, "u"))
    if literal and "m" not in flags:
        body = with_text_anchors(body)
    kept = "".join(flag for flag in "ix" if flag in flags)  # cspell drops `s`.
    return f"(?{kept}){anchored(body)}" if kept else anchored(body)


def _with_code_points(pattern: str, letters: str) -> str:
    escapes = rf"\\[{letters}]\{{([0-9a-fA-F]{{1,6}})\}}|\\."
    return re.sub(escapes, lambda one: rf"\U{one[1]:0>8}" if one[1] else one[0], pattern)


def with_text_anchors(pattern: str) -> str:
    """Without the flag `m`, `^` and `$` mean the ends of the whole text. To msglint they are a line's."""
    by_lines = [False]  # For each open group.

    def rewritten(token: re.Match[str]) -> str:
        if token[0] == "(" or token["end"] == ":":
            by_lines.append(by_lines[-1])
        elif token[0] == ")" and len(by_lines) > 1:
            by_lines.pop()
        if token["end"]:
            by_lines[-1] = (by_lines[-1] or "m" in token["on"]) and "m" not in (token["off"] or "")
        return token[0] if by_lines[-1] else TEXT_ANCHORS.get(token[0], token[0])

    return TOKEN.sub(rewritten, pattern)


def anchored(pattern: str) -> str:
    """A leading `.*` would be tried from every character, which is quadratic in the length of a line."""
    return f"^{pattern}" if pattern.startswith(".*") else pattern
