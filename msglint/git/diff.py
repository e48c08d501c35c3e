"""Parse git's raw records and full-context patch into each file's new content and added lines."""

from __future__ import annotations

from msglint import git
from msglint.errors import UserError
from msglint.intervals import Runs, Span, numbers_in, runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Plumbing ignores most diff settings; these options override the rest. Context makes each file whole.
PATCH = "-p -U1000000000 --no-ext-diff --no-textconv --no-color --indent-heuristic".split()
OPTIONS = [*PATCH, *"-z --raw --no-abbrev --irreversible-delete --ignore-submodules=all".split()]
# Git takes a larger file for binary without reading it, and `Change.load` asks again if it is wanted.
BIG_FILE_THRESHOLD = 1_000_000
SETTINGS = ("-c", "diff.suppressBlankEmpty=false", "-c", f"core.bigFileThreshold={BIG_FILE_THRESHOLD}")
END_OF_RECORDS = b"\0\0"
SECTION = b"\ndiff --git "
NO_NEWLINE = b"\n\\ No newline at end of file"
NEAR_BYTES, LONGEST_LABEL = 2000, 15
LINE_ENDS = (b"\n", b"\r\n")
UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


class Change:
    """One changed file. In a merge it has a twin for each other parent, and only lines new to all count."""

    def __init__(self, record: Record, hunk: bytes | None) -> None:
        self.old_path, self.path = record.old_path, record.path
        self.old_blob, self.new_blob = record.old_blob, record.new_blob  # A new file's old blob is "".
        self.hunk = hunk  # Each line after an LF and its sign. None if git would not show the lines.
        self.twins: dict[str, Change] = {}  # By the parent.

    def against(self, base: str) -> Change:
        return self.twins.get(base, self)

    def added_bytes(self) -> int:
        """A rough measure of the work."""
        return self.hunk.count(b"\n+") * 40 + len(self.hunk) // 4 if self.hunk else 0

    def is_near_label(self, texts: tuple[bytes, ...]) -> bool:
        """Whether it adds or removes a line with a lower-case text and a colon, or one of the next two."""
        lowered = (self.hunk or b"").lower()
        for text in texts:
            at = lowered.find(text)
            while at >= 0:
                before = lowered[max(at - NEAR_BYTES, 0) : at].rpartition(b"\n")[2]
                lines = (before + lowered[at : at + NEAR_BYTES]).split(b"\n", 3)[:3]
                is_label = b":" in lowered[at : at + LONGEST_LABEL].partition(b"\n")[0]
                if is_label and any(line.startswith((b"+", b"-")) for line in lines):
                    return True
                at = lowered.find(text, at + 1)
        return False

    def old_head(self, size: int) -> bytes:
        """The start of the old content."""
        lines = (self.hunk or b"")[: 2 * size].split(b"\n")[1:]
        return b"\n".join([line[1:] for line in lines if not line.startswith(b"+")])

    def head(self) -> bytes:
        """The start of the new content."""
        return _read_blob(self.new_blob, 0)

    def load(self, limit: int) -> tuple[bytes, Runs]:
        """The new content and its added lines."""
        if self.hunk is None:
            self.hunk = self._ask_for_hunk(limit)
        content, added = _read_hunk(self.hunk or b"")
        # Git splits lines at the byte LF, which is no good for UTF-16 or for lines that end in CR.
        if (
            self.hunk is None
            or content.startswith(UTF16_MARKS)
            or (b"\n" not in content and b"\r" in content)
        ):
            content, added = self._read_blobs(limit)
        for twin in self.twins.values():
            added = runs(sorted(numbers_in(added) & numbers_in(twin.load(limit)[1])))
        return content, added

    def _ask_for_hunk(self, limit: int) -> bytes | None:
        """Git shows no lines of a large file at first, nor of one that its attributes call binary."""
        from msglint.text.encoding import is_binary

        if self.old_blob in ("", self.new_blob):
            return None
        content = _read_blob(self.new_blob, limit)
        if is_binary(content) or len(content) > limit or is_binary(_read_blob(self.old_blob, 0)):
            return None
        if int(git.text("cat-file", "-s", self.old_blob)) > 2 * limit:
            return None
        blobs = "--text", "--diff-algorithm=myers", self.old_blob, self.new_blob
        patch = git.Call(*SETTINGS, "diff", *PATCH, *blobs).output()
        return _hunk_of(patch, *next(_sections(patch)))

    def _read_blobs(self, limit: int) -> tuple[bytes, Runs]:
        """For a large file that is new or was only moved, and one whose lines git cannot tell apart."""
        from collections import Counter

        from msglint.text import encoding

        content = _read_blob(self.new_blob, limit)
        if len(content) > limit or (new := encoding.decode(content)) is None:
            return content, []
        old = _read_blob(self.old_blob, 2 * limit) if self.old_blob else b""
        spare = Counter(encoding.decode_anything(b"" if encoding.is_binary(old) else old).split("\n"))
        added = []
        for number, line in enumerate(encoding.normalize(new).split("\n"), 1):
            spare[line] -= 1
            if spare[line] < 0:
                added.append(number)
        return content, runs(added)


