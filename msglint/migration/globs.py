"""Write other tools' path patterns as in .gitignore."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice, product

from msglint.errors import UserError

MOST_ALTERNATIVES = 1000
INNERMOST_CHOICE = re.compile(r"(?<!\\)\{([^{}]*)\}|@\(([^()]*)\)")


def escaped(path: str) -> str:
    return re.sub(r"[*?[\\]", r"\\\g<0>", path)


def rebased(glob: str, folder: str) -> str:
    """A pattern of a subfolder, as seen from the top."""
    if not folder:
        return glob
    negation = "!" if glob.startswith("!") else ""
    body = glob.removeprefix("!")
    between = "" if "/" in body.rstrip("/") else "**/"
    return f"{negation}/{escaped(folder)}/{between}{body.removeprefix('./').removeprefix('/')}"


def expanded(globs: Iterable[str]) -> list[str]:
    """`*.{a,b}` is two patterns."""
    done = []
    for glob in globs:
        pending, steps = [glob], 0
        while pending:
            one = pending.pop()
            if choice := INNERMOST_CHOICE.search(one):
                options = choice[2].split("|") if choice[1] is None else choice[1].split(",")
                pending += [one[: choice.start()] + part + one[choice.end() :] for part in reversed(options)]
                steps += len(options)
                _check_count(steps, glob)
            else:
                done.append(one)
    return list(dict.fromkeys(done))


def from_fnmatch(glob: str) -> list[str]:
    """codespell tries a pattern on each name and on the whole path, where a star also crosses folders."""
    body = re.sub(r"\*+", "*", glob.replace("\\", "/"))
    start = ""
    if body.startswith("./"):
        start, body = "/", body[2:]
    elif body.startswith("*/"):  # That star may stand for no more than the `.` of `./`.
        start, body = "**/", body[2:]
    parts = [_with_crossings(match) for match in re.finditer(r"\*|[^*]+", body)]
    spellings = [start + "".join(one) for one in islice(product(*parts), MOST_ALTERNATIVES + 1)]
    _check_count(len(spellings), glob)
    return [one.removeprefix("**/") if one.count("/") == 1 else one for one in spellings]


def _with_crossings(part: re.Match[str]) -> list[str]:
    before, after = part.string[: part.start()], part.string[part.end() :]
    if part[0] != "*" or not after:  # What is inside a folder is excluded with it.
        return [part[0]]
    if after.startswith("/"):
        return ["*/**"]
    return ["**/*"] if before.endswith("/") or not before else ["*", "*/**/*"]


def _check_count(count: int, glob: str) -> None:
    if count > MOST_ALTERNATIVES:
        raise UserError(f"`{glob}` stands for more than {MOST_ALTERNATIVES:,} patterns; simplify it")
