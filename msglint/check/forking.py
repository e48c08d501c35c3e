"""Share the jobs among copies of this process. Importing `multiprocessing` would add a sixth to a small tree.

Each process, this one too, has a pipe with the numbers of a run of batches, since neighbouring files share
words. When that is empty, it takes from the others' pipes.
"""

from __future__ import annotations

import _thread
import marshal
import os
import signal
import sys
from itertools import pairwise

from msglint.check.jobs import Outcome, WorkerDiedError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import NoReturn

    from msglint.report.progress import Progress

assert sys.platform != "win32"

NUMBER_BYTES = 2


def check_in_forks(
    check: Callable[[range], list[Outcome]], batches: list[range], processes: int, progress: Progress
) -> list[Outcome]:
    edges = [len(batches) * share // processes for share in range(processes + 1)]
    queues = [_queue_of(range(start, end)) for start, end in pairwise(edges)]
    lifeline, lifeline_end = os.pipe()
    workers: dict[int, int] = {}  # Each process, with the pipe of its outcomes.
    done: dict[int, list[Outcome]] = {}
    try:
        # Ctrl-C is this process's to handle, so the others are born with it held, and never let it through.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        for own in range(1, processes):
            results, results_end = os.pipe()
            process = os.fork()
            if not process:
                os.close(lifeline_end)
                _work(check, batches, queues[own:] + queues[:own], lifeline, results_end)
            os.close(results_end)
            workers[process] = results
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        with progress:  # Only now, since it is unsafe to fork while its thread runs.
            for number in _taken_from(queues):
                done[number] = check(batches[number])
                # The others keep pace, more or less.
                progress.done = min(progress.done + processes * len(batches[number]), progress.total)
            for process in list(workers):
                done |= _outcomes_from(workers[process])
                os.close(workers.pop(process))
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])  # A fork may have failed.
        for process in workers:
            os.kill(process, signal.SIGKILL)
        for pipe in *queues, lifeline, lifeline_end, *workers.values():
            os.close(pipe)
    return [outcome for number in range(len(batches)) for outcome in done[number]]


def _queue_of(numbers: range) -> int:
    queue, end = os.pipe()
    os.write(end, b"".join(number.to_bytes(NUMBER_BYTES, "little") for number in numbers))
    os.close(end)
    return queue


def _taken_from(queues: list[int]) -> Iterator[int]:
    for queue in queues:
        while number := os.read(queue, NUMBER_BYTES):
            yield int.from_bytes(number, "little")


def _outcomes_from(results: int) -> dict[int, list[Outcome]]:
    try:
        with open(results, "rb", closefd=False) as stream:
            packed = marshal.loads(stream.read())
    except EOFError:
        raise WorkerDiedError from None
    return {number: list(map(Outcome.unpack, some)) for number, some in packed.items()}


def _work(
    check: Callable[[range], list[Outcome]],
    batches: list[range],
    queues: list[int],
    lifeline: int,
    results: int,
) -> NoReturn:
    try:
        _thread.start_new_thread(_exit_with_parent, (lifeline,))
        packed = {number: list(map(Outcome.pack, check(batches[number]))) for number in _taken_from(queues)}
        with open(results, "wb") as stream:
            stream.write(marshal.dumps(packed))
    except Exception:
        sys.excepthook(*sys.exc_info())  # A bug. The parent will say that this process died.
    finally:
        os._exit(0)


def _exit_with_parent(lifeline: int) -> None:
    """It may be killed outright."""
    os.read(lifeline, 1)
    os._exit(1)
