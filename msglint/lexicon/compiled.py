"""Keep what is slow to work out from msglint's own files, so that only a build or a first run pays for it."""

from __future__ import annotations

import mmap
import os
import sys
import zlib

from msglint import startup
from msglint.lexicon.data import COMPILED, DATA, FROM_WHEEL, PACKAGE
from msglint.startup.function_tools import cache
from msglint.storage.cache import recall, remember, stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


@cache
def fingerprint(part: str = "") -> list[tuple[int, int]]:
    """Changes when the dictionaries or msglint, or that `part` of it, do. Two commits may share a version."""
    if FROM_WHEEL:
        return stamp([__file__, DATA])  # Installing writes everything anew.
    files = []
    for folder, _, names in *os.walk(os.path.join(PACKAGE, part)), *os.walk(DATA):
        if not folder.endswith("__pycache__"):
            files += [os.path.join(folder, name) for name in names]
    return stamp(sorted(files))


def mapped(name: str, build: Callable[[], bytes], part: str = "") -> bytes | mmap.mmap:
    """A table that a wheel carries. A checkout builds it again when its sources, or `part`, change."""
    if FROM_WHEEL:
        return _map(os.path.join(DATA, f"{name}.bin"))
    path = os.path.join(COMPILED, f"{zlib.crc32(repr(fingerprint(part)).encode()):08x}-{name}.bin")
    if not os.path.exists(path):
        from msglint.storage.atomic import replace

        content = build()
        try:
            os.makedirs(COMPILED, exist_ok=True)
            for stale in os.scandir(COMPILED):
                if stale.name.endswith(f"-{name}.bin") and stale.path != path:
                    os.unlink(stale)
            replace(path, content)
        except OSError:
            return content
    return _map(path)


def _map(path: str) -> mmap.mmap:
    with open(path, "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def load(name: str, build: Callable[[], Any], *other_sources: str) -> Any:
    """Plain data that depends on the machine, so that no wheel can carry it."""
    path = os.path.join(COMPILED, f"{name}.{sys.implementation.cache_tag}.bin")
    version = fingerprint() + stamp([*other_sources])
    stored = recall(path)
    if stored and stored[0] == version:
        return stored[1]
    value = build()
    if startup.may_store:
        remember(path, (version, value))
    return value
