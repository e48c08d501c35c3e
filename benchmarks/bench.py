"""The well-kept projects that msglint is tuned on, and the verdicts on what it has found in them."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.projects import HERE, checkout, git
from msglint.check.jobs import run
from msglint.check.planning import Planner
from msglint.check.usage import WorkingTree
from msglint.config.resolver import Resolver
from msglint.finding import Finding
from msglint.git.files import absolute_folders

LABELS = HERE / "labels" / "well-kept.tsv"
RICH_LABELS = HERE / "labels" / "rich-grammar.tsv"  # For projects that are rich in errors.
Key = tuple[str, str]  # A project, and a text in lower case. One verdict serves all its places there.


class Label(NamedTuple):
    project: str
    path: str
    line: str
    text: str
    verdict: str  # "real" or "false"
    reported: str  # "yes" or "no", when the labels were last saved.


def read_labels(labels: Path = LABELS) -> dict[Key, Label]:
    rows = labels.read_text(encoding="utf-8").splitlines()[1:]
    return {(label.project, label.text): label for label in (Label(*row.split("\t")) for row in rows)}


def save_labels(labels: list[Label], path: Path) -> None:
    rows = [Label._fields, *sorted(labels)]
    path.write_bytes("".join("\t".join(row) + "\n" for row in rows).encode())


def key_of(project: str, finding: Finding) -> Key:
    return project, " ".join(finding.text.lower().split())


def all_findings(
    instrument: Callable[[], None], labels: Path = LABELS, grammar_in: Sequence[str] = ()
) -> Iterator[tuple[Key, Finding]]:
    """`instrument` runs first in each worker, to make the findings say more than they tell users."""
    projects = sorted({project for project, _ in read_labels(labels)})
    with ProcessPoolExecutor(initializer=instrument) as pool:
        for project, findings in zip(
            projects, pool.map(partial(_findings, grammar_in=grammar_in), projects), strict=True
        ):
            yield from ((key_of(project, finding), finding) for finding in findings)


def _findings(project: str, grammar_in: Sequence[str]) -> list[Finding]:
    home = Path.cwd()
    with checkout(project) as tree:
        os.chdir(tree)
        planner = Planner(Resolver(None, True, {"grammar-in": list(grammar_in)} if grammar_in else {}))
        jobs = [planner.job(path, is_named=False) for path in git(tree, "ls-files", "-z").split("\0")[:-1]]
        outcomes = WorkingTree(planner, absolute_folders(["."]), lambda _: []).excuse(
            {job: run(job) for job in jobs}
        )
        os.chdir(home)
    return [finding for outcome in outcomes.values() for finding in outcome.findings]
