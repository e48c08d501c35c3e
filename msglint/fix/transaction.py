"""Replace many files, all or none: write each beside its place, and only then move them."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msglint.errors import UserError, describe
from msglint.fix.journal import Journal
from msglint.storage import JOURNAL, atomic

ENDINGS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]
Failures = dict[str, str]  # Why each file could not be written.


class Replacement(NamedTuple):
    path: str
    old: bytes
    new: bytes


def replace_all(replacements: list[Replacement], journal: Journal | None) -> Failures:
    """If any file fails, none is changed. Only a kill can fall between two moves: hence the journal."""
    temporaries = {one.path: atomic.temporary_for(one.path) for one in replacements}
    with _signals_held() as received:
        is_ready = False
        try:
            failures = _begin(journal, replacements, temporaries) if journal else {}
            failures = failures or _prepare_all(replacements, temporaries, received)
            if failures or received:
                return failures  # A signal ends the run as this block is left.
            if journal:
                journal.mark_ready()
            is_ready = True
        finally:
            if not is_ready:
                _clear_up(temporaries, journal)
        try:
            for path, temporary in temporaries.items():
                os.replace(temporary, os.path.realpath(path))
        except OSError as error:
            if not journal:
                _clear_up(temporaries, None)
            remedy = "; run `msglint --unsafe-fixes` to finish the renames" if journal else ""
            raise UserError(f"{path} could not be replaced: {describe(error)}{remedy}") from None
        _clear_up({}, journal)
    return {}


def _begin(journal: Journal, replacements: list[Replacement], temporaries: dict[str, str]) -> Failures:
    try:
        journal.begin([(one.path, temporaries[one.path], one.old) for one in replacements])
    except OSError as error:
        return dict.fromkeys(journal.paths, f"{JOURNAL} cannot be written: {describe(error)}")
    return {}


def _prepare_all(
    replacements: list[Replacement], temporaries: dict[str, str], received: list[int]
) -> Failures:
    failures = {}
    for path, old, new in replacements:
        if received:
            break
        try:
            atomic.prepare(path, temporaries[path], new, old)
        except (OSError, UserError) as error:
            failures[path] = describe(error)
            atomic.discard(temporaries[path])
    return failures


def _clear_up(temporaries: dict[str, str], journal: Journal | None) -> None:
    for temporary in temporaries.values():
        atomic.discard(temporary)
    if journal:
        journal.end()


@contextmanager
def _signals_held() -> Iterator[list[int]]:
    """Gives those that have come. The first is raised again at the end."""
    received: list[int] = []
    handlers = {one: signal.getsignal(one) for one in ENDINGS if signal.getsignal(one) != signal.SIG_IGN}
    for ending in handlers:
        signal.signal(ending, lambda number, _: received.append(number))
    try:
        yield received
    finally:
        for ending, handler in handlers.items():
            signal.signal(ending, handler)
        if received:
            signal.raise_signal(received[0])
