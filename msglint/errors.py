"""The one kind of failure that msglint expects."""


class UserError(Exception):
    """msglint cannot do the job. The message is one line that names the cause and the remedy."""
