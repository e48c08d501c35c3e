"""Draw one question of a review."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from textwrap import wrap

from msglint.finding import Finding
from msglint.fix.edits import Repairs
from msglint.fix.review.places import Places
from msglint.fix.review.questions import Question
from msglint.report.grouped import groups, samples_of, shown
from msglint.report.terminal import BLUE, BOLD, DIM, GREEN, RED, YELLOW, Paint, counted, first_of, inert
from msglint.report.text import excerpt

BAR = 24
MOST_PLACES = 5
OTHER_LINES = 16
MOST_REASONS = 3


class Screen:
    def __init__(self, places: Places, renames: Repairs, paint: Paint, size: os.terminal_size) -> None:
        """`renames` are those of the answers so far."""
        self._places, self._renames, self._paint = places, renames, paint
        self._width = max(size.columns - 3, 30)
        self._room = max(min((size.lines - OTHER_LINES) // 2, MOST_PLACES), 1)

    def draw(self, question: Question | None, done: int, total: int, remark: str) -> list[str]:
        paint = self._paint
        filled = BAR * done // total
        bar = paint("\u2501" * filled, GREEN) + paint("\u2500" * (BAR - filled), DIM)
        where = f"Question {question.number:,} of {question.total:,}" if question else "All answered"
        lines = [f"{paint(where, BOLD)}  {bar}  {done:,} of {total:,} findings done", ""]
        keys = {"u": "undo", "q": "save and quit"}
        if question:
            lines += self._body(question)
            keys = self._keys(question) | keys
        lines += [paint(line, DIM) for line in self._wrapped(remark, "")]
        row, used = "", 0
        for key, meaning in keys.items():
            if used + len(key + meaning) + 1 > self._width:
                lines.append(row.rstrip())
                row, used = "", 0
            row += f"{paint(key, BOLD)} {meaning}  "
            used += len(key + meaning) + 3
        return [f"  {line}".rstrip() for line in (*lines, row)]

    def _wrapped(self, text: str, mark: str) -> list[str]:
        # GitHub obeys a line that starts with "::", so no line starts with the user's text.
        return wrap(
            inert(text),
            self._width,
            initial_indent=mark,
            subsequent_indent=mark or "- ",
            break_long_words=False,
            break_on_hyphens=False,
        )

    def _keys(self, question: Question) -> dict[str, str]:
        is_many = len(question.findings) > 1
        keys = {}
        if question.can_be_fixed:
            count = len(question.choices)
            if count > 0:
                keys["f"] = "fix all" if is_many else "fix"
            if count > 0 and self._places.holds_back(question):
                keys |= {"f": "fix the others", "o": "fix those too"}
                if all(map(self._places.risk, question.findings)):
                    del keys["f"]
                    keys["o"] = "fix anyway"
            if count > 1:
                keys[f"1-{count}"] = "pick"
            if question.has_one_text:
                keys["t"] = "type"
        if is_many:
            keys["e"] = "each"
        if question.turn and question.turn[0] < question.turn[1]:
            keys["r"] = "all the rest"
        if not question.is_one_place:
            keys["a"] = "allow"
        if any(one.identifier for one in question.findings):
            keys["n"] = "allow names"
        keys["s"] = "skip"
        return keys

    def _body(self, question: Question) -> list[str]:
        paint, width = self._paint, self._width
        findings = question.findings
        first = findings[0]
        if question.turn and question.is_one_place:
            count = "place {:,} of {:,}".format(*question.turn)
        elif len(findings) > 1:
            files = len({one.path for one in findings})
            count = f"{len(findings):,} places in {counted(files, 'file')}"
        else:
            count = "1 place"
        texts = [shown(group[0].text) for group in groups(findings)]
        title = first_of(texts, 3) if texts[1:] else " ".join(first.text.split())
        if question.turn and not question.is_one_place:
            count += " (text {:,} of {:,})".format(*question.turn)
        lines = [f"{paint(inert(title), RED)}  {count}"]
        message = f"{first.rule}: {' '.join(first.message.split())}"
        lines += [*(paint(line, DIM) for line in self._wrapped(message, "")), ""]
        for one in self._samples(findings):
            before, span, after = map(inert, excerpt(one, max((width - len(one.text) - 8) // 2, 10)))
            is_left = self._places.risk(one) and not question.is_one_place
            place = inert(f"{one.path}:{one.line} ({self._places.kind(one)})") + (
                ", left by `f`" if is_left else ""
            )
            lines += [paint(f"in {place if len(place) < width - 3 else '...' + place[7 - width :]}", BLUE)]
            lines += [f"{paint('|', BLUE)} {before}{paint(span, RED)}{after}"]
        choices = [
            f"{paint(str(at), BOLD)} {paint(inert(text), GREEN)}"
            for at, text in enumerate(question.choices, 1)
        ]
        lines += ["", "   ".join(choices) or "No suggestion."]
        for warning in self._warnings(question):
            lines += [paint(line, YELLOW) for line in self._wrapped(warning, "! ")]
        return [*lines, ""]

    def _samples(self, findings: list[Finding]) -> list[Finding]:
        """One of each kind of place, even if that takes more room, and then more of the commonest."""
        by_kind = defaultdict(list)
        for finding in findings:
            by_kind[self._places.kind(finding), bool(self._places.risk(finding))].append(finding)
        samples = [some[0] for some in by_kind.values()]
        of_each_text = [group[0] for group in groups(findings)]
        others = [
            one
            for one in dict.fromkeys(of_each_text + samples_of(findings, self._room))
            if one not in samples
        ]
        return samples + others[: max(self._room - len(samples), 0)]

    def _warnings(self, question: Question) -> list[str]:
        warnings = []
        risks = [risk for one in question.findings if (risk := self._places.risk(one))]
        if risks and question.is_one_place:
            warnings.append(f"Take care: {risks[0]}.")
        else:
            warnings += _by_reason("`f` leaves", risks)
        repairs = question.repairs_by_rank(0)
        granted, _, refusals = self._places.sort_out(repairs, self._renames, takes_risks=True)
        warnings += _by_reason("No key changes", list(refusals.values()))
        if refusals and not granted:
            warnings.append("So this repair would change nothing. You can allow the text, or skip it.")
        names = list(dict.fromkeys(one.identifier for one, _ in granted if one.identifier))
        if names:
            others = f" and {len(names) - 1} more" if len(names) > 1 else ""
            warnings.append(f"A fix renames `{names[0]}`{others} in every file.")
        return warnings


def _by_reason(opening: str, reasons: list[str]) -> list[str]:
    """The commonest reasons, each whole."""
    counts = Counter(reasons).most_common()
    lines = [f"{opening} {counted(count, 'place')}: {reason}." for reason, count in counts[:MOST_REASONS]]
    if others := sum(count for _, count in counts[MOST_REASONS:]):
        lines.append(f"{opening} {others:,} more, whose reasons `e` shows.")
    return lines
