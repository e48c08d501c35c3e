"""What correct text costs, in counts that no machine changes. They are what keeps a tree fast."""

import sys

import pytest

from msglint.check.engine import check, read
from msglint.check.jobs import run
from msglint.check.planning import Planner
from msglint.config.resolver import Resolver
from msglint.rules.grammar.pattern_table import wanted_groups
from msglint.rules.spelling.scan import forget_words
from msglint.settings import DEFAULTS
from msglint.text import reader
from msglint.text.source import SourceFile
from tests.support import PROJECT

CLEAN = {
    "a.c": '// Open the file of a reader.\nint open_qzfile(void) { return log("cannot open %s", name); }\n',
    "a.py": 'def open_file(name):\n    """Open the file of a reader."""\n    raise OSError(f"no {name}")\n',
    "a.md": "# Readers\n\nOpen the file of a reader with `open_file`.\n\n",
    "a.toml": "# Open the file of a reader.\nname = 'the first reader'\n",
}
MOST_CALLS = 44  # To plan a file, read it and check it.
# This project's own text is correct, as another test shows.
SAMPLE = [
    "msglint/text/*.py",
    "msglint/check/*.py",
    "msglint/text/reader/c/*.c",
    "docs/architecture.md",
    "docs/ci.md",
]


def python_calls(action):
    calls = []
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
    try:
        action()
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.skipif(not reader.IS_IN_C, reason="the twin is all calls")
@pytest.mark.parametrize("name", CLEAN)
def test_a_clean_file_costs_few_calls_whatever_its_size(folder, monkeypatch, name):
    monkeypatch.chdir(folder.path)
    planner, counts = Planner(Resolver(None, False, {})), []
    for repeats in 1, 1000:
        folder.write(f"src/{name}", CLEAN[name] * repeats)
        outcome = run(planner.job(f"src/{name}"))  # It also fills the memos.
        assert outcome.size and not outcome.findings
        counts.append(len(python_calls(lambda: run(planner.job(f"src/{name}")))))
    assert counts[0] == counts[1] <= MOST_CALLS, counts


@pytest.mark.skipif(not reader.IS_IN_C, reason="the twin hands over every word")
def test_a_word_that_no_rule_suspects_reaches_python_once():
    file = SourceFile("// Open the qzfile, and flush the cahce.\n", "a.c")
    forget_words()
    assert [list(check(file, DEFAULTS).document.reading.suspects) for _ in range(2)] == [
        ["qzfile", "cahce"],
        ["cahce"],
    ]


def test_correct_text_sends_few_candidates_to_python():
    words = suspects = fits = 0
    wanted = wanted_groups(DEFAULTS.rules, DEFAULTS.grammar_in)
    for path in (path for pattern in SAMPLE for path in PROJECT.glob(pattern)):
        file = SourceFile(path.read_text(encoding="utf-8"), path.name)
        reading = read(file, [(0, len(file.text))], wanted).reading
        words += len(file.text.split())
        suspects += sum(map(bool, reading.unknown().values())) + len(reading.lookalikes)
        fits += len(reading.fits)
    assert words > 20_000
    assert suspects * 1000 < 3 * words
    assert fits * 5000 < words
