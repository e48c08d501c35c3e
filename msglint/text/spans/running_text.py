"""Tell whether some words stand in a sentence. A directive, a command or a list of names is none."""

from __future__ import annotations

from msglint import lexicon
from msglint.startup.lazy import LazyPattern
from msglint.text.characters import VALUE
from msglint.text.spans.markup import PROSE_TAGS
from msglint.text.words import SMALL_CLASSES

PUNCTUATION = "\"'()[]*_.,:;!?\u2018\u2019\u201c\u201d"
# What may touch a word of a sentence: punctuation, emphasis, and the tags of a page.
GLUED_BEFORE = LazyPattern(rf"(?:.*(?:<\w+>|\u2014)|{VALUE})?[(\[*_]*")
GLUED_AFTER = LazyPattern(rf"(?:['\u2019]s)?[)\]*_.,:;!?\u2026]*(?:(?:</|<br|\u2014|\]\(|{VALUE}).*)?")
# After these, a word is a value: a command of markup, an option, an assignment, an arrow.
TAKES_A_VALUE = LazyPattern(rf"(?![@\\](?i:{PROSE_TAGS})$)[@\\][A-Za-z]+|--?[A-Za-z][\w-]*|.*=|[-=]+>")
# A bracket of a sentence follows a word and a space. That of a call follows its name, or a directive.
IN_A_CALL = LazyPattern(r"(?:[\w>!]|[@#$%]\w+ )[(\[][^()\[\]]*$", needs=["(", "["])
ROW_OF_FIELDS = LazyPattern(r"[A-Za-z],[A-Za-z][^,]*,[A-Za-z]", needs=[","])
KEYWORDS = frozenset(lexicon.members("keyword"))


def stands_in_sentence(before: str, words: str, after: str, fewest: int) -> bool:
    """`before` and `after` are the text around the words, without the marks of its comment or string.

    One small word such as "the" shows a sentence. Without one, it takes the `fewest` other English words.
    """
    earlier, _, head = before.rpartition("\n")
    tail = after.partition("\n")[0]
    if _is_joined(head, tail) or _is_argument(before, head) or ROW_OF_FIELDS.search(head + tail):
        return False
    line = f"{head}{words}{tail}".split()
    others = map(_bare, [*head.split(), *words.split()[1:], *tail.split()])
    english = [word for word in others if _is_english(word)]
    telling = [word for word in english if word not in KEYWORDS]
    if any(map(_is_small, telling)) or _goes_on_from(earlier.rpartition("\n")[2].split(), line):
        return True
    return line[0] not in KEYWORDS and len(english) >= fewest


def _is_joined(head: str, tail: str) -> bool:
    left, right = head.rpartition(" ")[2], tail.partition(" ")[0]
    if left and not GLUED_BEFORE.fullmatch(left):
        return True
    return bool(right) and not GLUED_AFTER.fullmatch(right)


def _is_argument(before: str, head: str) -> bool:
    previous = "".join(head.split()[-1:])
    if previous.endswith(":") and head.islower() and len(head.split()) <= 2:
        return True  # As in `ko if: name`.
    if not previous.isalpha() and TAKES_A_VALUE.fullmatch(previous):
        return True
    return before.count("{") > before.count("}") or bool(IN_A_CALL.search(head))


def _goes_on_from(previous_line: list[str], line: list[str]) -> bool:
    """The last line of a sentence may be too short to show by itself what it is."""
    if not (previous_line and previous_line[-1].rstrip(",").isalpha() and line[0][0].islower()):
        return False
    is_left_open = _is_small(previous_line[-1]) or line[-1].endswith(".")
    return is_left_open and any(
        _is_small(word) and word not in KEYWORDS for word in map(_bare, previous_line)
    )


def _bare(chunk: str) -> str:
    return chunk.strip(PUNCTUATION).lower()


def _is_english(word: str) -> bool:
    return word == "a" or (len(word) > 1 and lexicon.is_english(word)) or ("'" in word and _is_small(word))


def _is_small(word: str) -> bool:
    return not SMALL_CLASSES.isdisjoint(lexicon.classes(word))
