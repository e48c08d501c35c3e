"""Count how many of the errors that maintainers mend are found, in edits that were drawn with no filter.

Each is from a random commit whose subject speaks of typos, spelling, grammar or wording. Of the edits
within the lines that it replaced, one was drawn at random. Only the misses of the half for tuning may be
read.
"""

import argparse
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.checkers import CHECKERS, Hit
from benchmarks.projects import HERE, clone, git
from benchmarks.results import record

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


def is_found(edit: Edit, text: str, hits: list[Hit]) -> bool:
    """Whether a finding touches the old text, or a word beside the place of a new one."""
    line_start = sum(len(line) + 1 for line in text.split("\n")[: int(edit.line) - 1])
    start, end = line_start + int(edit.start) - 1, line_start + int(edit.end) - 1
    for hit in hits:
        reach = text[max(start - 1 - len(hit.text), 0) : end + 1 + len(hit.text)]
        if hit.line <= int(edit.line) <= hit.line + hit.text.count("\n") and hit.text in reach:
            return True
    return False


def hits_in(texts: list[str], edits: list[Edit], checker: str) -> dict[int, list[Hit]]:
    """Each file is checked whole, as it stood before the edit, and as a project of its own."""
    hits = defaultdict(list)
    with TemporaryDirectory() as folder:
        for number, (text, edit) in enumerate(zip(texts, edits, strict=True)):
            file = Path(folder, str(number), edit.path.replace("/.", "/").lstrip("."))
            file.parent.mkdir(parents=True)
            file.write_bytes(text.encode())
            git(Path(folder), "init", "--quiet", str(number))
        for hit in CHECKERS[checker](Path(folder)):
            hits[int(hit.path.partition("/")[0])].append(hit)
    return hits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("half", choices=["tuning", "unread"])
    half = parser.parse_args().half
    edits = [edit for edit in read_edits() if edit.half == half and edit.kind != "other"]
    texts = list(map(old_text, edits))
    total = Counter(kind for edit in edits for kind in _kinds_of(edit))
    found: Counter[tuple[str, str]] = Counter()
    for checker in CHECKERS:
        hits = hits_in(texts, edits, checker)
        for number, edit in enumerate(edits):
            if is_found(edit, texts[number], hits[number]):
                found.update((kind, checker) for kind in _kinds_of(edit))
            elif (half, checker) == ("tuning", "msglint") and edit.kind not in NO_ERRORS:
                print(f"missed {edit.kind}: {edit.project} {edit.commit} {edit.path}:{edit.line}")
    for kind, count in total.most_common():
        print(f"{kind}, of {count}:", ", ".join(f"{name} {found[kind, name]}" for name in CHECKERS))
        if half == "unread":
            record(f"edits: {kind}", {name: 100 * found[kind, name] / count for name in CHECKERS}, "%")


def _kinds_of(edit: Edit) -> list[str]:
    return [edit.kind] if edit.kind in NO_ERRORS else [edit.kind, "all errors"]


if __name__ == "__main__":
    main()
