"""Find misspelt words. Each distinct token is judged once, and only the guilty ones are located."""

from __future__ import annotations

from itertools import filterfalse

from msglint.dictionary import automaton, lexicon
from msglint.rules import Problem, near_miss
from msglint.scans import Spans
from msglint.text.document import Document
from msglint.text.words import WORD, find_all, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Splitting in chunks that fit the processor's cache is a quarter faster, and bounds the search for a token.
CHUNK_BYTES = 16384
LONGEST_TOKEN = 200
MEMO_SIZE = 300_000

Suspect = tuple[str, list[str]]  # A rule, and the corrections.
_innocent_tokens: set[bytes] = set()
_guilty_tokens: dict[bytes, list[tuple[int, int, Suspect]]] = {}
_words: dict[str, Suspect | None] = {}


def scan(document: Document, spans: Spans, rules: tuple[str, ...]) -> Iterator[Problem]:
    for start, end in [(0, len(document.text))] if spans is None else spans:
        for word_start, word_end, (rule, corrections) in _suspects(fold(document.text[start:end])):
            if rule in rules and (
                problem := judge(document, start + word_start, start + word_end, rule, corrections)
            ):
                yield problem


def judge(document: Document, start: int, end: int, rule: str, corrections: list[str]) -> Problem | None:
    from msglint.rules import load
    from msglint.text.noise import is_noise
    from msglint.text.spot import Spot

    spot = Spot(document, start, end)
    problem: Problem | None = load(rule).judge(spot, corrections)
    if problem is None or is_noise(spot, corrections):
        return None
    problem.rule = rule
    return problem


def _suspects(folded: bytes) -> Iterator[tuple[int, int, Suspect]]:
    start = 0
    while start < len(folded):
        end = folded.find(b" ", start + CHUNK_BYTES)
        chunk = folded[start:] if end < 0 else folded[start:end]
        if tokens := set(filterfalse(_innocent_tokens.__contains__, chunk.split())):
            _judge_tokens(tokens)
            for token in filter(_guilty_tokens.__contains__, tokens):
                for at in find_all(chunk, token):
                    for word_start, word_end, suspect in _guilty_tokens[token]:
                        yield start + at + word_start, start + at + word_end, suspect
        start += len(chunk)


def _judge_tokens(tokens: set[bytes]) -> None:
    if len(_innocent_tokens) + len(_guilty_tokens) + len(_words) > MEMO_SIZE:
        for memo in _innocent_tokens, _guilty_tokens, _words:
            memo.clear()
    new = [token for token in tokens if token not in _guilty_tokens and len(token) <= LONGEST_TOKEN]
    words = set(" ".join(WORD.findall(b" ".join(new).decode())).lower().split())
    if new_words := set(filterfalse(_words.__contains__, words)):
        _judge_words(new_words)
    if guilty := list(map(str.encode, filter(_words.__getitem__, words))):
        for token in new:
            if any(map(token.lower().__contains__, guilty)) and (found := _guilty_words(token.decode())):
                _guilty_tokens[token] = found
    _innocent_tokens.update(filterfalse(_guilty_tokens.__contains__, new))


def _guilty_words(token: str) -> list[tuple[int, int, Suspect]]:
    found = []
    for match in WORD.finditer(token):
        word = match[0].lower()
        if suspect := _words[word]:
            is_possessive = word.endswith("'s") and not lexicon.corrections(word)
            found.append((match.start(), match.end() - 2 * is_possessive, suspect))
    return found


def _judge_words(words: set[str]) -> None:
    _words.update(dict.fromkeys(words))
    listed = automaton.find_misspellings(words | {word.removesuffix("'s") for word in words})
    for word in words:
        stem = word.removesuffix("'s")
        if corrections := listed.get(word) or listed.get(stem):
            _words[word] = "misspelling", corrections
        elif suggestions := near_miss.suggest(stem):
            _words[word] = "near-miss", suggestions
