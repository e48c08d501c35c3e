"""Put the compiled dictionaries into the wheel, and the reader in C too if this machine can build it."""

import gc
import platform
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

READ_AS_TEXT = ("dialects.txt",)
# The wheel has an empty file for each, since uninstalling removes only what a wheel has listed.
STORED_BY_RUNS = (
    "msglint/__pycache__/modules",
    "msglint/lexicon/__pycache__/automaton",
    "msglint/lexicon/__pycache__/patterns",
)


class Compile(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        root, scratch = Path(self.root), Path(self.scratch.name)
        sys.path.insert(0, self.root)
        library = self._build_reader(root if version == "editable" else scratch)
        gc.disable()  # Compiling makes a million objects and no cycles.
        from msglint import lexicon
        from msglint.rules.grammar import pattern_table

        tables = ("lexicon.bin", lexicon.table()), ("patterns.bin", pattern_table.table())
        if version == "editable":
            return  # The checkout keeps them.
        # Also without the C module, or an installer would reuse this wheel for a Python that could have one.
        build_data.update(pure_python=False, infer_tag=True)
        for name in STORED_BY_RUNS:
            placeholder = scratch / f"{Path(name).name}.empty"
            placeholder.touch()
            build_data["force_include"][str(placeholder)] = f"{name}.{sys.implementation.cache_tag}.bin"
        if library:
            build_data["force_include"][str(library)] = library.relative_to(scratch).as_posix()
        for name, table in tables:
            (scratch / name).write_bytes(table.content)
            build_data["force_include"][str(scratch / name)] = f"msglint/data/{name}"
        for name in READ_AS_TEXT:
            build_data["force_include"][str(root / "dictionaries" / name)] = f"msglint/data/{name}"

    def _build_reader(self, folder: Path) -> Path | None:
        """Whatever goes wrong, the twin in Python will do."""
        if platform.python_implementation() != "CPython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
            return None
        from tools import c_module

        try:
            return c_module.build(folder, Path(self.scratch.name))
        except Exception as error:
            self.app.display_warning(f"msglint will use its slower reader in Python, because: {error}")
            return None

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
