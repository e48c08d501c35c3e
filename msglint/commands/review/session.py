"""The questions of a review, and the answers so far."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from msglint.commands.review.console import QUIT, Console
from msglint.commands.review.screen import Question, draw
from msglint.finding import Finding
from msglint.reports.grouped import plain, suggestions_of
from msglint.syntax.words import match_case, spell_as_part


class Answer(NamedTuple):
    repairs: list[tuple[Finding, str]]
    allowed: list[Finding]
    summary: str
    question: Question
    follow_ups: int = 0  # The questions that it added.
    is_for_names: bool = False  # Whether it allows whole names, and not the word.


class Session:
    def __init__(self, groups: list[list[Finding]], console: Console, obstacle: Callable[[str], str]) -> None:
        self._console, self._obstacle = console, obstacle
        self._waiting = [Question(group, number, len(groups)) for number, group in enumerate(groups, 1)][::-1]
        self._total = sum(map(len, groups))
        self._done = 0
        self.answers: list[Answer] = []

    def run(self) -> None:
        """After the last answer comes one more screen, on which that can still be undone."""
        remark = ""
        while True:
            question = self._waiting[-1] if self._waiting else None
            remark = remark or (self.answers[-1].summary if self.answers else "")
            console = self._console
            screen = draw(
                question, self._done, self._total, remark, self._obstacle, console.paint, console.size()
            )
            key, remark = console.ask(screen), ""
            if key == QUIT or (question is None and key in ("", "\n", "\r")):
                return
            if key == "u":
                remark = self._undo()
            elif question and (answer := self._answer(key, question)):
                self._waiting.pop()
                if answer.follow_ups:
                    places = list(enumerate(question.findings, 1))[::-1]
                    self._waiting += [
                        question._replace(findings=[one], place=(at, len(places))) for at, one in places
                    ]
                self._done += len(question.findings) - answer.follow_ups
                self.answers.append(answer)
            else:
                remark = "Nothing was changed. Press one of the keys below."

    def _undo(self) -> str:
        if not self.answers:
            return "There is no answer to undo."
        answer = self.answers.pop()
        del self._waiting[len(self._waiting) - answer.follow_ups :]
        self._waiting.append(answer.question)
        self._done -= len(answer.question.findings) - answer.follow_ups
        return f"Undone. {answer.summary}"

    def _answer(self, key: str, question: Question) -> Answer | None:
        findings = question.findings
        text, suggestions = plain(findings[0].text), suggestions_of(findings)
        if key == "s":
            return Answer([], [], f"Skipped `{text}`.", question)
        if key == "a" and not question.place:
            return Answer([], findings, f"Allowed `{text}`.", question)
        if key == "n" and (in_names := [one for one in findings if one.identifier]):
            return Answer([], in_names, f"Allowed the names that have `{text}`.", question, is_for_names=True)
        if key == "e" and len(findings) > 1:
            return Answer([], [], f"Each place of `{text}` in turn.", question, len(findings))
        if not question.can_be_fixed:
            return None
        if key == "f" and suggestions:
            repairs = [(one, _fitted(one, one.suggestions[0])) for one in findings if one.suggestions]
            return Answer(repairs, [], f"Fixed `{text}`.", question)
        if key == "t":
            chosen = self._console.ask_for_text("  Write instead: ")
        else:
            chosen = dict(zip("123456789", suggestions, strict=False)).get(key, "")
        if not chosen or not chosen.isprintable():
            return None
        return Answer(
            [(one, _fitted(one, chosen)) for one in findings],
            [],
            f"Changed `{text}` to `{chosen}`.",
            question,
        )


def _fitted(finding: Finding, repair: str) -> str:
    """A repair in the letter case of its place, and as a part of its name."""
    own = next((one for one in finding.suggestions if one == repair or plain(one) == repair), repair)
    if finding.identifier:
        return spell_as_part(own, finding.text, finding.identifier)
    return own if own in finding.suggestions else match_case(own, finding.text)
