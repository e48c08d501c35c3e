"""Every place in the tree of the names that hold some words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

from msglint.finding import Finding
from msglint.fix.tree import Tree
from msglint.lexicon.terms import Hits, Terms
from msglint.rules import WORD_RULES
from msglint.text.document import Document
from msglint.text.language import CODE, COMMENT, STRING
from msglint.text.spans import roles
from msglint.text.token_kinds import ADDRESS
from msglint.text.tokens import NAME_CHARACTERS, Token
from msglint.text.words import name_words, spell_in_name, without_escapes

LONGEST_RUN = 200
# As in `{name}`, `${name}`, `$(name)`, `\(name)`, `%(name)s` and `$name`.
SPLICED = re.compile(r"\{[^}\s]*$|[$\\%]\([^)\s]*$|\$$")


class Names:
    def __init__(
        self,
        tree: Tree,
        words: set[str],
        why_unchecked: Callable[[str], str],
        read: Callable[[str], Document],
    ) -> None:
        self.words = words
        self.why_unchecked, self.read = cache(why_unchecked), read
        self._terms = Terms(words)
        self.paths: defaultdict[str, dict[str, None]] = defaultdict(dict)  # By name.
        # Each compound such as `max-size`, with the name in it that holds the word.
        self.compounds: dict[str, str] = {}
        for path, text, hits in tree.search(words):
            for start, name in names_at(text, hits):
                self.paths[name][path] = None
                if (compound := _run_at(text, start, NAME_CHARACTERS + "-")[1].strip("-")) != name:
                    self.compounds[compound] = name
        self.compounds_of: defaultdict[str, list[str]] = defaultdict(list)
        for compound, name in self.compounds.items():
            self.compounds_of[name].append(compound)
        self._all_tokens = cache(self._find_all_tokens)
        self.tokens = cache(lambda name: [token for token in self._all_tokens(name) if _is_ours(token)])
        self.in_code = cache(self._find_in_code)
        self._starts_in = cache(self._find_starts)

    def _find_starts(self, path: str) -> dict[str, list[int]]:
        text, starts = self.read(path).text, defaultdict(list)
        for start, name in names_at(text, self._terms.hits(text)):
            starts[name].append(start)
        return starts

    def _find_all_tokens(self, name: str) -> list[Token]:
        """Its uses in the files that may be changed."""
        tokens = []
        for path in self.paths.get(name, ()):
            if not self.why_unchecked(path):
                starts = self._starts_in(path).get(name, [])
                tokens += [Token(self.read(path), start, start + len(name)) for start in starts]
        return tokens

    def doubtful_token(self, name: str) -> Token | None:
        """In an address that a program has, it may be a variable, a parameter or another site's word."""
        in_programs = (token for token in self._all_tokens(name) if token.document.language.rest == CODE)
        return next(
            (token for token in in_programs if token.segment_kind != COMMENT and not _is_ours(token)), None
        )

    def _find_in_code(self, name: str) -> list[Token]:
        return [
            token
            for token in self.tokens(name)
            if token.segment_kind == CODE and token.document.language.rest == CODE
        ]


def names_at(text: str, hits: Hits) -> list[tuple[int, str]]:
    return sorted({_run_at(text, at, NAME_CHARACTERS) for at, _ in hits})


def _run_at(text: str, at: int, characters: str) -> tuple[int, str]:
    before, after = text[max(at - LONGEST_RUN, 0) : at], text[at : at + LONGEST_RUN]
    start = at - (len(before) - len(without_escapes(before).rstrip(characters)))
    return start, text[start : at + len(after) - len(after.lstrip(characters))]


def words_in(name: str) -> tuple[str, ...]:
    return tuple(name_words(name))


def runs_of(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            yield words[start:end]


def is_spliced(token: Token) -> bool:
    return bool(SPLICED.search(token.own_text()[0]))


def _is_ours(token: Token) -> bool:
    """An address is another site's, but for the code that is spliced into it."""
    is_in_program = (
        token.segment_kind == CODE and token.segment % 2 == 0 and not token.document.language.free_text
    )
    return is_in_program or is_spliced(token) or token.kind != ADDRESS


def is_name(token: Token) -> bool:
    """Whether a program may know it as one."""
    if token.document.language.rest != CODE:
        return False
    return (token.segment_kind == CODE and not token.is_plain()) or (
        token.segment_kind == STRING and not token.is_in_sentence()
    )


def is_used_as_name(token: Token) -> bool:
    """Whether a plain word stands in a code sample, or is a key or a part of one."""
    role = token.document.role_at(token.start)
    is_in_compound = token.before.endswith("-") or token.after.startswith("-")
    return role.is_code or (role is roles.DATA and (token.is_quoted() or is_in_compound))


def may_be_used_as_name(finding: Finding) -> bool:
    is_plain_word = finding.rule in WORD_RULES and finding.text.isalpha() and not finding.identifier
    role = roles.BY_NAME[finding.role]
    return is_plain_word and bool(finding.fix_with) and (role.is_code or role is roles.DATA)


def as_name(document: Document, finding: Finding) -> Finding:
    """A plain word is a name too in a code sample or as a key, and changes only as names do."""
    token = document.token_at(finding.start, finding.end)
    is_name = token.segment_kind != CODE and is_used_as_name(token)
    return finding.replace(identifier=finding.text) if is_name else finding


def first_repair(finding: Finding) -> str:
    repair = finding.suggestions[0]
    return spell_in_name(repair, finding.text, finding.identifier) if finding.identifier else repair
