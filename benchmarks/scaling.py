"""Show that time and memory grow no faster than the input: each shape at one size, and at ten times it."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.projects import checkout, git

MEGABYTE = 1_000_000
SENTENCE = "the cache is flushed when a reader closes it, "
SOURCE = '// Flush the cache of reader {0}.\nint flush_{0}() {{ return log("the cache is full"); }}\n'
Shape = Callable[[Path, int], list[str]]  # Fills a folder at a scale, and gives msglint's arguments.


def one_file(start: str, unit: str, count: int, end: str = "") -> Shape:
    def write(folder: Path, scale: int) -> list[str]:
        # In segments, since a child process is charged with the peak memory of its parent.
        with open(folder / "a.c", "w", encoding="utf-8") as file:
            file.writelines([start, *[unit * count] * scale, end])
        return ["."]

    return write


def copies_of_tvm(folder: Path, scale: int) -> list[str]:
    with checkout("tvm") as tree:
        for copy in range(scale):
            shutil.copytree(tree, folder / str(copy), symlinks=True, ignore=shutil.ignore_patterns(".git"))
    git(folder, "init", "--quiet")
    return ["."]


def big_commit(folder: Path, scale: int) -> list[str]:
    for number in range(500 * scale):
        (folder / f"{number}.c").write_text(SOURCE.format(number) * 50, encoding="utf-8")
    git(folder, "init", "--quiet")
    git(folder, "add", ".")
    return ["--staged"]


REPEATS = 2 * MEGABYTE // len(SENTENCE)
SHAPES: dict[str, Shape] = {
    "tree of 40 MB": copies_of_tvm,
    "commit of 500 files": big_commit,
    "line of 2 MB": one_file("// ", SENTENCE, REPEATS, "the the cahce"),
    "word of 2 MB": one_file("// ", "a", 2 * MEGABYTE),
    "unclosed string of 2 MB": one_file('log("', SENTENCE, REPEATS, "dims is empty"),
    "unclosed comment of 2 MB": one_file("/* ", SENTENCE + "\n", REPEATS, "the cahce"),
    "10,000 findings": one_file("", '// the cahce\nlog("dims is empty");\n', 5000),
    "10,000 findings on a line": one_file("// ", "the cahce and the the ", 5000),
}


def measure(shape: Shape, scale: int) -> tuple[float, float]:
    """The seconds, and the megabytes of the largest process, in the fastest of three runs."""
    with TemporaryDirectory() as folder:
        command = ["msglint", "--isolated", "--no-cache", *shape(Path(folder), scale)]
        return min(run(command, folder) for _ in range(3))


def run(command: list[str], folder: str) -> tuple[float, float]:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{' '.join(command)} failed")
    return time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MEGABYTE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a part of the name of a shape")
    only = parser.parse_args().only
    for name, shape in SHAPES.items():
        if only in name:
            (seconds, memory), (more_seconds, more_memory) = measure(shape, 1), measure(shape, 10)
            print(
                f"{name:28}{seconds:6.2f} s ->{more_seconds:6.2f} s ({more_seconds / seconds:4.1f} x)"
                f"{memory:7.0f} MB ->{more_memory:5.0f} MB ({more_memory / memory:3.1f} x)"
            )


if __name__ == "__main__":
    main()
