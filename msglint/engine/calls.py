"""Run the rules that judge a whole log, raise or assert call."""

from __future__ import annotations

from msglint.calls.finder import find_calls
from msglint.calls.rule import CallRule
from msglint.rule import Problem
from msglint.rules import CALL_RULES, load
from msglint.settings import Settings
from msglint.syntax.document import Document, Spans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Problem]:
    rules = {name: load(name, CallRule) for name in CALL_RULES if name in settings.rules}
    for call in find_calls(document, spans):
        for name, rule in rules.items():
            if problem := rule.judge(call):
                problem.rule = name
                yield problem
