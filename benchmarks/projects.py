"""The public projects that the benchmarks use, each at a pinned commit."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
PINS = dict(line.split() for line in (HERE / "projects.tsv").read_text(encoding="utf-8").splitlines())
BY_NAME = {project.partition("/")[2]: project for project in PINS}
CLONES = os.environ.get("MSGLINT_CLONES", "clones/{owner}+{name}")


def git(folder: Path, *words: str) -> str:
    return subprocess.check_output(["git", "-C", folder, *words], text=True)


def clone(name: str) -> Path:
    owner = BY_NAME[name].partition("/")[0]
    path = Path(CLONES.format(owner=owner, name=name)).resolve()
    if not path.exists():
        subprocess.run(["git", "clone", "--bare", f"https://github.com/{owner}/{name}", path], check=True)
    return path


@contextmanager
def checkout(name: str) -> Iterator[Path]:
    """A scratch work tree. A file that the clone lacks is named by git, and left out."""
    with TemporaryDirectory() as folder:
        tree = Path(folder, name)
        git(Path(folder), "clone", "--quiet", "--shared", "--no-checkout", str(clone(name)), name)
        git(tree, "reset", "--quiet", PINS[BY_NAME[name]])
        subprocess.run(["git", "checkout-index", "--all", "--index"], cwd=tree)
        yield tree
