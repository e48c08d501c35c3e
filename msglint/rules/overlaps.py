"""Choose among the verdicts that are about one slip."""

from __future__ import annotations

from msglint import lexicon
from msglint.rules import CALL_RULES, MISSPELLING, NEAR_MISS, PHRASE_RULES, VERB_RULES, WRONG_NAME
from msglint.rules.rule import Problem, Verdict

WRONG_WORD = "wrong-word"
# Punctuation is about the space between words, whatever else is wrong with those.
GRAMMAR_RULES = frozenset(PHRASE_RULES) - {"punctuation"}
HELPING_VERBS = ("be", "have", "do", "modal")


def settled(verdicts: list[Verdict]) -> list[Verdict]:
    """In the order of the text. Of two on the same words the earlier stays, unless it is about a call."""
    spelling = [problem for rule, problem in verdicts if rule in (MISSPELLING, NEAR_MISS)]
    # The grammar takes a misspelt helping verb for the subject, and then misses that verb after it.
    after_verb = {problem.end + 1 for problem in spelling if _means_a_helping_verb(problem)}
    grammar: list[Verdict] = []
    for rule, problem in sorted(verdicts, key=lambda verdict: verdict[1].start):
        if rule in GRAMMAR_RULES:
            _add_to_grammar(grammar, rule, problem)
    outdone = {problem for rule, problem in verdicts if rule in GRAMMAR_RULES}
    outdone -= {
        problem for rule, problem in grammar if rule not in VERB_RULES or problem.start not in after_verb
    }
    # The slip in a name may be a misspelt word, which says more.
    outdone |= {
        name
        for rule, name in verdicts
        if rule == WRONG_NAME and any(name.start <= one.start < name.end for one in spelling)
    }
    by_span: dict[tuple[int, int, str], Verdict] = {}
    for rule, problem in verdicts:
        if problem not in outdone:
            by_span.setdefault(
                (problem.start, problem.end, rule if rule in CALL_RULES else ""), (rule, problem)
            )
    return sorted(by_span.values(), key=lambda verdict: (verdict[1].start, verdict[1].end, verdict[0]))


def _add_to_grammar(kept: list[Verdict], rule: str, problem: Problem) -> None:
    """A wrong word upsets the grammar after it, and two rows may see the same slip from two sides."""
    if kept:
        last_rule, last = kept[-1]
        overlaps, is_next = problem.start < last.end, problem.start <= last.end + 1
        if overlaps and rule == WRONG_WORD != last_rule:
            kept.pop()
        elif overlaps or (is_next and last_rule == WRONG_WORD != rule):
            return
    kept.append((rule, problem))


def _means_a_helping_verb(problem: Problem) -> bool:
    meant = "".join(problem.suggestions[:1]).partition(" ")[0].lower()
    return not lexicon.classes(meant).isdisjoint(HELPING_VERBS)
