"""The C module gives what its twin in Python does, and survives anything that it is given."""

import os
import random
import subprocess
import sys

import pytest
from conftest import PROJECT
from test_lexer import FRAGMENTS
from test_screens import FRAMES, random_text

from msglint.screens import active, gate_table, pure
from msglint.screens.phrase_gate import PADDING
from msglint.syntax import lexer
from msglint.syntax.languages import LANGUAGES
from msglint.syntax.words import as_bytes

in_c = pytest.importorskip("msglint.speedups._screens")
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1))
BITS = [
    *FRAGMENTS,
    *"f u8 rb s t n a I DON'T it's x-y - _ 9 , . The is not HTTPServer aB'C \\' \\t".split(),
    " ",
    " ",
]


@pytest.fixture(autouse=True)
def tables():
    active.load_speedups()
    pure.words._cleared_tokens.clear()


def texts(seed):
    rng = random.Random(seed)
    for _ in range(300 * ROUNDS):
        yield random_text(rng, rng.choice(list(FRAMES)))
        yield "".join(rng.choices(BITS, k=rng.randrange(60)))


def test_words_are_alike():
    for content in map(as_bytes, texts("words")):
        assert in_c.count_words(content) == pure.count_words(content), content
        assert in_c.lookalikes(content) == pure.lookalikes(content), content
        assert in_c.unknown_words(content, {"zorp"}) == pure.unknown_words(content, {"zorp"}), content


def test_neighbours_are_alike():
    words = {word for text in texts("near") for word in pure.count_words(as_bytes(text))}
    assert {word: in_c.neighbours(word) for word in words} == {word: pure.neighbours(word) for word in words}
    assert "rebalancing" in in_c.neighbours("reblaancing")


def test_places_are_alike():
    table, found = gate_table.load(), 0
    masks = b"".join(
        mask.to_bytes(table.mask_bytes, "little")
        for mask in (table.masks["wrong-word"], sum(table.masks.values()))
    )
    for text in texts("places"):
        content = PADDING + as_bytes(text) + b"\n" + PADDING
        arguments = content, 7, [40, 50, 60, len(content)], bytes([2, 0, 1, 2]), masks
        assert in_c.phrase_places(*arguments) == pure.phrase_places(*arguments), text
        found += len(in_c.phrase_places(*arguments))
    assert found > 1000


@pytest.mark.parametrize("name", [name for name, language in LANGUAGES.items() if language.forms])
def test_pieces_are_alike(name):
    for text in texts(name):
        assert lexer.split_in_c(text, LANGUAGES[name]) == lexer.split_by_pattern(text, LANGUAGES[name]), text


def test_arbitrary_text_and_damaged_tables_crash_nothing():
    command = [sys.executable, "-m", "tools.fuzz_screens", "--rounds", "60"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "60 rounds" in done.stdout


def test_the_variable_switches_the_c_module_off(folder):
    folder.write("a.c", '// the cahce\nlog("dims is empty");\n')
    fast, slow = (
        folder.msglint("--stats", "--no-cache", env={"MSGLINT_PURE_PYTHON": value}) for value in "01"
    )
    assert "Screens: C" in fast.stderr and "Screens: Python" in slow.stderr
    assert fast.stdout == slow.stdout != ""
