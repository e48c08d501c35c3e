"""What the reader gives, and that the automaton alone finds the listed misspellings."""

import math
import os
import random
import re
from collections import Counter

import ahocorasick
import pytest

from msglint import check_text
from msglint.check.engine import check, read
from msglint.lexicon import automaton
from msglint.rules import PHRASE_RULES
from msglint.rules.grammar.pattern_table import owner_of, wanted_groups
from msglint.rules.grammar.patterns import REPEAT, Pattern
from msglint.rules.grammar.row_files import constructions_of
from msglint.rules.grammar.sentence import EDGE, Sentence
from msglint.rules.spelling import scan as words
from msglint.settings import Settings
from msglint.text.source import SourceFile
from tests.support.phrases import fits_by_definition, random_words
from tests.support.random_messages import (
    EVERYWHERE,
    FRAMES,
    random_text,
)

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1))


def read_whole(text, name):
    file = SourceFile(text, name)
    return read(file, [(0, len(file.text))], wanted_groups(EVERYWHERE.rules, EVERYWHERE.grammar_in))


def tokens_of(source, name="a.cc"):
    """Those of the first message in which a pattern fits, with a `+` for a decoration."""
    document = read_whole(source, name)
    sentence = Sentence(document, document.reading.fits[0])
    return [token.text + ("+" if token.decorated else "") for token in sentence.tokens[1:-1]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("node[%s] and layer(1) or size:%d", ["node+", "and", "layer+", "or", "size+"]),
        ("a.b::c, --flag x-y", ["a.b::c", ",", "--flag", "x-y"]),
        ("%-5.2f {a.b} ${c} %(d)s's", ["%-5.2f", "{a.b}", "${c}", "%(d)s's"]),
        ("'it's here' `x`", ["'it's here'", "`x`"]),
        ("it doesn\\'t, isn\u2019t", ["it", "doesn\\'t", ",", "isn\u2019t"]),
        ("failed.Please see a.Thing", ["failed", ".", "Please", "see", "a.Thing"]),
        ("x >= 1 \u2014 caf\u00e9 \u2192 y", ["x", ">=", "1", "\u2014", "caf\u00e9", "\u2192", "y"]),
        ("one\\ntwo\\nThree", ["one", "two", "\\n", "Three"]),
        ('id %" PRIu64 " of " << x << " end', ["id", "%    \x01", "of", "\x01", "end"]),
    ],
)
def test_tokens(text, expected):
    assert tokens_of(f'log("dims is {text}");')[2:] == expected


@pytest.mark.parametrize("rule", [rule for rule in PHRASE_RULES if rule != "punctuation"])
def test_patterns_fit_where_their_definition_says(rule):
    rng, constructions = random.Random(rule), constructions_of(rule)
    sources = [source for one in constructions for source in (*one.patterns, *one.excuses)]
    patterns = [
        (source, Pattern(source), list(map(Pattern, one.excuses)))
        for one in constructions
        for source in one.patterns
    ]
    fitted = 0
    for _ in range(40 * ROUNDS):
        some = [word for source in rng.choices(sources, k=2) for word in random_words(rng, source)]
        some = [word for word in some if re.fullmatch(r"[a-z]+(?:'[a-z]+)?|%s|\.", word)]
        tokens = [EDGE, *(word.removesuffix("s") if word == "%s" else word for word in some), EDGE]
        expected = {
            (anchor, source)
            for anchor in range(1, len(tokens) - 1)
            for source, pattern, excuses in patterns
            if fits_by_definition(pattern, tokens, anchor)
            and not any(fits_by_definition(excuse, tokens, anchor) for excuse in excuses)
        }
        fits = read_whole(f'log("{" ".join(some)} .");', "a.cc").reading.fits
        owners = [(anchor, *owner_of(one)) for _, found, _, anchor in fits for one in found]
        found = {
            (anchor, constructions[place].patterns[number])
            for anchor, name, place, number, _ in owners
            if name == rule
        }
        assert {one for one in found if f"[{REPEAT}]" not in one[1]} == expected, some
        fitted += len(expected)
    assert fitted > 15


def test_a_document_says_how_a_word_is_used():
    document = read_whole(
        '// The cache\'s size, a CACHE.\nint maxCache, cache_id, caches; f("\\ncache");', "a.c"
    )
    assert document.places("cache") == [23, 37, 44, 67]
    assert document.uses("cache") == [7, 23, 44, 67]
    assert document.find("maxcache, cache") == [34]
    assert (document.is_in_code("cache"), document.is_in_code("size")) == (True, False)
    assert (document.has("// the cache"), document.has("# the cache")) == (True, False)


