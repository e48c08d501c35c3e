"""What counts as one message, and where its findings point."""

import pytest

from msglint import check_text
from msglint.check.engine import check
from msglint.settings import Settings
from msglint.text.source import SourceFile


def found(text, name="a.cc"):
    return [(finding.rule, finding.text) for finding in check_text(text, name)]


def test_a_slip_is_found_among_many_messages_and_in_a_huge_one():
    many = "".join(f'log("reader {number} is closed");\n' for number in range(1000))
    huge = "The reader is closed. " * 2000
    source = f'{many}log("dims is empty");\nlog("{huge}It does not exists.");'
    assert found(source) == [("agreement", "dims is"), ("verb-form", "does not exists")]


@pytest.mark.parametrize(
    ("name", "source", "rule", "text"),
    [
        ("a.c", 'log("it does not "\n    "contains x");', "verb-form", 'does not "\n    "contains'),
        ("a.c", 'log("id %" PRIu64 " not exist");', "missing-auxiliary", "not exist"),
        ("a.cc", 'LOG << "node " << name << " do not exist";', "agreement", 'node " << name << " do'),
        ("a.cc", 'LOG << "dims of x[" << i << "] is 0";', "agreement", 'dims of x[" << i << "] is'),
        ("a.cc", 'log("[Check][Param] dims is empty");', "agreement", "dims is"),
        ("a.cc", 'log("node[%s] have no input");', "agreement", "node[%s] have"),
        ("a.cc", 'log("input of layer(%s) are bad");', "agreement", "input of layer(%s) are"),
        ("A.java", 'log("topic {} do not exist", t);', "agreement", "topic {} do"),
        ("A.java", 'log("topic " + t + " is not exist");', "verb-form", "is not exist"),
        ("a.py", 'log(f"shape {a.shape} not match")', "missing-auxiliary", "not match"),
        ("a.js", "log(`${name} does not exists`)", "verb-form", "does not exists"),
        ("a.go", "log(`failed to opened it`)", "verb-form", "to opened"),
    ],
)
def test_messages_are_joined_and_seen_through(name, source, rule, text):
    assert found(source, name) == [(rule, text)]


@pytest.mark.parametrize(
    "message",
    [
        "the widgets is ready",
        "the lantern are lit",
        "it does not harvests rows",
        "failed to negotiated terms",
        "it must be validate first",
        "queue not accept jobs",
        "the indices was sorted",
        "it could not wrote the page",
    ],
)
def test_word_classes_cover_any_common_verb_and_noun(message):
    assert len(found(f'log("{message}");')) == 1


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.cc", 'log("dims", "is empty");'),
        ("a.cc", 'log("%s is empty, {} are full");'),
        ("a.cc", 'log("the status is ready, the alias is set, the process is up");'),
        ("a.cc", 'log("a.dims is empty; --args is required");'),
        ("a.cc", 'run("create table if not exists t (a int)");'),
        ("a.cc", 'run("SELECT a FROM t WHERE items is null");'),
        ("a.cc", 'match("^dims is \\\\d+$");'),
        ("a.py", 'code = """\nif items is None:\n    run(items)\n"""'),
        ("a.sh", "check '\n  list_items require x &&\n  true\n'"),
        ("a.sh", "test_expect_success 'fail to open a locked file' x"),
        ("a.sh", "test_expect_success $NEEDS_MAIL 'first message is compose text' x"),
        ("a.sh", "usage='tool refs exists <ref>'"),
        ("a.rb", 'should "not raise an error" do'),
        ("a.js", "it('fail to open a locked file', f)"),
        ("a.js", 'label("Definition an der Seite und mit dem Fenster")'),
        ("a.js", 'label("il a ins\u00e9r\u00e9 the text")'),
        ("a.sh", 'status="$(read_value BENCH_RESULT FAIL)"'),
    ],
)
def test_what_is_no_broken_message_passes(name, source):
    assert found(source, name) == []


def test_grammar_is_checked_in_comments_only_on_request():
    source = "// the items is empty and the the list is full"
    assert found(source) == [("repeated-word", "the the")]
    findings = check(SourceFile(source, "a.cc"), Settings(grammar_in=("comments",))).findings
    assert [finding.rule for finding in findings] == ["agreement", "repeated-word"]


def test_a_repeat_is_found_across_comment_lines():
    assert found("// open the\n// the file") == [("repeated-word", "the\n// the")]


@pytest.mark.parametrize(("line", "count"), [(1, 0), (2, 1), (3, 1), (4, 0)])
def test_a_finding_counts_when_its_span_touches_a_checked_line(line, count):
    source = 'log("the graph "\n "does not "\n "contains "\n "an output");'
    assert len(check(SourceFile(source, "a.cc"), Settings(), [(line, line)]).findings) == count


@pytest.mark.parametrize(
    ("message", "text"), [("it dose not exist", "dose"), ("file does not exits", "exits")]
)
def test_a_wrong_word_is_not_also_blamed_on_grammar(message, text):
    assert found(f'log("{message}");') == [("wrong-word", text)]


def test_two_repairs_are_both_offered_and_neither_is_safe():
    [finding] = check_text('log("dtype is not support");', "a.cc")
    assert finding.suggestions == ["is not supported", "does not support"]
    assert finding.fix == "unsafe"
