"""Give the C module arbitrary text and damaged tables. docs/architecture.md says how to run it sanitized."""

import argparse
import random
from contextlib import suppress

from msglint.dictionary import lexicon
from msglint.dictionary.table import BUCKETS, HEADER_BYTES
from msglint.screens import gaps, gate_table
from msglint.speedups import _screens
from msglint.syntax.languages import LANGUAGES

PIECES = b"""the a is not files of cache cahce
doesn't non-empty f u8 HTTPServer x_1 \\n \\' " ' ` /* */ // # %s
{ } [ ] , . ; '''""".split()
PIECES += [b" "] * 20 + [b"\n", b"\0", b"\xff", b"a" * 59, b"B" * 61, b" " * 70]
FORMS = [language.forms for language in LANGUAGES.values() if language.forms]


def random_text(rng: random.Random) -> bytes:
    size = rng.choice([0, 1, 2, 8, 50, 2000])
    return rng.randbytes(size) if rng.random() < 0.2 else b"".join(rng.choices(PIECES, k=size))


def damaged(rng: random.Random, table: bytes) -> memoryview:
    """A copy of exactly its own size, so that a sanitizer sees any read past its end."""
    size = rng.choice(
        [len(table), len(table), rng.randrange(len(table)), HEADER_BYTES + rng.randrange(-2, 99)]
    )
    copy = bytearray(table[:size])
    for _ in range(rng.choice([0, 5, 500])):
        start = rng.choice([rng.randrange(size + 1), rng.randrange(HEADER_BYTES), 4 * BUCKETS])
        length = len(copy[start : start + rng.choice([1, 4, 4000])])
        copy[start : start + length] = rng.choice([rng.randbytes(length), b"9" * length, b"\n" * length])
    return memoryview(bytes(copy))


def exercise(rng: random.Random, mask_bytes: int) -> None:
    text = random_text(rng)
    _screens.count_words(text)
    _screens.lookalikes(text)
    _screens.unknown_words(text, {"dims"})
    _screens.neighbours(text[: rng.randrange(70)].decode("latin-1"))
    form = rng.choice(PIECES), rng.choice([b"", b"f"]), rng.choice(PIECES), rng.randrange(128)
    for forms in rng.choice(FORMS), (form,):
        _screens.piece_starts(text, forms, lambda start: start + rng.randrange(-3, 50))
    ends = [rng.randrange(-9, len(text) + 9) for _ in range(rng.randrange(4))] + [len(text)]
    assert len(_screens.without_code(text, ends)) == len(text)
    kinds = bytes(rng.choices([0, 1, 1, 2, 255], k=len(ends) + (rng.random() < 0.05)))
    with suppress(IndexError):
        _screens.phrase_places(
            text, rng.randrange(-9, 9), ends, kinds, b"\xff" * rng.choice([mask_bytes * 2, 5])
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, gate = random.Random(options.seed), gate_table.load()
    tables = bytes(lexicon.table().content), bytes(gate.words.content)
    memos = gaps.Memo(gaps.after_word), gaps.Memo(gaps.before_word)
    loaded = 0
    for _ in range(options.rounds):
        words, rows = (damaged(rng, table) if rng.random() < 0.7 else memoryview(table) for table in tables)
        mask_bytes = rng.choice([gate.mask_bytes] * 6 + [-8, 0, 8, 13, 512, 520])
        try:
            _screens.load(words, rows, mask_bytes, *memos)
        except ValueError:
            continue
        loaded += 1
        for _ in range(30):
            exercise(rng, mask_bytes)
    print(f"{options.rounds} rounds, {loaded} with tables that were accepted")


if __name__ == "__main__":
    main()
