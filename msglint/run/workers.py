"""Worker processes that take batches of jobs in turn, and never outlive the run."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.connection import wait

from msglint.errors import UserError
from msglint.reports.progress import Progress
from msglint.run.jobs import Job, Outcome, run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BATCHES_AHEAD = 2  # With one in hand, a worker never waits for the parent.


def check_in_parallel(
    jobs: list[Job],
    known_digests: dict[str, bytes],
    batches: list[range],
    workers: int,
    start_method: str,
    progress: Progress,
) -> list[Outcome]:
    # Or else a spawned Python would look for its own modules in the folder under check first.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        pipes = [_start(start_method, jobs, known_digests) for _ in range(workers)]
        return _deal(pipes, batches, progress)
    except (EOFError, ConnectionError):
        raise UserError("a worker process died; if memory is short, try --jobs 1") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()


def _start(start_method: str, jobs: list[Job], known_digests: dict[str, bytes]) -> Any:
    context: Any = multiprocessing.get_context(start_method)
    ours, theirs = context.Pipe()
    if start_method == "spawn" and sys.platform != "win32":
        from multiprocessing import resource_tracker

        # The first spawn would start this helper, which lets held interrupts through again.
        resource_tracker.ensure_running()
    # A new process must not see Ctrl-C before it has had the time to ignore it.
    try:
        _hold_interrupts(True)
        context.Process(target=_work, args=(theirs, jobs, known_digests)).start()
    finally:
        _hold_interrupts(False)
    theirs.close()
    return ours


def _hold_interrupts(hold: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, [signal.SIGINT])


def _deal(pipes: list[Any], batches: list[range], progress: Progress) -> list[Outcome]:
    waiting = iter(batches)
    for pipe, batch in zip(pipes * BATCHES_AHEAD, waiting, strict=False):
        pipe.send(batch)
    done: dict[range, list[Outcome]] = {}
    while len(done) < len(batches):
        ready: list[Any] = wait(pipes)
        for pipe in ready:
            batch, outcomes = pipe.recv()
            done[batch] = outcomes
            progress.done += len(batch)
            if next_batch := next(waiting, None):
                pipe.send(next_batch)
    return [outcome for batch in batches for outcome in done[batch]]


def _work(pipe: Any, jobs: list[Job], known_digests: dict[str, bytes]) -> None:
    gc.disable()
    # Ctrl-C is the parent's to handle. If the parent is killed outright, its workers must end too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while batch := pipe.recv():
            outcomes = [run(job, known_digests.get(job.path)) for job in jobs[batch.start : batch.stop]]
            pipe.send((batch, outcomes))
    except (EOFError, ConnectionError):
        pass


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
