"""Build the reader in C. Its constants come from the Python modules, so that the twins cannot disagree."""

import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

MODULE = "msglint.text.reader._speedups"
SOURCES = Path(__file__).resolve().parent.parent / "msglint/text/reader/c"
# In C, `TABLE_BUCKETS` is `BUCKETS` of the module that has the prefix `TABLE`.
SHARING = {
    "CHARACTERS": "msglint.text.characters",
    "KEYS": "msglint.lexicon.keys",
    "LANGUAGES": "msglint.text.language",
    "LEXER": "msglint.text.lexer",
    "LIKENESS": "msglint.lexicon.likeness",
    "LITERALS": "msglint.text.literals",
    "PATTERNS": "msglint.text.reader.patterns",
    "READING": "msglint.text.reading",
    "SLIPS": "msglint.lexicon.slips",
    "TABLE": "msglint.lexicon.hash_table",
}


def build(folder: Path, scratch: Path, flags: list[str] | None = None) -> Path:
    """Put the module into the package below `folder`. setuptools knows each system's compiler."""
    from setuptools import Distribution, Extension

    (scratch / "constants.h").write_text(constants(), encoding="ascii")
    # Or else a function of the same name in another library could take the place of one of these.
    hidden = [] if sys.platform == "win32" else ["-fvisibility=hidden"]
    extension = Extension(
        MODULE,
        sorted(map(str, SOURCES.glob("*.c"))),
        include_dirs=[str(scratch)],
        extra_compile_args=[*hidden, *(flags or [])],
        extra_link_args=flags,
    )
    command: Any = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
    command.build_lib, command.build_temp, command.force = str(folder), str(scratch), True
    command.ensure_finalized()
    command.run()
    return Path(command.get_ext_fullpath(MODULE))


def constants() -> str:
    sources = "".join(path.read_text(encoding="utf-8") for path in SOURCES.glob("*.[ch]"))
    used = sorted(set(re.findall(rf"\b({'|'.join(SHARING)})_([A-Z_]+)\b", sources)))
    values = {f"{prefix}_{name}": getattr(import_module(SHARING[prefix]), name) for prefix, name in used}
    is_word = re.compile(f"[{import_module(SHARING['CHARACTERS']).WORD_CHARACTERS}]".encode()).match
    values["WORD_FLAGS"] = "".join("1" if is_word(bytes([code])) else "0" for code in range(256))
    return "".join(f"#define {name} {_in_c(value)}\n" for name, value in values.items())


def _in_c(value: int | str | tuple[str, ...]) -> str:
    if isinstance(value, tuple):
        return "{" + ", ".join(map(_in_c, value)) + "}"
    if isinstance(value, str):
        return '"' + "".join(f"\\{code:03o}" for code in value.encode("ascii")) + '"'
    return str(value)
