"""The examples of the word and call rules, run through the engine."""

import pytest

from msglint.check.engine import check
from msglint.rules import CALL_RULES, DEFAULT_RULES, load
from msglint.rules.rule import Rule
from msglint.settings import Settings
from msglint.text.source import SourceFile

# A banned word needs a configuration, so its examples run with those tests.
RULES = {name: load(name, Rule) for name in ("misspelling", "near-miss", *CALL_RULES)}


def findings(name, source):
    return check(
        SourceFile(source, "example.cc"), Settings((name,) if name in CALL_RULES else DEFAULT_RULES)
    ).findings


@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [(name, *pair) for name, rule in RULES.items() for pair in rule.examples()[0].items()],
)
def test_wrong_example_is_found_and_its_repair_passes(name, wrong, right):
    [finding] = findings(name, wrong)
    assert finding.rule == name
    assert findings(name, right) == []
    if name not in CALL_RULES:
        before, after = wrong[: finding.column - 1], wrong[finding.end_column - 1 :]
        assert before + finding.text + after == wrong
        assert before + finding.suggestions[0] + after == right


@pytest.mark.parametrize(
    ("name", "example"), [(name, one) for name, rule in RULES.items() for one in rule.examples()[1]]
)
def test_correct_example_passes(name, example):
    assert findings(name, example) == []
