from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import slips
from msglint.rules import WRONG_NAME
from msglint.rules.rule import GUESS, Problem, Rule, Verdict
from msglint.text.document import Document
from msglint.text.language import CODE, COMMENT
from msglint.text.words import name_words

SHORTEST_WORD = 4


def scan(document: Document) -> list[Verdict]:
    meant: dict[str, list[str]] = {}
    for name, other in sorted(document.reading.stray_names):
        meant.setdefault(name, []).append(other)
    wrong = [name for name, others in meant.items() if all(_is_slip(name, other) for other in others)]
    places = [(start, name) for name in wrong for start in document.places_of_name(name)]
    problems = [_judge(document, start, name, meant[name]) for start, name in places]
    return [(WRONG_NAME, problem) for problem in problems if problem]


def _is_slip(name: str, other: str) -> bool:
    """Text inflects names, and code has families of them: `OrderedDicts`, `SetValue`, `axisYClass`."""
    words, other_words = name_words(name), name_words(other)
    differing = [pair for pair in zip(words, other_words, strict=False) if pair[0] != pair[1]]
    is_numbered = name[0].isdigit() or any(map(str.isdigit, set(name) ^ set(other)))
    if is_numbered or len(words) != len(other_words) or len(differing) != 1:
        return False
    [(word, right)] = differing
    is_tagged = word[:-1] == right and word[-1] != right[-1]  # `json_dumpf`
    if max(len(word), len(right)) < SHORTEST_WORD or is_tagged:
        return False
    is_variant = slips.is_other_form(word, right) or slips.is_other_dialect(word, right)
    is_variant |= lexicon.other_number(word) == right or lexicon.inflect(right, lexicon.BASE) == word
    return word[0] == right[0] and lexicon.is_known(right) and not is_variant


def _judge(document: Document, start: int, name: str, others: list[str]) -> Problem | None:
    from msglint.text.spans.roles import MESSAGE  # Most commits have no name to judge.

    is_in_comment = document.segments.kind_at(start) == COMMENT
    if products := [other for other in others if other in lexicon.members("product")]:
        is_wrong = is_in_comment or document.role_at(start).is_for_people
        others, message = products, f"`{name}` is one slip from the name of a well-known product"
    else:
        others = [other for other in others if CODE in map(document.segments.kind_at, document.find(other))]
        is_wrong = bool(others) and (is_in_comment or document.role_at(start) is MESSAGE)
        message = f"nothing is called `{name}`, but this file keeps using a name like it"
    return Problem(start, start + len(name), message, others, GUESS) if is_wrong else None


USES = "int read_rows(); int a = read_rows(), b = read_rows();"
RULE = Rule(
    summary="A name in a comment or a message that is one slip from a name in the code.",
    explanation="""
It reports a name of several words that stands only once, if the file keeps using one that differs by a
letter. It also knows the names of some well-known products. It accepts a name that another file has, a
plural, and a pair such as `get_size` and `set_size`. `--unsafe-fixes` and `--review` mend it.
""",
    wrong={
        f"{USES} // read_raws blocks": f"{USES} // read_rows blocks",
        "// port it to TypeScrip": "// port it to TypeScript",
    },
    correct=[f"{USES} // read_row blocks", "class TypeScrip;"],
)
