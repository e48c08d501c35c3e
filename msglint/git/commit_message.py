"""Blank the parts of a commit message file that are not the author's prose."""

from __future__ import annotations

import os

from msglint import git
from msglint.startup.function_tools import cache, partial
from msglint.startup.stored_patterns import stored_pattern
from msglint.text.masks import blank
from msglint.text.source import SourceFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.git.commits import Commit

SCISSORS = stored_pattern(r"(\S.*) -{24} >8 -{24}$")
TRAILER = stored_pattern(r"[A-Za-z][\w-]*: |\(cherry picked from |BREAKING CHANGE: |\s+\S")
SURE_TRAILER = stored_pattern(r"(?i)[\w-]+-by: |change-id: ")
# A commit that fixes a misspelling has to be able to name it.
CODE_SPAN = stored_pattern(r"`[^`\n]+`")
# Git writes these subjects itself, from other commits' subjects and from branch names.
BORROWED_SUBJECT = stored_pattern(
    r"""(?:fixup|squash|amend)! |Re(?:vert|apply) "|Merge pull request #\d"""
    r"|Merge (?:(?:remote-tracking )?branch(?:es)?|tags?|commits?) '"
)
# What `merge --log` adds: a branch, and the subjects of its commits.
MERGE_LOG = stored_pattern(r"(?m)^\* .+:(?: \(\d+ commits\))?(?:\n  .*)+")
AUTOMATIC_MARKS = "#;@!$%^&|:"


def commit_message(text: str, path: str, commit: Commit | None = None) -> SourceFile:
    """Without a `commit`, it is the file from which git is about to make one."""
    languages = {path.rpartition("/")[2].lower(): "commit-message"}
    return SourceFile(text, path, languages, partial(_own_words, commit))


def _own_words(commit: Commit | None, source: str, path: str, _language: str) -> str:
    lines = source.split("\n")
    end = next((index for index, line in enumerate(lines) if SCISSORS.match(line)), len(lines))
    mark = _comment_mark(lines, end)
    has_template = mark in lines or end < len(lines)
    if commit:
        is_dropped, is_merge = has_template, commit.is_merge
    else:
        is_dropped = _drops_comments(has_template)
        is_merge = os.path.exists(os.path.join(os.path.dirname(path), "MERGE_HEAD"))
    for index, line in enumerate(lines):
        # Git's own list of files is skipped even when it is committed.
        if index >= end or line.startswith(mark if is_dropped else f"{mark}\t"):
            lines[index] = blank(line)
    for index in _trailers(lines):
        lines[index] = blank(lines[index])
    subject = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if BORROWED_SUBJECT.match(lines[subject]):
        is_merge |= lines[subject].startswith("Merge")
        lines[subject] = blank(lines[subject])
    text = "\n".join(lines)
    if is_merge:
        text = MERGE_LOG.sub(lambda log: blank(log[0]), text)
    return CODE_SPAN.sub(lambda span: f"`{blank(span[0][2:])}`", text)


@cache
def _settings() -> dict[str, str]:
    try:
        listing = git.text("config", "--get-regexp", r"^(core\.comment(char|string)|commit\.cleanup)$")
    except git.GitError:
        return {}
    pairs = (line.partition(" ") for line in listing.splitlines())
    return {"cleanup" if key.endswith("cleanup") else "mark": value for key, _, value in pairs}


def _comment_mark(lines: list[str], scissors: int) -> str:
    if scissors < len(lines):
        return SCISSORS.sub(r"\1", lines[scissors])
    mark = _settings().get("mark") or "#"
    if mark.lower() != "auto":
        return mark
    # Git's template has lines that hold only the mark.
    return next((line for line in reversed(lines) if len(line) == 1 and line in AUTOMATIC_MARKS), "#")


def _drops_comments(has_template: bool) -> bool:
    """With `commit -m`, git commits the lines that look like comments."""
    cleanup = _settings().get("cleanup", "default")
    if cleanup in ("scissors", "whitespace", "verbatim"):
        return False
    has_no_editor = os.environ.get("GIT_EDITOR") == ":" and "GIT_INDEX_FILE" in os.environ
    return cleanup == "strip" or has_template or not has_no_editor


def _trailers(lines: list[str]) -> list[int]:
    written = [index for index, line in enumerate(lines) if line.strip()]
    start = len(written) - 1
    while start > 0 and written[start - 1] == written[start] - 1:
        start -= 1
    last_paragraph = written[start:]
    is_trailer_block = all(TRAILER.match(lines[index]) for index in last_paragraph)
    if start > 0 and is_trailer_block and not lines[written[start]][0].isspace():
        return last_paragraph
    return [index for index in written[1:] if SURE_TRAILER.match(lines[index])]
