"""`msglint learn`"""

from __future__ import annotations

import os
import sys

from msglint import git, lexicon
from msglint.cli.parser import Parser
from msglint.config import content_of, editor
from msglint.config.reader import as_text
from msglint.config.word_lists import parse_word_list
from msglint.errors import UserError
from msglint.git import history
from msglint.git.files import path_from, relative
from msglint.lexicon import automaton
from msglint.report.terminal import inert, tell
from msglint.storage.atomic import write_atomically
from msglint.text import encoding

DICTIONARY = "msglint-words.txt"
SHORTEST = 4


def main(arguments: list[str]) -> int:
    parser = Parser(
        "learn",
        "Show the misspellings that this repository's history has fixed, and that msglint does not list.",
    )
    parser.add_argument(
        "--save", nargs="?", const="", metavar="FILE", help=f"add them to a dictionary (default {DICTIONARY})"
    )
    options = parser.parse_args(arguments)
    if not git.text("rev-parse", "--quiet", "--verify", "HEAD"):
        raise UserError("this repository has no commits to learn from yet")
    log = git.Call("log", *history.LOG_ARGUMENTS)
    counts = history.fixed_pairs(log.stream, lexicon.is_known)
    log.output()

    new: dict[str, list[str]] = {}
    for (wrong, right), commits in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        is_listed = wrong in automaton.load()
        noun = "commits" if commits > 1 else "commit"
        remark = ", built in" if is_listed else ""
        print(f"{wrong}->{right}  # fixed in {commits} {noun}{remark}")
        if not is_listed and len(wrong) >= SHORTEST:
            new.setdefault(wrong, []).append(right)
    sys.stdout.flush()
    tell(f"Pairs found: {len(counts)}. Words that msglint does not list: {len(new)}.")
    if new and options.save is None:
        tell("Run `msglint learn --save` to add those to the project.")
    elif new:
        _save(new, options.save)
    return 0


def _save(new: dict[str, list[str]], chosen: str) -> None:
    config = editor.nearest_config()
    path = os.path.abspath(chosen) if chosen else os.path.join(os.path.dirname(config), DICTIONARY)
    content = content_of(path) or b""
    allowed, listed = parse_word_list(as_text(content, path), path)
    lines = [
        f"{wrong}->{', '.join(new[wrong])}" for wrong in sorted(new.keys() - listed.keys() - set(allowed))
    ]
    text = encoding.decode(content) or ""
    line_end = "\r\n" if "\r\n" in text else "\n"
    if text and not text.endswith("\n"):
        text += line_end
    text += "".join(line + line_end for line in lines)
    write_atomically(path, encoding.encode(text, like=content), content)
    editor.add_to_list(config, "dictionaries", [path_from(os.path.dirname(config), path)])
    tell(inert(f"Added {len(lines)} of them to {relative(path)}, which {relative(config)} names."))
    tell("Review them before you commit.")
