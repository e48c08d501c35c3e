"""Count how many of the errors that maintainers mend are found, in edits that were drawn with no filter.

Each is from a random commit whose subject speaks of typos, spelling, grammar or wording. Of the edits
within the lines that it replaced, one was drawn at random. Only the misses of the half for tuning may be
read.
"""

import argparse
import subprocess
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from benchmarks.projects import HERE, clone
from msglint import check_text

LABELS = HERE / "labels" / "edits.tsv"
NO_ERRORS = ("rewording", "other")


class Edit(NamedTuple):
    half: str  # "tuning" or "unread"
    project: str
    commit: str
    path: str
    line: str  # Before the commit.
    start: str  # The columns of the old text. The end is exclusive.
    end: str
    kind: str


def read_edits() -> list[Edit]:
    return [Edit(*row.split("\t")) for row in LABELS.read_text(encoding="utf-8").splitlines()[1:]]


def old_text(edit: Edit) -> str:
    command = ["git", "-C", str(clone(edit.project)), "show", f"{edit.commit}^:{edit.path}"]
    return subprocess.check_output(command).decode(errors="replace")


def is_found(edit: Edit) -> bool:
    """Whether a finding in the whole file touches the old text, or a word beside the place of a new one."""
    line, start, end = int(edit.line), int(edit.start), int(edit.end)
    return any(
        (one.line, one.column) <= (line, end + 1) and (line, start - 1) <= (one.end_line, one.end_column)
        for one in check_text(old_text(edit), edit.path)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("half", choices=["tuning", "unread"])
    half = parser.parse_args().half
    edits = [edit for edit in read_edits() if edit.half == half and edit.kind != "other"]
    with ProcessPoolExecutor() as pool:
        verdicts = list(pool.map(is_found, edits, chunksize=20))
    total: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for edit, verdict in zip(edits, verdicts, strict=True):
        for kind in [edit.kind] if edit.kind in NO_ERRORS else [edit.kind, "all errors"]:
            total[kind] += 1
            found[kind] += verdict
        if half == "tuning" and not verdict and edit.kind not in NO_ERRORS:
            print(f"missed {edit.kind}: {edit.project} {edit.commit} {edit.path}:{edit.line}")
    for kind, count in total.most_common():
        print(f"{kind}: {found[kind]} of {count} ({found[kind] / count:.0%})")


if __name__ == "__main__":
    main()
