"""The spelling data keeps its formats, and does not contradict itself."""

import re
from collections import Counter
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

import pytest

from msglint import check_text
from msglint import lexicon as compiled
from msglint.lexicon import automaton
from msglint.lexicon.data import FROM_WHEEL
from msglint.lexicon.sources import labelled_words, merged_words, read_pairs
from tools.generated import recorded
from tools.projects import pinned_projects

DICTIONARIES = Path(__file__).parents[2] / "dictionaries"
WORD = r"[a-z]+(?:'[a-z]+)*"
CORRECTION = rf"{WORD}(?: {WORD}){{0,2}}"
FORMATS = {
    "misspellings.txt": rf"(?=[a-z']{{3}}){WORD}->{CORRECTION}(?:, {CORRECTION})?",
    "english.txt": rf"{WORD} \d+ \d+",
    "vocabulary.txt": rf"{WORD} \d+ \d+",
    "names.txt": "[a-z]+",
    "accepted.txt": "[a-z]+",
    "everyday.txt": "[a-z]+",
}


def lines(name):
    return (DICTIONARIES / name).read_bytes().decode("ascii").removesuffix("\n").split("\n")


def headwords(name):
    return [re.split("->| ", line)[0] for line in lines(name)]


@pytest.fixture(scope="module")
def words():
    if FROM_WHEEL:
        pytest.skip("a wheel has only the compiled dictionaries")
    return merged_words()


@pytest.fixture(scope="module")
def misspellings(words):
    return words.misspellings


@pytest.fixture(scope="module")
def lexicon(words):
    return {*words.english, *words.vocabulary}


@pytest.mark.parametrize("name", FORMATS)
def test_format(name):
    pattern = re.compile(FORMATS[name])
    assert [line for line in lines(name) if not pattern.fullmatch(line)] == []
    assert (DICTIONARIES / name).read_bytes().endswith(b"\n")


@pytest.mark.parametrize("name", FORMATS)
def test_sorted_and_unique(name):
    entries = lines(name)
    assert [(first, second) for first, second in pairwise(entries) if first >= second] == []
    assert [word for word, count in Counter(headwords(name)).items() if count > 1] == []


def test_sizes_stay_within_the_start_up_budget(misspellings):
    assert 11_000 <= len(misspellings) <= 14_500
    assert sum(len(lines(name)) for name in FORMATS) <= 290_000


def test_vocabulary_does_not_repeat_english():
    assert set(headwords("english.txt")) & set(headwords("vocabulary.txt")) == set()


def test_no_correct_word_is_listed_as_wrong(misspellings, lexicon, words):
    assert misspellings.keys() & (lexicon | words.names) == set()


def test_every_correction_is_a_known_word(misspellings, lexicon):
    words = {word for corrections in misspellings.values() for word in " ".join(corrections).split()}
    assert words & misspellings.keys() == set()
    assert words - lexicon == set()


def test_no_correction_is_offered_twice(misspellings):
    assert [wrong for wrong, rights in misspellings.items() if len(set(rights)) < len(rights)] == []


@pytest.mark.parametrize(
    "pair",
    """
    color/colour behavior/behaviour center/centre license/licence analyze/analyse gray/grey
    initialize/initialise canceled/cancelled catalog/catalogue artifact/artefact judgment/judgement
    tokenize/tokenise deserializer/deserialiser customizable/customisable memoization/memoisation
    """.split(),
)
def test_american_and_british_are_both_accepted(pair, lexicon):
    assert set(pair.split("/")) <= lexicon


def test_jargon_is_accepted(lexicon):
    assert (
        set("pickler unacked semver pydantic mutex stdin dedup iterable refcount".split()) - lexicon == set()
    )


@pytest.mark.parametrize(
    ("wrong", "corrections"),
    [
        ("cahce", ["cache"]),
        ("consequitive", ["consecutive"]),
        ("doesnot", ["does not"]),
        ("splitted", ["split"]),
        ("unvalid", ["invalid"]),
        ("contant", ["constant", "content"]),
    ],
)
def test_each_kind_of_misspelling_is_listed(wrong, corrections, misspellings):
    assert misspellings[wrong] == corrections


def test_no_generated_file_was_edited():
    assert set(FORMATS) < recorded().keys()
    assert {name: sha256((DICTIONARIES / name).read_bytes()).hexdigest() for name in recorded()} == recorded()


def test_the_labelled_words_overrule_the_generated_ones(misspellings, lexicon):
    assert read_pairs("labelled/pairs.txt").items() <= misspellings.items()
    assert labelled_words("correct") - lexicon == set()
    assert labelled_words("doubtful") & (misspellings.keys() | lexicon) == set()


def test_what_ships_is_what_the_inputs_give(words, lexicon):
    assert {key for key in compiled.table() if key[0].isalpha()} == lexicon | words.names
    assert [word for word, (_, count) in words.english.items() if compiled.frequency(word) != count] == []
    hits = automaton.find_misspellings(list(words.misspellings))
    shipped = {
        word: automaton.corrections_of(hit)
        for word, some in hits.items()
        for hit in some
        if hit[:2] == (0, len(word))
    }
    assert shipped == words.misspellings and len(automaton.load()) == len(shipped)


def test_every_project_is_pinned_with_its_licence():
    projects = pinned_projects()
    assert len({project.repository.lower() for project in projects}) == len(projects) >= 60
    for project in projects:
        assert re.fullmatch(r"[\w.-]+/[\w.-]+", project.repository)
        assert re.fullmatch("[0-9a-f]{40}", project.commit)
        assert re.fullmatch(r"[A-Z][\w.-]+( (AND|OR|WITH) [A-Z][\w.-]+)*", project.licence)


def test_no_listed_word_is_safe_if_it_has_two_corrections(misspellings):
    doubtful = [wrong for wrong, rights in misspellings.items() if len(rights) > 1]
    findings = [one for wrong in doubtful for one in check_text(f"# Now the {wrong} is here.\n", "a.py")]
    assert len(findings) > len(doubtful) / 2
    assert [one.text for one in findings if one.fix == "safe"] == []


@pytest.mark.parametrize(
    ("wrong", "rival"), [("directy", "directory"), ("intented", "indented"), ("devided", "decided")]
)
def test_a_second_likely_word_is_derived_from_the_lexicon(wrong, rival):
    [finding] = check_text(f"# Now the {wrong} is here.\n", "a.py")
    assert (finding.fix, rival in finding.suggestions) == ("unsafe", True)
