"""Compile dictionaries/ into the wheel, so that an installed msglint has little left to build."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

READ_AS_TEXT = ("grammar/confusions.txt",)


class CompileDictionaries(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from msglint.dictionary import lexicon
        from msglint.screens import gate_table

        sources = Path(self.root, "dictionaries")
        for name, table in ("lexicon.bin", lexicon.table()), ("gate.bin", gate_table.load().words):
            Path(self.scratch.name, name).write_bytes(table.content)
            build_data["force_include"][str(Path(self.scratch.name, name))] = f"msglint/data/{name}"
        for name in READ_AS_TEXT:
            build_data["force_include"][str(sources / name)] = f"msglint/data/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
