"""Read a hunk of git's, in which each line follows a line break and its sign."""


def new_side(hunk: bytes, /) -> tuple[bytes, list[int]]:
    """The lines that are not removed, each with a line break, and the numbers of those that are added."""
    kept = [line for line in hunk.split(b"\n")[1:] if line[:1] != b"-"]
    added = [number for number, line in enumerate(kept, 1) if line[:1] == b"+"]
    return b"".join([line[1:] + b"\n" for line in kept]), added
