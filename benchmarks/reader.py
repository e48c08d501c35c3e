"""Time the reader alone: all of a project's text files, already in memory, with every default pattern."""

import argparse
import time

from benchmarks.projects import BY_NAME, checkout, git
from msglint.check.engine import read
from msglint.rules.grammar.pattern_table import wanted_groups
from msglint.settings import DEFAULTS
from msglint.text import encoding, reader
from msglint.text.source import SourceFile

ROUNDS = 5


def files_of(project: str) -> list[SourceFile]:
    files = []
    with checkout(project) as tree:
        for name in git(tree, "ls-files", "-z").split("\0")[:-1]:
            if (tree / name).is_file() and (text := encoding.decode((tree / name).read_bytes())):
                files.append(SourceFile(text, name))
    return files


def seconds(files: list[SourceFile]) -> float:
    wanted = wanted_groups(DEFAULTS.rules, DEFAULTS.grammar_in)
    reader.forget_words()
    start = time.perf_counter()
    for file in files:
        read(file, [(0, len(file.text))], wanted).reading.fingerprint()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", choices=BY_NAME)
    files = files_of(parser.parse_args().project)
    megabytes = sum(len(file.text) for file in files) / 1e6
    fastest = min(seconds(files) for _ in range(ROUNDS))
    print(f"{megabytes:.0f} MB, at {megabytes / fastest:.0f} MB a second")


if __name__ == "__main__":
    main()
