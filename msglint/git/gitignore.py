"""Read .gitignore files where there is no git to do it.

pathspec differs from git when asked one folder at a time: `out/**` with `!out/keep` would lose `keep`.
"""

from __future__ import annotations

import re
from contextlib import suppress

# Each rule's folder, its pattern and whether it ignores. The first that matches decides.
Rules = list[tuple[str, re.Pattern[str], bool]]

TOKEN = re.compile(r"(?<![^/])\*\*(?:/|$)|\\.|\[[!^]?\]?(?:\\.|[^]\\])*\]|.")
WILDCARDS = {"?": "[^/]", "*": "[^/]*", "**": ".+", "**/": "(?:.*/)?"}


def rules_in(prefix: str) -> Rules:
    """As git does, this passes over a file that it cannot read and a pattern that makes no sense."""
    try:
        with open(prefix + ".gitignore", encoding="utf-8-sig", errors="surrogateescape") as file:
            lines = [re.sub(r"(?<!\\) +$", "", line) for line in file.read().split("\n")]
    except OSError:
        return []
    rules = []
    for line in reversed(lines):
        if line and not line.startswith("#"):
            with suppress(re.error):
                rules.append((prefix, compile_pattern(line.removeprefix("!")), not line.startswith("!")))
    return rules


def is_ignored(path: str, rules: Rules) -> bool:
    """Whether a rule names this very file, or this folder if it ends in `/`. Its parents are not asked."""
    marked = path[:-1] + "\0" if path.endswith("/") else path
    return next((verdict for folder, rule, verdict in rules if rule.fullmatch(marked, len(folder))), False)


def compile_pattern(pattern: str) -> re.Pattern[str]:
    body = re.sub(r"\*{3,}", "**", pattern.removesuffix("/"))
    start = "" if "/" in body else WILDCARDS["**/"]
    # A folder's mark is a NUL, as no name holds one and no wildcard may take it for part of a name.
    end = "\0" if pattern.endswith("/") else "\0?"
    middle = "".join(map(_translate, TOKEN.findall(body.removeprefix("/"))))
    return re.compile(f"{start}{middle}(?<!\0){end}", re.DOTALL)


def _translate(token: str) -> str:
    if token.startswith("[") and token != "[":
        members = token[1:-1]
        negation = "^" if members.startswith(("!", "^")) else ""
        escaped = re.sub(r"\\(.)|([^-])", lambda one: re.escape(one[1] or one[2]), members[len(negation) :])
        return f"(?!/)[{negation}{escaped}]"
    return WILDCARDS.get(token) or re.escape(token[-1])
