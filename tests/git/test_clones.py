"""Each kind of clone that CI makes gives the verdict of a full one, or names the cause."""

import os
import random

import pytest

from tests.support import Repository

SLIPS = "cahce adress lenght widht heigth recieve seperate dimesion reblaancing".split()
FOLDERS = ["src", "docs"]
# Each with the words of which one must be said if its verdict differs.
CLONES = {
    ("--bare",): (),
    ("--sparse",): (),
    ("--filter=blob:none",): ("partial clone",),
    ("--filter=blob:none", "--sparse"): ("partial clone",),
    ("--depth=1",): ("shallow",),
    ("--depth=3",): ("shallow",),
    ("--depth=6",): ("shallow",),
}


class History:
    """`main` and `topic` grow from a tree with a baseline, and merge a side branch and one another."""

    def __init__(self, repo, seed):
        self.repo, self.rng, self.count = repo, random.Random(seed), 0
        repo.git("config", "uploadpack.allowFilter", "true")
        repo.write("src/README", "It keeps the folder.\n")
        for _ in range(3):
            self.add_file()
        assert repo.msglint("--write-baseline").returncode == 0
        self.commit()
        repo.git("branch", "side")
        self.grow("main", 3)
        repo.git("branch", "topic")
        self.grow("side", 1, [self.add_file])
        self.grow("main", self.rng.randrange(8))
        self.merge("side")
        self.grow("topic", 2)
        if self.rng.random() < 0.5:
            self.merge(f"main~{self.rng.randrange(2)}")
        self.grow("topic", 2, [self.add_file, self.rename])

    def line(self):
        self.count += 1
        return f"# Step {self.count} needs the {self.rng.choice(SLIPS)} first.\n"

    def any_file(self):
        return self.rng.choice(sorted(self.repo.path.glob("*/*.py"))).relative_to(self.repo.path).as_posix()

    def new_name(self):
        self.count += 1
        return f"{self.rng.choice(FOLDERS)}/file{self.count}.py"

    def add_file(self):
        name = self.new_name()
        self.repo.write(name, "".join(f"x{self.count}_{row} = {row}\n" for row in range(9)) + self.line())

    def add_line(self):
        name = self.any_file()
        self.repo.write(name, self.repo.read(name) + self.line())

    def rename(self):
        name = self.any_file()
        self.repo.write(self.new_name(), self.repo.read(name) + self.rng.choice(["", "y = 1\n"]))
        (self.repo.path / name).unlink()

    def commit(self):
        self.repo.git("add", "--all")
        self.repo.git(
            "commit", "--allow-empty", f"--message=Set the {self.rng.choice([*SLIPS, *FOLDERS * 4])}"
        )

    def grow(self, branch, commits, edits=None):
        self.repo.git("switch", "--quiet", branch)
        for _ in range(commits):
            self.rng.choice(edits or [self.add_file, self.add_line, self.rename])()
            self.commit()

    def merge(self, branch):
        self.repo.run("git", "merge", "--no-ff", "--no-commit", "--strategy-option=ours", branch)
        self.commit()


def verdict(clone, *arguments):
    done = clone.msglint("--format=concise", *arguments)
    assert "Traceback" not in done.stderr
    return (done.returncode, done.stdout), done.stderr


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("FUZZ_ROUNDS", 1))))
def test_every_clone_gives_the_same_verdict_or_names_the_cause(repo, tmp_path, seed):
    History(repo, seed)
    for number, (options, causes) in enumerate(CLONES.items()):
        clone = Repository.cloned(repo, tmp_path / str(number), "--no-single-branch", *options)
        if "--sparse" in options:
            clone.git("sparse-checkout", "set", "src")
        if "--bare" in options:  # It has no configuration, and so no baseline.
            runs = [["--isolated", "--since=main", "--messages"]]
        else:
            clone.git("branch", "main", "origin/main")
            runs = [["--since=main"], ["--since=main", "--messages"], ["--since=HEAD^"], ["src"]]
        for arguments in runs:
            (expected, _), (found, said) = verdict(repo, *arguments), verdict(clone, *arguments)
            assert found == expected or any(cause in said for cause in causes), (options, arguments, said)
