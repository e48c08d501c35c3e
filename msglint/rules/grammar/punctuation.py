from msglint import lexicon
from msglint.rules.grammar.rule import Construction, PhraseRule
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import SURE, Problem
from msglint.text.language import STRING

WRONG_SPACINGS = (",", ".", " ,", " , ")


def judge(mark: Token) -> Problem | None:
    before, after = mark.previous, mark.following
    spacing = before.gap_after + mark.text + mark.gap_after
    if spacing not in WRONG_SPACINGS or not (before.text.isalpha() and after.text.isalpha()):
        return None
    if spacing == " , " and mark.sentence.message.kind != STRING:
        return None  # Text that is pasted from a page has such spaces where its links were.
    if not (_stands_in_sentence(before, after) and _joins_clauses(before, after)):
        return None
    message = (
        "a space goes after a comma, not before it"
        if before.gap_after
        else f"`{mark.text}` needs a space after it"
    )
    offset = mark.sentence.message.start
    repair = f"{before.text}{mark.text} {after.text}"
    return Problem(offset + before.start, offset + after.end, message, [repair], SURE)


def _stands_in_sentence(before: Token, after: Token) -> bool:
    """Both words must have a word on their other side, where a list of values has another comma."""
    are_words = lexicon.is_known(before.word) and before.text[-2:].islower() and len(after.text) > 1
    previous = before.previous
    is_after_word = previous.gap_after.rpartition("]")[2] == " " and previous.text != ","
    is_after_word &= bool(previous.text or previous.decorated) and len(before.text) > 1
    next_one = after.following
    goes_on = after.gap_after == " " and next_one.text != ","
    ends = not after.decorated and next_one.text in ("", ".", "!", ":") and not next_one.following.text
    return are_words and is_after_word and (goes_on or ends)


def _joins_clauses(before: Token, after: Token) -> bool:
    if after.can_be("starts-clause") or before.can_be("ends-clause"):
        return True
    return before.word.endswith("ed") and not after.word.endswith("ed")


RULE = PhraseRule(
    summary="A comma or full stop with no space after it, or with one before it.",
    explanation="""
Checks messages that are sentences. Lists of values such as "read,write", file names and dotted names are
left alone.
""",
    constructions=[
        Construction(
            patterns=["!. [~] <starts-clause>", "<ends-clause>|<participle> [~] <english>"],
            judge=judge,
            holds_in_prose=True,
            certainty=SURE,
            wrong={
                "Successfully converted,please see the log": "Successfully converted, please see the log",
                "the load failed.Please try again": "the load failed. Please try again",
                "the load failed , try again": "the load failed, try again",
            },
            correct=[
                "use one of read,write",
                "columns are name,size,date",
                "cannot open config.yaml for reading",
            ],
        )
    ],
)
