"""The file as its own dictionary, the points, and the record on the well-kept projects."""

import random

import pytest

from msglint import check_text, lexicon
from msglint.check.engine import read
from msglint.lexicon.likeness import distance
from msglint.lexicon.sources import labelled_words, read_pairs
from msglint.rules.spelling.near_miss import points
from msglint.text.source import SourceFile
from tests.support import PROJECT, needs_word_sources

OWN_CLASS = "class Varnoptic:\n    pass\n\n\na = Varnoptic()\nb = Varnoptic()\nc = Varnoptic()\n"
MANAGER = "# The manager owns the pool. Each manager has a queue, and the manager drains it.\n"


def found(text, name="a.py"):
    return [(finding.text, finding.suggestions[0]) for finding in check_text(text, name)]


def test_a_slip_for_a_word_that_only_the_file_has():
    comment = "# The Varnotpic is made once for each worker.\n"
    assert found(comment) == []
    assert found(OWN_CLASS + comment) == [("Varnotpic", "Varnoptic")]


def test_a_rare_real_word_needs_the_file_to_keep_using_the_common_one():
    comment = "# Restart the manger after a change.\n"
    assert found(comment) == []
    assert found(MANAGER + comment) == [("manger", "manager")]


@pytest.mark.parametrize(
    "line", ["# All the Varnoptics are made here.", "xvarnoptic = 1", "varnoptica, varnopticb = 1, 2"]
)
def test_other_forms_and_tagged_names_are_no_slips(line):
    assert found(f"{OWN_CLASS}{line}\n") == []


@pytest.mark.parametrize("right", ["constant", "content"])
def test_the_file_ranks_the_suggestions(right):
    assert found(f"{right} = {right}.next({right})\n# Read the contant first.\n") == [("contant", right)]


def test_a_staged_line_is_judged_by_its_whole_file(repo):
    repo.commit({"a.py": OWN_CLASS + "\n" * 20})
    repo.stage({"a.py": OWN_CLASS + "\n" * 20 + "# The Varnotpic is made once for each worker.\n"})
    assert repo.found("--staged") == repo.found() == [("a.py", 28, "Varnotpic")]


@pytest.mark.parametrize("seed", range(5))
def test_the_reader_finds_every_lookalike(seed):
    rng = random.Random(seed)
    words = ["".join(rng.choices("qzx", k=rng.randrange(3, 8))) for _ in range(300)] + ["q" * 24, "q" * 25]
    text = " ".join(rng.choice([str.lower, str.upper, str.title])(word) for word in words)
    counted = {word: words.count(word) for word in words if 4 <= len(word) <= 24}
    expected = {
        (rare, other)
        for rare, uses in counted.items()
        for other, other_uses in counted.items()
        if uses <= 2 < other_uses and lexicon.frequency(rare) < 100 and distance(rare, other) == 1
    }
    assert read(SourceFile(text, "a.txt"), [(0, len(text))]).reading.lookalikes == expected != set()


@pytest.mark.parametrize(
    "text",
    [
        "# The intron is cut out before the phred score is taken.",
        "# The rows are kept in PostgreSQL for now.",
        "# These are the usual work-arounds.",
        "# Fix a typo: cahce -> cache",
        "# The list was cut at the specifi...",
        "globalx, globaly = position()",
    ],
)
def test_jargon_and_words_that_are_shown_or_cut_pass(text):
    assert found(text) == []


def test_prose_in_unknown_markup_is_read_but_never_fixed_safely():
    text = ".PP\nThe tool reads the list, sorts the rows and drops the cahce.\nIt is larger then the first.\n"
    assert [(one.text, one.fix) for one in check_text(text, "tool.1")] == [
        ("cahce", "unsafe"),
        ("then", "unsafe"),
    ]


@needs_word_sources
def test_accepted_words_are_never_suggested():
    accepted = (PROJECT / "dictionaries/accepted.txt").read_text(encoding="utf-8").splitlines()
    assert accepted == sorted(set(accepted)) and len(accepted) > 5000
    sample = set(accepted[::20]) - labelled_words("doubtful") - read_pairs("labelled/pairs.txt").keys()
    assert [
        word for word in sample if not lexicon.is_known(word) or word in lexicon.neighbours(word).split()
    ] == []


def test_every_sign_with_points_is_one_that_the_code_gives():
    source = "".join(
        path.read_text(encoding="utf-8")
        for path in PROJECT.glob("msglint/rules/spelling/near_miss/*.py")
        if path.name != "points.py"
    )
    assert [sign for sign in points.POINTS if f'"{sign}"' not in source] == []


def test_a_weak_near_miss_does_not_count_in_the_code_of_an_unknown_language():
    assert check_text("<datacheck>\n<datacheck mode=1>\nsetn(x, y); fullhost = 1\n", "test1") == []