def test_documents_keep_their_own_words_when_others_are_read():
    first, second = read_whole("one two one", "a.txt"), read_whole("two three", "b.txt")
    assert (first.places("two"), second.places("two"), first.places("one")) == ([4], [0], [0, 8])
    assert (first.places("three"), second.places("one")) == ([], [])


@pytest.mark.parametrize("name", FRAMES)
def test_a_line_has_the_findings_that_it_has_in_the_whole_file(name):
    rng, rules = random.Random(name), Counter()
    for _ in range(90 * ROUNDS):
        file = SourceFile(random_text(rng, name), name)
        whole = check(file, EVERYWHERE).findings
        rules.update(one.rule for one in whole)
        for line in range(1, file.text.count("\n") + 1):
            expected = [one for one in whole if one.line <= line <= one.end_line]
            assert check(file, EVERYWHERE, [(line, line)]).findings == expected, (line, file.text)
    assert rules.keys() >= {*PHRASE_RULES, "misspelling", "near-miss"}


def test_a_word_glued_to_a_placeholder_is_part_of_it():
    glued, apart = (check_text(f'log("for %s{gap}to based this");', "a.cc") for gap in ("'", " "))
    assert glued == []
    assert [finding.text for finding in apart] == ["to based"]


@pytest.fixture
def new_words():
    words.forget_words()
    yield
    words.forget_words()


def test_only_the_automaton_finds_a_listed_misspelling(monkeypatch, new_words):
    other = ahocorasick.Automaton()
    other.add_word("adress", automaton.load().get("adress"))
    other.make_automaton()
    monkeypatch.setattr(automaton, "load", lambda: other)
    monkeypatch.setattr(automaton, "part_for", lambda _: other)
    found = check_text("// the cahce of the adress", "a.c")
    assert [(one.text, one.suggestions) for one in found if one.rule == "misspelling"] == [
        ("adress", ["address"])
    ]


def test_a_part_of_the_automaton_finds_what_all_of_it_does(monkeypatch):
    rng, listed = random.Random(1), sorted(automaton.load())
    for _ in range(200):
        words = [
            rng.choice(["", "get", "x"]) + rng.choice(listed) + rng.choice(["", "'s", "ly"]) for _ in "ab"
        ]
        found = []
        for letters in 0, math.inf:
            monkeypatch.setattr(automaton, "LETTERS_BEFORE_LOADING", letters)
            found.append(automaton.find_misspellings(words))
        assert found[0] == found[1]
    assert automaton.part_for(["zzzz", "ab"]) is None


def test_in_the_hunk_modes_the_automaton_reads_only_the_added_lines(monkeypatch, new_words):
    read, find = [], automaton.find_misspellings
    monkeypatch.setattr(automaton, "find_misspellings", lambda some: read.extend(some) or find(some))
    result = check(SourceFile("// the adress\n// the cahce\n// the dimesion\n", "a.c"), Settings(), [(2, 2)])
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


def test_many_questions_about_one_word_get_the_same_answers():
    rng = random.Random(0)
    names = ["get_" + "".join(rng.choices("abAB_", k=rng.choice([1, 3, 70]))) for _ in range(300)]
    text = " ".join([*names, "get"])
    document = read_whole(text, "a.c")
    for wanted in [*names, "get", "get_zz"] * 4:  # Then both readers have sorted the places.
        expected = [found.start() for found in re.finditer(wanted, text, re.IGNORECASE)]
        assert document.find(wanted.lower()) == expected


def test_letters_are_found_in_the_words_of_a_large_file():
    rng = random.Random(0)
    some = ["".join(rng.choices("abcdefgh", k=9)) for _ in range(20_000)]
    document = read_whole(" ".join([*some, "reconfigured"]), "a.c")
    answers = [document.has_in_a_word(letters) for letters in ("configure", "configures", "fig", some[0][2:])]
    assert answers == [True, False, True, True]


def test_a_sentence_of_many_pages_has_every_finding_and_packs_its_tokens_once():
    text = "// " + "we read the the file and " * 500
    fits = read_whole(text, "a.c").reading.fits
    assert len({id(tokens) for _, _, tokens, _ in fits}) == 1
    assert [one.column for one in check_text(text, "a.c")] == list(range(12, len(text), 25))
