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
BATCHES_A_WORKER = 16
MOST_WORKERS = 61  # Windows can wait for no more.


def check_all(jobs: list[Job], most_workers: int, progress: Progress) -> list[Outcome]:
    """The outcomes, in the order of the jobs. With `most_workers` 0 there may be one a core."""
    progress.total = len(jobs)
    weights = [_weight(job) for job in jobs] if most_workers != 1 else []
    worth_starting = sum(weights) // BYTES_A_WORKER[START_METHOD]
    workers = min(most_workers or _cores(), worth_starting, len(jobs), MOST_WORKERS)
    if workers > 1:
        from msglint.run.workers import check_in_parallel

        return check_in_parallel(jobs, _batches(weights, workers), workers, START_METHOD, progress)
    outcomes = []
    for job in jobs:
        outcomes.append(run(job))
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


def _batches(weights: list[int], workers: int) -> list[range]:
    """Runs of neighbouring files, which share words. They shrink, so that the workers end together."""
    batches, start, weight, left = [], 0, 0, sum(weights)
    smallest = left // (workers * BATCHES_A_WORKER * 4)
    for index, one in enumerate(weights, 1):
        weight += one
        if weight >= max(left // (workers * BATCHES_A_WORKER // 2), smallest) or index == len(weights):
            batches.append(range(start, index))
            start, weight, left = index, 0, left - weight
    return batches
