"""Starting a run, and every trick that shortens that."""

import sys

# Whether what shortens later starts is written. The command sets it, so that the Python API writes nothing.
may_store = False


def keep_exit_codes() -> None:
    """Some supervisors leave SIGCHLD ignored, with which the system discards the exit code of git."""
    if sys.platform != "win32":
        import _signal  # type: ignore[import-not-found]  # `signal` would add a fifth to a commit.

        _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
