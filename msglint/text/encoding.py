"""Turn a file's bytes into text and back, losing none of them."""

from msglint.errors import UserError

# These codecs keep the byte order mark as a character, so writing the text back restores it.
UTF16_BY_MARK = {b"\xff\xfe": ("utf-16-le", "surrogatepass"), b"\xfe\xff": ("utf-16-be", "surrogatepass")}
# A byte that is not UTF-8 (Latin-1, say) becomes one stand-in character, and later the same byte again.
UTF8 = ("utf-8", "surrogateescape")
SNIFFED_BYTES = 8000  # As many as git reads to tell text from binary.
CONTROLS = bytes(range(32)).translate(None, b"\t\n\x0b\x0c\r\x1b")
# Git's iconv has these names, and Python others.
CODECS = {"ucs-2": "utf-16-le", "ucs-2le": "utf-16-le", "ucs-2be": "utf-16-be", "utf-16le-bom": "utf-16-le"}
CODECS |= {"ucs-4": "utf-32-be", "ucs-4le": "utf-32-le", "ucs-4be": "utf-32-be", "utf-16be-bom": "utf-16-be"}
CODECS |= {"windows-31j": "cp932", "sjis-win": "cp932", "windows-874": "cp874", "windows-936": "gbk"}
CODECS |= {"latin-9": "iso8859-15", "euc-jp-ms": "euc_jp", "eucjp-win": "euc_jp", "mac": "mac_roman"}
BOM = "\ufeff"


def is_binary(content: bytes) -> bool:
    """One stray NUL does not make a text binary. An eighth of random bytes are control characters."""
    if content[:2] in UTF16_BY_MARK or content.find(0, 0, SNIFFED_BYTES) < 0:
        return False
    return _is_mostly_noise(content[:SNIFFED_BYTES])


def _is_mostly_noise(head: bytes) -> bool:
    controls = len(head) - len(head.translate(None, CONTROLS))
    return controls * (50 if controls > 2 else 5) > len(head)


def decode(content: bytes) -> str | None:
    """The text of a file, or None if it is binary."""
    if is_binary(content):
        return None
    try:
        text = content.decode(*UTF16_BY_MARK.get(content[:2], UTF8))
    except UnicodeDecodeError:
        raise UserError("its UTF-16 text is cut short; repair the file or exclude it") from None
    if content[:2] not in UTF16_BY_MARK:
        return text
    head = text[: SNIFFED_BYTES // 2]
    return None if "\0" in head and _is_mostly_noise(head.encode("ascii", "replace")) else text


def decode_anything(content: bytes) -> str:
    """For a search. A library or a model holds names too, so a binary file is read as it is."""
    codec, _ = UTF16_BY_MARK.get(content[:2], UTF8)
    return normalize(content.decode(codec, "surrogateescape" if codec == "utf-8" else "replace"))


def encode(text: str, like: bytes) -> bytes:
    """Encode text the way that the content `like` was."""
    return text.encode(*UTF16_BY_MARK.get(like[:2], UTF8))


def utf8_size(text: str) -> int:
    """A byte that was not UTF-8 is still one byte."""
    return len(text.encode(errors="replace"))


def normalize(text: str) -> str:
    """Drop a byte order mark and make every line end in LF. Lines and columns stay as editors show them."""
    text = text.removeprefix(BOM)
    if "\r" not in text:
        return text
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")


def from_working_tree(content: bytes, codec: str) -> bytes:
    """Undo git's `working-tree-encoding`. UTF-16 with a byte order mark is read as it is."""
    own = CODECS.get(codec.lower(), codec)
    try:
        return content if content[:2] in UTF16_BY_MARK and "16" in own else content.decode(own).encode()
    except LookupError:
        raise UserError(
            f"Python lacks {codec}, its `working-tree-encoding`; check it with --staged"
        ) from None
    except UnicodeError:
        raise UserError(f"it is not {codec}, as its `working-tree-encoding` says; correct that") from None


def to_working_tree(content: bytes, codec: str) -> bytes:
    own = CODECS.get(codec.lower(), codec)
    try:
        return content if not codec or content[:2] in UTF16_BY_MARK else content.decode().encode(own)
    except UnicodeError:
        raise UserError(f"the repair cannot be written in {codec}; make it by hand") from None
