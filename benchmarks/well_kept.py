"""Show what a change gains and loses on the well-kept projects, and each construction's record there."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks.bench import LABELS, RICH_LABELS, Key, Label, all_findings, read_labels, save_labels
from benchmarks.projects import HERE
from msglint.finding import Finding
from msglint.rules import PHRASE_RULES, load
from msglint.rules.grammar.rule import Construction, PhraseRule
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem

RECORD = HERE / "constructions.tsv"
NOISY = 7  # A construction is, if it is wrong more than one time in so many.
COLUMNS = [
    "construction",
    "real",
    "false",
    "real in prose",
    "false in prose",
    "real in rich",
    "false in rich",
]
CONSTRUCTIONS = [one for rule in PHRASE_RULES for one in load(rule, PhraseRule).constructions]


def name_of(construction: Construction) -> str:
    """Its file, or for a row of the confusions its pattern."""
    judge = construction.judge
    if isinstance(judge, partial):
        return construction.patterns[0]
    names = (name for name, value in vars(sys.modules[judge.__module__]).items() if value is construction)
    variable = next(names, "CONSTRUCTION")
    return judge.__module__.removeprefix("msglint.rules.grammar.") + f".{variable.lower()}".removesuffix(
        ".construction"
    )


def sign_problems() -> None:
    def signed(name: str, judge: Callable[[Token], Problem | None], token: Token) -> Problem | None:
        problem = judge(token)
        return problem and Problem(problem.start, problem.end, name, problem.suggestions, problem.certainty)

    for construction in CONSTRUCTIONS:
        construction.judge = partial(signed, name_of(construction), construction.judge)


def _show_changes(labels: dict[Key, Label], found: dict[Key, Finding]) -> None:
    for key, label in labels.items():
        if (key in found) != (label.reported == "yes"):
            change = "gained" if key in found else "lost"
            print(f"{change} {label.verdict}: {label.project}/{label.path}:{label.line}: {label.text}")
    for project, text in sorted(found.keys() - labels.keys()):
        finding = found[project, text]
        print(f"needs a verdict: {project}/{finding.path}:{finding.line}: {text}")


def _distinct(labels: Path, grammar_in: Sequence[str] = ()) -> dict[Key, Finding]:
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


def save_record(
    by_default: dict[Key, Finding], in_prose: dict[Key, Finding], rich: dict[Key, Finding]
) -> None:
    labels = read_labels()
    save_labels(
        [label._replace(reported="yes" if key in by_default else "no") for key, label in labels.items()]
    )
    columns = (
        _records(labels, by_default),
        _records(labels, in_prose),
        _records(read_labels(RICH_LABELS), rich),
    )
    rows = [COLUMNS]
    for name in map(name_of, CONSTRUCTIONS):
        rows.append(
            [name, *(str(column[name][verdict]) for column in columns for verdict in ("real", "false"))]
        )
    RECORD.write_bytes("".join("\t".join(row) + "\n" for row in rows).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", action="store_true", help="make this run what later ones are compared with")
    arguments = parser.parse_args()
    labels, found = read_labels(), _distinct(LABELS)
    _show_changes(labels, found)
    records = _records(labels, found)
    for rule in *sorted({finding.rule for finding in found.values()}), "all":
        print(f"{rule}: {records[rule]['real']} of {records[rule].total()} are real")
    for name in map(name_of, CONSTRUCTIONS):
        # One false alarm in all the projects is no rate yet.
        if records[name]["false"] > 1 and NOISY * records[name]["false"] > records[name].total():
            print(f"noisy: {name}: {records[name]['real']} of {records[name].total()} are real")
    if arguments.save:
        save_record(found, _distinct(LABELS, ["comments", "documents"]), _distinct(RICH_LABELS))


if __name__ == "__main__":
    main()
