"""Split a message into tokens, and give each a one-letter tag that patterns can be written over.

.  a stop      ,  a comma      v  a value      q  a quotation   n  a name       9  a number
a  a, an       d  determiner   p  preposition  t  to            c  and, or      s  if, when
r  that, which B  be           H  have         D  do            M  modal        !  not
o  pronoun     y  adverb       g  -ing form    e  -ed form      V  verb         Z  verb with -s
N  noun        P  plural       j  adjective    x  a symbol
"""

from __future__ import annotations

from functools import cache, lru_cache

import regex

from msglint.dictionary import lexicon
from msglint.text.foreign import are_foreign
from msglint.text.languages import STRING
from msglint.text.messages import Message
from msglint.text.phrases import EDGE

BRACKETS = r"\[[^\[\]]{0,240}+\]"
TOKEN_KINDS = {
    "plain": r"\w++(?=[ ,]|[.:]?\s)",  # Most tokens. "decorated" matches them too, but slowly.
    "stop": r"(?:\\n|\n)[ \t]*+(?:\\n|\n|(?=\p{Lu}|[-*@]|\d\.))|--?(?=\s)|[.;!?]++(?![\w/=])|[:()|\u2014]",
    "space": r"\s|\\[ntr\n]",
    "brackets": BRACKETS,
    "quotation": r"""\\?(?<!\w)(?P<quote>``|["`'])(?:[^"'`\n]|(?<=\w)'(?=\w)){1,240}+(?P=quote)""",
    "value": (
        r"(?:%[\d.#0+-]{0,6}+ {0,80}+\x01|\x01|%(?:\(\w++\)|\[\d\]|\d\$)?[-+#\d.*]{0,8}+[a-zA-Z@]"
        r"|[$#]?\{[^{}\n]{0,100}+\}|\$\w|\\\([^()\n]{0,100}+\))\w*+"
    ),
    "decorated": (
        r"(?P<word>[-./@<&~\\#]{0,2}+\w++(?:(?:[-./]|::|->|\\?['\u2019])\w++)*+>?)"
        rf"(?P<decoration>(?:{BRACKETS}|\([^()\n]{{0,80}}+\)|[:=]?(?:%[\w.]{{0,5}}\w|\{{\w*+\}})|=\w++)++)?"
    ),
    "symbol": r"[<>=!]=|.",
}
ANY_KIND = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in TOKEN_KINDS.items())
TOKEN = regex.compile(f" *+(?:{ANY_KIND}|$)")
PLAIN_WORD = regex.compile(r"(?:[A-Z]?[a-z]++|[A-Z]++)(?:'[a-zA-Z]{1,2})?")
TAG_BY_CLASS = {
    "not": "!",
    "be": "B",
    "have": "H",
    "do": "D",
    "modal": "M",
    "article": "a",
    "to": "t",
    "coordinator": "c",
    "subordinator": "s",
    "relative": "r",
    "determiner": "d",
    "preposition": "p",
    "pronoun": "o",
    "number": "9",
    "adverb": "y",
    "gerund": "g",
}
TAG_AND_WORD_BY_KIND = {
    "stop": (".", EDGE),
    "quotation": ("q", "%"),
    "brackets": ("v", "%"),
    "value": ("v", "%"),
}
CLAUSE_BREAKS = ".,s"
LONGEST_CLAUSE = 24
# After these, "that" opens a statement, and does not refer back to a noun.
REPORTING_WORDS = frozenset(
    "sure ensure ensures check checks note verify means indicates found so assume".split()
)


class Token:
    __slots__ = ("classes", "decorated", "end", "start", "tag", "text", "word")

    def __init__(self, start: int, text: str, tag: str, word: str = EDGE) -> None:
        self.start, self.end = start, start + len(text)
        self.text = text
        self.tag = tag
        self.word = word  # As phrases see it.
        self.classes = lexicon.classes(word)
        self.decorated = False  # As "node" is in `node[%s]`.

    def has(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)


