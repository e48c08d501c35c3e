"""What `msglint init` proposes for review: the tree's own terms, and its vendored folders."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict

from msglint.check.planning import Planner
from msglint.check.results import check_with_cache
from msglint.config import content_of
from msglint.config.resolver import Resolver
from msglint.finding import Finding
from msglint.fix.definitions import defined_names
from msglint.fix.ownership import folders_with_own_licence
from msglint.git import files
from msglint.text.paths import is_vendor_folder
from msglint.text.words import word_pattern

FEWEST_NAMES = 3
OWN_SPELLING = 4  # A term is in this many times as many names as the word that it looks like.
Proposals = dict[str, str]  # Each with its reason.


def propose() -> dict[str, Proposals]:
    """By key of the configuration. Only what would silence a finding is proposed."""
    planner = Planner(Resolver(None, False, {}))
    paths = files.expand(["."])
    planner.foresee(paths)
    jobs = [planner.job(path, is_named=False) for path in paths]
    outcomes = check_with_cache(jobs, 0, shows_progress=True)
    checked = [job.path for job, one in zip(jobs, outcomes, strict=True) if not (one.skipped or one.error)]
    findings = [finding for outcome in outcomes for finding in outcome.findings]
    folders = _vendored_folders([job.path for job in jobs])
    counts = Counter(next(filter(one.path.startswith, folders), "") for one in findings)
    foreign = tuple(folders)
    return {
        "allow": _own_terms(
            [path for path in checked if not path.startswith(foreign)],
            [finding for finding in findings if not finding.path.startswith(foreign)],
        ),
        "exclude": {
            "/" + re.sub(r"[*?\[\\]", r"\\\g<0>", folder): f"{reason}; findings: {counts[folder]}"
            for folder, reason in folders.items()
            if counts[folder]
        },
    }


def _vendored_folders(paths: list[str]) -> Proposals:
    """The outermost ones."""
    found = {
        f"{files.relative(one)}/": "it has a licence of its own"
        for one in folders_with_own_licence(paths, os.getcwd())
    }
    for folder in {os.path.dirname(path) for path in paths}:
        names = folder.split("/")
        for depth, name in enumerate(names, 1):
            if is_vendor_folder(name):
                found["/".join(names[:depth]) + "/"] = "its name says so"
    outermost: Proposals = {}
    for folder in sorted(found):
        if not folder.startswith(next(reversed(outermost), "\0")):
            outermost[folder] = found[folder]
    return outermost


def _own_terms(paths: list[str], findings: list[Finding]) -> Proposals:
    """A misspelling gets copied too, but then the tree also names things by the right word."""
    suspects = {one.text.lower(): one for one in findings if one.rule in ("misspelling", "near-miss")}
    if not suspects:
        return {}
    in_paths = _names_by_word({name for path in paths for name in path.split("/")})
    in_definitions = _names_by_word(
        {name for path in paths for name in defined_names(content_of(path) or b"")}
    )
    terms = {}
    for word, finding in sorted(suspects.items()):
        uses = len(in_paths[word]) + len(in_definitions[word])
        rights = [right.lower() for right in finding.suggestions[:1]]
        uses_of_right = sum(len(in_paths[right]) + len(in_definitions[right]) for right in rights)
        # A word that is known as a misspelling needs a file or a folder to be named for it.
        is_chosen = finding.rule == "near-miss" or bool(in_paths[word])
        if is_chosen and uses >= max(FEWEST_NAMES, OWN_SPELLING * uses_of_right):
            terms[word] = (
                f"in {uses} names, such as {min(in_paths[word] or in_definitions[word], key=_plainness)}"
            )
    return terms


def _plainness(name: str) -> tuple[int, str]:
    return len(name), name


def _names_by_word(names: set[str]) -> defaultdict[str, set[str]]:
    by_word = defaultdict(set)
    for name in names:
        for word in word_pattern().findall(name):
            by_word[word.lower()].add(name)
    return by_word
