"""Turn a file's bytes into text and back, losing none of them."""

from msglint.errors import UserError

# These codecs keep the byte order mark as a character, so writing the text back restores it.
UTF16_BY_MARK = {b"\xff\xfe": ("utf-16-le", "surrogatepass"), b"\xfe\xff": ("utf-16-be", "surrogatepass")}
# A byte that is not UTF-8 (Latin-1, say) becomes one stand-in character, and later the same byte again.
UTF8 = ("utf-8", "surrogateescape")
SNIFFED_BYTES = 8000  # As many as git reads to tell text from binary.
BOM = "\ufeff"


def is_binary(content: bytes) -> bool:
    return content[:2] not in UTF16_BY_MARK and content.find(0, 0, SNIFFED_BYTES) >= 0


def decode(content: bytes) -> str | None:
    """The text of a file, or None if it is binary."""
    if is_binary(content):
        return None
    try:
        text = content.decode(*UTF16_BY_MARK.get(content[:2], UTF8))
    except UnicodeDecodeError:
        raise UserError("its UTF-16 text is cut short; repair the file or exclude it") from None
    return None if "\0" in text[: SNIFFED_BYTES // 2] else text


def encode(text: str, like: bytes) -> bytes:
    """Encode text the way that the content `like` was."""
    return text.encode(*UTF16_BY_MARK.get(like[:2], UTF8))


def normalize(text: str) -> str:
    """Drop a byte order mark and make every line end in LF. Lines and columns stay as editors show them."""
    text = text.removeprefix(BOM)
    if "\r" not in text:
        return text
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")
