"""A screen only saves time, and the automaton alone finds the listed misspellings."""

import os
import random
from types import SimpleNamespace

import ahocorasick
import pytest
from phrases import CONSTRUCTIONS, random_words

from msglint import check_text
from msglint.dictionary import automaton
from msglint.engine import check, phrases, sentences, words
from msglint.grammar.rule import PhraseRule
from msglint.rules import PHRASE_RULES, load
from msglint.screens import active, suspects
from msglint.settings import Settings
from msglint.syntax.document import Document

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1))
EVERYWHERE = Settings(grammar_in=("strings", "comments", "documents"))
# For each file name: what opens and closes a message, and what may stand in the middle of one.
FRAMES = {
    "a.cc": [
        ('log("', '");\n', ['" "', '"\n  "', '" << x << "', '" PRIu64 "']),
        ('x = "', '" << y;\n', ['" /* z */ "', '" + f(x, y[0]) + u8"', '", "', '" : L"', '");\n f("']),
        ("// ", "\n\n", ["\n// ", "\n//! "]),
    ],
    "a.py": [
        ("log(f'", "')\n", ["' f'", "'\n  r'", "' + x + '"]),
        ('f(x="', '", y)\n', ['"  # z\n  "', '" \\\n rf"', '", y=f"', '" + str(x) + "']),
        ('"""', '"""\n', ["\n", "\n\n"]),
        ("#", "\nx\n", ["\n# "]),
    ],
    "a.js": [("log(`", "`);\n", ["\n", "` + `"]), ("/**", "*/\n", ["\n * "])],
    "a.md": [("", "\n\n", ["\n", " `x` ", "\n- ", "**"])],
}
DECORATIONS = ["[%s]", "(%s)", ":%d", "=%s", "=1", "{}", "%s", ":%5.2f", "[i][j]", " [a b]", "'s", "()", "_"]
DECORATIONS += ["=x", "%.2f", "=%-5s", '="x"', "[i]=x"]
MARKS = [
    *".,:;!?()[]{}<>=+*/|&%$#@~-'\\\t",
    "\\n",
    '\\")',
    "\\t",
    "::",
    "->",
    "...",
    "\u00e9",
    "\u2019",
    "\u00a0",
    "\u2014",
]
WRONG_WORDS = [
    "cahce",
    "Recieve",
    "maxLenght",
    "reblaancing",
    "defualtvalue",
    "HTTPAdress",
    "doens't",
    "cahce's",
    "streem",
    "Streem",
    "streem_id",
]


def random_text(rng, name):
    text = ""
    for _ in range(4):
        opening, closing, joins = rng.choice(FRAMES[name])
        _, construction = rng.choice(CONSTRUCTIONS[-40:] if rng.random() < 0.7 else CONSTRUCTIONS)
        is_example = rng.random() < 0.5
        some = (
            rng.choice(list(construction.wrong)).split()
            if is_example
            else random_words(rng, rng.choice(construction.patterns))
        )
        text += opening
        for word in [*some, rng.choice(WRONG_WORDS)][: len(some) + rng.randrange(2)]:
            word = rng.choice([word] * 12 + [word.capitalize(), word.upper(), word.replace("'", "\\'")])
            mark, join = rng.choice(MARKS), rng.choice(joins)
            odd = [
                rng.choice(DECORATIONS) + " ",
                mark,
                mark + " ",
                " " + mark,
                f" {mark} ",
                join,
                " " + join,
                "  ",
            ]
            text += word + (" " if rng.random() < 0.75 else rng.choice(odd))
        text = text.rstrip(" " * rng.randrange(2)) + closing
    return text


EVERY_PATTERN = [
    (name, place, source)
    for name in PHRASE_RULES
    for place, (source, _) in enumerate(load(name, PhraseRule).patterns)
]


def forget_words():
    suspects._innocent.clear()
    suspects._suspects.clear()


