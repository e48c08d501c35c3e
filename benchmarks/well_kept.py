"""Show what a change gains and loses on the well-kept projects, and each construction's record there."""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.bench import LABELS, RICH_LABELS, Key, Label, all_findings, read_labels, save_labels
from msglint.finding import Finding
from msglint.rules.grammar import scan
from msglint.rules.grammar.pattern_table import owner_of
from msglint.rules.grammar.row_files import constructions_of
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem

if TYPE_CHECKING:
    from msglint.rules.grammar.rule import Judge

NOISY = 10  # A construction is, if it is wrong more than one time in so many.


def sign_problems() -> None:
    """Make each problem of grammar tell its construction, by the first example of that."""
    construction_at = scan.construction_at

    def signed(name: str, judge: Judge, token: Token) -> Problem | None:
        problem = judge(token)
        return problem and Problem(problem.start, problem.end, name, problem.suggestions, problem.certainty)

    @cache
    def signing(pattern: int) -> tuple[str, bool, Judge]:
        rule, holds_in_prose, judge = construction_at(pattern)
        [example, *_] = constructions_of(rule)[owner_of(pattern)[1]].wrong
        return rule, holds_in_prose, partial(signed, f'"{example}"', judge)

    scan.construction_at = signing


def _show_changes(labels: dict[Key, Label], found: dict[Key, Finding]) -> None:
    for key, label in labels.items():
        if (key in found) != (label.reported == "yes"):
            change = "gained" if key in found else "lost"
            print(f"{change} {label.verdict}: {label.project}/{label.path}:{label.line}: {label.text}")
    for project, text in sorted(found.keys() - labels.keys()):
        finding = found[project, text]
        print(f"needs a verdict: {project}/{finding.path}:{finding.line}: {text}")


def _distinct(labels: Path, grammar_in: Sequence[str]) -> dict[Key, Finding]:
    found: dict[Key, Finding] = {}
    for key, finding in all_findings(sign_problems, labels, grammar_in):
        found.setdefault(key, finding)
    return found


def _records(labels: dict[Key, Label], found: dict[Key, Finding]) -> defaultdict[str, Counter[str]]:
    """The verdicts on each rule and each construction."""
    records: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for key in found.keys() & labels.keys():
        for name in "all", found[key].rule, found[key].message:
            records[name][labels[key].verdict] += 1
    return records


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rich", action="store_true", help="take the projects that are rich in errors")
    parser.add_argument("--in-prose", action="store_true", help="run all grammar in comments and documents")
    parser.add_argument("--save", action="store_true", help="make this run what later ones are compared with")
    arguments = parser.parse_args()
    path = RICH_LABELS if arguments.rich else LABELS
    labels, found = (
        read_labels(path),
        _distinct(path, ["comments", "documents"] if arguments.in_prose else []),
    )
    _show_changes(labels, found)
    records = _records(labels, found)
    for rule in *sorted({finding.rule for finding in found.values()}), "all":
        print(f"{rule}: {records[rule]['real']} of {records[rule].total()} are real")
    for name, record in records.items():
        # One false alarm in all the projects is no rate yet.
        if name.startswith('"') and record["false"] > 1 and NOISY * record["false"] > record.total():
            print(f"noisy: {name}: {record['real']} of {record.total()} are real")
    if arguments.save:
        save_labels(
            [one._replace(reported="yes" if key in found else "no") for key, one in labels.items()], path
        )


if __name__ == "__main__":
    main()
