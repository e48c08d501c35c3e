"""Show on a terminal how far a long run has come."""

from __future__ import annotations

import _thread
import os

QUIET_SECONDS = 1.0
REFRESH_SECONDS = 0.2
STDERR = 2
WIDTH = 48


class Progress:
    """Draws from a bare thread: one large file cannot stall it, and a commit imports nothing for it."""

    def __init__(self, total: int, is_wanted: bool) -> None:
        self.total, self.done = total, 0
        self._is_wanted = is_wanted
        self._running = _thread.allocate_lock()
        self._drawing = _thread.allocate_lock()
        self._is_shown = False

    def __enter__(self) -> Progress:
        self._running.acquire()
        if self._is_wanted and os.isatty(STDERR):
            _thread.start_new_thread(self._draw, ())
        return self

    def __exit__(self, *_: object) -> None:
        self._drawing.acquire()
        self._running.release()
        if self._is_shown:
            _show("")

    def _draw(self) -> None:
        wait = QUIET_SECONDS
        while not self._running.acquire(timeout=wait) and self._drawing.acquire(blocking=False):
            self._is_shown = True
            try:
                _show(f"msglint: checked {self.done:,} of {self.total:,} files")
            finally:
                self._drawing.release()
            wait = REFRESH_SECONDS


def _show(text: str) -> None:
    os.write(STDERR, f"\r{text:{WIDTH}}\r".encode())
