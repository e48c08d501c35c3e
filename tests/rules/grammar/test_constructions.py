"""What must hold of every construction, be it a row or Python."""

import ast
import random
import re

import pytest

from msglint import lexicon
from msglint.check.engine import check, read
from msglint.rules import PHRASE_RULES
from msglint.rules.grammar.pattern_table import owner_of, wanted_groups
from msglint.rules.grammar.patterns import Pattern
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.row_files import constructions_of
from msglint.rules.grammar.sentence import EDGE, Sentence
from msglint.settings import Settings
from msglint.text.source import SourceFile
from tests.support import PROJECT
from tests.support.phrases import CONSTRUCTIONS, fits_by_definition, random_words, words_by_class

OPENING = 'log("'
each_construction = pytest.mark.parametrize(
    ("rule", "construction"),
    CONSTRUCTIONS,
    ids=[f"{rule}: {next(iter(one.wrong))}" for rule, one in CONSTRUCTIONS],
)


def source(message):
    return SourceFile(f'{OPENING}{message}");', "a.cc")


def findings(message):
    return check(source(message), Settings(PHRASE_RULES)).findings


def anchors(message):
    """Each anchor in a message, with a pattern that fits there and its construction."""
    file = source(message)
    document = read(file, [(0, len(file.text))], wanted_groups(PHRASE_RULES, ("strings",)))
    for fit in document.reading.fits:
        token = Sentence(document, fit).anchor_of(fit)
        for rule, place, number, _ in map(owner_of, fit[1]):
            construction = constructions_of(rule)[place]
            yield token, (construction.patterns[number], construction)


def problems(construction, pattern, message):
    judged = (construction.judge(token) for token, fit in anchors(message) if fit == (pattern, construction))
    return list(filter(None, judged))


def words_of(message):
    """As patterns see them."""
    anchor, _ = next(anchors(f"{message}. The the"))
    return [token.word for token in anchor.sentence.tokens]


def repaired(message, start, end, suggestion):
    return message[: start - len(OPENING)] + suggestion + message[end - len(OPENING) :]


def assert_every_pattern_has_an_example_that_fires_it(rule, construction):
    silent = [
        p
        for p in construction.patterns
        if not any(problems(construction, p, one) for one in construction.wrong)
    ]
    assert silent == []


def assert_wrong_examples_are_found_and_no_repair_is_reported(rule, construction):
    for wrong, right in construction.wrong.items():
        [finding] = findings(wrong)
        repairs = [repaired(wrong, finding.start, finding.end, one) for one in finding.suggestions]
        assert (finding.rule, "".join(repairs[:1])) == (rule, right)
        assert wrong not in repairs
        assert "``" not in finding.message.split()
        assert [repair for repair in repairs if any(one.rule == rule for one in findings(repair))] == []
        assert findings(right) == []


def assert_correct_examples_pass(rule, construction):
    assert [example for example in construction.correct if findings(example)] == []


def assert_each_excuse_fits_its_example(rule, construction):
    """And so does the pattern, or the excuse would be needless there."""
    for excuse, example in zip(construction.excuses, construction.correct, strict=bool(construction.row)):
        words = words_of(example)
        places = range(1, len(words) - 1)
        patterns = Pattern(construction.patterns[0]), Pattern(excuse)
        assert any(all(fits_by_definition(one, words, at) for one in patterns) for at in places), example


def assert_patterns_name_known_classes_and_can_fit(rule, construction):
    for pattern in map(Pattern, [*construction.patterns, *construction.excuses]):
        slots = [*pattern.before, pattern.anchor, *pattern.after]
        assert {name for slot in slots for name in slot.classes} - words_by_class().keys() == set()
        # Matching stops at an edge.
        inner = [*pattern.before[:-1], *pattern.after[:-1]]
        assert not any(slot.choices == EDGE for slot in inner)


def assert_no_repair_of_a_random_message_is_the_text_or_is_reported_again(rule, construction):
    rng = random.Random(construction.patterns[0])
    for pattern in construction.patterns * (5 if construction.row else 150):
        message = " ".join([rng.choice(["the node", "it failed,", ""]), *random_words(rng, pattern)]).strip()
        for problem in problems(construction, pattern, message):
            for suggestion in problem.suggestions:
                repair = repaired(message, problem.start, problem.end, suggestion)
                again = [
                    (one.start, one.end - len(repair)) for one in problems(construction, pattern, repair)
                ]
                assert (problem.start, problem.end - len(message)) not in again, (message, repair)


def test_guards_name_known_classes():
    named = set()
    for path in [*PROJECT.glob("msglint/rules/**/*.py"), *PROJECT.glob("msglint/grammar/*.py")]:
        source = path.read_text(encoding="utf-8")
        named.update(re.findall(r'"([\w-]+)" in (?:lexicon\.)?classes', source))
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("can_be", "mentions"):
                named.update(one.value for one in node.args if isinstance(one, ast.Constant))
    assert len(named) > 25
    assert named - words_by_class().keys() == set()


def test_every_list_that_the_code_reads_exists():
    sources = (path.read_text(encoding="utf-8") for path in PROJECT.glob("msglint/**/*.py"))
    named = {name for source in sources for name in re.findall(r'\bmembers\("([\w-]+)"\)', source)}
    assert len(named) > 10
    assert [name for name in named if not lexicon.members(name)] == []


@pytest.mark.parametrize(
    ("forms", "verbs"), [("intransitive-ed", "intransitive"), ("state-verb-s", "state-verb")]
)
def test_listed_forms_belong_to_listed_verbs(forms, verbs):
    bases = {lexicon.inflect(form, lexicon.BASE) for form in lexicon.members(forms)}
    # "equal" is mostly an adjective.
    assert bases - {"equal"} <= set(lexicon.members(verbs))


@pytest.mark.parametrize(
    ("dropped", "expected"), [([1], "is empty"), ([2], "dims empty"), ([3], "dims is"), ([1, 2], "empty")]
)
def test_a_repair_can_drop_any_token_of_its_span(dropped, expected):
    anchor, _ = next(anchors("dims is empty"))
    words = anchor.sentence.tokens
    problem = rewrite(words[1], words[3], "", {words[index]: "" for index in dropped}, certainty=None)
    assert problem.suggestions == [expected]


@each_construction
def test_a_construction(rule, construction):
    """One test for all, since pytest takes longer over a test than most of these do."""
    assert_every_pattern_has_an_example_that_fires_it(rule, construction)
    assert_wrong_examples_are_found_and_no_repair_is_reported(rule, construction)
    assert_correct_examples_pass(rule, construction)
    assert_each_excuse_fits_its_example(rule, construction)
    assert_patterns_name_known_classes_and_can_fit(rule, construction)
    assert_no_repair_of_a_random_message_is_the_text_or_is_reported_again(rule, construction)


@pytest.mark.parametrize(
    ("message", "suggestion"),
    [("it is a errors.", "an error"), ("we doesn\u2019t care", "we don\u2019t")],
)
def test_a_repair_suits_the_words_that_it_keeps(message, suggestion):
    assert [finding.suggestions[0] for finding in findings(message)] == [suggestion]


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("a.c", "/* It makes a [enum@Format] image. */", 0),
        ("a.rb", "verb = exact ? 'be equal' : 'be like'\n'expected the path to match'\n", 0),
        ("a.rb", "raise 'it must be like' \\\n  'the other path'\n", 1),
    ],
)
def test_what_only_one_language_tells_apart(name, text, count):
    assert len(check(SourceFile(text, name), Settings(PHRASE_RULES)).findings) == count