class Sentence:
    """All the tokens of a message. It starts and ends with a stop, and any index past those gives them."""

    def __init__(self, message: Message) -> None:
        self.message = message
        self.tokens = _tokenize(message)
        self.words = [token.word for token in self.tokens]
        self.tags = "".join([token.tag for token in self.tokens])

    def __getitem__(self, index: int) -> Token:
        return self.tokens[min(max(index, 0), len(self.tokens) - 1)]

    def after(self, index: int) -> int:
        """The next token that is neither an adverb nor "not"."""
        return next(
            (i for i in range(index + 1, index + LONGEST_CLAUSE) if self[i].tag not in "y!"), index + 1
        )

    def before(self, index: int) -> int:
        return next(
            (i for i in range(index - 1, index - LONGEST_CLAUSE, -1) if self[i].tag not in "y!"), index - 1
        )

    def clause_start(self, index: int) -> int:
        start = index
        while self[start - 1].tag not in CLAUSE_BREAKS and index - start < LONGEST_CLAUSE:
            word = self[start - 1].word
            if word == "sure" or (word == "that" and self[start - 2].word in REPORTING_WORDS):
                break
            start -= 1
        return start

    def clause_before(self, index: int) -> str:
        """The tags from the start of the clause up to a token."""
        return self.tags[self.clause_start(index) : index]

    def clause_after(self, index: int) -> str:
        return regex.split(f"[{CLAUSE_BREAKS}]", self.tags[index + 1 : index + LONGEST_CLAUSE], 1)[0]

    def has_class(self, name: str, start: int, end: int) -> bool:
        return any(name in token.classes for token in self.tokens[max(start, 0) : max(end, 0)])

    def source(self, index: int) -> str:
        """A token with its decoration."""
        return self.message.text[self[index].start : self[index + 1].start].strip()

    def is_question(self, index: int) -> bool:
        stop = self.tags.find(".", index, index + 2 * LONGEST_CLAUSE)
        return stop >= 0 and "?" in self[stop].text

    def is_foreign(self) -> bool:
        return are_foreign([token.text for token in self.tokens if token.text.islower()])

    def is_name(self, index: int) -> bool:
        """Whether a word is capitalized where only a name would be."""
        token = self[index]
        return token.text[:1].isupper() and self[index - 1].tag not in ".,"

    def is_verb(self, index: int) -> bool:
        """Whether a word that may be a verb is likely one here, and not a name."""
        token = self[index]
        if token.has("state-verb"):
            return not token.text.isupper() or self[index - 1].text.isupper()
        return not (token.decorated or self.is_name(index)) and lexicon.is_often_verb(token.word)

    def match(self, pattern: str, tags: str) -> regex.Match[str] | None:
        return _compiled(pattern).fullmatch(tags)


_compiled = cache(regex.compile)


def _tokenize(message: Message) -> list[Token]:
    text = message.text
    tokens = [Token(0, "", ".")]
    source = message.document.pieces.parts[message.first_piece]
    # Text that starts with a space continues something that is not in sight.
    opening = source[1:2] if message.kind == STRING else "" if message.first_piece % 2 else source[:1]
    if opening == " " and not message.start:
        tokens.append(Token(0, "", "v", "%"))
    for match in TOKEN.finditer(text):
        kind = match.lastgroup
        if kind is None or kind == "space":
            continue
        start, piece = match.start(kind), match[kind]
        if kind == "plain":
            tokens.append(Token(start, piece, *_tag_and_word(piece)))
        elif kind == "decorated":
            tokens.append(Token(start, match["word"], *_tag_and_word(match["word"])))
            tokens[-1].decorated = bool(match["decoration"])
        elif kind == "brackets" and tokens[-1].tag in ".nvqNP":
            tokens[-1].decorated = True
        elif kind == "symbol":
            tokens.append(Token(start, piece, ",") if piece == "," else Token(start, piece, "x", piece))
        else:
            tokens.append(Token(start, piece, *TAG_AND_WORD_BY_KIND[kind]))
    source = message.document.pieces.parts[message.last_piece]
    closing = source[-2:-1] if message.kind == STRING else source[-1:]
    if closing == " " and message.is_last and tokens[-1].tag not in ".,":
        tokens.append(Token(len(text), "", "v", "%"))
    return [*tokens, Token(len(text), "", ".")]


@lru_cache(lexicon.MEMO_SIZE)
def _tag_and_word(text: str) -> tuple[str, str]:
    word = text.replace("\\'", "'").replace("\u2019", "'")
    if word[0].isdigit():
        return "9", text
    if not PLAIN_WORD.fullmatch(word):
        # The mark keeps `setUp` from being taken for the word "setup".
        return "n", word.lower() + "-" * ("-" not in word)
    return _tag(lexicon.classes(word.lower())), word.lower()


@cache
def _tag(classes: frozenset[str]) -> str:
    if tag := next((tag for name, tag in TAG_BY_CLASS.items() if name in classes), None):
        return tag
    if "verbal" in classes and not classes.isdisjoint(("base", "third")):
        return "V" if "base" in classes else "Z"
    if "base" not in classes and not classes.isdisjoint(("past", "participle")):
        return "e"
    for name, tag in ("plural", "P"), ("singular", "N"), ("adjective", "j"), ("base", "V"), ("third", "Z"):
        if name in classes:
            return tag
    return "n"
