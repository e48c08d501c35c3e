from msglint import lexicon
from msglint.rules.grammar.parts import PUNCTUATION
from msglint.rules.grammar.rule import Construction, PhraseRule
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import LIKELY, SURE, Problem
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


def judge_joint(after: Token) -> Problem | None:
    """The first word of a literal, where the one before it ends with no space."""
    before, message = after.previous, after.sentence.message
    start, end = message.start + before.start, message.start + after.end
    source = after.sentence.document.text[start:end]
    is_in_sentence = (
        before.previous.gap_after == ("" if before.is_a(PUNCTUATION) else " ") and after.gap_after == " "
    )
    if "\n" not in source or not is_in_sentence or not (before.text.isalpha() or before.text in ",."):
        return None
    if "'\\n'" in source:
        return None  # A line's end stands between them, as a character.
    if after.sentence.document.language.has_bare_code and not set(source) & set("\\+<"):
        return None  # The second starts a statement of its own.
    if not lexicon.is_known(after.word) or lexicon.is_known(before.word + after.word):
        return None
    repair = f"{before.text} {source[len(before.text) :]}"
    return Problem(start, end, f"these literals join as `{before.text}{after.text}`", [repair], LIKELY)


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
    summary="A comma or full stop that is wrongly spaced, or two literals that are joined with no space.",
    explanation="""
Checks messages that are sentences. Lists of values such as "read,write", file names and dotted names are
left alone.
""",
    wrong={"the load failed.Please try again": "the load failed. Please try again"},
    correct=["use one of read,write", "cannot open config.yaml for reading"],
    constructions=[
        Construction(
            patterns=["!. [~] <starts-clause>", "<ends-clause>|<participle> [~] <english>"],
            judge=judge,
            holds_in_prose=True,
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
        ),
        Construction(
            patterns=["<english>|. [+] !."],
            judge=judge_joint,
            wrong={'it is more than this"\n"buffer takes': 'it is more than this "\n"buffer takes'},
            correct=['it has no back"\n"end for that', 'the keys are name,"\n"size,date'],
        ),
    ],
)
