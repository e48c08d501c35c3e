"""Run jobs, on every core when there is enough work to repay starting processes."""

from __future__ import annotations

import os
import sys

from msglint.reports.progress import Progress
from msglint.run.jobs import Job, Outcome, run

START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# The work that a process must have to be worth starting. A spawned one loads Python and msglint anew.
BYTES_A_WORKER = {"fork": 750_000, "spawn": 3_000_000}
BYTES_A_FILE = 2_000  # What opening a file costs, as so many bytes of text.
BATCHES_A_WORKER = 8
MOST_WORKERS = 61  # Windows can wait for no more.


def check_all(
    jobs: list[Job], most_workers: int, progress: Progress, known_digests: dict[str, bytes] | None = None
) -> list[Outcome]:
    """The outcomes, in the order of the jobs. With `most_workers` 0 there may be one a core.

    `known_digests` has, by path, what the cache holds for each job whose result is to be cached.
    """
    known_digests = known_digests or {}
    progress.total = len(jobs)
    workers = _worth_starting(jobs, min(most_workers or _cores(), len(jobs), MOST_WORKERS))
    if workers > 1:
        from msglint.run.workers import check_in_parallel

        batches = _batches(len(jobs), workers)
        return check_in_parallel(jobs, known_digests, batches, workers, START_METHOD, progress)
    outcomes = []
    for job in jobs:
        outcomes.append(run(job, known_digests.get(job.path)))
        progress.done += 1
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


def _batches(count: int, workers: int) -> list[range]:
    """Runs of neighbouring files, which share words. They shrink, so that the workers end together."""
    batches, start = [], 0
    while start < count:
        size = max(
            (count - start) // (workers * BATCHES_A_WORKER), count // (workers * BATCHES_A_WORKER**3), 1
        )
        batches.append(range(start, min(start + size, count)))
        start += size
    return batches
