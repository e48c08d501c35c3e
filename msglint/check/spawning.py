"""Where forking is not safe or possible, new processes take the batches. None outlives the run."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.connection import wait

from msglint.check.jobs import Outcome, WorkerDiedError
from msglint.report.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BATCHES_AHEAD = 2  # With one in hand, a worker never waits for the parent.


def check_in_new_processes(
    check: Callable[[range], list[Outcome]], batches: list[range], workers: int, progress: Progress
) -> list[Outcome]:
    # Or else a spawned Python would look for its own modules in the folder under check first.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        pipes = [_start(check) for _ in range(workers)]
        with progress:
            return _deal(pipes, batches, progress)
    except (EOFError, ConnectionError):
        raise WorkerDiedError from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()


def _start(check: Callable[[range], list[Outcome]]) -> Any:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        # The first spawn would start this helper, which lets held interrupts through again.
        resource_tracker.ensure_running()
    # A new process must not see Ctrl-C before it has had the time to ignore it.
    try:
        _hold_interrupts(True)
        context.Process(target=_work, args=(theirs, check)).start()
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
            batch, packed = pipe.recv()
            done[batch] = list(map(Outcome.unpack, packed))
            progress.done += len(batch)
            if next_batch := next(waiting, None):
                pipe.send(next_batch)
    return [outcome for batch in batches for outcome in done[batch]]


def _work(pipe: Any, check: Callable[[range], list[Outcome]]) -> None:
    gc.disable()
    # Ctrl-C is the parent's to handle. If the parent is killed outright, its workers must end too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while batch := pipe.recv():
            pipe.send((batch, list(map(Outcome.pack, check(batch)))))
    except (EOFError, ConnectionError):
        pass


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
