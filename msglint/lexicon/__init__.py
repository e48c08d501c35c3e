"""Look up correct words, their neighbours and their grammar."""

from __future__ import annotations

from msglint.lexicon import compiled, keys, likeness
from msglint.lexicon.hash_table import Table
from msglint.startup.function_tools import cache, lru_cache

MEMO_SIZE = 1 << 16
BASE, THIRD, PAST, PARTICIPLE, GERUND = range(5)


@cache
def table() -> Table:
    return Table(compiled.mapped("lexicon", _compile, "lexicon"))


def _compile() -> bytes:
    from msglint.lexicon.compiler import compile_lexicon

    return compile_lexicon()


@lru_cache(MEMO_SIZE)
def _entry(word: str) -> str:
    return table().get(word)


def is_known(word: str) -> bool:
    """Whether a lower-case word is English, programming vocabulary or a name."""
    return bool(_entry(word))


@lru_cache(MEMO_SIZE)
def is_english(word: str) -> bool:
    return _entry(word).startswith(keys.ENGLISH)


@lru_cache(MEMO_SIZE)
def frequency(word: str) -> int:
    """How often public projects use the word."""
    return int(_entry(word)[1:] or 0)


def neighbours(word: str) -> str:
    """The common words that are one slip from a word, and the long ones that are two. Some may repeat.

    Then follow the rarer ones that sound like it, each after `keys.SOUND`.
    """
    shortened = [word[:gap] + word[gap + 1 :] for gap in range(len(word) + 1)]
    stutters = [
        word[:gap] + word[gap + 2 :] for gap in range(2, len(word) - 1) if word[gap : gap + 2] in word[:gap]
    ]
    get = table().get
    found = [get(keys.DELETION + key) for key in (*shortened, *stutters, "".join(sorted(word)))]
    near = " ".join(filter(None, found))
    if len(word) < likeness.SHORTEST_BY_SOUND:
        return near
    alikes = get(keys.SOUND + likeness.sound_of(word)).split()
    return near + "".join(keys.SOUND + alike for alike in alikes if likeness.is_within_reach(word, alike))


@lru_cache(MEMO_SIZE)
def classes(word: str) -> frozenset[str]:
    """The word's classes, as dictionaries/grammar names them: "plural", "base", "modal" and so on."""
    return _names(table().get(keys.CLASSES + word))


@cache
def _names(number: str) -> frozenset[str]:
    return frozenset(table().get(keys.CLASS_SET + number).split())


@cache
def members(name: str) -> tuple[str, ...]:
    """The words of a class in grammar/classes.txt, or the items of a list in lists.txt."""
    return tuple(table().get(keys.MEMBERS + name).split())


def inflect(verb: str, form: int) -> str:
    """Another form of any form of a verb."""
    forms = table().get(keys.VERB_FORMS + verb).split()
    return forms[form] if forms else verb


def is_often_verb(word: str, forms: tuple[int, ...] = (PARTICIPLE, GERUND)) -> bool:
    """Whether programmers use these forms of it. They hardly ever write "floated" or "erring"."""
    inflected = sum(frequency(inflect(word, form)) for form in forms)
    return "base" not in classes(word) or inflected * 30 >= frequency(word)


def other_number(noun: str) -> str:
    return table().get(keys.OTHER_NUMBER + noun) or noun
