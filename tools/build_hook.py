"""Put the compiled dictionaries into the wheel, and the C screens too if this machine can build them."""

import platform
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

READ_AS_TEXT = ("grammar/confusions.txt", "dialects.txt")
MODULE, SOURCE = "msglint.speedups._screens", "msglint/speedups/screens.c"


class Compile(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        root, scratch = Path(self.root), Path(self.scratch.name)
        if version == "editable":
            self._build_speedups(root)
            return
        if library := self._build_speedups(scratch):
            machine = sysconfig.get_platform().replace("-", "_").replace(".", "_")
            build_data.update(pure_python=False, tag=f"cp310-abi3-{machine}")
            build_data["force_include"][str(library)] = library.relative_to(scratch).as_posix()
        sys.path.insert(0, self.root)
        from msglint.dictionary import lexicon
        from msglint.screens import gate_table

        for name, table in ("lexicon.bin", lexicon.table()), ("gate.bin", gate_table.load().words):
            (scratch / name).write_bytes(table.content)
            build_data["force_include"][str(scratch / name)] = f"msglint/data/{name}"
        for name in READ_AS_TEXT:
            build_data["force_include"][str(root / "dictionaries" / name)] = f"msglint/data/{name}"

    def _build_speedups(self, folder: Path) -> Path | None:
        """setuptools knows each system's compiler. Whatever goes wrong, the twin in Python will do."""
        if platform.python_implementation() != "CPython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
            return None  # These have no stable ABI.
        from setuptools import Distribution, Extension

        extension = Extension(MODULE, [str(Path(self.root, SOURCE))], py_limited_api=True)
        command: Any = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
        command.build_lib, command.build_temp, command.force = str(folder), self.scratch.name, True
        try:
            command.ensure_finalized()
            command.run()
        except Exception as error:
            self.app.display_warning(f"msglint will use its slower screens in Python, because: {error}")
            return None
        return Path(command.get_ext_fullpath(MODULE))

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