class EveryPattern(dict):
    """Offers every pattern at every offset."""

    def get(self, offset, default):
        return EVERY_PATTERN


def switch_screens_off(monkeypatch):
    judge_section = sentences._judge_section
    monkeypatch.setattr(phrases, "speedups", SimpleNamespace(AVAILABLE=True))
    # One place on each character has every sentence judged.
    monkeypatch.setattr(
        phrases, "phrase_places", lambda _, start, end, *parts: [(at, 0) for at in range(start, end)]
    )
    monkeypatch.setattr(words, "_needs_sentence", lambda _: False)
    monkeypatch.setattr(
        sentences, "_judge_section", lambda section, _: judge_section(section, EveryPattern())
    )
    monkeypatch.setattr(active, "unknown_words", lambda chunk, _: set(active.count_words(chunk)))
    forget_words()


def test_a_word_glued_to_a_placeholder_is_part_of_it_with_every_screen_off(monkeypatch):
    switch_screens_off(monkeypatch)
    glued, apart = (Document(f'log("for %s{gap}to based this");', "a.cc") for gap in ("'", " "))
    assert check(glued, EVERYWHERE).findings == []
    assert [finding.text for finding in check(apart, EVERYWHERE).findings] == ["to based"]


@pytest.mark.parametrize("name", FRAMES)
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_findings_are_the_same_with_every_screen_off(name, seed, monkeypatch):
    rng = random.Random(f"{name}{seed}")
    texts = [random_text(rng, name) for _ in range(120)]
    screened = [check(Document(text, name), EVERYWHERE).findings for text in texts]
    switch_screens_off(monkeypatch)
    for text, expected in zip(texts, screened, strict=True):
        assert check(Document(text, name), EVERYWHERE).findings == expected, text
    assert sum(map(len, screened)) > 100


@pytest.fixture
def new_words():
    forget_words()
    yield
    forget_words()


def test_only_the_automaton_finds_a_listed_misspelling(monkeypatch, new_words):
    other = ahocorasick.Automaton()
    other.add_word("adress", automaton.load().get("adress"))
    other.make_automaton()
    monkeypatch.setattr(automaton, "load", lambda: other)
    found = check_text("// the cahce of the adress", "a.c")
    assert [(one.text, one.suggestions) for one in found if one.rule == "misspelling"] == [
        ("adress", ["address"])
    ]


def test_in_the_hunk_modes_the_automaton_reads_only_the_added_lines(monkeypatch, new_words):
    read, find = [], automaton.find_misspellings
    monkeypatch.setattr(automaton, "find_misspellings", lambda some: read.extend(some) or find(some))
    result = check(Document("// the adress\n// the cahce\n// the dimesion\n", "a.c"), Settings(), [(2, 2)])
    assert read == [one.text for one in result.findings] == ["cahce"]


@pytest.mark.parametrize(
    ("source", "text", "right"),
    [
        ("int defualtvalue;", "defualt", "default"),
        ("#define MAXLENGHT 8", "LENGHT", "LENGTH"),
        ("int getAdressbook();", "Adress", "Address"),
        ("// see the recievebuffer here", "recieve", "receive"),
    ],
)
def test_a_misspelling_inside_words_that_are_run_together(source, text, right):
    assert [(one.rule, one.text, one.suggestions, one.fix) for one in check_text(source, "a.c")] == [
        ("misspelling", text, [right], "unsafe")
    ]


@pytest.mark.parametrize("name", ["scheduable", "getmainthreadid", "tehmax", "zqxlenght"])
def test_a_misspelling_inside_a_word_needs_a_common_rest_and_no_better_reading(name):
    assert [one.text for one in check_text(f"int {name};", "a.c") if one.text != name] == []


def test_a_placeholder_with_a_dotted_name_hides_nothing():
    assert [one.text for one in check_text('raise E(f"node {self.name} have no input")', "a.py")] == [
        "node {self.name} have"
    ]
