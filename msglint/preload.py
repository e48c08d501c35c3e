"""Import msglint's modules from one file. Finding and opening each is a sixth of a commit's time.

The file has the size of an index, the index, and each module's code. As with a .pyc file, stored code is used
only while its source has the same size and time of change.
"""

from __future__ import annotations

import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from io import FileIO
    from types import ModuleType

PACKAGE = os.path.dirname(__file__)
PATH = os.path.join(PACKAGE, "__pycache__", f"modules.{sys.implementation.cache_tag}.bin")
SIZE_BYTES = 4
# By name: the source, its size and time of change, and the start and the size of its code.
Index = dict[str, tuple[str, tuple[int, int], int, int]]


class Importer:
    def __init__(self, file: FileIO) -> None:
        """Raises an error for a file that is damaged, or was written for another installation."""
        self._file = file
        self._code_start = SIZE_BYTES + int.from_bytes(file.read(SIZE_BYTES), "little")
        version, code_size, index = marshal.loads(file.read(self._code_start - SIZE_BYTES))
        if version != _version() or os.fstat(file.fileno()).st_size != self._code_start + code_size:
            raise ValueError
        self._index: Index = index

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        try:
            path, known_stamp, _start, _size = self._index[name]
            if _stamp(path) != known_stamp:
                return None
        except (KeyError, OSError):
            return None
        # Importing importlib for the class would cost a fifth of the gain.
        spec = type(__spec__)(name, self, origin=path)  # type: ignore[arg-type]
        if path.endswith("__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(path)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own way will do."""

    def exec_module(self, module: ModuleType) -> None:
        module.__file__, _, start, size = self._index[module.__name__]
        exec(marshal.loads(self._read(self._code_start + start, size)), module.__dict__)

    def _read(self, start: int, size: int) -> bytes:
        if sys.platform != "win32":
            return os.pread(self._file.fileno(), size, start)  # Forked workers share the file's position.
        self._file.seek(start)
        return self._file.read(size)


def install() -> None:
    try:
        sys.meta_path.insert(0, Importer(open(PATH, "rb", buffering=0)))  # noqa: SIM115
    except (OSError, ValueError, EOFError, TypeError):
        # A checkout's files keep changing, and in a read-only installation the work could not be kept.
        if os.path.isdir(os.path.join(PACKAGE, "data")) and os.access(PACKAGE, os.W_OK):
            _store()


def _stamp(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_size, status.st_mtime_ns


def _version() -> tuple[str, int, tuple[int, int]]:
    return PACKAGE, sys.flags.optimize, _stamp(__file__)


def _store() -> None:
    from contextlib import suppress
    from importlib.machinery import SourceFileLoader
    from pathlib import Path

    from msglint.storage.atomic import replace

    index: Index = {}
    codes = bytearray()
    for file in sorted(Path(PACKAGE).rglob("*.py")):
        parts = file.relative_to(Path(PACKAGE).parent).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        code = marshal.dumps(SourceFileLoader(name, str(file)).get_code(name))
        index[name] = str(file), _stamp(str(file)), len(codes), len(code)
        codes += code
    header = marshal.dumps((_version(), len(codes), index))
    with suppress(OSError):
        os.makedirs(os.path.dirname(PATH), exist_ok=True)
        replace(PATH, len(header).to_bytes(SIZE_BYTES, "little") + header + codes)
