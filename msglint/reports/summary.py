"""The closing lines of a run: what to do next, and the figures of `--stats`."""

from __future__ import annotations

from collections import Counter

from msglint.finding import SAFE, Finding
from msglint.jobs import Outcome
from msglint.reports.terminal import inert
from msglint.rules import WORD_RULES


def summarize(findings: list[Finding], fixed: int, *, is_preview: bool, is_staged: bool) -> str:
    lines = []
    if fixed:
        staging = " Review the changes, and stage them with `git add`." * (is_staged and not is_preview)
        lines.append(f"{'Would make' if is_preview else 'Made'} {_count(fixed, 'fix', 'fixes')}.{staging}")
    if findings:
        files = len({finding.path for finding in findings})
        lines.append(f"Found {_count(len(findings), 'problem')} in {_count(files, 'file')}.")
        safe = sum(finding.fix == SAFE for finding in findings)
        unsafe = sum(bool(finding.fix) for finding in findings) - safe
        offers = [f"{safe:,} with `--fix`"] * bool(safe) + [f"{unsafe:,} with `--unsafe-fixes`"] * bool(
            unsafe
        )
        if offers and not fixed:
            lines[-1] += f" msglint can repair {', and '.join(offers)}."
        word = next((f.text for f in findings if f.rule in WORD_RULES and f.text.isalpha()), "")
        allow = f"run `msglint allow {inert(word.lower())}`, or " * bool(word)
        lines.append(f"If the text is right, {allow}add a `msglint: ignore` comment to its line.")
    return "\n".join(lines)


def statistics(outcomes: list[Outcome], findings: list[Finding], seconds: float) -> str:
    checked = [outcome for outcome in outcomes if not outcome.skipped and not outcome.error]
    cached = sum(outcome.is_cached for outcome in checked)
    size = sum(outcome.size for outcome in checked)
    lines = [
        f"Checked {_count(len(checked), 'file')} ({_count(size, 'byte')}, {cached:,} from the cache) in {seconds:.2f} s."
    ]
    for title, counts in (
        ("Findings", Counter(finding.rule for finding in findings)),
        ("Skipped files", Counter(outcome.skipped for outcome in outcomes if outcome.skipped)),
    ):
        lines.append(f"{title}: {counts.total():,}")
        lines += [f"{count:>9,}  {name}" for name, count in counts.most_common()]
    return "\n".join(lines)


def _count(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
