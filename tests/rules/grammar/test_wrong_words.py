"""The wrong-word rule, and its rows."""
# msglint: ignore-file

import pytest

from msglint import check_text, lexicon
from msglint.lexicon import automaton
from msglint.rules.grammar.patterns import Pattern
from msglint.rules.grammar.row_files import constructions_of
from msglint.text.words import name_words

ROWS = constructions_of("wrong-word")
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


def test_no_pattern_is_listed_twice():
    patterns = [row.patterns[0] for row in ROWS]
    assert len(set(patterns)) == len(patterns)


def test_every_correction_is_a_known_word():
    words = {word for row in ROWS for word in name_words(row.row[-1]) if len(word) > 2}
    assert [word for word in words if not lexicon.is_known(word)] == []


def test_no_anchor_is_a_listed_misspelling():
    anchors = [word for row in ROWS for word in Pattern(row.patterns[0]).anchor.words]
    assert [word for word in anchors if word in automaton.load()] == []
