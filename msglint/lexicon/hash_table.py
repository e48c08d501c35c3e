"""A read-only hash table in one file, used through a memory map so that opening it costs nothing.

The file holds BUCKETS + 1 offsets, then the buckets. A bucket is a run of "\\nkey\\tvalue" entries.
After one more "\\n", an appendix may follow.
"""

from __future__ import annotations

import mmap
import sys
from zlib import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BUCKETS = 1 << 16
HASHED_BYTES = 8  # Keys that start alike share a bucket, which makes the file compress a third better.
OFFSET_BYTES = 4
HEADER_BYTES = (BUCKETS + 1) * OFFSET_BYTES


def pack(entries: dict[str, str], appendix: bytes = b"") -> bytes:
    buckets = [bytearray() for _ in range(BUCKETS)]
    for key, value in sorted(entries.items()):
        needle = f"\n{key}\t".encode()
        buckets[crc32(needle[:HASHED_BYTES]) % BUCKETS] += needle + value.encode()
    offsets = [HEADER_BYTES]
    for bucket in buckets:
        offsets.append(offsets[-1] + len(bucket))
    return b"".join(
        [*(offset.to_bytes(OFFSET_BYTES, "little") for offset in offsets), *buckets, b"\n", appendix]
    )


class Table:
    def __init__(self, content: bytes | mmap.mmap) -> None:
        self.content = content
        if sys.byteorder == "little":
            self._offsets = memoryview(content)[:HEADER_BYTES].cast("I")
        else:
            self._offsets = memoryview(content[:HEADER_BYTES][::-1]).cast("I")[::-1]

    @property
    def appendix(self) -> memoryview:
        return memoryview(self.content)[self._offsets[BUCKETS] + 1 :]

    def __iter__(self) -> Iterator[str]:
        entries = self.content[HEADER_BYTES : self._offsets[BUCKETS]].decode().split("\n")
        return (entry.partition("\t")[0] for entry in entries[1:])

    def get(self, key: str) -> str:
        """The value, or "" if the key is absent."""
        needle = f"\n{key}\t".encode("utf-8", "replace")
        bucket = crc32(needle[:HASHED_BYTES]) % BUCKETS
        content = self.content
        start = content.find(needle, self._offsets[bucket], self._offsets[bucket + 1])
        if start < 0:
            return ""
        start += len(needle)
        return content[start : content.find(b"\n", start)].decode()
