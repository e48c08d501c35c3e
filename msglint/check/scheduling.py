"""Run jobs, on every core when there is enough work to repay starting processes."""

from __future__ import annotations

import os
import sys

from msglint.check.jobs import Job, Outcome, run
from msglint.errors import SlowPatternError
from msglint.report.progress import Progress
from msglint.settings import Settings
from msglint.startup.function_tools import partial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# The work that a process must have to be worth starting. A spawned one loads Python and msglint anew.
BYTES_A_WORKER = {"fork": 750_000, "spawn": 3_000_000}
BYTES_A_FILE = 2_000  # What opening a file costs, as so many bytes of text.
FILES_A_SIFTER = {"fork": 300, "spawn": 3000}
MOST_BATCHES = 1000  # Small ones let the workers end together. The numbers of so many fit into any pipe.
MOST_WORKERS = 61  # Windows can wait for no more.


def check_all(
    jobs: list[Job],
    most_workers: int,
    shows_progress: bool = False,
    known_digests: dict[str, bytes] | None = None,
) -> list[Outcome]:
    """The outcomes, in the order of the jobs. With `most_workers` 0 there may be one a core.

    `known_digests` has, by path, what the cache holds for each job whose result is to be cached.
    """
    check = partial(_check_batch, jobs, known_digests or {}, {})
    workers = _worth_starting(jobs, min(most_workers or _cores(), len(jobs), MOST_WORKERS))
    return _in_batches(check, len(jobs), workers, shows_progress)


def sift(test: Callable[[range], list[Outcome]], count: int, most_workers: int) -> list[Outcome]:
    """Have so many files read for something lighter than a check."""
    workers = min(most_workers or _cores(), count // FILES_A_SIFTER[START_METHOD], MOST_WORKERS)
    return _in_batches(test, count, workers, shows_progress=False)


def _in_batches(
    check: Callable[[range], list[Outcome]], count: int, workers: int, shows_progress: bool
) -> list[Outcome]:
    size = count // MOST_BATCHES + 1
    batches = [range(start, min(start + size, count)) for start in range(0, count, size)]
    progress = Progress(count, shows_progress)
    if workers > 1 and START_METHOD == "fork":
        from msglint.check.forking import check_in_forks

        return check_in_forks(check, batches, workers, progress)
    if workers > 1:
        from msglint.check.spawning import check_in_new_processes

        return check_in_new_processes(check, batches, workers, progress)
    outcomes = []
    with progress:
        for batch in batches:
            outcomes += check(batch)
            progress.done = batch.stop
    return outcomes


def _check_batch(
    jobs: list[Job], known_digests: dict[str, bytes], given_up: dict[Settings | None, Outcome], batch: range
) -> list[Outcome]:
    """Settings with a pattern that is too slow are not tried on file after file."""
    outcomes = []
    for job in jobs[batch.start : batch.stop]:
        try:
            outcomes.append(given_up.get(job.settings) or run(job, known_digests.get(job.path)))
        except SlowPatternError as error:
            given_up[job.settings] = Outcome(error="not checked, since a pattern takes too long")
            outcomes.append(Outcome(error=str(error)))
    return outcomes


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _weight(job: Job) -> int:
    if job.change:
        return BYTES_A_FILE + job.change.added_bytes()
    try:
        return BYTES_A_FILE + os.lstat(job.path).st_size if job.settings else 0
    except OSError:
        return 0


def _worth_starting(jobs: list[Job], most: int) -> int:
    """Weighing stops as soon as there is work for them all, since it holds every one of them up."""
    if most <= 1:
        return 0
    weight = 0
    for job in jobs:
        weight += _weight(job)
        if weight >= most * BYTES_A_WORKER[START_METHOD]:
            return most
    return weight // BYTES_A_WORKER[START_METHOD]