def _read_blob(name: str, limit: int) -> bytes:
    """A blob, or enough of it to show that it is binary or past the limit."""
    from msglint.text.encoding import SNIFFED_BYTES, is_binary

    call = git.Call("cat-file", "blob", name)
    content = call.stream.read(SNIFFED_BYTES)
    if not is_binary(content):
        content += call.stream.read(limit + limit % 2)
        if len(content) <= limit:
            return content + call.output()
    call.abandon()
    return content


class Record:
    """One line of git's list of changes."""

    def __init__(self, summary: bytes, fields: Iterator[bytes]) -> None:
        old_mode, mode, old_blob, self.new_blob, status = summary.decode().split()
        self.status = status[0]
        self.is_file = mode.startswith("100")
        self.old_blob = old_blob if old_mode.startswith(":100") else ""
        self.old_path = git.decoded(next(fields))
        self.path = git.decoded(next(fields)) if self.status in "RC" else self.old_path
        if self.status == "U":
            raise UserError(f"{self.path} has an unresolved conflict; resolve it and run `git add`")


def read_records(call: git.Call) -> tuple[list[Record], bytes]:
    """The list that git prints first, and as much of the patch as came with it."""
    chunks = [b""]
    while END_OF_RECORDS not in b"".join(chunks[-2:]):
        chunks.append(call.stream.read1() or call.output() + END_OF_RECORDS)
    listed, _, patch = b"".join(chunks).partition(END_OF_RECORDS)
    fields = iter(listed.split(b"\0"))
    return [Record(summary, fields) for summary in fields if summary], patch.lstrip(b"\0")


def parse(records: list[Record], patch: bytes) -> list[Change]:
    """The changes to regular files' content."""
    sections = _sections(patch)
    changes = []
    for record in records:
        section = next(sections, (0, 0))
        if record.status == "T":  # A change of type is printed as a deletion and then an addition.
            section = next(sections, (0, 0))
        if record.is_file:
            hunk = None if record.old_blob == record.new_blob else _hunk_of(patch, *section)
            changes.append(Change(record, hunk))
    _read_moved([one for one in changes if one.old_blob == one.new_blob and one.old_path != one.path])
    return changes


def _read_moved(changes: list[Change]) -> None:
    """Git prints no line of a file that was only moved."""
    if not changes:
        return
    from msglint.git.blobs import read_blobs

    contents = read_blobs([change.new_blob for change in changes], BIG_FILE_THRESHOLD)
    for change, content in zip(changes, contents, strict=True):
        if content:
            ending = b"" if content.endswith(b"\n") else NO_NEWLINE
            change.hunk = b"\n " + content.removesuffix(b"\n").replace(b"\n", b"\n ") + ending


def _sections(patch: bytes) -> Iterator[Span]:
    """Where each file's part lies. Each copy of a patch is a twentieth of a commit."""
    start = 0
    while (end := patch.find(SECTION, start)) >= 0:
        yield start, end
        start = end + 1
    yield start, len(patch) - patch.endswith(b"\n")


def _hunk_of(patch: bytes, start: int, end: int) -> bytes | None:
    header = patch.find(b"\n@@ ", start, end)
    if header >= 0:
        return patch[patch.find(b"\n", header + 1) : end]
    is_binary = patch.find(b"\nBinary files ", start, end) >= 0
    return None if is_binary else b""  # A new, empty file has no hunk either.


def _read_hunk(hunk: bytes) -> tuple[bytes, Runs]:
    from msglint.text.reader import new_side  # Git must start before the reader loads.

    has_last_line_end = True
    if NO_NEWLINE in hunk:
        hunk, has_last_line_end = _without_markers(hunk)
    content, added = new_side(hunk)
    return content if has_last_line_end else content[:-1], runs(added)


def _without_markers(hunk: bytes) -> tuple[bytes, bool]:
    """Drop the notes about a missing last line end, and tell whether the new content has one."""
    parts = hunk.split(NO_NEWLINE)
    unended = [part[part.rfind(b"\n") + 1 :] for part in parts[:-1]]
    hunk = b"".join(parts) + b"\n"
    # A line that only gains or loses its end, as lines after it come or go, is not new.
    for line in unended:
        sign, text = line[:1], line[1:]
        if sign == b"-":
            hunk = _as_context(hunk, hunk.rfind(b"\n-"), text)
        elif sign == b"+" and any(b"\n-%s%s" % (text, end) in hunk for end in LINE_ENDS):
            hunk = _as_context(hunk, hunk.rfind(b"\n+"), text)
    return hunk[:-1], all(line[:1] == b"-" for line in unended)


def _as_context(hunk: bytes, start: int, text: bytes) -> bytes:
    """Turn the first line after `start` that adds `text` into context."""
    for end in LINE_ENDS:
        if (at := hunk.find(b"\n+" + text + end, start)) >= 0:
            return hunk[:at] + b"\n " + hunk[at + 2 :]
    return hunk
