"""Keep what is slow to work out from msglint's own files, so that only the first run pays for it."""

from __future__ import annotations

import os
import sys
from functools import cache

from msglint import storage
from msglint.dictionary import COMPILED, DATA, FROM_WHEEL, PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


@cache
def fingerprint() -> list[tuple[int, int]]:
    """Changes when msglint or its dictionaries do. Two commits of it may share a version number."""
    if FROM_WHEEL:
        return storage.stamp([__file__, DATA])  # Installing writes everything anew.
    files = []
    for folder, _, names in *os.walk(PACKAGE), *os.walk(DATA):
        if not folder.endswith("__pycache__"):
            files += [os.path.join(folder, name) for name in names]
    return storage.stamp(sorted(files))


def load(name: str, build: Callable[[], Any], *other_sources: str) -> Any:
    """The plain data that `build` makes."""
    path = os.path.join(COMPILED, f"{name}.{sys.implementation.cache_tag}.bin")
    version = fingerprint() + storage.stamp([*other_sources])
    stored = storage.recall(path)
    if stored and stored[0] == version:
        return stored[1]
    value = build()
    storage.remember(path, (version, value))
    return value
