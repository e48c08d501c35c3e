"""Find the set-ups of typos, codespell and cspell, and hand each to its reader."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msglint.config import content_of
from msglint.config.reader import parse_toml
from msglint.errors import UserError, describe
from msglint.git import files
from msglint.migration import codespell, coverage, cspell, globs, steps, typos
from msglint.migration.coverage import Choice
from msglint.migration.documents import ini_section, parse_json, parse_yaml, text_of
from msglint.migration.imported import Imported, Scope, strings
from msglint.migration.runner_file import RunnerFile

READERS = {"typos": typos, "codespell": codespell, "cspell": cspell}
SHARED_FILES = ("pyproject.toml", "Cargo.toml", "setup.cfg", "package.json")
HIDDEN_FOLDERS = (".ci/", ".config/", ".github/", ".vscode/")
WORKFLOWS = ".github/workflows/"
SCRIPTS = ("package.json", "Makefile", "justfile", "tox.ini", "noxfile.py", ".gitlab-ci.yml", "lefthook.yml")
VARIABLE = re.compile(r"\$[{A-Za-z_]")
COMMAND = re.compile(
    rb"(?m)\b(?:(codespell|cspell)(?:@|-action@|-cli |$| +[-.\\\"$*]| lint)|(typos)(?:@| +-|$))"
)


def import_settings(named: list[str] | None, runner: RunnerFile | None) -> Imported:
    importer = _Importer()
    tree = list(files.expand(["."]))
    for path in map(files.relative, named or ()):
        importer.read(Scope(importer.imported, path))
        if path not in importer.imported.sources:
            raise UserError(
                f"{path} has no typos or codespell settings, nor any for cspell; name another file"
            )
    if runner:
        importer.read_hooks(runner)
    if not named:
        for path in filter(_runs_a_checker, tree):
            importer.read_script(path)
        # A set-up at the top counts even if git ignores it.
        paths = dict.fromkeys([*sorted(filter(os.path.isfile, os.listdir())), *tree])
        for path in sorted(paths, key=_precedence):
            importer.read_if_settings(path)
    if importer.reads_ignore_files and any("typos" in tools for tools in importer.imported.sources.values()):
        for path in sorted((path for path in tree if posixpath.basename(path) == ".ignore"), key=len):
            lines = [line for line in text_of(path).split("\n") if not line.startswith("#")]
            scope = Scope(importer.imported, path, posixpath.dirname(path), None, importer.by_tool["typos"])
            scope.exclude(globs.expanded(lines))
    importer.join_choices(tree)
    return importer.imported


def _precedence(path: str) -> tuple[bool, int]:
    """A file that cspell passes over may still be imported by the one that it reads, so that comes first."""
    order = cspell.BY_PRECEDENCE
    name = posixpath.basename(path)
    return "/" in path, order.index(name) if name in order else 0


def _shadow_of(path: str, tool: str) -> str:
    """The file that the checker reads instead. typos and cspell read only one in a folder."""
    order = {"typos": typos.BY_PRECEDENCE, "cspell": cspell.BY_PRECEDENCE}.get(tool, ())
    folder, name = posixpath.split(path)
    there = os.listdir(folder or ".") if name in order else []
    for other in filter(there.__contains__, order):
        if other == name:
            break
        other_path = posixpath.join(folder, other)
        if other not in SHARED_FILES or _tables(other_path, tool).get(tool) is not None:
            return other_path
    return ""


def _runs_a_checker(path: str) -> bool:
    is_in_ci = path.startswith(HIDDEN_FOLDERS) and path.endswith((".sh", ".yml", ".yaml"))
    if not (path in SCRIPTS or is_in_ci) or cspell.FILE_NAME.fullmatch(posixpath.basename(path)):
        return False
    # In a quoted value of YAML or JSON, a line break is an escape.
    return bool(COMMAND.search((content_of(path) or b"").replace(b"\r", b"").replace(b"\\n", b"\n")))


class _Importer:
    def __init__(self) -> None:
        self.imported = Imported()
        self.reads_ignore_files = True
        self.by_tool = {tool: Choice(tool) for tool in READERS}  # The files that its settings choose.
        self._runs: list[Choice] = []  # Those that each hook or step chooses.
        self._tools_at_top: set[str] = set()
        self._seen: set[tuple[str, str]] = set()  # Each file, with the folder that it was read for.

    def read_if_settings(self, path: str) -> None:
        folder, name = posixpath.split(path)
        is_settings = name in (
            *typos.BY_PRECEDENCE,
            *codespell.FILES,
            *SHARED_FILES,
        ) or cspell.FILE_NAME.fullmatch(name)
        if not (is_settings and os.path.isfile(path)):
            return
        # CI often keeps the set-up for the whole project in a hidden folder.
        if not folder or (path.startswith(HIDDEN_FOLDERS) and name not in SHARED_FILES):
            self.read(Scope(self.imported, path), is_named=False)
            return
        try:
            self.read(Scope(self.imported, path, folder), is_named=False)
        except (OSError, UserError) as error:  # It may be a test's example.
            self.imported.left_out.append(describe(error))

    def read(self, scope: Scope, tool: str = "", *, is_named: bool = True) -> None:
        for name, table in self._unread_tables(scope, tool).items():
            # codespell never looks into a subfolder for settings.
            if not table or (name == "codespell" and scope.folder):
                continue
            if not is_named and (shadow := _shadow_of(scope.origin, name)):
                scope.leave_out(f"its settings for {name}, which reads {shadow} instead")
                continue
            self.imported.sources.setdefault(scope.origin, set()).add(name)
            if not scope.folder:
                self._tools_at_top.add(name)
            of_tool = scope.of(scope.origin, self.by_tool[name])
            with _naming_wrong_types(scope.origin):
                if name == "cspell":
                    self._read_cspell(table, of_tool)
                else:
                    READERS[name].read_settings(table, of_tool)
                if name == "typos" and not scope.folder:
                    self.reads_ignore_files &= typos.reads_ignore_files(table)

    def _unread_tables(self, scope: Scope, tool: str) -> dict[str, Any]:
        path, real_path = scope.origin, os.path.realpath(scope.origin)
        if self._seen & {(real_path, ""), (real_path, scope.folder)}:
            return {}
        self._seen.add((real_path, scope.folder))
        if re.search(r"\.[cm]?[jt]s$", path):
            self.imported.sources[path] = {"cspell"}
            scope.leave_out("it is a program; write its settings as JSON, and pass that to --from")
            return {}
        with _naming_wrong_types(path):
            return _tables(path, tool)

    def _read_cspell(self, table: dict[str, Any], scope: Scope) -> None:
        joined = list(self._with_imports(table, scope))
        definitions: cspell.Definitions = {}
        for one, its_scope in joined:
            with _naming_wrong_types(its_scope.origin):
                definitions |= cspell.definitions_in(one, its_scope)
        for one, its_scope in joined:
            with _naming_wrong_types(its_scope.origin):
                cspell.read_settings(one, its_scope, definitions)

    def _with_imports(self, table: dict[str, Any], scope: Scope) -> Iterator[tuple[dict[str, Any], Scope]]:
        """A table of cspell, after all that it imports."""
        for path in map(scope.beside_origin, strings(table.get("import"))):
            other = scope.of(files.relative(path), self.by_tool["cspell"])
            if scope.has_file(path, "import") and (
                found := self._unread_tables(other, "cspell").get("cspell")
            ):
                self.imported.sources.setdefault(other.origin, set()).add("cspell")
                with _naming_wrong_types(other.origin):
                    yield from self._with_imports(found, other)
        yield table, scope

    def _read_named(self, path: str, tool: str, scope: Scope, key: str) -> None:
        if scope.has_file(path, key):
            self.read(scope.of(files.relative(path)), tool)

    def read_hooks(self, runner: RunnerFile) -> None:
        with _naming_wrong_types(runner.path):
            for hook in runner.hooks:
                command = steps.of_hook(hook)
                if not command or strings(hook.get("stages")) == ["commit-msg"]:
                    continue
                self.imported.sources.setdefault(runner.path, set()).add(command[0])
                scope = self._read_command(f"{runner.path}, the {command[0]} hook", *command)
                for table in runner.data, hook:
                    _read_file_filters(table, scope)

    def read_script(self, path: str) -> None:
        """Only a workflow says plainly enough what it passes."""
        try:
            with _naming_wrong_types(path):
                is_workflow = path.startswith(WORKFLOWS)
                commands = list(steps.of_workflow(parse_yaml(text_of(path), path))) if is_workflow else []
        except UserError:
            commands = []
        if not commands:
            Scope(self.imported, path).leave_out("any options that it passes")
        for tool, arguments in commands:
            self.imported.sources.setdefault(path, set()).add(tool)
            self._read_command(f"{path}, the {tool} step", tool, arguments)

    def _read_command(self, origin: str, tool: str, arguments: list[str]) -> Scope:
        self._runs.append(Choice(tool))
        scope = Scope(self.imported, origin, choice=self._runs[-1])
        known: list[str] = []
        for word in arguments:
            if not VARIABLE.search(word):
                known.append(word)
                continue
            is_value = not word.startswith("-") and known and re.fullmatch(r"-[\w-]+", known[-1])
            scope.leave_out(
                f"{known.pop() + ' ' if is_value else ''}{word}, since only the run knows its variables"
            )
        for path in READERS[tool].read_arguments(known, scope):
            self._read_named(path, tool, scope, "the file")
        self.reads_ignore_files &= {*arguments}.isdisjoint(typos.NO_IGNORE_FILES)
        return scope

    def join_choices(self, tree: list[str]) -> None:
        choices = [run.within(self.by_tool[run.tool]) for run in self._runs]
        choices += [self.by_tool[tool] for tool in sorted(self._tools_at_top - {run.tool for run in choices})]
        for (origin, paths), reason in coverage.overruled(choices, tree):
            [pattern], listed = paths.patterns, self.imported.settings[paths.key]
            if pattern in listed:
                listed.remove(pattern)
                Scope(self.imported, origin).leave_out(f"excluding `{pattern}`, since {reason}")
        if outside := coverage.outside_all(choices):
            scope = Scope(self.imported, "the choice of files")
            if outside.key == coverage.GLOBS:
                scope.exclude_first(outside.patterns)
            else:
                scope.add(outside.key, outside.patterns)


def _read_file_filters(table: dict[str, Any], scope: Scope) -> None:
    only, excluded = table.get("files"), table.get("exclude")
    if isinstance(only, dict):  # prek also takes globs.
        scope.check_only(globs.expanded(strings(only["glob"])))
    elif only:
        scope.check_only_matching(only.strip())
    if isinstance(excluded, dict):
        scope.exclude(globs.expanded(strings(excluded["glob"])))
    elif excluded and excluded != "^$":
        scope.exclude_matching(excluded.strip())
    for key in "types", "types_or", "exclude_types":
        if strings(table.get(key)) not in ([], ["text"], ["file"]):
            scope.leave_out(f"`{key}`; copy it to msglint's hook")


@contextmanager
def _naming_wrong_types(path: str) -> Iterator[None]:
    try:
        yield
    except (AttributeError, KeyError, TypeError, ValueError):
        raise UserError(f"{path} has a value of the wrong type; correct it, or move it away") from None


def _tables(path: str, tool: str) -> dict[str, Any]:
    """The settings of each checker in a file. `tool` is the one that is known to read it, if any."""
    text, name = text_of(path), os.path.basename(path)
    ending = name.rpartition(".")[2].lower()
    if name in SHARED_FILES and not steps.CHECKER.search(text):
        return {}
    if ending in ("json", "jsonc", "yaml", "yml"):
        document = (parse_json if "json" in ending else parse_yaml)(text, path)
        return {"cspell": document.get("cspell") if name in SHARED_FILES else document}
    if ending != "toml" and tool != "typos":
        return {"codespell": ini_section(text, path, "codespell")}
    document = parse_toml(text, path)
    tools = document.get("tool", {})
    for cargo_table in "package", "workspace":
        tools |= document.get(cargo_table, {}).get("metadata", {})
    if tools or name in SHARED_FILES:
        return {"typos": tools.get("typos"), "codespell": tools.get("codespell")}
    return {"cspell" if tool == "cspell" or "cspell" in name.lower() else "typos": document}
