"""A text as the reader takes it: one byte a character, so that offsets stay the same."""

from __future__ import annotations

import codecs

# Each character outside ASCII becomes the byte of its class, which is a member of it in Windows-1252.
APOSTROPHE, DASH, SPACE, SYMBOL, CAPITAL, LETTER = b"\x92\x97\xa0\xa4\xc9\xe9"
VALUE = "\x01"  # In a message, it stands where code splices a value between two literals.
# For regular expressions over such bytes: the members of `\w` and of `\s`.
WORD_CHARACTERS = rf"\w\x{CAPITAL:x}\x{LETTER:x}"
SPACES = rf"\s\x{SPACE:x}"


def as_bytes(text: str) -> bytes:
    return text.encode("ascii", __name__)


class _Classes(dict[int, int]):
    def __missing__(self, code: int) -> int:
        character = chr(code)
        if character.isalnum():
            self[code] = CAPITAL if character.isupper() else LETTER
        else:
            self[code] = SPACE if character.isspace() else SYMBOL
        return self[code]


_CLASSES = _Classes({0x2019: APOSTROPHE, 0x2014: DASH})


def _classify(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    return error.object[error.start : error.end].translate(_CLASSES).encode("latin-1"), error.end


codecs.register_error(__name__, _classify)
