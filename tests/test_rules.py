"""Every rule's own examples, run through the engine."""

import pytest

from msglint.engine import check
from msglint.rules import CALL_RULES, DEFAULT_RULES, load
from msglint.settings import Settings
from msglint.text.document import Document

# A banned word needs a configuration, so its examples run with those tests.
RULES = [rule for rule in (*DEFAULT_RULES, *CALL_RULES) if rule != "banned-word"]


def findings(rule, example):
    source = getattr(load(rule), "FRAME", "{}").replace("{}", example)
    rules = (rule,) if rule in CALL_RULES else DEFAULT_RULES
    return source, check(Document(source, "example.cc"), Settings(rules)).findings


@pytest.mark.parametrize(
    ("rule", "wrong", "right"), [(rule, *pair) for rule in RULES for pair in load(rule).WRONG.items()]
)
def test_wrong_example_is_found_and_its_repair_passes(rule, wrong, right):
    source, [finding] = findings(rule, wrong)
    repaired, left = findings(rule, right)
    assert finding.rule == rule
    assert left == []
    if rule not in CALL_RULES:
        before, after = source[: finding.column - 1], source[finding.end_column - 1 :]
        assert before + finding.text + after == source
        assert before + finding.suggestions[0] + after == repaired


@pytest.mark.parametrize(("rule", "example"), [(rule, one) for rule in RULES for one in load(rule).CORRECT])
def test_correct_example_passes(rule, example):
    assert findings(rule, example)[1] == []
