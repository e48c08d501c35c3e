"""Import a commit's modules from one file. Finding and opening forty files is a tenth of its time."""

from __future__ import annotations

import marshal
import os
import sys
from _frozen_importlib import ModuleSpec  # Importing importlib for it would cost a fifth of the gain.

from msglint.dictionary import FROM_WHEEL, PACKAGE, compiled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# These, and all that they import.
FOR_A_CLEAN_COMMIT = ("commands.check", "config.resolver", "workers", "rules.punctuation")
Modules = dict[str, tuple[str, bytes]]  # By name: the source file, and its compiled code.


class Importer:
    def __init__(self, modules: Modules) -> None:
        self._modules = modules

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        path = self._modules[name][0]
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        if path.endswith("__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(path)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own way will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._modules[module.__name__][1]), module.__dict__)


def install() -> None:
    # A checkout's files change, and in a read-only installation the work could not be kept.
    if FROM_WHEEL and os.access(PACKAGE, os.W_OK):
        sys.meta_path.insert(0, Importer(compiled.load("modules", _gather)))


def _gather() -> Modules:
    from importlib import import_module
    from importlib.machinery import SourceFileLoader

    for name in FOR_A_CLEAN_COMMIT:
        import_module(f"msglint.{name}")
    paths = {
        name: str(module.__file__) for name, module in sys.modules.items() if name.startswith("msglint.")
    }
    return {
        name: (path, marshal.dumps(SourceFileLoader(name, path).get_code(name)))
        for name, path in paths.items()
    }
