"""Score msglint beside typos and codespell.

recall      the fixes that the maintainers of nine projects made, listed in cases/
grammar     the wrong messages listed in labels/
precision   how many of today's findings in the blind projects are labelled real; it shows none of them
codespell   how msglint treats the words of codespell's dictionary
"""

import argparse
import json
import re
import subprocess
from collections import Counter, defaultdict
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import checkers
from benchmarks.checkers import CHECKERS
from benchmarks.projects import HERE, checkout, clone, git
from benchmarks.results import record

FIRST_RIGHT = "first suggestion right"
WORDS_A_FILE = 500


def write_cases(folder: Path) -> list[tuple[str, dict[str, Any]]]:
    """Each case, with the whole file as it stood before the fix."""
    cases = []
    paths: dict[str, str] = {}
    for listing in sorted((HERE / "cases").glob("*.jsonl")):
        source = clone(listing.stem.partition("+")[2])
        for case in map(json.loads, listing.read_text(encoding="utf-8").splitlines()):
            blob = f"{case['commit']}^:{case['path']}"
            if blob not in paths:
                paths[blob] = f"{len(paths)}/{Path(case['path']).name.lstrip('.')}"
                file = folder / paths[blob]
                file.parent.mkdir()
                git(file.parent, "init", "--quiet")  # Or the versions of one file would make a slip a term.
                file.write_bytes(subprocess.check_output(["git", "-C", source, "cat-file", "blob", blob]))
            cases.append((paths[blob], case))
    return cases


def recall(folder: Path) -> None:
    cases = write_cases(folder)
    totals = Counter(case["kind"] for _, case in cases)
    totals[FIRST_RIGHT] = totals["spelling"]
    found: Counter[tuple[str, str]] = Counter()
    for name, checker in CHECKERS.items():
        by_line = defaultdict(list)
        for hit in checker(folder):
            by_line[hit.path, hit.line].append(hit)
        for path, case in cases:
            wrong = set(case["wrong"].split())
            hits = [
                h for h in by_line[path, case["line"]] if wrong & set(re.findall("[a-z']+", h.text.lower()))
            ]
            found[case["kind"], name] += bool(hits)
            if hits and case["kind"] == "spelling":
                found[FIRST_RIGHT, name] += "".join(hits[0].suggestions[:1]).lower() == case["right"]
    for kind, total in totals.items():
        record(
            f"recall: {kind}", {name: 100 * found[kind, name] / total for name in CHECKERS}, f"% of {total}"
        )


def read_labels(name: str) -> list[list[str]]:
    return [row.split("\t") for row in (HERE / "labels" / name).read_text(encoding="utf-8").splitlines()[1:]]


def precision(_: Path) -> None:
    verdicts = {(row[0], _spaced(row[4])): row[5] for row in read_labels("blind-findings.tsv")}
    rules: dict[tuple[str, str], str] = {}
    for project in sorted({project for project, _ in verdicts}):
        with checkout(project) as tree:
            for hit in checkers.msglint(tree):
                rules.setdefault((project, _spaced(hit.text)), hit.rule)
    labelled = [key for key in rules if key in verdicts]
    real = Counter(rules[key] for key in labelled if verdicts[key] == "real")
    print(f"{real.total()} of {len(labelled)} are real; {len(rules) - len(labelled)} have no label")
    for rule, count in Counter(rules[key] for key in labelled).most_common():
        print(f"  {rule:20}{real[rule]:5} of {count}")


def _spaced(text: str) -> str:
    return " ".join(text.lower().split())


def grammar(_: Path) -> None:
    errors = read_labels("grammar-errors.tsv")
    words: defaultdict[tuple[str, str, int], set[str]] = defaultdict(set)
    for project in {error[0] for error in errors}:
        with checkout(project) as tree:
            for hit in checkers.msglint(tree):
                if hit.rule != "punctuation":
                    words[project, hit.path, hit.line] |= _words_of(hit.text)
    messages = {(project, path, first) for project, path, first, *_ in errors}
    found = {
        (project, path, first)
        for project, path, first, last, wrong in errors
        if any(words[project, path, line] & _words_of(wrong) for line in range(int(first), int(last) + 1))
    }
    print(f"msglint finds {len(found)} of {len(messages)} wrong messages")


def _words_of(text: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z']+|[A-Z]+(?![a-z])", text)}


def flagged_in_comments(words: set[str], folder: Path) -> set[str]:
    listed = sorted(words)
    folder.mkdir()
    for start in range(0, len(listed), WORDS_A_FILE):
        comments = (f"/* note {word} here */\n" for word in listed[start : start + WORDS_A_FILE])
        (folder / f"{start}.c").write_text("".join(comments), encoding="utf-8")
    return {listed[int(Path(hit.path).stem) + hit.line - 1] for hit in checkers.msglint(folder)}


def codespell(folder: Path) -> None:
    lines = (files("codespell_lib") / "data" / "dictionary.txt").read_text(encoding="utf-8").splitlines()
    entries = dict(line.split("->") for line in lines)
    caught = flagged_in_comments(set(entries), folder / "wrong")
    print(f"msglint catches {len(caught):,} of {len(entries):,} entries ({len(caught) / len(entries):.1%})")
    # After the last of several corrections comes a remark, or nothing.
    corrections = {word.strip() for right in entries.values() for word in right.split(",")[:-1] or [right]}
    flagged = flagged_in_comments(corrections, folder / "right")
    print(f"It flags {len(flagged)} of {len(corrections):,} corrections:", ", ".join(sorted(flagged)))


def main() -> None:
    measures = {measure.__name__: measure for measure in (recall, grammar, precision, codespell)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=measures)
    with TemporaryDirectory() as folder:
        measures[parser.parse_args().what](Path(folder))


if __name__ == "__main__":
    main()
