"""The patterns of the phrase rules as the reader takes them, and which of them it is to fit where."""

from __future__ import annotations

from msglint.lexicon import compiled
from msglint.lexicon.hash_table import Table
from msglint.rules import IN_ALL_TEXT, PHRASE_RULES, group_of
from msglint.startup.function_tools import cache
from msglint.text.language import CODE, STRING
from msglint.text.lexer import KINDS


@cache
def table() -> Table:
    return Table(compiled.mapped("patterns", _compile))


def _compile() -> bytes:
    from msglint.rules.grammar.pattern_compiler import compile_patterns

    return compile_patterns()


@cache
def owner_of(pattern: int) -> tuple[str, int, int, list[str]]:
    """A pattern's rule, its construction's place in that, its own place there, and the fields of its row."""
    from msglint.text.reader.patterns import PATTERN, SEPARATOR

    rule, construction, place, *row = table().get(f"{PATTERN}{pattern}").split(SEPARATOR)
    return rule, int(construction), int(place), row


@cache
def wanted_groups(rules: tuple[str, ...], grammar_in: tuple[str, ...] | None) -> tuple[int, ...]:
    """For each form of text."""
    chosen = [rule for rule in rules if rule in PHRASE_RULES]
    in_prose = sum(group_of(rule, True) for rule in chosen)
    in_messages = in_prose + sum(group_of(rule, False) for rule in chosen)
    if grammar_in is None:
        by_kind, elsewhere = {STRING: in_messages}, in_prose
    else:
        by_kind = dict.fromkeys(grammar_in, in_messages)
        elsewhere = sum(group_of(rule, True) for rule in chosen if rule in IN_ALL_TEXT)
    return tuple(0 if kind == CODE else by_kind.get(kind, elsewhere) for kind in KINDS)


def holds_in_prose(pattern: int) -> bool:
    group = int.from_bytes(table().appendix[4 * pattern : 4 * pattern + 4], "little")
    return group == group_of(owner_of(pattern)[0], True)
