"""Import msglint's modules from one file. Finding and opening fifty is a seventh of a commit's time.

As with a .pyc file, stored code is used only while its source has the same size and time of change.
"""

from __future__ import annotations

import marshal
import os
import sys

from msglint.storage.cache import recall, remember, stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType

PACKAGE = os.path.dirname(__file__)
Modules = dict[str, tuple[str, list[tuple[int, int]], bytes]]  # By name: the source, its stamp, and its code.


class Importer:
    def __init__(self, modules: Modules) -> None:
        self._modules = modules

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        try:
            path, known_stamp, _code = self._modules[name]
            if stamp([path]) != known_stamp:
                return None
        except (KeyError, OSError):
            return None
        # Importing importlib for the class would cost a fifth of the gain.
        spec = type(__spec__)(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        if path.endswith("__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(path)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own way will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._modules[module.__name__][2]), module.__dict__)


def install() -> None:
    # A checkout's files keep changing, and in a read-only installation the work could not be kept.
    if not (os.path.isdir(os.path.join(PACKAGE, "data")) and os.access(PACKAGE, os.W_OK)):
        return
    path = os.path.join(PACKAGE, "__pycache__", f"modules.{sys.implementation.cache_tag}.bin")
    version = [PACKAGE, sys.flags.optimize, *stamp([__file__])]
    stored = recall(path)
    if not stored or stored[0] != version:
        remember(path, stored := (version, _gather()))
    sys.meta_path.insert(0, Importer(stored[1]))


def _gather() -> Modules:
    from importlib.machinery import SourceFileLoader
    from pathlib import Path

    modules = {}
    for file in Path(PACKAGE).rglob("*.py"):
        name = ".".join(file.relative_to(Path(PACKAGE).parent).with_suffix("").parts).removesuffix(
            ".__init__"
        )
        modules[name] = (
            str(file),
            stamp([str(file)]),
            marshal.dumps(SourceFileLoader(name, str(file)).get_code(name)),
        )
    return modules
