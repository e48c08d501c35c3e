"""Give each file the settings of its nearest configuration."""

from __future__ import annotations

import os
from itertools import dropwhile

from msglint import __version__
from msglint.config import OWN_FILE, SHARED_FILE, content_of, folders_up
from msglint.errors import UserError
from msglint.git import current_top
from msglint.rules import ALL_RULES, DEFAULT_RULES, UNUSED
from msglint.settings import Settings
from msglint.startup.function_tools import lru_cache
from msglint.startup.stored_patterns import stored_pattern
from msglint.storage import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re
    from collections.abc import Iterable
    from typing import Any

    from msglint.config import Layer, Read

ACCUMULATED = (
    "allow",
    "allow-identifiers",
    "allow-regex",
    "allow-identifiers-regex",
    "ignore-patterns",
    "ignore-patterns-per-line",
    "message-calls",
)
MERGED = ("corrections", "banned", "languages")
COMMAND_LINE = "the command line"
REPLACED = ("grammar-in", "max-file-size", "locale", "check-in", "baseline", "warn")


class Resolver:
    def __init__(
        self, config: str | None, isolated: bool, choices: dict[str, list[str]], read: Read = content_of
    ) -> None:
        """`choices` are the keys that the command line sets."""
        cache.make_private()  # Every run comes by here.
        self._arguments, self._read = (config, isolated, choices), read
        self._here, self._top = os.getcwd(), current_top()
        self._command_line: list[Layer] = []
        if choices:
            from msglint.config.schema import check_table

            place = {"source": COMMAND_LINE, "folder": os.path.join(self._here, ""), "files": []}
            self._command_line = [check_table(choices, COMMAND_LINE) | place]
        self._fixed: list[Layer] | None = [] if isolated else None  # The layers of every file.
        if config:
            from msglint.git.files import as_on_disk

            path = os.path.abspath(as_on_disk(os.path.expanduser(config)))
            self._fixed = load_layers(path, required=True, read=read)
        self._by_folder: dict[str, list[Layer]] = {}
        self._places: dict[str, tuple[str, list[Layer]]] = {}  # By a folder as paths name it.
        self._settings: dict[tuple[int, ...], Settings] = {}
        self.reports_unused = False
        if read is content_of:
            self._layers_for(self._here)  # A broken configuration is an error even when no file needs it.

    def reading_with(self, read: Read) -> Resolver:
        """The same, for another version of the configuration's files."""
        return Resolver(*self._arguments, read)

    def may_depend_on(self, paths: Iterable[str]) -> bool:
        """Whether one of these absolute paths is a configuration, or a file that one names."""
        named = {file for layer in self.layers_in_use() for file in (layer["source"], *layer["files"])}
        return any(path in named or os.path.basename(path) in (OWN_FILE, SHARED_FILE) for path in paths)

    def settings_for(self, path: str) -> Settings | None:
        """None if the file is excluded."""
        applying, excluding = self.layers_of(path)
        return None if excluding else self.combine(applying)

    def layers_of(self, path: str) -> tuple[list[Layer], Layer | None]:
        """The layers that govern a file, and the one that excludes it."""
        if self._fixed == [] and not self._command_line:
            return [], None
        absolute, layers = self._located(path)
        applying = []
        excluding = None
        for layer in layers + self._command_line:
            if absolute in layer["files"]:
                return layers, layer  # The configuration and its dictionaries list misspellings on purpose.
            inside = self._inside(absolute, layer, layers)
            if path.endswith("/"):
                inside += "/"
            if "paths" not in layer or _matches(layer["paths"], inside, default=False):
                applying.append(layer)
                is_excluded = _matches(layer.get("exclude", ()), inside, default=bool(excluding))
                for pattern in layer.get("exclude-regex", ()):
                    is_excluded = is_excluded or bool(_compiled(pattern).search(inside))
                excluding = (excluding or layer) if is_excluded else None
        return applying, excluding

    def is_always_checked(self, path: str) -> bool:
        """Whether the configuration overrides every reason that msglint itself has to skip a file."""
        if self._fixed == []:
            return False
        absolute, layers = self._located(path)
        is_wanted = False
        for layer in layers:
            if "always-check" in layer:
                is_wanted = _matches(
                    layer["always-check"], self._inside(absolute, layer, layers), default=is_wanted
                )
        return is_wanted

    def _located(self, path: str) -> tuple[str, list[Layer]]:
        """A file's absolute path, and the layers of its folder."""
        folder, _, name = path.removesuffix("/").rpartition("/")
        if name in ("", ".", "..") or os.sep in name or (path.startswith("/") and not folder):
            absolute = os.path.normpath(os.path.join(self._here, path))
            return absolute, self._layers_for(os.path.dirname(absolute))
        if folder not in self._places:
            absolute = os.path.normpath(os.path.join(self._here, folder + "/" if folder else ""))
            self._places[folder] = os.path.join(absolute, ""), self._layers_for(absolute)
        prefix, layers = self._places[folder]
        return prefix + name, layers

    def _inside(self, absolute: str, layer: Layer, chain: list[Layer]) -> str:
        """The path that a layer's patterns see. It never holds the folders above the project."""
        if absolute.startswith(layer["folder"]):
            return absolute[len(layer["folder"]) :].replace(os.sep, "/")
        extending = [one["folder"] for one in dropwhile(lambda one: one is not layer, chain)]
        for folder in *extending, self._here + os.sep, self._top + os.sep:
            if absolute.startswith(folder):
                return absolute[len(folder) :].replace(os.sep, "/")
        return os.path.basename(absolute)

    def settings_here(self) -> Settings:
        return self.settings_in(self._here)

    def settings_in(self, folder: str) -> Settings:
        """Those of an absolute folder, without overrides."""
        layers = [layer for layer in self._layers_for(folder) if "paths" not in layer]
        return self.combine(layers + self._command_line)

    def config_of(self, path: str) -> str:
        """The nearest configuration of a file, or ""."""
        _, layers = self._located(path)
        return layers[-1]["source"] if layers else ""

    def is_configuration(self, path: str) -> bool:
        """Whether it is a configuration, one of its dictionaries or its baseline."""
        absolute, layers = self._located(path)
        return any(absolute in layer["files"] for layer in layers)

    def layers_in_use(self) -> list[Layer]:
        chains = [self._fixed or [], *self._by_folder.values()]
        return list({id(layer): layer for layers in chains for layer in layers}.values())

    def _layers_for(self, folder: str) -> list[Layer]:
        if self._fixed is not None:
            return self._fixed
        if folder not in self._by_folder:
            passed = []
            for above in folders_up(folder):
                passed.append(above)
                layers = (
                    self._by_folder[above] if above in self._by_folder else config_in(above, self._read)[1]
                )
                if layers or above in self._by_folder:
                    break
            self._by_folder |= dict.fromkeys(passed, layers)
        return self._by_folder[folder]

    def combine(self, layers: list[Layer]) -> Settings:
        key = tuple(map(id, layers))
        if key not in self._settings:
            self._settings[key] = _combine(layers)
            self.reports_unused |= UNUSED in self._settings[key].rules
        return self._settings[key]


