"""Import msglint's modules from one file. Finding and opening each is a sixth of a commit's time.

The file has the size and the checksum of an index, the index, and each module's imports and code. As with a
.pyc file, stored code is used only while its source has the same size and time of change.
"""

from __future__ import annotations

import marshal
import os
import sys
from zlib import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from io import FileIO
    from pathlib import Path
    from types import ModuleType

PACKAGE = os.path.dirname(os.path.dirname(__file__))
PATH = os.path.join(PACKAGE, "__pycache__", f"modules.{sys.implementation.cache_tag}.bin")
HEADER_BYTES = 8
# By name: the source, its size and time of change, and the start, the size and the checksum of its code.
Index = dict[str, tuple[str, tuple[int, int], int, int, int]]


class Importer:
    def __init__(self, file: FileIO) -> None:
        """Raises ValueError for a file that is damaged, or was written for another installation."""
        self._file = file
        self._found: dict[str, bytes] = {}
        file_size = os.fstat(file.fileno()).st_size
        checksum, index_size = divmod(int.from_bytes(file.read(HEADER_BYTES), "little"), 1 << 32)
        stored = file.read(min(index_size, file_size))
        if not stored or crc32(stored) != checksum:
            raise ValueError
        self._code_start = HEADER_BYTES + index_size
        version, code_size, index = marshal.loads(stored)
        if version != _version() or file_size != self._code_start + code_size:
            raise ValueError
        self._index: Index = index

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        try:
            path, known_stamp, start, size, checksum = self._index[name]
            code = self._found[name] = self._read(self._code_start + start, size)
            if _stamp(path) != known_stamp or crc32(code) != checksum:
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
        module.__file__ = self._index[module.__name__][0]
        imports, code = marshal.loads(self._found.pop(module.__name__))
        for name in imports:
            if name not in sys.modules:
                self._import(name)
        exec(code, module.__dict__)

    def _import(self, name: str) -> None:
        """As `import` would, but without its locks and searches, which take longer than most modules do."""
        spec = self.find_spec(name)
        package, _, own_name = name.rpartition(".")
        if spec is None or package not in sys.modules:
            return  # The `import` statement will see to it.
        module = sys.modules[name] = type(sys)(name)
        module.__spec__ = spec
        if spec.submodule_search_locations:
            module.__path__ = spec.submodule_search_locations
        self.exec_module(module)
        setattr(sys.modules[package], own_name, module)

    def _read(self, start: int, size: int) -> bytes:
        if sys.platform != "win32":
            return os.pread(self._file.fileno(), size, start)  # Forked workers share the file's position.
        self._file.seek(start)
        return self._file.read(size)


def install() -> None:
    file = None
    try:
        file = open(PATH, "rb", buffering=0)  # noqa: SIM115
        sys.meta_path.insert(0, Importer(file))
    except (OSError, ValueError):
        if file:
            file.close()  # Windows replaces no file that is open.
        # A checkout's files keep changing, and in a read-only installation the work could not be kept.
        if os.path.isdir(os.path.join(PACKAGE, "data")) and os.access(PACKAGE, os.W_OK):
            _store()


def _stamp(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_size, status.st_mtime_ns


def _version() -> tuple[str, str, int, tuple[int, int]]:
    """Byte code changes between the previews of one version of Python, whose tag stays."""
    return PACKAGE, sys.version, sys.flags.optimize, _stamp(__file__)


def _imports_of(file: Path) -> list[str]:
    """Each after its packages. Some are names in a module, which no index has."""
    import ast

    names = []
    for node in ast.parse(file.read_bytes()).body:
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith("msglint"):
            levels = node.module.split(".")
            names += [".".join(levels[:depth]) for depth in range(2, len(levels) + 1)]
            if os.path.isdir(os.path.join(PACKAGE, *levels[1:])):
                names += [f"{node.module}.{alias.name}" for alias in node.names]
    return list(dict.fromkeys(names))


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
        code = marshal.dumps((_imports_of(file), SourceFileLoader(name, str(file)).get_code(name)))
        index[name] = str(file), _stamp(str(file)), len(codes), len(code), crc32(code)
        codes += code
    stored = marshal.dumps((_version(), len(codes), index))
    header = ((crc32(stored) << 32) + len(stored)).to_bytes(HEADER_BYTES, "little")
    with suppress(OSError):
        os.makedirs(os.path.dirname(PATH), exist_ok=True)
        replace(PATH, header + stored + codes)
