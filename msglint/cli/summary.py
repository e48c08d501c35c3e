"""The closing lines of a run: what to do next, and the figures of `--stats`."""

from __future__ import annotations

from collections import Counter

from msglint.check.jobs import Outcome
from msglint.cli.options import Options
from msglint.finding import SAFE, UNSAFE, WARNING, Finding
from msglint.report.grouped import plain
from msglint.report.terminal import counted
from msglint.rules import FILE_NAME, UNUSED
from msglint.text import reader

LONG_REPORT = 20
OPTIONS = {SAFE: "--fix", UNSAFE: "--unsafe-fixes"}
RULES_WITH_ALLOW_HINT = (FILE_NAME, "misspelling", "near-miss")


def fixes(count: int, *, is_preview: bool, is_change: bool) -> str:
    made = counted(count, "fix", "fixes")
    if is_preview:
        return f"Would make {made}."
    return f"Made {made}." + (" Nothing is staged: review them with `git add -p`." if is_change else "")


def problems(findings: list[Finding], options: Options) -> str:
    in_files = [finding for finding in findings if not finding.commit]
    files = len({finding.path for finding in in_files})
    commits = len({finding.commit for finding in findings if finding.commit})
    warnings = sum(finding.level == WARNING for finding in findings)
    amount = _both(len(findings) - warnings, "problem", warnings, "warning")
    found = f"Found {amount} in {_both(files, 'file', commits, 'commit message')}."
    grades = Counter(finding.fix for finding in findings if finding.fix not in options.fix_grades)
    if offers := [f"{grades[grade]:,} with `{option}`" for grade, option in OPTIONS.items() if grades[grade]]:
        # Only a run that fixes looks through the tree, which may hold some back.
        found += f" msglint may be able to repair {', and '.join(offers)}."
    if all(finding.rule == UNUSED for finding in findings):
        return found
    if len(in_files) >= LONG_REPORT:
        found += _advice_on_many(in_files, options)
    if commits:
        found += "\nReword a message with `git commit --amend`, or an earlier one with `git rebase -i`."
    ways = []
    if any(finding.rule in RULES_WITH_ALLOW_HINT for finding in findings):
        # Naming the word would invite pasting a command that allows a true misspelling.
        ways.append("run `msglint allow WORD`")
    if options.commit_msg or not in_files:
        ways.append("put it in backticks")
    elif not (ways and all(finding.rule == FILE_NAME for finding in findings)):
        ways.append("add a `msglint: ignore` comment to its line")
    return f"{found}\nIf the text is right, {', or '.join(ways)}."


def _both(first: int, first_noun: str, second: int, second_noun: str) -> str:
    """A count of zero is left out."""
    counts = (first, first_noun), (second, second_noun)
    return " and ".join(counted(number, noun) for number, noun in counts if number)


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
