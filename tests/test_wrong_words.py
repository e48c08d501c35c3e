"""The wrong-word rule, and the table of confusions behind it."""
# msglint: ignore-file

import re
from collections import Counter

import pytest

from msglint import check_text
from msglint.dictionary import lexicon, read_lines
from msglint.dictionary.compiler import NARROW_CLASSES, VERB_CLASSES
from msglint.rules import wrong_word
from msglint.text.phrases import COMPUTED_CLASSES

LINES = read_lines(wrong_word.TABLE)
WORD = r"[a-z]+(?:'[a-z]+)?"
CHOICE = rf"(?:{WORD}|<[a-z-]+>|\.)"
SLOT = rf"!?{CHOICE}(?:\|{CHOICE})*[?*]?"
CORRECTION = rf"{WORD}(?: {WORD})?"
FORMAT = rf"(?:{SLOT} )*\[{WORD}(?:\|{WORD})*\](?: {SLOT})* -> {CORRECTION}(?:(?:, |\|){CORRECTION})*"

# The wrong word is in brackets, with its first suggestion.
WRONG = """
The queue may hold more [then>than] 64 jobs.
Copy the buffer rather [then>than] sharing it.
A file can have more [that>than] one owner.
Note [than>that] the lock is still held.
Skip the rows if [the>they] are empty.
Look at [then>the] first entry.
Both workers use [they>the] same socket.
Each plugin has [it's>its] own folder.
Drop the frame if [its>it's] a duplicate.
Workers keep [there>their] own counters.
Stop when [their>there] is no input left.
Put the key in [you>your] project folder.
Ask for help if [your>you] are stuck.
Now [lets>let's] try a larger batch.
The name is copied [form>from] the parent.
Count the rows that [where>were] removed by the filter.
This covers cases [were>where] the disk is full.
Check [weather>whether] the port is free.
Start the server [wit>with] a clean cache.
The reply must be [and>an] array of names.
The size depends [of>on] the platform.
The index is out [if>of] range.
The length [if>of] input must be even.
We cannot find [and>any] handler for this event.
The plugin does [no>not] exist.
The flag is [not>no] longer used.
We need to [now>know] whether the peer left.
Walk [trough>through] the list.
It runs even [thought>though] the cache is cold.
Keep at [lease>least] two copies.
The name is [to>too] long.
The socket has [bee>been] closed.
The limit can [by>be] raised.
You [many>may] need to restart.
It is worth [nothing>noting] that order matters.
There [maybe>may be] more rows.
The reply is [send>sent] to the client.
The index is [build>built] on demand.
An error is [throw>thrown] if the key is missing.
Return the node for the [give>given] path.
You may [chose>choose] another port.
The option has no [affect>effect] on old files.
This does not [effect>affect] the result.
We might [loose>lose] data here.
The hook [preforms>performs] two checks.
The handle is [retuned>returned] by the driver.
The table is [crated>created] at start-up.
This option is [depreciated>deprecated].
The file already [exits>exists].
Ask the lock [manger>manager] for a lease.
See the example [bellow>below].
Match the name against the [patter>pattern].
Parse the query [sting>string].
Take the [fist>first] element.
Write a [singe>single] line.
Read from the input [steam>stream].
Close the [underling>underlying] socket.
Strip the [tailing>trailing] slash.
Pass a [coma>comma] separated list.
Look up the [costumer>customer] record.
Load the [pubic>public] key.
The size is platform [dependant>dependent].
"""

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


@pytest.mark.parametrize("example", WRONG.strip().splitlines())
def test_wrong_word_is_found(example):
    before, wrong, right, after = re.split(r"[\[>\]]", example)
    assert [(text, suggestions[0]) for text, suggestions in found(before + wrong + after)] == [(wrong, right)]
    assert found(before + right + after) == []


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


def test_every_class_exists():
    from_tables = {*VERB_CLASSES, "verbal", "singular", "plural", "adjective", "adverb"}
    used = set(re.findall(r"<([a-z-]+)>", " ".join(LINES)))
    unlisted = used - from_tables - NARROW_CLASSES.keys() - COMPUTED_CLASSES.keys()
    assert [name for name in unlisted if not lexicon.members(name)] == []


def test_no_slot_lies_past_an_edge():
    """Matching stops at an edge, so such a pattern would never fit."""
    assert [line for line in LINES if re.search(r"\S \. .*\[|\].* \. (?!->)", line)] == []


def test_corrections_are_shared_or_one_for_each_anchor():
    assert [line for line in LINES if len(corrections(line)) not in (1, len(anchors(line)))] == []


def test_no_word_is_its_own_correction():
    judges = zip(LINES, (phrase.judge for phrase in wrong_word.PHRASES), strict=True)
    assert [line for line, judge in judges if any(word in judge.meant(word) for word in anchors(line))] == []


def test_every_correction_is_a_known_word():
    words = {word for line in LINES for word in re.findall(WORD, " ".join(corrections(line)))}
    assert [word for word in words if not lexicon.is_known(word)] == []


def test_no_anchor_is_a_listed_misspelling():
    assert [word for line in LINES for word in anchors(line) if lexicon.corrections(word)] == []


def test_table_stays_within_the_speed_budget():
    assert len(LINES) <= 600
    commonest = set("the a an to of is in and it for if or on be by that not".split())
    assert sum(not commonest.isdisjoint(anchors(line)) for line in LINES) <= 25
