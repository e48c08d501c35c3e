from collections.abc import Callable, Mapping

def load(
    lexicon: memoryview,
    gate: memoryview,
    mask_bytes: int,
    after: Mapping[bytes, int],
    before: Mapping[bytes, int],
    /,
) -> None: ...
def count_words(content: bytes, only_unknown: bool, /) -> dict[str, int]: ...
def neighbours(word: str, /) -> set[str]: ...
def piece_starts(
    content: bytes, forms: tuple[tuple[bytes, bytes, bytes, int], ...], ask: Callable[[int], int], /
) -> list[int]: ...
def phrase_places(
    content: bytes, shift: int, ends: list[int], kinds: bytes, masks: bytes, /
) -> list[tuple[int, int]]: ...
