"""The pinned list of source projects, and their clones."""

import subprocess
from pathlib import Path
from typing import NamedTuple

DICTIONARIES = Path(__file__).parent.parent / "dictionaries"


class Project(NamedTuple):
    repository: str
    commit: str
    licence: str


def pinned_projects() -> list[Project]:
    lines = (DICTIONARIES / "projects.tsv").read_text(encoding="utf-8").splitlines()
    return [Project(*line.split("\t")) for line in lines]


def git(clone: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    command = ["git", "-C", str(clone), *arguments]
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def find_clone(project: Project, pattern: str) -> Path:
    """Return the project's place under `pattern`, cloning it there if need be."""
    owner, name = project.repository.split("/")
    clone = Path(pattern.format(owner=owner, name=name)).expanduser()
    if not clone.exists():
        url = f"https://github.com/{project.repository}.git"
        subprocess.run(["git", "clone", "--bare", "--single-branch", url, str(clone)], check=True)
    if git(clone, "cat-file", "--batch-check", stdin=project.commit.encode()).endswith(b"missing\n"):
        git(clone, "fetch", "origin", project.commit)
    return clone
