"""`--show-settings PATH`: the settings that govern a file, as TOML, each with where it came from."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msglint.check.jobs import read_working_file, run, source_of
from msglint.check.planning import Planner
from msglint.cli.options import Options
from msglint.config.resolver import ACCUMULATED, COMMAND_LINE, MERGED, REPLACED, Resolver
from msglint.git import files
from msglint.report.terminal import inert
from msglint.rules import ALL_RULES
from msglint.settings import Settings
from msglint.text import encoding

if TYPE_CHECKING:
    from msglint.config import Layer

DEFAULT = "default"
LISTS = {"exclude": "exclude, as written", "always-check": "always-check, as written"}
LISTS |= {key: key for key in ("exclude-regex", "dictionaries", *ACCUMULATED)}


def show_settings(path: str, options: Options) -> int:
    path = files.as_on_disk(path)
    if os.path.isdir(path):
        path += "/"
    resolver = Resolver(options.config, options.isolated, options.choices)
    layers, excluding = resolver.layers_of(f"{path}*" if path.endswith("/") else path)
    settings = resolver.combine(layers)
    state = f"is excluded by {_name(excluding)}" if excluding else _state(path, Planner(resolver))
    sources = ", then ".join(map(_name, layers)) or "no configuration"
    lines = [f"# {path} {state}.", f"# Its settings come from {sources}."]
    lines += [*_rules(layers, settings), *_single_values(layers, settings), *_lists(layers), *_tables(layers)]
    print("\n".join(map(inert, lines)))
    return 0


def _state(path: str, planner: Planner) -> str:
    if path.endswith("/"):
        return "is a folder, so these are the settings of a file in it"
    job = planner.job(path)
    assert job.settings
    if not os.path.lexists(path):
        return "does not exist" + (f", and would be skipped: {job.skipped}" if job.skipped else "")
    outcome = run(job)
    if outcome.skipped or outcome.error:
        return f"is skipped: {outcome.skipped}" if outcome.skipped else f"cannot be checked: {outcome.error}"
    text = encoding.decode(read_working_file(job, job.settings.max_file_size)) or ""
    return f"is checked, in the language `{source_of(job, text).language.name}`"


def _name(layer: Layer, file: str = "") -> str:
    if layer["source"] == COMMAND_LINE:
        return COMMAND_LINE
    file = file or layer["source"]
    name = file if "is-installed" in layer else files.relative(file)
    return f"{name} (override for {', '.join(layer['paths, as written'])})" if "paths" in layer else name


def _rules(layers: list[Layer], settings: Settings) -> Iterator[str]:
    yield "select = ["
    for rule in ALL_RULES:
        deciding = [
            layer
            for layer in layers
            if "select" in layer or rule in (*layer.get("extend-select", ()), *layer.get("ignore", ()))
        ]
        source = _name(deciding[-1]) if deciding else DEFAULT
        yield f'    "{rule}",  # {source}' if rule in settings.rules else f"    # {rule} is off: {source}"
    yield "]"


def _single_values(layers: list[Layer], settings: Settings) -> Iterator[str]:
    for key in REPLACED:
        source = next((_name(layer) for layer in reversed(layers) if key in layer), DEFAULT)
        value = getattr(settings, key.replace("-", "_"))
        if key == "locale":
            value = value or "en"
        elif key == "baseline":
            value = files.relative(value) or None
        elif key == "grammar-in" and source == DEFAULT:
            value = None  # No list says what the default does.
        yield f"# {key} is not set" if value is None else f"{key} = {_toml(value)}  # {source}"


def _lists(layers: list[Layer]) -> Iterator[str]:
    for key, stored in LISTS.items():
        rows = [
            f"    {_toml(item)},  # {_name(layer, layer['allowed-in'][item] if key == 'allow' else '')}"
            for layer in layers
            for item in layer.get(stored, ())
        ]
        yield from [f"{key} = [", *rows, "]"] if rows else [f"{key} = []"]


def _tables(layers: list[Layer]) -> Iterator[str]:
    for key in MERGED:
        rows = {}
        for layer in layers:
            for name, value in layer.get(key, {}).items():
                source = _name(layer, layer["corrected-in"].get(name, "") if key == "corrections" else "")
                rows[name] = f"{_toml(name)} = {_toml(value)}  # {source}"
        if rows:
            yield from ["", f"[{key}]", *rows.values()]


def _toml(value: Any) -> str:
    """For strings, numbers and lists, JSON is TOML."""
    return json.dumps(value, ensure_ascii=False)
