"""Run the rules that judge a whole log, raise or assert call."""

from __future__ import annotations

from msglint.rules import CALL_RULES, Problem, load
from msglint.scans import Spans
from msglint.settings import Settings
from msglint.text.calls import find_calls
from msglint.text.document import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Problem]:
    rules = {name: load(name) for name in CALL_RULES if name in settings.rules}
    for call in find_calls(document, spans):
        for name, rule in rules.items():
            if problem := rule.check(call):
                problem.rule = name
                yield problem
