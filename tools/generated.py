"""Write a generated file of dictionaries/ and record its checksum, so that a test shows any later edit."""

from collections.abc import Iterable
from hashlib import sha256

from tools.projects import DICTIONARIES

CHECKSUMS = DICTIONARIES / "generated.sha256"


def recorded() -> dict[str, str]:
    rows = map(str.split, CHECKSUMS.read_text(encoding="ascii").splitlines())
    return {name: digest for digest, name in rows}


def save(name: str, lines: Iterable[str]) -> None:
    content = "".join(f"{line}\n" for line in sorted(lines)).encode("ascii")
    (DICTIONARIES / name).write_bytes(content)
    digests = recorded() | {name: sha256(content).hexdigest()}
    CHECKSUMS.write_bytes("".join(f"{digests[name]}  {name}\n" for name in sorted(digests)).encode("ascii"))
