"""The optional C module. Everything in it has a twin in Python, which runs if `AVAILABLE` is false."""

import os

try:
    from msglint.speedups import _screens  # noqa: F401
except ImportError:
    AVAILABLE = False
else:
    AVAILABLE = os.environ.get("MSGLINT_PURE_PYTHON", "") in ("", "0")
