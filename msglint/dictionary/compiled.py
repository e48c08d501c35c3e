"""Keep what is slow to work out from msglint's own files, so that only the first run pays for it."""

from __future__ import annotations

import os
import sys

from msglint import storage
from msglint.dictionary import COMPILED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def load(name: str, sources: list[str], build: Callable[[], Any]) -> Any:
    """The plain data that `build` makes from the files `sources`."""
    path = os.path.join(COMPILED, f"{name}.{sys.implementation.cache_tag}.bin")
    version = storage.stamp(sources)
    stored = storage.recall(path)
    if stored and stored[0] == version:
        return stored[1]
    value = build()
    storage.remember(path, (version, value))
    return value
