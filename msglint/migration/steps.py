"""Find the command lines that hooks and the steps of a GitHub workflow give to another checker."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from typing import Any

from msglint.migration.imported import strings

CHECKER = re.compile(r"(?i)\b(typos|codespell|cspell)\b")
PROGRAM = re.compile(r"(?:.*/)?(typos|codespell|cspell)(?:-cli|_lib)?(?:@.*)?")
CHANGES_FOLDER = re.compile(r"\b(?:cd|pushd) +(?!\.\s)")
LAUNCHERS = frozenset(
    "uv uvx tool pipx poetry pdm hatch run python python3 npx pnpm yarn bunx dlx exec".split()
)
# For each action, its checker, and the options that its inputs stand for where their names differ.
ACTIONS = {
    "codespell-project/actions-codespell": ("codespell", {"ignore_words_file": "--ignore-words", "path": ""}),
    "crate-ci/typos": ("typos", {"files": ""}),
    "streetsidesoftware/cspell-action": ("cspell", {"files": ""}),
}
FOR_THE_ACTION_ONLY = "only_warn incremental_files_only inline strict verbose check_dot_files".split()
Command = tuple[str, list[str]]  # The checker, and its arguments.


def of_hook(hook: dict[str, Any]) -> Command | None:
    words, arguments = shlex.split(hook.get("entry", "")), strings(hook.get("args"))
    for index, word in enumerate(words):
        if program := PROGRAM.fullmatch(word):
            return program[1], [*words[index + 1 :], *arguments]
    by_id = None if words else CHECKER.match(hook.get("id", ""))
    return (by_id[1].lower(), arguments) if by_id else None


def of_workflow(workflow: dict[str, Any]) -> Iterator[Command]:
    """A script that runs in another folder is passed over, since its paths start there."""
    for job in workflow["jobs"].values():
        for step in job.get("steps") or ():
            action = str(step.get("uses", "")).partition("@")[0].lower()
            if action in ACTIONS:
                tool, options = ACTIONS[action]
                yield tool, list(_arguments(step.get("with") or {}, options))
            script = re.sub(r"\$\{\{ *(.*?) *\}\}", r"${\1}", str(step.get("run", ""))).replace("\\\n", " ")
            tables = [step, *(table.get("defaults", {}).get("run", {}) for table in (job, workflow))]
            if CHANGES_FOLDER.search(script) or any("working-directory" in table for table in tables):
                continue
            for line in filter(CHECKER.search, script.split("\n")):
                yield from _of_shell_line(line)


def _arguments(inputs: dict[str, Any], options: dict[str, str]) -> Iterator[str]:
    for name, value in inputs.items():
        option = options.get(name, "--" + name.replace("_", "-"))
        if name in FOR_THE_ACTION_ONLY or value in (False, "false", "", None):
            continue
        if not option:
            yield from str(value).split()
        else:
            yield option if value in (True, "true") else f"{option}={str(value).strip()}"


def _of_shell_line(line: str) -> Iterator[Command]:
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    commands: list[list[str]] = [[]]
    for word in lexer:
        if word.startswith("#"):
            break
        if word in ("&&", "||", "|", ";"):
            commands.append([])
        else:
            commands[-1].append(word)
    for words in commands:
        while words and (words[0] in LAUNCHERS or words[0].startswith("-")):
            del words[0]
        if words and (program := PROGRAM.fullmatch(words[0])):
            yield program[1], words[1:]
