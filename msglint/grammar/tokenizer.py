"""Split a message into tokens. screens/gaps.py says what the phrase gate assumes of this."""

from __future__ import annotations

import re
from functools import lru_cache

from msglint.dictionary import lexicon
from msglint.grammar import parts
from msglint.grammar.parts import COMMA, NAME, NUMBER, PUNCTUATION, STOP, SYMBOL, VALUE, Part
from msglint.grammar.patterns import EDGE, PLACEHOLDER, is_plain_word
from msglint.grammar.sentence import Sentence
from msglint.syntax.languages import STRING
from msglint.syntax.messages import Message

BRACKETS = r"\[[^\[\]]{0,240}\]"
TOKEN_KINDS = {
    "plain": r"\w+(?=[ ,]|[.:]?\s)",  # Most tokens. "decorated" matches them too, but slowly.
    "stop": r"(?:\\n|\n)[ \t]*(?:\\n|\n|(?=[A-Z\xc0-\xde]|[-*@]|\d\.))|--?(?=\s)|[.;!?]{1,80}(?![\w/=.;!?])|[:()|\u2014]",
    "space": r"\s|\\[ntr\n]",
    "brackets": BRACKETS,
    "quotation": r"""\\?(?<!\w)(?P<quote>``|["`'])(?:[^"'`\n]|(?<=\w)'(?=\w)){1,240}(?P=quote)(?!(?<=\w')\w)""",
    "value": (
        r"(?:%[\d.#0+-]{0,6} {0,80}\x01|\x01|%(?:\(\w+\)|\[\d\]|\d\$)?[-+#\d.*]{0,8}[a-zA-Z@]"
        r"|[$#]?\{[^{}\n]{0,100}\}|\$\w|\\\([^()\n]{0,100}\))\w*"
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
    sentence = Sentence(message)
    add, tokens = sentence.add, sentence.tokens
    add(0, "", STOP, EDGE)
    pieces = message.document.pieces.parts
    source = pieces[message.first_piece]
    # Text that starts with a space continues something that is not in sight.
    opening = source[1:2] if message.kind == STRING else "" if message.first_piece % 2 else source[:1]
    if opening == " " and not message.start:
        add(0, "", VALUE, PLACEHOLDER)
    for match in TOKEN.finditer(message.text):
        kind = match.lastgroup
        if kind is None or kind == "space":
            continue
        start, text = match.start(kind), match[kind]
        if kind == "plain":
            add(start, text, *_part_and_word(text))
        elif kind == "decorated":
            _add_compound(sentence, start, match["word"])
            tokens[-1].decorated = bool(match["decoration"])
        elif kind == "brackets" and tokens[-1].part & TAKES_BRACKETS:
            tokens[-1].decorated = True
        elif kind == "symbol":
            add(start, text, *((COMMA, EDGE) if text == "," else (SYMBOL, text)))
        else:
            add(start, text, *PART_AND_WORD[kind])
    source = pieces[message.last_piece]
    closing = source[-2:-1] if message.kind == STRING else source[-1:]
    if closing == " " and message.is_last and not tokens[-1].part & PUNCTUATION:
        add(len(message.text), "", VALUE, PLACEHOLDER)
    add(len(message.text), "", STOP, EDGE)
    return sentence


def _add_compound(sentence: Sentence, start: int, text: str) -> None:
    """A dotted name is one token, but in "failed.Please" a sentence ends."""
    first, _, second = text.partition(".")
    is_two_words = (
        first.isalpha() and second.istitle() and "starts-sentence" in lexicon.classes(second.lower())
    )
    if is_two_words and first[-2:].islower():
        sentence.add(start, first, *_part_and_word(first))
        sentence.add(start + len(first), ".", STOP, EDGE)
        start, text = start + len(first) + 1, second
    sentence.add(start, text, *_part_and_word(text))


@lru_cache(lexicon.MEMO_SIZE)
def _part_and_word(text: str) -> tuple[Part, str]:
    word = text.replace("\\'", "'").replace("\u2019", "'")
    if word[0].isdigit():
        return NUMBER, text
    if not is_plain_word(word):
        # The mark keeps `setUp` from being taken for the word "setup".
        return NAME, word.lower() + "-" * ("-" not in word)
    return parts.likeliest_part(lexicon.classes(word.lower())), word.lower()
