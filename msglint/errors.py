"""The failures that msglint expects, and their wording."""

import sys

REMEDIES = {
    FileNotFoundError: "check the path",
    NotADirectoryError: "check the path",
    IsADirectoryError: "name a file",
    PermissionError: "change its permissions, or exclude it",
}


class UserError(Exception):
    """msglint cannot do the job. The message is one line that names the cause and the remedy."""


class SlowPatternError(UserError):
    """A pattern of the configuration has run out of time, and would do so again on other files."""


def describe(error: OSError | UserError) -> str:
    if isinstance(error, UserError):
        return str(error)
    cause = (error.strerror or str(error)).lower()
    return f"{cause}; {REMEDIES[type(error)]}" if type(error) in REMEDIES else cause


def is_closed_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument."""
    from errno import EINVAL

    is_invalid = isinstance(error, OSError) and error.errno == EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)
