"""Judge a place where a row's pattern fits. dictionaries/grammar/README.md explains the rows."""

from __future__ import annotations

from msglint.rules import VERB_RULES
from msglint.rules.grammar.inflection import INFLECTIONS
from msglint.rules.grammar.parts import SYMBOL
from msglint.rules.grammar.patterns import Slot
from msglint.rules.grammar.repairs import Repair, rewrite
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import GUESS, LIKELY, SURE, Problem

ARROWS = {"=>": SURE, "->": LIKELY, "~>": GUESS}
KEEP, DROP = "=", "-"


class Row:
    """`span` has the slots in the row's brackets, and `anchor` is the place of one among them."""

    def __init__(self, rule: str, message: str, span: str, anchor: str, arrow: str, repairs: str) -> None:
        self._rule, self._message = rule, message
        self._slots, self._anchor = list(map(Slot, span.split())), int(anchor)
        self._certainty = ARROWS[arrow]
        is_one_slot = len(self._slots) == 1
        self._repairs = [[repair] if is_one_slot else repair.split() for repair in repairs.split(", ")]

    def judge(self, anchor: Token) -> Problem | None:
        by_slot = self._tokens_by_slot(anchor)
        tokens = [token for some in by_slot for token in some]
        first, last = tokens[0], tokens[-1]
        if any(map(_is_a_name, tokens)) or first.previous.is_a(SYMBOL):
            return None
        if self._rule in VERB_RULES and last.is_in_question:
            return None  # Its words come in another order.
        repairs = [self._repair(cells, by_slot) for cells in self._repairs]
        if not repairs[0]:
            return None  # The word has the wanted form too, as "read" has.
        kept = [token.text for token in tokens if token not in repairs[0]]
        new = " ".join(filter(None, repairs[0].values())) or " ".join(kept)
        if not new:
            last = last.following  # A suggestion is never empty.
            new = last.text
        message = self._message.format(first=first.text, new=new)
        return rewrite(first, last, message, *filter(None, repairs), certainty=self._certainty)

    def _tokens_by_slot(self, anchor: Token) -> list[list[Token]]:
        """The reader has found that they fit, but not which optional slots took a word."""
        by_slot = [[anchor]]
        token = anchor
        for slot in self._slots[self._anchor + 1 :]:
            taken = slot.take(token.after(slot.most or 1))
            by_slot.append(taken)
            token = taken[-1] if taken else token
        token = anchor
        for slot in reversed(self._slots[: self._anchor]):
            taken = slot.take(token.before(slot.most or 1)[::-1])
            by_slot.insert(0, taken[::-1])
            token = taken[-1] if taken else token
        return by_slot

    def _repair(self, cells: list[str], by_slot: list[list[Token]]) -> Repair:
        repair = {}
        for cell, slot, tokens in zip(cells, self._slots, by_slot, strict=True):
            for token in tokens:
                choice = cell.split("|")[slot.words.index(token.word)] if "|" in cell else cell
                new = " ".join(_word_for(part, token) for part in choice.split("+"))
                if new != token.word and cell != KEEP:
                    repair[token] = new
        return repair


def _word_for(part: str, token: Token) -> str:
    if part in INFLECTIONS:
        return INFLECTIONS[part](token.word)
    return {KEEP: token.word, DROP: ""}.get(part, part)


def _is_a_name(token: Token) -> bool:
    """Whether it is written as one. But "Not Support" and "NOT EXIST" name nothing."""
    if token.can_be("state-verb", "not") or token.text == "exists":
        is_alone = not (token.previous.text.isupper() or token.following.text.isupper())
        return token.text.isupper() and is_alone and token.word != "not"
    return token.text != "I" and (token.decorated or token.is_proper_name or token.text[1:].isupper())
