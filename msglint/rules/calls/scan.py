"""Run the rules that judge a whole log, raise or assert call."""

from __future__ import annotations

from msglint.intervals import Spans
from msglint.rules import CALL_RULES, load
from msglint.rules.calls.finder import find_calls
from msglint.rules.calls.rule import CallRule
from msglint.rules.rule import Verdict
from msglint.settings import Settings
from msglint.text.document import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Verdict]:
    rules = {name: load(name, CallRule) for name in CALL_RULES if name in settings.rules}
    for call in find_calls(document, spans):
        for name, rule in rules.items():
            if problem := rule.judge(call):
                yield name, problem
