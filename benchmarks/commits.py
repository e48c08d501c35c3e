"""Replay real commits of well-kept projects, and count those that msglint would have blocked falsely.

Each project's last commits before its pin are checked as a hook would check them. A commit is blocked falsely
when none of its findings is real, by the verdicts in labels/commits.tsv.
"""

import argparse
import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from benchmarks.accuracy import read_labels
from benchmarks.projects import checkout, git

PROJECTS = "Humanizer hashbrown lark libusb nats.go pinia pyparsing rdoc remark tree-sitter".split()
CHECK = "msglint --isolated --no-cache --format json --since HEAD^".split()


class Pointer(NamedTuple):
    project: str
    commit: str
    path: str
    line: str
    text: str


def replay(project: str, count: int) -> Iterator[list[Pointer]]:
    """The findings of each commit. A comparison reads only git's objects, so only HEAD moves."""
    with checkout(project) as tree:
        for commit in git(tree, "rev-list", "--no-merges", f"-{count}", "HEAD").split():
            git(tree, "update-ref", "--no-deref", "HEAD", commit)
            done = subprocess.run(CHECK, cwd=tree, capture_output=True, encoding="utf-8")
            if done.returncode > 1:
                print(f"not checked: {project} {commit}: {done.stderr.strip()}")
                continue
            rows = map(json.loads, done.stdout.splitlines())
            yield [
                Pointer(project, commit, row["path"], str(row["line"]), " ".join(row["text"].split()))
                for row in rows
            ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="*", default=PROJECTS)
    parser.add_argument("--commits", type=int, default=200, help="how many of each project")
    arguments = parser.parse_args()
    verdicts = {(row[0], row[4].lower()): row[5] for row in read_labels("commits.tsv")}
    with ThreadPoolExecutor(2) as pool:
        replays = list(pool.map(lambda project: list(replay(project, arguments.commits)), arguments.projects))
    totals: Counter[str] = Counter()
    for findings in (commit for commits in replays for commit in commits):
        judged = {one: verdicts.get((one.project, one.text.lower()), "") for one in findings}
        for one in (one for one, verdict in judged.items() if not verdict):
            print("needs a verdict:", *one, sep="\t")
        found = set(judged.values())
        totals["commits"] += 1
        totals["blocked"] += bool(found)
        totals["blocked falsely"] += found == {"false"}
        totals["with any false finding"] += "false" in found
    print(", ".join(f"{count:,} {name}" for name, count in totals.items()))


if __name__ == "__main__":
    main()
