from msglint.lexicon.data import read_lines
from msglint.rules.grammar.parts import SYMBOL
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction, PhraseRule
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import LIKELY, SURE, Problem
from msglint.startup.function_tools import partial

TABLE = "grammar/confusions.txt"
DROPPED = "-"
SURE_ARROW = " => "  # In place of the plain one, for a row whose repairs have all been right.


def meant(row: str, word: str) -> list[str]:
    """`[crated|crating] -> created|creating` corrects each word in brackets in its own way."""
    pattern, _, corrections = row.partition(" -> ")
    choices = corrections.split("|")
    anchors = pattern.partition("[")[2].partition("]")[0].split("|")
    return choices[anchors.index(word) if len(choices) > 1 else 0].split(", ")


def judge(row: str, word: Token) -> Problem | None:
    if word.text.isupper() or word.is_proper_name or word.previous.is_a(SYMBOL):
        return None
    if row.endswith(f"-> {DROPPED}"):
        return rewrite(word, word.following, f"`{word.text}` is a word too many here", {word: ""})
    repairs = [{word: right} for right in meant(row, word.word)]
    message = f"`{word.text}` is a word, but not the one that fits here"
    return rewrite(word, word, message, *repairs)


def _construction(line: str) -> Construction:
    """The example marks its wrong word with the correction: `at [lease>least] two`."""
    row, _, example = line.replace(SURE_ARROW, " -> ").partition(" : ")
    before, _, rest = example.partition("[")
    wrong, _, rest = rest.partition(">")
    right, _, after = rest.partition("]")
    repaired = before + right + (after if right else after.lstrip())
    return Construction(
        patterns=[row.partition(" -> ")[0]],
        judge=partial(judge, row),
        wrong={before + wrong + after: repaired},
        correct=[repaired],
        certainty=SURE if SURE_ARROW in line else LIKELY,
    )


RULE = PhraseRule(
    summary="A real word that its phrase proves wrong.",
    explanation="""
A spell checker passes "larger thank" and "error massage", since each word exists. This rule knows the
words that people confuse, and the neighbours that give each confusion away. It checks messages, comments,
documents and commit messages.
`--fix` mends the confusions with the best record, and `--fix-prose` the others.
""",
    constructions=read_lines(TABLE),
    make=_construction,
    shown_every=120,
)
