"""The questions of a review, and the answers so far."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from msglint.finding import Finding
from msglint.fix.edits import Repairs
from msglint.fix.review.console import QUIT, Console
from msglint.fix.review.places import Places
from msglint.fix.review.questions import Question
from msglint.fix.review.screen import Screen
from msglint.report.grouped import groups, shown
from msglint.report.terminal import counted, first_of


@dataclass
class Answer:
    questions: list[Question]  # Those that it settles.
    summary: str
    repairs: Repairs = field(default_factory=list)
    left: dict[Finding, str] = field(default_factory=dict)  # What it could not repair, and why.
    refusals: dict[Finding, str] = field(default_factory=dict)  # Those of them that no answer can repair.
    allowed: list[Finding] = field(default_factory=list)
    follow_ups: list[Question] = field(default_factory=list)  # What is asked in their place.
    is_for_names: bool = False  # Whether it allows whole names, and not the word.

    @property
    def findings_done(self) -> int:
        return 0 if self.follow_ups else sum(len(question.findings) for question in self.questions)


class Session:
    def __init__(
        self, questions: list[Question], console: Console, places_of: Callable[[list[Finding]], Places]
    ) -> None:
        self._console, self._places_of = console, places_of
        self._waiting = questions[::-1]
        self._findings = [finding for question in questions for finding in question.findings]
        self._places = places_of(questions[0].findings)
        self.answers: list[Answer] = []

    def run(self) -> None:
        """After the last answer comes one more screen, on which that can still be undone."""
        remark = ""
        meanwhile: Callable[[], None] | None = self._look_at_all_places
        while True:
            question = self._waiting[-1] if self._waiting else None
            remark = remark or (self.answers[-1].summary if self.answers else "")
            done = sum(answer.findings_done for answer in self.answers)
            screen = Screen(self._places, self._renames(), self._console.paint, self._console.size())
            key = self._console.ask(screen.draw(question, done, len(self._findings), remark), meanwhile)
            remark, meanwhile = "", None
            if key == QUIT or (question is None and key in ("", "\n", "\r")):
                return
            if key == "u":
                remark = self._undo()
            elif question and (answer := self._answer(key, question)):
                self._waiting[-len(answer.questions) :] = answer.follow_ups[::-1]
                self.answers.append(answer)
            else:
                remark = "Nothing was changed. Press one of the keys below."

    def _look_at_all_places(self) -> None:
        """That takes a while in a large tree, so it is done while the user reads the first question."""
        if len(self._waiting) > 1:
            self._places = self._places_of(self._findings)

    def _undo(self) -> str:
        if not self.answers:
            return "There is no answer to undo."
        answer = self.answers.pop()
        self._waiting[len(self._waiting) - len(answer.follow_ups) :] = answer.questions[::-1]
        return f"Took back this answer: {answer.summary}"

    def _renames(self) -> Repairs:
        return [repair for answer in self.answers for repair in answer.repairs if repair[0].identifier]

    def _answer(self, key: str, question: Question) -> Answer | None:
        findings = question.findings
        text = first_of([f"`{shown(group[0].text)}`" for group in groups(findings)], 2)
        if key == "s":
            return Answer([question], f"Skipped {text}.")
        if key == "a" and not question.is_one_place:
            return Answer([question], f"Allowed {text}.", allowed=findings)
        if key == "n" and (in_names := [one for one in findings if one.identifier]):
            summary = f"Allowed the names that have {text}."
            return Answer([question], summary, allowed=in_names, is_for_names=True)
        if key == "e" and len(findings) > 1:
            return Answer([question], f"Each of {text} in turn.", follow_ups=question.each())
        if key == "r" and question.turn:
            return self._rest_at_once(question, question.turn[1] - question.turn[0] + 1)
        return self._repair(key, question, text) if question.can_be_fixed else None

    def _rest_at_once(self, question: Question, count: int) -> Answer:
        rest = self._waiting[-count:][::-1]
        joined = Question([one for part in rest for one in part.findings], question.number, question.total)
        return Answer(rest, "All the rest at once.", follow_ups=[joined])

    def _repair(self, key: str, question: Question, text: str) -> Answer | None:
        ranks = {"f": 0, "o": 0} | {str(rank + 1): rank for rank in range(len(question.choices))}
        repairs, done = question.repairs_by_rank(ranks[key]) if key in ranks else [], f"Fixed {text}"
        if question.has_one_text and (key == "t" or (key.isdigit() and key in ranks)):
            chosen = (
                self._console.ask_for_text("  Write instead: ")
                if key == "t"
                else question.choices[ranks[key]]
            )
            repairs = question.repairs_with(chosen) if chosen and chosen.isprintable() else []
            done = f"Changed {text} to `{chosen}`"
        if not repairs:
            return None
        takes_risks = key == "o" or question.is_one_place
        granted, risks, refusals = self._places.sort_out(repairs, self._renames(), takes_risks=takes_risks)
        left = risks | refusals
        if not left:
            return Answer([question], f"{done}.", granted)
        summary = f"{done} in {counted(len(granted), 'place')}. " if granted else ""
        summary += f"Left {counted(len(left), 'place')}: {next(iter(left.values()))}."
        if risks:
            summary += " To change those too, press `u`, and then `o` or `e`."
        return Answer([question], summary, granted, left, refusals)
