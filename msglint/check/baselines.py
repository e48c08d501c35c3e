"""Hold findings against their baselines, and carry out `--write-baseline`."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Sequence

from msglint.check.jobs import Job, Outcome, run
from msglint.config import baseline
from msglint.config.baseline import Entries, Entry, Key, absolute, mark_of
from msglint.config.renames import Renames
from msglint.config.resolver import Resolver
from msglint.errors import UserError
from msglint.finding import Finding
from msglint.git.blobs import not_checked_out
from msglint.git.files import path_from, relative
from msglint.report.grouped import plain
from msglint.report.terminal import counted, inert, tell
from msglint.rules import FILE_NAME, UNUSED
from msglint.startup.function_tools import cache

REWRITE = "run `msglint --write-baseline`"


@cache
def _from_folder(baseline_path: str, folder: str) -> str:
    """What the paths in a folder start with, as the baseline has them."""
    path = path_from(os.path.dirname(baseline_path), f"{folder}/" if folder else ".")
    return "" if path == "." else path.removesuffix("/") + "/"


def _stored_path(baseline_path: str, path: str) -> str:
    folder, _, name = path.rpartition("/")
    return _from_folder(baseline_path, folder) + name


def _by_key(baseline_path: str, findings: Sequence[Finding]) -> dict[Key, list[Finding]]:
    by_key = defaultdict(list)
    for one in findings:
        # A folder's name is not that of whichever file it is reported with.
        path = one.excerpt + "/" if one.rule == FILE_NAME else one.path
        by_key[_stored_path(baseline_path, path), plain(one.text)].append(one)
    return by_key


def _keys_by_line(entries: Entries) -> dict[tuple[str, str], list[Key]]:
    by_line = defaultdict(list)
    for key, entry in entries.items():
        for mark in set(entry.marks):
            by_line[key[0], mark].append(key)
    return by_line


class Baselines:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._entries = cache(baseline.read)
        self._renames = cache(lambda path: Renames(path, self._entries(path)))
        self._keys_by_line = cache(lambda path: _keys_by_line(self._entries(path)))
        self._found: defaultdict[str, Counter[Key]] = defaultdict(Counter)

    def excuse(self, job: Job, outcome: Outcome) -> Outcome:
        """The outcome without its old findings."""
        if not (outcome.findings and (path := self._baseline_of(job))):
            return outcome
        entries, by_key = self._entries(path), _by_key(path, outcome.findings)
        for key in [key for key in by_key if key not in entries]:
            if old_key := self._renames(path).old_key(key, by_key[key]):
                entries[key] = entries.pop(old_key)
        self._take_over_marks(path, by_key)
        in_file = by_key
        if job.change and any(key in entries for key in by_key):
            # Only the whole file tells a line that moved from one more occurrence.
            whole = (
                [*outcome.findings, *outcome.excused] if job.whole else run(job.replace(whole=True)).findings
            )
            in_file = by_key | _by_key(path, whole)
        new: set[Finding] = set()
        for key, findings in by_key.items():
            marks = entries[key].marks if key in entries else []
            self._found[path][key] = len(in_file[key])
            if (excess := len(in_file[key]) - len(marks)) > 0:
                new.update(_newest(findings, marks, excess))
        return outcome.keeping(new)

    def _take_over_marks(self, path: str, by_key: dict[Key, list[Finding]]) -> None:
        """Another release may have recorded the same error with more or fewer of the words around it."""
        entries = self._entries(path)
        found = {(key, mark_of(one)) for key, some in by_key.items() for one in some}
        recorded = {(key, mark) for key in by_key.keys() & entries.keys() for mark in entries[key].marks}
        for key, mark in sorted(found - recorded):
            for old in self._keys_by_line(path).get((key[0], mark), ()):
                is_spare = (old, mark) not in found and old in entries and mark in entries[old].marks
                if is_spare and set(key[1].split()) & set(old[1].split()):
                    entries[old].marks.remove(mark)
                    entries.setdefault(key, Entry(entries[old].rule, entries[old].line)).marks.append(mark)
                    break

    def _baseline_of(self, job: Job) -> str:
        """A file with no configuration, as outside the project, is recorded in the current folder's."""
        if not job.settings or job.is_commit_message:
            return ""
        has_config = job.settings.baseline or self._resolver.config_of(job.path)
        return job.settings.baseline if has_config else self._resolver.settings_here().baseline

    def stale(self, jobs: list[Job], folders: tuple[str, ...]) -> list[Finding]:
        """The entries that allow more than this run found, among the files that it covered."""
        findings = []
        paths = {job.settings.baseline for job in jobs if job.settings and UNUSED in job.settings.rules}
        for path in paths - {""}:
            entries = self._entries(path)
            for key in _covered_keys(path, entries, jobs, folders):
                if (gone := len(entries[key].marks) - self._found[path][key]) > 0:
                    findings.append(_stale_finding(path, key, entries[key].line, gone))
        return findings


