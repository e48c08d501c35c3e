"""Run `--fix` and `--fix-prose` on well-kept projects, and report both what they mend and what they spoil."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from benchmarks.projects import HERE, checkout, git

LABELS = HERE / "labels" / "fixes.tsv"
OPTIONS = ("--fix", "--fix-prose")
Place = tuple[str, str, str]  # A path, a line and a text in lower case.


class Label(NamedTuple):
    """The verdict on the first suggestion for one distinct finding outside names."""

    project: str
    path: str
    line: str
    text: str
    verdict: str  # "good", "wrong", or "harmful" if it could break a program, a test or a link.


def findings(tree: Path, *options: str) -> Counter[Place]:
    command = ["msglint", "--isolated", "--no-cache", "--format=json", "--exit-zero", *options]
    done = subprocess.run(command, cwd=tree, capture_output=True, check=True)
    rows = map(json.loads, done.stdout.splitlines())
    return Counter((row["path"], str(row["line"]), " ".join(row["text"].lower().split())) for row in rows)


def mended(tree: Path) -> dict[str, set[Place]]:
    """By option, the findings that are gone after it has changed the files."""
    before, gone = findings(tree), {}
    for option in OPTIONS:
        findings(tree, option)
        gone[option] = set(before - findings(tree))
        if changed := git(tree, "diff", "--name-only", "--diff-filter=M", "-z").split("\0")[:-1]:
            git(tree, "checkout-index", "--force", "--", *changed)
    return gone


def main() -> None:
    labels = [Label(*row.split("\t")) for row in LABELS.read_text(encoding="utf-8").splitlines()[1:]]
    made: dict[str, Counter[str]] = {option: Counter() for option in OPTIONS}
    for project in sorted({label.project for label in labels}):
        with checkout(project) as tree:
            for option, places in mended(tree).items():
                own = [label for label in labels if label.project == project]
                made[option].update(label.verdict for label in own if label[1:4] in places)
    good = sum(label.verdict == "good" for label in labels)
    for option, counts in made.items():
        print(
            f"{option} makes {counts['good']} of {good} good repairs ({counts['good'] / good:.0%})."
            f" Of its {counts.total()} changes, {counts['wrong']} are wrong and {counts['harmful']} harmful."
        )


if __name__ == "__main__":
    main()
