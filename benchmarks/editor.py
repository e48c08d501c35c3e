"""Time `msglint-lsp` from a key to its diagnostics, in files of 5,000 lines."""

import statistics
import subprocess
import time
from pathlib import Path

from benchmarks.lsp_client import Client
from benchmarks.projects import checkout

LINES = 5000
TYPED = "Empty the cahce before the the next request comes in"
KINDS = {"tvm": ("py", "cc"), "curl": ("c", "md"), "pytest": ("rst",)}


def longest(tree: Path, ending: str) -> str:
    """The start of the longest files of a kind, so that it is real text."""
    texts = (file.read_text("utf-8", "replace") for file in tree.rglob(f"*.{ending}") if file.is_file())
    lines = [line for text in sorted(texts, key=len, reverse=True)[:20] for line in text.splitlines(True)]
    return "".join(lines[:LINES])


def measure(tree: Path, name: str, text: str) -> None:
    client, uri = Client(tree), (tree / name).as_uri()
    found = len(client.open(uri, text))
    middle = text.index("\n", len(text) // 2)
    times = []
    for length in range(1, len(TYPED) + 1):
        started = time.perf_counter()
        client.change(uri, f"{text[:middle]} {TYPED[:length]}{text[middle:]}")
        times.append(time.perf_counter() - started)
    client.close()
    runs = []
    for _ in range(5):
        started = time.perf_counter()
        subprocess.run(
            ["msglint", "--stdin-filename", name], input=text.encode(), capture_output=True, cwd=tree
        )
        runs.append(time.perf_counter() - started)
    median = statistics.median(times)
    print(
        f"| {tree.name}, `{Path(name).suffix}` | {len(text) // 1000} | {found} | {median * 1000:.0f}"
        f" | {max(times) * 1000:.0f} | {median / statistics.median(runs):.2f} |"
    )


def main() -> None:
    print("| File | KB | Findings | Median in ms | Slowest | Median, beside starting `msglint` |")
    for project, endings in KINDS.items():
        with checkout(project) as tree:
            for ending in endings:
                measure(tree, f"typed.{ending}", longest(tree, ending))


if __name__ == "__main__":
    main()
