"""The reader in C gives what its twin in Python does, leaks nothing, and survives whatever it is given."""

import gc
import os
import random
import subprocess
import sys
import tracemalloc
from array import array
from collections import Counter

import pytest

from msglint import lexicon
from msglint.check.engine import check
from msglint.rules import PHRASE_RULES
from msglint.rules.grammar import pattern_table
from msglint.rules.grammar.pattern_table import wanted_groups
from msglint.text import reader
from msglint.text.characters import as_bytes
from msglint.text.languages import all_languages
from msglint.text.lexer import cut, lexing_of
from msglint.text.reader.pure import hunks, names
from msglint.text.source import SourceFile
from tests.support import PROJECT
from tests.support.random_messages import EVERYWHERE, FRAMES, random_text
from tests.support.sources import FRAGMENTS, SOURCES

in_c = pytest.importorskip("msglint.text.reader._speedups")
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1))
WANTED = wanted_groups(EVERYWHERE.rules, EVERYWHERE.grammar_in)
BITS = [
    *FRAGMENTS,
    *"f u8 rb s t n a I DON'T it's x-y - _ 9 , . ! ? | & ;".split(),
    *"The is not HTTPServer aB'C \\' \\t -- :: ->".split(),
    *"%(a)s %1$d %[1]s %-5. PRIu64 ed.Please \u2014 \u00a0 \u00c9 \u2192 [x] (y) =z :%d def class".split(" "),
    *[" "] * 8,
    *["\n\n", "\n\n    ", "\n> \n>     ", "\n.. code:: c", "\n - .. note::", "\n>>> ", "::\n\n ", "~~~"],
    *[" dims is ", " a the the ", "def f(): ", "stream Stream stream_id streem", "x" * 70],
    *[" read_rows " * 3, " read_raws ", " TypeScrip ", "[a b c](", "[a b]("],
]


def random_file(rng, language):
    if rng.random() < 0.3:
        text = random_text(rng, rng.choice(list(FRAMES)))
    else:
        text = "".join(rng.choices([*BITS, rng.choice(SOURCES)[1]], k=rng.randrange(80)))
    return SourceFile(text, "a", {"a": language})


def answers(reading, questions):
    starts, forms = reading.segments()
    return {
        "candidates": (reading.unknown(), reading.lookalikes, reading.stray_names, reading.fits),
        "fingerprint": sorted(memoryview(reading.fingerprint()).cast("I")),
        "segments": (starts, forms),
        "messages": [reading.message(index) for index in range(len(forms))],
        "words": {word: reading.neighbours(word) for word in reading.words().split()},
        "places": [
            (reading.places(one), reading.find(one, True), reading.find(one, False)) for one in questions
        ],
    }


@pytest.mark.parametrize("language", all_languages())
def test_readings_are_alike(language):
    rng = random.Random(language)
    for _ in range(60 * ROUNDS):
        file = random_file(rng, language)
        content = as_bytes(file.text)
        lines = [0, *(at + 1 for at, character in enumerate(file.text) if character == "\n"), len(content)]
        edges = sorted(rng.sample(lines, 4 if len(lines) > 4 and rng.random() < 0.3 else 0)) or [
            0,
            len(content),
        ]
        spans = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
        starts = [rng.randrange(len(content) + 1) for _ in range(30)]
        questions = [b"the", b"stream", *(content[start : start + rng.randrange(12)] for start in starts)]
        fast, _ = reader.read_in_c(file, pattern_table.table(), spans, WANTED)
        slow, _ = reader.read_in_python(file, pattern_table.table(), spans, WANTED)
        assert answers(fast, questions) == answers(slow, questions), (file.text, spans)


@pytest.mark.parametrize("name", FRAMES)
def test_findings_of_every_rule_are_alike(name, monkeypatch):
    rng = random.Random(name)
    files = [SourceFile(random_text(rng, name), name) for _ in range(150 * ROUNDS)]
    findings = {}
    for is_in_c in True, False:
        monkeypatch.setattr(reader, "IS_IN_C", is_in_c)
        findings[is_in_c] = [check(file, EVERYWHERE).findings for file in files]
    assert findings[True] == findings[False]
    rules = Counter(one.rule for some in findings[True] for one in some)
    assert rules.keys() >= {*PHRASE_RULES, "misspelling", "near-miss"}


def use_everything(file, content, tables):
    """With a reader of its own, and both in the ways that work and in those that fail."""
    one = in_c.Reader(*tables)
    spans, joins, segments = [(0, len(content))], file.language.joins, cut(file.text, file.language)
    lexing = lexing_of(file.text, file.language)
    answers(one.read(content, lexing, None, joins, spans, WANTED), [b"cache", b"the cahce"])
    one.read(content, None, (segments.starts, segments.forms), joins, spans, WANTED)
    for arguments in (
        ((*lexing[:-1], None), None, joins, spans, WANTED),
        (None, (segments.starts[::-1], segments.forms), joins, spans, WANTED),
        (lexing, None, joins, [*spans, None], WANTED),
        (lexing, None, joins, spans, (None,)),
    ):
        try:
            one.read(content, *arguments)
        except (TypeError, ValueError):
            continue
        pytest.fail(f"it took {arguments}")


def test_nothing_leaks():
    text = (
        '// the cahce, stream stream stream streem\nlog(R"(a)" "the the dims is %s" << x << " empty");\n'
        * 300
    )
    file, content = SourceFile(text, "a.cc"), as_bytes(text)
    tables = lexicon.table().content, pattern_table.table().content
    shared = [content, *tables, file.language.joins, WANTED, in_c.Reader]
    tracemalloc.start()
    try:
        measured = []
        for _ in range(3):
            for _ in range(5):
                use_everything(file, content, tables)
            gc.collect()
            measured.append((tracemalloc.get_traced_memory()[0], list(map(sys.getrefcount, shared))))
    finally:
        tracemalloc.stop()
    _, (memory, references), (later_memory, later_references) = measured
    assert later_references == references
    assert later_memory - memory < 400  # What this test keeps. A lost list for each reading would be more.


def test_arbitrary_text_and_damaged_tables_crash_nothing():
    command = [sys.executable, "-m", "tools.fuzz_reader", "--rounds", "20"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "20 rounds" in done.stdout


def test_the_variable_switches_the_c_module_off(folder):
    folder.write("a.c", '// the cahce\nlog("dims is empty");\n')
    fast, slow = (
        folder.msglint("--stats", "--no-cache", env={"MSGLINT_PURE_PYTHON": value}) for value in "01"
    )
    assert "Reader: C" in fast.stderr and "Reader: Python" in slow.stderr
    assert fast.stdout == slow.stdout != ""


def test_hashes_are_found_alike():
    rng = random.Random(1)
    for _ in range(300 * ROUNDS):
        numbers = [rng.choice([0, 7, 1 << 14, 1 << 31]) + rng.randrange(3) for _ in range(rng.randrange(30))]
        packed, wanted = array("I", numbers).tobytes(), set(rng.sample(numbers, len(numbers) // 4))
        found = [(4 * place, one) for place, one in enumerate(numbers) if one in wanted]
        assert in_c.find_hashes(packed, wanted) == names.find_hashes(packed, wanted) == found


def test_hunks_are_read_alike():
    rng = random.Random(1)
    for _ in range(3000 * ROUNDS):
        hunk = b"".join(
            rng.choices([b"\n", b"\n ", b"\n+", b"\n-", b"a", b"\r", b"\0", b"+"], k=rng.randrange(12))
        )
        assert in_c.new_side(hunk) == hunks.new_side(hunk), hunk