def _covered_keys(
    baseline_path: str, entries: Entries, jobs: list[Job], folders: tuple[str, ...]
) -> list[Key]:
    """Those whose files this run has seen, or knows to be gone."""
    named = {_stored_path(baseline_path, job.path) for job in jobs}
    absent = not_checked_out() if entries else set()
    covered = []
    for key in entries:
        path = absolute(baseline_path, key[0])
        is_unseen = path in absent and not os.path.lexists(path)
        if not is_unseen and (key[0].rstrip("/") in named or path.startswith(folders)):
            covered.append(key)
    return covered


def _stale_finding(baseline_path: str, key: Key, line: int, gone: int) -> Finding:
    file, text = key
    message = f"{file} has {gone} fewer of `{text}` than this allows; {REWRITE}"
    return Finding(relative(baseline_path), line, 1, line, 1, UNUSED, text, [], None, message, excerpt=text)


def _newest(findings: list[Finding], marks: list[str], count: int) -> list[Finding]:
    """Those on lines that the baseline does not know, and then the last."""
    left = Counter(marks)
    known: list[Finding] = []
    unknown: list[Finding] = []
    for finding in findings:
        mark = mark_of(finding)
        if left[mark] > 0:
            known.append(finding)
        else:
            unknown.append(finding)
        left[mark] -= 1
    return (known + unknown)[-count:]


def write(
    chosen: str,
    config: str | None,
    resolver: Resolver,
    jobs: list[Job],
    findings: list[Finding],
    folders: tuple[str, ...],
) -> None:
    """Entries for what this run did not cover stay."""
    from msglint.config import editor

    config = os.path.abspath(config) if config else editor.nearest_config()
    beside_config = os.path.join(os.path.dirname(config), baseline.DEFAULT_NAME)
    path = os.path.abspath(chosen) if chosen else resolver.settings_here().baseline or beside_config
    if os.path.isdir(path):
        raise UserError(f"{chosen} is a folder; name the paths to check before --write-baseline")
    entries: Entries = baseline.read(path) if os.path.exists(path) else {}
    for key in _covered_keys(path, entries, jobs, folders):
        del entries[key]
    findings = [one for one in findings if one.rule != UNUSED and os.path.abspath(one.path) != path]
    for key, some in _by_key(path, findings).items():
        entries[key] = Entry(some[0].rule)
        entries[key].marks = list(map(mark_of, some))
    baseline.write(path, entries)
    # A folder with a configuration of its own takes no key from the one above.
    with_findings = {one.path for one in findings}
    lacking = {
        job.path
        for job in jobs
        if job.path in with_findings and job.settings and job.settings.baseline != path
    }
    configs = {resolver.config_of(file) or config for file in lacking}
    if resolver.settings_here().baseline != path:
        configs.add(config)
    for one in sorted(configs):
        editor.set_text(one, "baseline", path_from(os.path.dirname(one), path))
        tell(inert(f"Named it in {relative(one)}."))
    count = sum(len(entry.marks) for entry in entries.values())
    recorded = f"Recorded {counted(count, 'finding')} in {relative(path)}."
    to_commit = "it with the configuration" if configs else "it"
    tell(inert(f"{recorded} Commit {to_commit}; later runs report only others."))
