"""The closing lines of a run: what to do next, and the figures of `--stats`."""

from __future__ import annotations

from collections import Counter

from msglint.check.allowing import RULES_WITH_SUBJECTS
from msglint.check.jobs import Outcome
from msglint.cli.invocation import Invocation
from msglint.cli.options import Options
from msglint.finding import FIX, FIX_PROSE, WARNING, Finding
from msglint.report.terminal import counted, inert
from msglint.rules import CALL_RULES, FILE_NAME, UNUSED
from msglint.text import reader
from msglint.text.paths import is_vendored

LONG_REPORT = 20
RULES_WITH_ALLOW_HINT = (FILE_NAME, "misspelling", "near-miss", *RULES_WITH_SUBJECTS)
MENDS = {FIX: "mends what is sure", FIX_PROSE: "mends what is sure or likely"}


class Forecast:
    """What the options that fix would do, by runs that write nothing."""

    def __init__(self, left: int) -> None:
        self.fixes: dict[str, int] = {}  # For each option that makes more than the milder one.
        self.left = left
        self.edited = 0  # The findings whose lines the working files no longer have.


def fixes(count: int, *, is_preview: bool, is_change: bool) -> str:
    made = counted(count, "fix", "fixes")
    if is_preview:
        return f"Would make {made}."
    return f"Made {made}." + (" Nothing is staged: review them with `git add -p`." if is_change else "")


def problems(findings: list[Finding]) -> str:
    files = len({finding.path for finding in findings if not finding.commit})
    commits = len({finding.commit for finding in findings if finding.commit})
    warnings = sum(finding.level == WARNING for finding in findings)
    amount = _both(len(findings) - warnings, "problem", warnings, "warning")
    return f"Found {amount} in {_both(files, 'file', commits, 'commit message')}."


def ways_on(
    findings: list[Finding], options: Options, invocation: Invocation, forecast: Forecast | None
) -> list[str]:
    """Without a `forecast`, it gives no counts."""
    if all(finding.rule == UNUSED for finding in findings):
        return []
    in_files = [finding for finding in findings if not finding.commit]
    lines = []
    if options.commit_msg and options.commit_msg.endswith("COMMIT_EDITMSG"):
        lines.append(f"To edit the message, run `git commit --edit --file {inert(options.commit_msg)}`.")
    elif in_files and not (options.commit_msg or options.reads_stdin):
        commands = _commands(in_files, options, forecast)
        lines += [f"`{invocation.check(*words.split())}` {effect}." for words, effect in commands.items()]
        if forecast and forecast.edited:
            remedy = "commit that" if options.since else "stage that with `git add`"
            lines.append(
                f"The working files have changed at {counted(forecast.edited, 'place')} of these: {remedy}."
            )
        elif forecast and forecast.fixes and not (options.since or options.changed):
            lines.append("Then stage the changes, and commit again.")
    if len(in_files) < len(findings):
        lines.append("Reword a message with `git commit --amend`, or an earlier one with `git rebase -i`.")
    ways = []
    if any(finding.rule in RULES_WITH_ALLOW_HINT for finding in findings):
        # Naming the word would invite pasting a command that allows a true misspelling.
        ways.append(f"run `{invocation.allow()}`")
    if options.commit_msg or not in_files:
        ways.append("put it in backticks")
    elif not (ways and all(finding.rule == FILE_NAME for finding in findings)):
        ways.append("add a `msglint: ignore` comment to its line")
    return [*lines, f"If the text is right, {', or '.join(ways)}."]


def _commands(findings: list[Finding], options: Options, forecast: Forecast | None) -> dict[str, str]:
    """The options that would help, each with its effect."""
    commands = {}
    if forecast is None:
        offered = {finding.fix_with for finding in findings}
        commands = {option: effect for option, effect in MENDS.items() if option in offered}
    else:
        commands = {
            option: f"makes {counted(count, 'fix', 'fixes')}" for option, count in forecast.fixes.items()
        }
    is_enough = forecast is not None and forecast.left == forecast.edited
    can_be_asked = any(
        one.rule not in (*CALL_RULES, UNUSED) and not is_vendored(one.path) for one in findings
    )
    if can_be_asked and not (is_enough or options.review):
        commands["--review"] = "asks about the rest" if commands else "asks what to do"
    if len(findings) >= LONG_REPORT and options.format == "text" and not options.review:
        commands["--format grouped"] = "lists each text once"
    if (
        len(findings) >= LONG_REPORT
        and forecast is None
        and not (options.compares or options.choices or options.isolated)
    ):
        commands["--write-baseline"] = "sets all that is left aside for now"
    return commands


def _both(first: int, first_noun: str, second: int, second_noun: str) -> str:
    """A count of zero is left out."""
    counts = (first, first_noun), (second, second_noun)
    return " and ".join(counted(number, noun) for number, noun in counts if number)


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