def config_in(folder: str, read: Read = content_of) -> tuple[str, list[Layer]]:
    """The configuration that a folder holds, if any."""
    for name in OWN_FILE, SHARED_FILE:
        path = os.path.join(folder, name)
        content = read(path)
        if content is None or (name == SHARED_FILE and b"msglint" not in content.lower().replace(b"\0", b"")):
            continue
        if layers := load_layers(path, required=name == OWN_FILE, read=read):
            return path, layers
    return "", []


def load_layers(path: str, *, required: bool, read: Read = content_of) -> list[Layer]:
    """A configuration's layers, after those of all that it extends."""
    chain = {_real_path(path): _own_layers(path, required, read)}
    own = next(iter(chain.values()))
    is_installed = False
    while own and (parent := _parent_of(own[0])):
        is_installed = is_installed or "package" in own[0]
        if _real_path(parent) in chain:
            from msglint.git.files import relative

            raise UserError(f"{relative(parent)} extends itself; remove one `extend` from the circle")
        own = chain[_real_path(parent)] = _own_layers(parent, True, read)
        if is_installed:
            _mark_as_installed(own)
    return [layer for own in reversed(chain.values()) for layer in own]


def _parent_of(layer: Layer) -> str:
    """Where a package is installed is not kept with the parsed file, since it changes by itself."""
    if "package" not in layer:
        return str(layer.get("parent", ""))
    from msglint.config.packages import config_in_package
    from msglint.git.files import relative

    return config_in_package(layer["package"], relative(layer["source"]))


