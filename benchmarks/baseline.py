"""Time a tree that has 10,000 findings, with a baseline of them all and with none."""

import subprocess
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.projects import checkout

FINDINGS = 10_000
ROUNDS = 7
WORDS = "cahce recieve adress lenght formated seperate occured".split()  # msglint: ignore


def msglint(tree: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["msglint", "--format", "concise", *arguments], cwd=tree, capture_output=True)


def main() -> None:
    with checkout("tvm") as tree:
        lacking = FINDINGS - msglint(tree).stdout.count(b"\n")
        files = sorted(tree.glob("src/**/*.cc"))
        for number, path in enumerate(islice(cycle(files), lacking)):
            with path.open("a", encoding="utf-8") as file:
                file.write(
                    f"// Note {number} is about the {WORDS[number // len(files) % len(WORDS)]} of it.\n"
                )
        print(msglint(tree, "--write-baseline").stderr.decode().splitlines()[-1])
        time.sleep(2)  # The cache trusts no fresher file.
        for mode in ["--no-cache"], []:
            times: dict[bool, list[float]] = {True: [], False: []}
            for has_baseline in [True, False] * (ROUNDS + 1):
                started = time.perf_counter()
                done = msglint(tree, *mode, *([] if has_baseline else ["--no-baseline"]))
                times[has_baseline].append(time.perf_counter() - started)
                assert done.returncode == (0 if has_baseline else 1)
            with_one, without = (median(times[key][1:]) for key in (True, False))
            name = "without the cache" if mode else "from the cache"
            print(
                f"{name}: {1000 * with_one:.0f} ms against {1000 * without:.0f} ms, {with_one / without:.2f}x"
            )


if __name__ == "__main__":
    main()
