"""The patterns of the phrase rules as the reader takes them, and which of them it is to fit where."""

from __future__ import annotations

from msglint.lexicon import compiled
from msglint.lexicon.hash_table import Table
from msglint.rules import IN_ALL_TEXT, PHRASE_RULES, group_of
from msglint.startup.function_tools import cache
from msglint.text.language import CODE, COMMENT, DOCUMENT, STRING
from msglint.text.lexer import KINDS


@cache
def table() -> Table:
    return Table(compiled.mapped("patterns", _compile))


def _compile() -> bytes:
    from msglint.rules.grammar.pattern_compiler import compile_patterns

    return compile_patterns()


@cache
def owner_of(pattern: int) -> tuple[str, int, int]:
    """A pattern's rule, its construction's place in that, and its own place in the construction."""
    from msglint.text.reader.patterns import PATTERN

    rule, construction, place = table().get(f"{PATTERN}{pattern}").split()
    return rule, int(construction), int(place)


@cache
def wanted_groups(rules: tuple[str, ...], grammar_in: tuple[str, ...] | None) -> tuple[int, ...]:
    """For each form of text."""
    chosen = [rule for rule in rules if rule in PHRASE_RULES]
    with_grammar = sum(group_of(rule, holds) for rule in chosen for holds in (False, True))
    without = sum(group_of(rule, False) for rule in chosen if rule in IN_ALL_TEXT)
    if grammar_in is None:
        in_prose = without + sum(group_of(rule, True) for rule in chosen)
        by_kind = {CODE: 0, STRING: with_grammar, COMMENT: in_prose, DOCUMENT: in_prose}
    else:
        by_kind = {CODE: 0} | dict.fromkeys(grammar_in, with_grammar)
    return tuple(by_kind.get(kind, without) for kind in KINDS)
