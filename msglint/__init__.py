"""msglint stops misspellings and broken English. `check_text` and `Finding` are its whole Python API."""

from msglint.finding import Finding

__version__ = "0.1.0"
__all__ = ["Finding", "check_text"]


def check_text(text: str, filename: str = "text.txt") -> list[Finding]:
    """Check `text` with the default rules, as if it were the content of `filename`.

    The name chooses the language. No file and no configuration is read.
    """
    import os

    from msglint.check.engine import check
    from msglint.settings import DEFAULTS
    from msglint.text.source import SourceFile

    return check(SourceFile(text, os.fspath(filename)), DEFAULTS).findings
