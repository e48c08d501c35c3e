"""The other forms of a word, by the names that rows give them."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import BASE, GERUND, PARTICIPLE, PAST, THIRD
from msglint.startup.function_tools import partial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_AUXILIARIES = {"is": "are", "was": "were", "has": "have", "does": "do"}
TO_PLURAL = _AUXILIARIES | {f"{one}n't": f"{several}n't" for one, several in _AUXILIARIES.items()}
TO_SINGULAR = {several: one for one, several in TO_PLURAL.items()} | {"dont": "doesn't"}
OTHER_NUMBER = TO_PLURAL | TO_SINGULAR | {"this": "these", "these": "this", "those": "that"}
HAVE = ("have", "has", "had", "had", "having")  # The table of verbs leaves it out.


def inflect(form: int, verb: str) -> str:
    return HAVE[form] if verb in HAVE else lexicon.inflect(verb, form)


def other_number(word: str) -> str:
    return OTHER_NUMBER.get(word) or lexicon.other_number(word)


def verb_of(noun: str) -> str:
    """The commonest verb that a noun is made from, or ""."""
    swaps = (pair.split("=") for pair in lexicon.members("noun-to-verb"))
    stems = [noun.removesuffix(ending) + new for ending, new in swaps if noun.endswith(ending)]
    stems += [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return max((stem for stem in stems if "base" in lexicon.classes(stem)), key=lexicon.frequency, default="")


INFLECTIONS: dict[str, Callable[[str], str]] = {
    ":base": partial(inflect, BASE),
    ":third": partial(inflect, THIRD),
    ":past": partial(inflect, PAST),
    ":participle": partial(inflect, PARTICIPLE),
    ":gerund": partial(inflect, GERUND),
    ":other": other_number,
    ":verb": verb_of,
}
