"""Tell whether a shallow clone has enough history to know which commits a branch adds."""

from __future__ import annotations

from msglint import git

FETCH_MORE = "fetch more history, as with `git fetch --unshallow` or `fetch-depth: 0`"


def is_shallow() -> bool:
    return git.text("rev-parse", "--is-shallow-repository") == "true"


def parents_of(commit: str) -> list[str]:
    """Also those that a shallow clone hides."""
    headers = git.text("cat-file", "commit", commit).partition("\n\n")[0]
    return [line.split()[1] for line in headers.split("\n") if line.startswith("parent ")]


def is_range_sure(base: str, tip: str) -> bool:
    """Whether `base..tip`, and so their merge base, is what a full clone would give.

    The base may reach a commit of the range by a way that the clone lacks, as when it has merged an old
    branch. That cannot be if each end of the base's history lies below all the first commits of the range.
    """
    if not is_shallow():
        return True
    if _is_cut(f"{base}..{tip}"):
        return False
    rows = [line.split() for line in git.text("rev-list", "--parents", f"{base}..{tip}").splitlines()]
    added = {commit for commit, *_ in rows}
    first = [commit for commit, *parents in rows if added.isdisjoint(parents)]
    return not any(_is_cut(f"{commit}..{base}") for commit in first)


def _is_cut(commits: str) -> bool:
    """Where a shallow clone ends, a commit seems to have no parents."""
    return any(map(parents_of, git.text("rev-list", "--max-parents=0", commits).split()))
