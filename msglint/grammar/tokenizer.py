"""Split a message into tokens. screens/gaps.py says what the phrase gate assumes of this."""

from __future__ import annotations

import re
from functools import lru_cache

from msglint.dictionary import lexicon
from msglint.grammar import parts
from msglint.grammar.parts import COMMA, NAME, NUMBER, PUNCTUATION, STOP, SYMBOL, VALUE, Part
from msglint.grammar.patterns import EDGE, PLACEHOLDER, is_plain_word
from msglint.grammar.sentence import Entry, Sentence
from msglint.syntax.languages import COMMENT, STRING
from msglint.syntax.messages import Message

BRACKETS = r"\[[^\[\]]{0,240}\]"
TOKEN_KINDS = {
    "plain": r"\w+(?=[ ,]|[.:]?\s)",  # Most tokens. "decorated" matches them too, but slowly.
    "stop": (
        r"(?:\\n|\n)[ \t]*(?:\\n|\n|(?=[-*@A-Z\xc0-\xde]|\d\.))|--?(?=\s)|[:()|\u2014]"
        r"|[.;!?]{1,80}(?![\w/=.;!?])"
    ),
    "space": r"\s|\\[ntr\n]",
    "brackets": BRACKETS,
    "quotation": r"""\\?(?<!\w)(?P<quote>``|["`'])(?:[^"'`\n]|(?<=\w)'(?=\w)){1,240}(?P=quote)(?!\w)""",
    "value": (
        r"(?:%[\d.#0+-]{0,6} {0,80}\x01|\x01|%(?:\(\w+\)|\[\d\]|\d\$)?[-+#\d.*]{0,8}[a-zA-Z@]"
        r"|[$#]?\{[^{}\n]{0,100}\}|\$\w|\\\([^()\n]{0,100}\))\w*"
        r"(?:(?<=\w)'\w+)?"  # As in `%s's`, which is one word to the gate.
    ),
    "decorated": (
        r"(?P<word>[-./@<&~\\#]{0,2}\w+(?:(?:[-./]|::|->|\\?['\u2019])\w+)*>?)"
        rf"(?P<decoration>(?:{BRACKETS}|\([^()\n]{{0,80}}\)|[:=]?(?:%\.?\w+|\{{\w*\}})|=\w+)+)?"
    ),
    "symbol": r"[<>=!]=|.",
}
ANY_KIND = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in TOKEN_KINDS.items())
TOKEN = re.compile(f" *(?:{ANY_KIND}|$)")
PART_AND_WORD = {
    "stop": (STOP, EDGE),
    "quotation": (parts.QUOTATION, PLACEHOLDER),
    "brackets": (VALUE, PLACEHOLDER),
    "value": (VALUE, PLACEHOLDER),
}
# After these, square brackets are a tag or a subscript: "[Check] node [3] is".
TAKES_BRACKETS = STOP | parts.NAME_OR_VALUE | parts.NOUN | parts.PLURAL


def tokenize(message: Message) -> Sentence:
    """This is the hot loop of the phrase rules, so it makes plain tuples, and `Token`s come later."""
    found: list[Entry] = [(0, "", STOP, EDGE)]
    decorated = set()
    add = found.append
    pieces = message.document.pieces
    source = pieces.head(message.first_piece, 2)
    # Text that starts with a space continues something that is not in sight.
    is_quoted = pieces.form(message.first_piece) == STRING
    opening = "" if message.kind == COMMENT else source[is_quoted : is_quoted + 1]
    if opening == " " and not message.start:
        add((0, "", VALUE, PLACEHOLDER))
    for match in TOKEN.finditer(message.text):
        kind = match.lastgroup
        if kind == "plain":
            add((match.start(kind), *_classified(match[kind])))
        elif kind == "decorated":
            found += _compound(match.start(kind), match["word"])
            if match["decoration"]:
                decorated.add(len(found) - 1)
        elif kind == "brackets" and found[-1][2] & TAKES_BRACKETS:
            decorated.add(len(found) - 1)
        elif kind == "symbol":
            text = match[kind]
            add(
                (match.start(kind), text, COMMA, EDGE)
                if text == ","
                else (match.start(kind), text, SYMBOL, text)
            )
        elif kind and kind != "space":
            add((match.start(kind), match[kind], *PART_AND_WORD[kind]))
    source = pieces.tail(message.last_piece, 2)
    closing = source[-2:-1] if is_quoted else source[-1:]
    if closing == " " and message.is_last and not found[-1][2] & PUNCTUATION:
        add((len(message.text), "", VALUE, PLACEHOLDER))
    add((len(message.text), "", STOP, EDGE))
    return Sentence(message, found, decorated)


def _compound(start: int, text: str) -> list[Entry]:
    """A dotted name is one token, but in "failed.Please" a sentence ends."""
    first, _, second = text.partition(".")
    if second.istitle() and first.isalpha() and first[-2:].islower():
        dot = start + len(first)
        if "starts-sentence" in lexicon.classes(second.lower()):
            return [(start, *_classified(first)), (dot, ".", STOP, EDGE), (dot + 1, *_classified(second))]
    return [(start, *_classified(text))]


@lru_cache(lexicon.MEMO_SIZE)
def _classified(text: str) -> tuple[str, Part, str]:
    word = text.replace("\\'", "'").replace("\u2019", "'")
    if word[0].isdigit():
        return text, NUMBER, text
    if not is_plain_word(word):
        # The mark keeps `setUp` from being taken for the word "setup".
        return text, NAME, word.lower() + "-" * ("-" not in word)
    return text, parts.likeliest_part(lexicon.classes(word.lower())), word.lower()
