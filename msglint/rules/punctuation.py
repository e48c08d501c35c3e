from __future__ import annotations

import re
from itertools import compress, count

from msglint.dictionary import lexicon
from msglint.finding import UNSAFE
from msglint.rules import Problem
from msglint.text.messages import Message

SUMMARY = "A comma or full stop with no space after it, or with one before it."
EXPLANATION = """
Checks messages that are sentences. Lists of values such as "read,write", file names and dotted names are
left alone.
"""
FRAME = 'log("{}");'
WRONG = {
    "Successfully converted,please see the log": "Successfully converted, please see the log",
    "the load failed.Please try again": "the load failed. Please try again",
    "the load failed , try again": "the load failed, try again",
}
CORRECT = ["use one of read,write", "columns are name,size,date", "cannot open config.yaml for reading"]

# It starts with the mark, which lets `re` skip ahead, so the word before is found afterwards.
TIGHT_MARK = r"[,.](?:(?<=[a-z]{2},)[A-Za-z]|(?<=[a-z]{2}\.)[A-Z][a-z]|(?<=[a-z]{2} ,) ?[A-Za-z])"
LONGEST_WORD = 30
STARTS_A_CLAUSE = ("pronoun", "subordinator", "coordinator", "article", "determiner", "relative")


def screen(texts: list[str]) -> list[int]:
    return list(compress(count(), map(re.compile(TIGHT_MARK).search, texts)))


def check(message: Message) -> list[Problem]:
    text, problems = message.text, []
    for found in re.finditer(TIGHT_MARK, text):
        at = found.start()
        before = re.search(r"(?<=[^\s,] )([A-Za-z]+) ?$", text[max(at - LONGEST_WORD, 0) : at])
        after = re.match(r" ?([A-Za-z]+)(?= [^\s,]|[.!:]? *$)", text[at + 1 : at + LONGEST_WORD])
        if before and after and _are_parts_of_sentences(before[1].lower(), text[at], after[1].lower()):
            start, end = message.offset() + at - len(before[0]), message.offset() + at + 1 + len(after[0])
            words = (
                "a space goes after a comma, not before it"
                if " " in before[0]
                else f"`{text[at]}` needs a space after it"
            )
            problems.append(Problem(start, end, words, [f"{before[1]}{text[at]} {after[1]}"], UNSAFE))
    return problems


def _are_parts_of_sentences(before: str, mark: str, after: str) -> bool:
    if not (lexicon.is_known(before) and lexicon.is_english(after) and len(after) > 1):
        return False
    starts_clause = not lexicon.classes(after).isdisjoint(STARTS_A_CLAUSE)
    if mark == ".":
        return starts_clause and after in ("please", "the", "it", "but", "this", "you", "if")
    ends_clause = before in ("null", "empty", "invalid", "error", "exist", "fail", "success") or (
        before.endswith("ed") and "participle" in lexicon.classes(before) and not after.endswith("ed")
    )
    return starts_clause or ends_clause
