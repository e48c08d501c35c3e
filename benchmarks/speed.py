"""Time msglint beside typos and codespell as whole processes, taking turns in one run.

    commit   stage each of the project's last commits in turn, and check it
    tree     check every file, without and with the cache

The tools come from PATH, and msglint must be installed from a wheel. "python" is msglint's interpreter
doing nothing: the floor for any hook written in Python.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.checkers import FINE_CODES
from benchmarks.projects import BY_NAME, checkout, git
from benchmarks.results import record

COMMITS = 20
PEER_SETTINGS = (".codespellrc", "setup.cfg", "pyproject.toml")
SETTINGS = 'allow = ["hist", "nd"]\nexclude = ["3rdparty/", "*.svg"]\n'
IN_PYTHON = ("env", "MSGLINT_PURE_PYTHON=1", "msglint")
HOOK = "- {{id: {0}, name: {0}, entry: {1}, language: system, require_serial: true}}"
HOOKS = {"msglint": "msglint", "typos": "typos --isolated", "codespell": "codespell", "nothing": "'true'"}


def milliseconds(command: list[str], folder: Path) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    elapsed = time.perf_counter() - start
    if done.returncode not in FINE_CODES.get(command[0], {0}):
        sys.exit(f"{' '.join(command[:6])} exited {done.returncode}")
    return elapsed * 1000


def race(commands: dict[str, list[str]], folder: Path, rounds: int) -> dict[str, float]:
    """The median of each command, after one round to warm up."""
    times = [{name: milliseconds(one, folder) for name, one in commands.items()} for _ in range(rounds + 1)]
    return {name: statistics.median(row[name] for row in times[1:]) for name in commands}


def time_commits(tree: Path, rounds: int) -> dict[str, float]:
    python = str(Path(shutil.which("msglint") or sys.executable).with_name("python"))
    (tree / "msglint.toml").write_text(SETTINGS)
    hooks = tree.parent / "hooks.yaml"
    lines = [f"  {HOOK.format(name, entry)}" for name, entry in HOOKS.items()]
    hooks.write_text("\n".join(["repos:", "- repo: local", "  hooks:", *lines]))
    times = defaultdict(list)
    for commit in git(tree, "rev-list", "--no-merges", f"-{COMMITS}", "HEAD").split():
        git(tree, "reset", "--quiet", "--hard", commit)
        git(tree, "reset", "--quiet", "--soft", "HEAD^")
        files = git(tree, "diff", "--cached", "--name-only", "-z", "--diff-filter=AMR").split("\0")[:-1]
        if not files:
            continue
        commands = {
            "msglint": ["msglint", "--isolated", "--no-cache", "--staged"],
            "msglint, in Python": [*IN_PYTHON, "--isolated", "--no-cache", "--staged"],
            "msglint, configured": ["msglint", "--staged"],
            "typos": ["typos", "--isolated", *files],
            "codespell": ["codespell", *files],
            "python": [python, "-c", "pass"],
        }
        as_hooks = {f"pre-commit: {name}": ["pre-commit", "run", "-c", str(hooks), name] for name in HOOKS}
        for name, value in (race(commands, tree, rounds) | race(as_hooks, tree, rounds=1)).items():
            times[name].append(value)
    figures = {name: statistics.median(values) for name, values in times.items()}
    for name in ("msglint", "msglint, configured", "typos"):
        figures[f"{name}, 90th percentile"] = statistics.quantiles(times[name], n=10)[-1]
    return figures


def time_tree(tree: Path, rounds: int) -> dict[str, float]:
    for name in PEER_SETTINGS:
        (tree / name).unlink(missing_ok=True)
    commands = {
        "msglint": ["msglint", "--isolated", "--no-cache", "."],
        "msglint, in Python": [*IN_PYTHON, "--isolated", "--no-cache", "."],
        "msglint, cached": ["msglint", "--isolated", "."],
        "typos": ["typos", "--isolated", "--format", "brief", "."],
        "codespell": ["codespell", "."],
    }
    return race(commands, tree, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["commit", "tree"])
    parser.add_argument("project", choices=BY_NAME)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    is_commit = options.what == "commit"
    with checkout(options.project) as tree:
        figures = (time_commits if is_commit else time_tree)(tree, options.rounds)
    others = ("typos", "codespell", "python") if is_commit else ("typos", "codespell")
    record(f"{options.what} {options.project}", figures, "ms", others)


if __name__ == "__main__":
    main()
