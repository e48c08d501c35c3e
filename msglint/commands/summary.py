"""The closing lines of a run: what to do next, and the figures of `--stats`."""

from __future__ import annotations

from collections import Counter

from msglint import reader
from msglint.commands.options import Options
from msglint.finding import SAFE, UNSAFE, Finding
from msglint.reports.grouped import plain
from msglint.reports.terminal import counted
from msglint.rules import UNUSED
from msglint.run.jobs import Outcome

LONG_REPORT = 20
OPTIONS = {SAFE: "--fix", UNSAFE: "--unsafe-fixes"}
RULES_WITH_ALLOW_HINT = ("misspelling", "near-miss")


def fixes(count: int, *, is_preview: bool, is_change: bool) -> str:
    made = counted(count, "fix", "fixes")
    if is_preview:
        return f"Would make {made}."
    return f"Made {made}." + (" Nothing is staged: review them with `git add -p`." if is_change else "")


def problems(findings: list[Finding], options: Options) -> str:
    files = len({finding.path for finding in findings})
    found = f"Found {counted(len(findings), 'problem')} in {counted(files, 'file')}."
    grades = Counter(finding.fix for finding in findings if finding.fix not in options.fix_grades)
    if offers := [f"{grades[grade]:,} with `{option}`" for grade, option in OPTIONS.items() if grades[grade]]:
        # Only a run that fixes looks through the tree, which may hold some back.
        found += f" msglint may be able to repair {', and '.join(offers)}."
    if all(finding.rule == UNUSED for finding in findings):
        return found
    ways = ["put it in backticks" if options.commit_msg else "add a `msglint: ignore` comment to its line"]
    if word := next((f.text for f in findings if f.rule in RULES_WITH_ALLOW_HINT and f.text.isalpha()), ""):
        ways.insert(0, f"run `msglint allow {word.lower()}`")
    if len(findings) >= LONG_REPORT:
        found += _advice_on_many(findings, options)
    return f"{found}\nIf the text is right, {', or '.join(ways)}."


def _advice_on_many(findings: list[Finding], options: Options) -> str:
    distinct = len({plain(finding.text) for finding in findings})
    advice = f"\nThey are {counted(distinct, 'distinct text')}: "
    if options.format == "text" and not options.review:
        advice += "`--format grouped` lists each once, `--format concise` is shorter, and "
    advice += "`--review` asks about each."
    if not (options.fix_prose or options.unsafe_fixes):
        advice += "\n`--fix-prose` mends messages and prose."
    return advice + "\n`--write-baseline` sets the rest aside for now."


def statistics(outcomes: list[Outcome], findings: list[Finding], seconds: float) -> str:
    checked = [outcome for outcome in outcomes if not outcome.skipped and not outcome.error]
    cached = sum(outcome.is_cached for outcome in checked)
    size = sum(outcome.size for outcome in checked)
    amount = f"{counted(len(checked), 'file')} ({counted(size, 'byte')}, {cached:,} from the cache)"
    lines = [f"Checked {amount} in {seconds:.2f} s.", f"Reader: {'C' if reader.IS_IN_C else 'Python'}"]
    for title, counts in (
        ("Findings", Counter(finding.rule for finding in findings)),
        ("Skipped files", Counter(outcome.skipped for outcome in outcomes if outcome.skipped)),
    ):
        lines.append(f"{title}: {counts.total():,}")
        lines += [f"{count:>9,}  {name}" for name, count in counts.most_common()]
    return "\n".join(lines)
