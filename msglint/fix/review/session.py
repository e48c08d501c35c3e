"""The questions of a review, and the answers so far."""

from __future__ import annotations

from dataclasses import dataclass, field

from msglint.finding import Finding
from msglint.fix.review.console import QUIT, Console
from msglint.fix.review.places import Places
from msglint.fix.review.questions import Question, Repairs
from msglint.fix.review.screen import Screen
from msglint.report.grouped import shown
from msglint.report.terminal import counted


@dataclass
class Answer:
    question: Question
    summary: str
    repairs: Repairs = field(default_factory=list)
    left: dict[Finding, str] = field(default_factory=dict)  # What it could not repair, and why.
    refusals: dict[Finding, str] = field(default_factory=dict)  # Those of them that no answer can repair.
    allowed: list[Finding] = field(default_factory=list)
    follow_ups: int = 0  # The questions that it added.
    is_for_names: bool = False  # Whether it allows whole names, and not the word.


class Session:
    def __init__(self, questions: list[Question], console: Console, places: Places) -> None:
        self._console, self._places = console, places
        self._waiting = questions[::-1]
        self._total = sum(len(question.findings) for question in questions)
        self._done = 0
        self.answers: list[Answer] = []

    def run(self) -> None:
        """After the last answer comes one more screen, on which that can still be undone."""
        remark = ""
        while True:
            question = self._waiting[-1] if self._waiting else None
            remark = remark or (self.answers[-1].summary if self.answers else "")
            screen = Screen(self._places, self._renames(), self._console.paint, self._console.size())
            key, remark = self._console.ask(screen.draw(question, self._done, self._total, remark)), ""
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

    def _renames(self) -> Repairs:
        return [repair for answer in self.answers for repair in answer.repairs if repair[0].identifier]

    def _answer(self, key: str, question: Question) -> Answer | None:
        findings = question.findings
        text = shown(findings[0].text)
        if key == "s":
            return Answer(question, f"Skipped `{text}`.")
        if key == "a" and not question.place:
            return Answer(question, f"Allowed `{text}`.", allowed=findings)
        if key == "n" and (in_names := [one for one in findings if one.identifier]):
            summary = f"Allowed the names that have `{text}`."
            return Answer(question, summary, allowed=in_names, is_for_names=True)
        if key == "e" and self._places.has_each(question):
            return Answer(question, f"Each place of `{text}` in turn.", follow_ups=len(findings))
        if not question.can_be_fixed:
            return None
        if key == "f" and question.choices:
            return self._repair(question, question.repairs_by_rank(0), f"Fixed `{text}`")
        ranks = dict(zip("123456789", range(len(question.choices)), strict=False))
        if key in ranks and not question.has_one_text:
            return self._repair(question, question.repairs_by_rank(ranks[key]), f"Fixed `{text}`")
        chosen = question.choices[ranks[key]] if key in ranks else ""
        if key == "t" and question.has_one_text:
            chosen = self._console.ask_for_text("  Write instead: ")
        if not chosen or not chosen.isprintable():
            return None
        return self._repair(question, question.repairs_with(chosen), f"Changed `{text}` to `{chosen}`")

    def _repair(self, question: Question, repairs: Repairs, done: str) -> Answer:
        granted, risks, refusals = self._places.sort_out(question, repairs, self._renames())
        left = risks | refusals
        if not left:
            return Answer(question, f"{done}.", granted)
        summary = f"{done} in {counted(len(granted), 'place')}. " if granted else ""
        summary += f"Left {counted(len(left), 'place')}: {next(iter(left.values()))}."
        if risks:
            summary += " To change data, press `u` and then `e`."
        return Answer(question, summary, granted, left, refusals)
