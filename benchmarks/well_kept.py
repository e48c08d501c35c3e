"""Show what a change gains and loses on the well-kept projects, and each construction's record there."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial

from benchmarks.bench import Key, Label, all_findings, read_labels, save_labels
from benchmarks.projects import HERE
from msglint.finding import Finding
from msglint.grammar.rule import Construction, PhraseRule
from msglint.grammar.sentence import Token
from msglint.rule import Problem
from msglint.rules import PHRASE_RULES, load

RECORD = HERE / "constructions.tsv"
CONSTRUCTIONS = [one for rule in PHRASE_RULES for one in load(rule, PhraseRule).constructions]


def name_of(construction: Construction) -> str:
    """Its file, or for a row of the confusions its pattern."""
    judge = construction.judge
    if isinstance(judge, partial):
        return construction.patterns[0]
    names = (name for name, value in vars(sys.modules[judge.__module__]).items() if value is construction)
    variable = next(names, "CONSTRUCTION")
    return judge.__module__.removeprefix("msglint.rules.") + f".{variable.lower()}".removesuffix(
        ".construction"
    )


def _sign_problems() -> None:
    def signed(name: str, judge: Callable[[Token], Problem | None], token: Token) -> Problem | None:
        problem = judge(token)
        return problem and Problem(problem.start, problem.end, name, problem.suggestions, problem.fix)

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", action="store_true", help="make this run what later ones are compared with")
    arguments = parser.parse_args()
    labels = read_labels()
    found: dict[Key, Finding] = {}
    for key, finding in all_findings(_sign_problems):
        found.setdefault(key, finding)
    _show_changes(labels, found)
    records: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for key in found.keys() & labels.keys():
        for name in "all", found[key].rule, found[key].message:
            records[name][labels[key].verdict] += 1
    for rule in *sorted({finding.rule for finding in found.values()}), "all":
        print(f"{rule}: {records[rule]['real']} of {records[rule].total()} are real")
    if arguments.save:
        save_labels(
            [label._replace(reported="yes" if key in found else "no") for key, label in labels.items()]
        )
        rows = [
            f"{name}\t{records[name]['real']}\t{records[name]['false']}\n"
            for name in map(name_of, CONSTRUCTIONS)
        ]
        RECORD.write_bytes("".join(["construction\treal\tfalse\n", *rows]).encode())


if __name__ == "__main__":
    main()
