"""Make constructions from the rows in dictionaries/grammar/rules. Runs when a wheel is built."""

from __future__ import annotations

import math
import os
import re

from msglint import lexicon
from msglint.lexicon.data import DATA, read_lines
from msglint.rules import load
from msglint.rules.grammar.patterns import Slot
from msglint.rules.grammar.rows import ARROWS, Row
from msglint.rules.grammar.rule import Construction, PhraseRule
from msglint.startup.function_tools import cache

HEADING = re.compile(r"say(?P<in_messages> in messages)?: (?P<message>.+)")
ROW = re.compile(
    r"(?P<before>[^\[]*)\[(?P<span>.+?)\](?P<after>.*?)"
    rf" (?P<arrow>{'|'.join(ARROWS)}) (?P<repairs>.+?) : (?P<example>.+)"
)
EXAMPLE = re.compile(r"(.*)\[(.+?)>(.*?)\](.*)")
EXCUSE = re.compile(r" +unless (?P<before>[^_]*)_(?P<after>.*?) : (?P<example>.+)")


@cache
def constructions_of(rule: str) -> list[Construction]:
    """The rows, and then those in Python. Of two that find the same slip, the earlier is reported."""
    name = f"grammar/rules/{rule}.txt"
    rows: list[tuple[re.Match[str], re.Match[str], list[re.Match[str]]]] = []
    heading = None
    for line in read_lines(name) if os.path.exists(os.path.join(DATA, name)) else ():
        if found := HEADING.fullmatch(line):
            heading = found
        elif rows and (found := EXCUSE.fullmatch(line)):
            rows[-1][2].append(found)
        elif heading and (found := ROW.fullmatch(line)) and EXAMPLE.fullmatch(found["example"]):
            rows.append((heading, found, []))
        else:
            raise ValueError(f"{name} has a line that is no heading, row or excuse: {line}")
    return [*(_construction(rule, *row) for row in rows), *load(rule, PhraseRule).constructions]


def _construction(
    rule: str, heading: re.Match[str], row: re.Match[str], excuses: list[re.Match[str]]
) -> Construction:
    span = _expanded(row["span"]).split()
    if len(span) > 1 and any(len(cells.split()) != len(span) for cells in row["repairs"].split(", ")):
        raise ValueError(f"a repair needs one cell for each slot in brackets: {row[0]}")
    anchor = min(range(len(span)), key=lambda place: _frequency(Slot(span[place])))
    anchored = " ".join([*span[:anchor], f"[{span[anchor]}]", *span[anchor + 1 :]])
    pattern, *excusing = (
        f"{_expanded(line['before'])}{anchored}{_expanded(line['after'])}" for line in (row, *excuses)
    )
    fields = heading["message"], " ".join(span), str(anchor), row["arrow"], row["repairs"]
    [(before, wrong, right, after)] = EXAMPLE.findall(row["example"])
    return Construction(
        patterns=[pattern],
        judge=Row(rule, *fields).judge,
        wrong={before + wrong + after: before + right + (after if right else after.lstrip())},
        correct=[excuse["example"] for excuse in excuses],
        holds_in_prose=not heading["in_messages"],
        excuses=excusing,
        row=fields,
    )


def _expanded(slots: str) -> str:
    return re.sub(r"<([\w-]+)>", lambda found: _unions().get(found[1], found[0]), slots)


@cache
def _unions() -> dict[str, str]:
    choices: dict[str, list[str]] = {}
    for name, _, some in (line.partition(": ") for line in read_lines("grammar/unions.txt")):
        choices.setdefault(name, []).extend(some.split())
    return {name: "|".join(some) for name, some in choices.items()}


def _frequency(slot: Slot) -> float:
    """How often the reader would try a pattern that is anchored there."""
    listed = list(map(lexicon.members, slot.classes))
    if slot.most or slot.is_negated:
        return math.inf
    if not all(listed):
        return 2**62  # An open class, such as the nouns, is the last resort.
    return sum(lexicon.frequency(word) for words in (slot.words, *listed) for word in words)
