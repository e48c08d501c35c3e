"""Give the reader in C arbitrary text and damaged tables. With `--sanitize`, under ASan and UBSan."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from msglint import lexicon
from msglint.lexicon.hash_table import BUCKETS, HEADER_BYTES
from msglint.rules.grammar import pattern_table
from msglint.text.languages import all_languages
from msglint.text.lexer import FORMS, lexing_of
from tools import c_module

SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-wrapv", "-UNDEBUG", "-O1"]
WARNINGS = ["-Wall", "-Wextra", "-Werror"]
BITS = rb"""
the a is not files of cache cahce doesn't non-empty f u8 HTTPServer x_1 \n \' " ' ` /* */ // # %s %(
{ } [ ] ( ) , . ; : = $ + << -- -> <!-- PRIu64 ed.Please def """.split()
BITS += [b" "] * 20 + [
    b"\n",
    b"\0",
    b"\x01",
    b"\x92",
    b"\xe9",
    b"\xff",
    b'"' * 3,
    b"a" * 62,
    b"B" * 64,
    b" " * 210,
]
LEXED = [language for language in all_languages().values() if language.delimiters]
EVERY_PATTERN = (0xFFFFFFFF,) * len(FORMS)


def random_text(rng: random.Random) -> bytes:
    size = rng.choice([0, 1, 2, 8, 50, 2000])
    return rng.randbytes(size) if rng.random() < 0.2 else b"".join(rng.choices(BITS, k=size))


def damaged(rng: random.Random, table: bytes) -> bytes:
    """A copy of exactly its own size, so that a sanitizer sees any read past its end."""
    size = rng.choice([len(table)] * 4 + [rng.randrange(len(table)), HEADER_BYTES + rng.randrange(-2, 99)])
    copy = bytearray(table[:size])
    for _ in range(rng.choice([5, 500])):
        start = rng.choice([rng.randrange(size + 1), rng.randrange(HEADER_BYTES - 8)] * 200 + [4 * BUCKETS])
        length = len(copy[start : start + rng.choice([1, 4, 4000])])
        copy[start : start + length] = rng.choice([rng.randbytes(length), b"9" * length, b"\n" * length])
    return bytes(copy)


def exercise(rng: random.Random, reader: Any) -> None:
    def match(start: int) -> SimpleNamespace | None:
        return rng.choice([None, SimpleNamespace(end=lambda: start + rng.randrange(-3, 50))])

    text, language = random_text(rng), rng.choice(LEXED)
    delimiters, forms, rest, has_docstrings, _ = lexing_of("", language)
    if rng.random() < 0.3:
        delimiters = ((rng.choice(BITS), rng.choice([b"", b"f"]), rng.choice(BITS), rng.randrange(1024)),)
    lexing = delimiters, forms, rest, has_docstrings, lambda: match
    segments = None
    if rng.random() < 0.4:
        starts = sorted(rng.randrange(len(text) + 1) for _ in range(rng.randrange(20)))
        segments = [0, *starts, len(text)], bytes(rng.choices([0, 1, 2, 2, 3, 255], k=len(starts) + 1))
    odd_span = rng.randrange(-9, len(text) + 9), rng.randrange(-9, len(text) + 9)
    spans = rng.choice([[(0, len(text))], [odd_span], [odd_span, (0, len(text))]])
    reading = reader.read(text, lexing, segments, language.joins, spans, EVERY_PATTERN)
    for index in range(-1, min(len(reading.segments()[1]) + 1, 30)):
        with suppress(IndexError):
            reading.message(index)
    for word in [*reading.words().split()[:20], ""]:
        assert bool(reading.places(word.encode())) == bool(word)
        with suppress(KeyError):
            reading.neighbours(word)
        reading.find(word.encode() + rng.choice(BITS), rng.random() < 0.5)
    reading.dismiss_all_but(dict.fromkeys(list(reading.unknown())[::2]))
    reading.fingerprint()


def fuzz(library: str, rounds: int, seed: int) -> None:
    spec = spec_from_file_location(c_module.MODULE, library)
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    rng, tables = random.Random(seed), (bytes(lexicon.table().content), bytes(pattern_table.table().content))
    accepted = 0
    for _ in range(rounds):
        try:
            reader = module.Reader(
                *(damaged(rng, table) if rng.random() < 0.5 else table for table in tables)
            )
        except ValueError:
            continue
        accepted += 1
        for _ in range(100):
            exercise(rng, reader)
            module.new_side(random_text(rng))
            module.find_hashes(random_text(rng), {0x20202020, rng.randrange(1 << 32)})
    print(f"{rounds} rounds, {accepted} with tables that were accepted")


def fuzz_sanitized(arguments: list[str]) -> int:
    """With GCC, on Linux. Python itself leaks as it exits, so the tests look for leaks instead."""
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    settings = {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0", "PYTHONMALLOC": "malloc"}
    with tempfile.TemporaryDirectory() as folder:
        library = c_module.build(Path(folder), Path(folder), SANITIZERS + WARNINGS)
        command = [sys.executable, "-m", "tools.fuzz_reader", "--library", str(library), *arguments]
        return subprocess.call(command, env=os.environ | settings)


def main() -> None:
    installed = find_spec(c_module.MODULE)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sanitize", action="store_true", help="build the module anew, with asserts too")
    parser.add_argument("--library", default=installed and installed.origin, help="the built module to fuzz")
    options = parser.parse_args()
    if options.sanitize:
        sys.exit(fuzz_sanitized([f"--rounds={options.rounds}", f"--seed={options.seed}"]))
    fuzz(options.library, options.rounds, options.seed)


if __name__ == "__main__":
    main()
