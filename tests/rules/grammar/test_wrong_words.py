"""The wrong-word rule, and the table of confusions behind it."""
# msglint: ignore-file

import re
from collections import Counter

import pytest

from msglint import check_text, lexicon
from msglint.lexicon import automaton
from msglint.lexicon.data import read_lines
from msglint.rules.grammar import wrong_word

LINES = [
    line.replace(wrong_word.SURE_ARROW, " -> ").partition(" : ")[0] for line in read_lines(wrong_word.TABLE)
]
WORD = r"[a-z]+(?:['-][a-z]+)?"
CHOICE = rf"(?:{WORD}|<[a-z-]+>|\.)"
SLOT = rf"!?{CHOICE}(?:\|{CHOICE})*[?*]?"
CORRECTION = rf"(?:{WORD}(?: {WORD})?|-)"
FORMAT = rf"(?:{SLOT} )*\[{WORD}(?:\|{WORD})*\](?: {SLOT})* -> {CORRECTION}(?:(?:, |\|){CORRECTION})*"

CORRECT = """
If the new file is larger then the old one is kept.
If it is older, then we drop it.
Some formats give stronger guarantees than others.
It travels by other means than the socket.
The library does its best to recover.
It's time to stop, and it's clear why.
Log the state prior to their being removed.
The name you supply must be unique.
These rows form the header.
Use whatever nested form the model expects.
Use colour where supported.
Peers move in and out of the group.
Turn it into an if statement.
Wait on the event if it is running.
There is no valid, unique prefix.
The reader ran out of data.
Reset the pointer to quiet some warnings.
The change is effected by a restart.
The setup is done by a script.
Call us if you own or run a mirror.
Find out if output should be kept.
The report tells you what to change.
Then we ate all the spaces.
The bug was filed last week.
We massage the data into shape.
Add the crate to the workspace.
Reap an exiting child process.
Measure from the waist of the beam.
A loose match is enough.
Set the Don't Fragment bit.
She chose the second option.
The weather is fine today.
The baby lay in a manger.
The bull began to bellow.
We heard the patter of rain.
The sting of the remark stayed with him.
The fire singed his beard.
He shook his fist at the sky.
The costumer sewed all night.
The pianist retuned the old piano.
The patient fell into a coma.
A dependant of the policy holder may claim.
They sever all ties with the past.
It was a covert operation.
Take one dose in the morning.
"""


def found(text, filename="notes.md"):
    return [(one.text, one.suggestions) for one in check_text(text, filename) if one.rule == "wrong-word"]


def anchors(line):
    return line.partition("[")[2].partition("]")[0].split("|")


def corrections(line):
    return line.partition(" -> ")[2].split("|")


@pytest.mark.parametrize("sentence", CORRECT.strip().splitlines())
def test_correct_sentence_passes(sentence):
    assert found(sentence) == []


@pytest.mark.parametrize(
    "source",
    ["// it is less then 8", "/* it is less\n * then 8 */", 'log("it is less " "then %d", limit);'],
)
def test_comments_and_messages_are_checked(source):
    assert found(source, "main.c") == [("then", ["than"])]


@pytest.mark.parametrize(
    "source",
    ["int patten = 0;", "// see `patten`", "// thanks to Patten", "// PATTEN", "// call patten_match()"],
)
def test_names_are_left_alone(source):
    assert found(source, "main.c") == []


def test_suggestion_keeps_the_capital():
    assert found("Lets try again.") == [("Lets", ["Let's"])]


def test_both_corrections_are_offered():
    assert found("Read it fro the cache.") == [("fro", ["for", "from"])]


def test_fix_is_never_safe():
    assert [one.fix for one in check_text("Keep at lease two copies.")] == ["unsafe"]


def test_every_line_has_the_format():
    assert [line for line in LINES if not re.fullmatch(FORMAT, line)] == []


def test_no_pattern_is_listed_twice():
    patterns = Counter(line.partition(" -> ")[0] for line in LINES)
    assert [pattern for pattern, count in patterns.items() if count > 1] == []


def test_corrections_are_shared_or_one_for_each_anchor():
    assert [line for line in LINES if len(corrections(line)) not in (1, len(anchors(line)))] == []


def test_no_word_is_its_own_correction():
    assert [
        line for line in LINES if any(word in wrong_word.meant(line, word) for word in anchors(line))
    ] == []


def test_every_correction_is_a_known_word():
    words = {
        word for line in LINES for word in re.findall(WORD, " ".join(corrections(line)).replace("-", " "))
    }
    assert [word for word in words if not lexicon.is_known(word)] == []


def test_no_anchor_is_a_listed_misspelling():
    assert [word for line in LINES for word in anchors(line) if word in automaton.load()] == []


def test_table_stays_within_the_speed_budget():
    assert len(LINES) <= 750
    commonest = set("the a an to of is in and it for if or on be by that not".split())
    assert sum(not commonest.isdisjoint(anchors(line)) for line in LINES) <= 45
