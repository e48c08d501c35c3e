"""Read keys from a terminal, or else one answer a line."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from msglint.report.terminal import Paint, wants_colour

OWN_SCREEN, OLD_SCREEN, CLEAR = "\x1b[?1049h", "\x1b[?1049l", "\x1b[H\x1b[J"
QUIT = "q"


class Console:
    def __init__(self) -> None:
        self._has_keys = sys.stdin.isatty()
        is_capable = "WT_SESSION" in os.environ if os.name == "nt" else os.environ.get("TERM") != "dumb"
        self._has_screen = self._has_keys and sys.stderr.isatty() and is_capable
        self.paint = Paint(wants_colour(sys.stderr))
        self._rest_of_line = ""

    def __enter__(self) -> Console:
        if self._has_screen:
            self._write(OWN_SCREEN)
        return self

    def __exit__(self, *_: object) -> None:
        if self._has_screen:
            with suppress(OSError):  # The terminal may be gone.
                self._write(OLD_SCREEN)

    def size(self) -> os.terminal_size:
        size = os.get_terminal_size(sys.stderr.fileno()) if self._has_screen else None
        return size if size and size.columns else os.terminal_size((100, 24))

    def ask(self, lines: list[str], meanwhile: Callable[[], None] | None) -> str:
        """The answer's key. The end of the input quits. `meanwhile` runs once the lines are shown."""
        screen = (CLEAR if self._has_screen else "\n") + "\n".join(lines) + "\n"
        if not self._has_keys:
            self._show(screen, meanwhile)
            line = _read_line()
            if line is None:
                line = QUIT
            key, _, self._rest_of_line = line.partition(" ")
            return key.lower()
        with _single_keys():
            self._show(screen, meanwhile)
            key = _read_key()
        if key == "\x03":
            raise KeyboardInterrupt
        return QUIT if key in ("", "\x04") else key.lower()

    def ask_for_text(self, prompt: str) -> str:
        if self._rest_of_line:
            return self._rest_of_line.strip()
        self._write(prompt)
        return _read_line() or ""

    def _show(self, screen: str, meanwhile: Callable[[], None] | None) -> None:
        self._write(screen)
        if meanwhile:
            meanwhile()

    def _write(self, text: str) -> None:
        sys.stderr.write(text)
        sys.stderr.flush()


def _read_line() -> str | None:
    line = sys.stdin.buffer.readline()
    return line.decode("utf-8-sig", "replace").strip() if line else None


if sys.platform == "win32":
    import msvcrt
    from contextlib import nullcontext as _single_keys

    def _read_key() -> str:
        key = msvcrt.getwch()
        return key + msvcrt.getwch() if key in "\0\xe0" else key

else:
    import select
    import termios
    import tty

    @contextmanager
    def _single_keys() -> Iterator[None]:
        try:
            saved = termios.tcgetattr(sys.stdin)
            tty.setcbreak(sys.stdin, termios.TCSANOW)
        except termios.error as error:
            raise OSError(*error.args) from None  # The terminal is gone.
        try:
            yield
        finally:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, saved)

    def _read_key() -> str:
        try:
            key = os.read(sys.stdin.fileno(), 1)
            # An arrow key ends in a letter, which must not pass for an answer.
            if key == b"\x1b" and select.select([sys.stdin], [], [], 0.02)[0]:
                key += os.read(sys.stdin.fileno(), 16)
        except OSError:
            return ""
        return key.decode(errors="replace")
