"""The entry point, and the only place where errors become exit codes."""

from __future__ import annotations

import gc
import os
import sys

from msglint import startup
from msglint.errors import UserError, describe, is_closed_pipe
from msglint.startup import preload

FAILED, INTERRUPTED = 2, 130
COMMANDS = ("init", "install-hook", "allow", "explain", "learn")


def run() -> None:
    # A run makes next to no reference cycles, and collecting takes a tenth of a short one.
    gc.disable()
    startup.keep_exit_codes()
    try:
        preload.install()
        code = main(sys.argv[1:])
    except KeyboardInterrupt:
        code = INTERRUPTED
    except OSError:  # Not even the error could be printed.
        code = FAILED
    # Freeing every object one by one would take longer than checking a commit does.
    os._exit(code)


def main(arguments: list[str]) -> int:
    startup.may_store = True
    code = 1  # If the pipe closes early, it was findings that were being printed.
    try:
        for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
            if getattr(sys, name) is None:  # The caller closed it.
                setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        for stream in sys.stdout, sys.stderr:
            # A report is the same bytes on every system.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")  # type: ignore[union-attr]
        if sys.platform == "win32":
            # Other systems give the real folder by themselves. Here it may be on a `subst` or mapped drive.
            os.chdir(os.path.realpath("."))
        try:
            code = _dispatch(arguments)
        except SystemExit as stop:
            code = stop.code if isinstance(stop.code, int) else FAILED
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (UserError, OSError) as error:
        if is_closed_pipe(error):
            return code
        from msglint.report.terminal import complain

        file = getattr(error, "filename", None)
        complain(f"{file}: {describe(error)}" if file else describe(error))
        return FAILED
    except Exception:
        import traceback

        traceback.print_exc()
        print("msglint: error: this is a bug in msglint; please report it", file=sys.stderr, flush=True)
        return FAILED
    return code


def _dispatch(arguments: list[str]) -> int:
    name = arguments[0] if arguments else ""
    # A hook runner may pass a file that is called "init".
    if name in COMMANDS and not ("PRE_COMMIT" in os.environ and os.path.isfile(name)):
        from importlib import import_module

        code: int = import_module(f"msglint.cli.{name.replace('-', '_')}").main(arguments[1:])
        return code
    from msglint.cli import check

    return check.main(arguments)