def _mark_as_installed(layers: list[Layer]) -> None:
    """msglint neither writes to a package nor reports its unused words."""
    for layer in layers:
        layer["is-installed"] = True
        if "baseline" in layer:
            raise UserError(
                f"{layer['source']} names a baseline, which a package cannot; name it in the project"
            )


_real_path = lru_cache(None)(os.path.realpath)


@lru_cache(None)
def _own_layers(path: str, required: bool, read: Read) -> list[Layer]:
    """Importing a TOML parser takes longer than checking a commit, so the parsed form is kept on disk."""
    cache_file = cache.path_of("config", path)
    version = [path, required, os.path.expanduser("~"), __version__, cache.stamp([__file__])]
    stored = cache.recall(cache_file)
    if stored and stored[0] == version and all(read(file) == old for file, old in stored[1].items()):
        layers: list[Layer] = stored[2]
        return layers
    from msglint.config.reader import Reader

    reader = Reader(read)
    layers = reader.layers(path, required=required)
    if read is content_of:
        cache.remember(cache_file, (version, reader.contents, layers))
        _trim_once()
    return layers


_trim_once = lru_cache(None)(cache.trim)


def forget_files() -> None:
    """For a process that outlives an edit of the configuration."""
    _own_layers.cache_clear()
    _real_path.cache_clear()


def _matches(patterns: list[tuple[str, bool]], path: str, *, default: bool) -> bool:
    """As in .gitignore, the last pattern that matches decides, but `!folder` leaves `*.md` in force."""
    is_folder_kept = False
    for pattern, verdict in reversed(patterns):
        if match := _compiled(pattern).search(path):
            is_by_folder = bool(match.lastgroup)  # pathspec marks the slash that ends a matched folder.
            if is_by_folder and not verdict:
                is_folder_kept = True
            elif not (is_by_folder and is_folder_kept):
                return verdict
    return default and not is_folder_kept


@lru_cache(None)
def _compiled(pattern: str) -> re.Pattern[str]:
    return stored_pattern(f"(?s){pattern}", cache.path_of("patterns", ""))


def _combine(layers: list[Layer]) -> Settings:
    rules = set(DEFAULT_RULES)
    values: dict[str, Any] = {}
    for layer in layers:
        rules = {*layer.get("select", rules), *layer.get("extend-select", ())} - {*layer.get("ignore", ())}
        for key in layer.keys() & ACCUMULATED:
            values[key] = (*values.get(key, ()), *layer[key])
        for key in layer.keys() & MERGED:
            values[key] = tuple((dict(values.get(key, ())) | layer[key]).items())
        for key in layer.keys() & REPLACED:
            values[key] = layer[key]
    # The first ending that fits decides, so ".d.ts" must come before ".ts".
    values["languages"] = tuple(sorted(values.get("languages", ()), key=lambda item: -len(item[0])))
    named = {key.replace("-", "_"): value for key, value in values.items()}
    return Settings(tuple(rule for rule in ALL_RULES if rule in rules), **named)
