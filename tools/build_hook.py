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
        from msglint.dictionary.compiler import compile_lexicon
        from msglint.dictionary.lexicon import TABLE_NAME

        sources = Path(self.root, "dictionaries")
        lexicon = Path(self.scratch.name, TABLE_NAME)
        lexicon.write_bytes(compile_lexicon(str(sources)))
        build_data["force_include"][str(lexicon)] = f"msglint/data/{TABLE_NAME}"
        for name in READ_AS_TEXT:
            build_data["force_include"][str(sources / name)] = f"msglint/data/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
