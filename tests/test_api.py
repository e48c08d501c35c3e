import pickle
import sys
from pathlib import Path

import pytest

import msglint


def test_the_public_names():
    assert msglint.__all__ == ["Finding", "check_text"]


def test_a_finding_has_the_fields_of_the_json_format():
    [finding] = msglint.check_text("x = 1\n# \u4e2d the cahce\n", filename=Path("a.py"))
    assert (finding.path, finding.rule, finding.text) == ("a.py", "misspelling", "cahce")
    assert (finding.line, finding.column, finding.end_line, finding.end_column) == (2, 9, 2, 14)
    assert (finding.suggestions, finding.fix, finding.message) == (["cache"], "safe", "`cahce` is misspelt")
    assert pickle.loads(pickle.dumps(finding)) == finding


def test_the_name_chooses_the_language():
    source = 'log("dims is empty")'
    assert [finding.rule for finding in msglint.check_text(source, filename="a.py")] == ["agreement"]
    assert msglint.check_text(source) == []


@pytest.mark.parametrize(("start", "line_end"), [("", "\r\n"), ("\ufeff", "\n"), ("", "\r")])
def test_line_ends_and_a_byte_order_mark_change_nothing(start, line_end):
    text = "the cahce\nand the\nthe adress\n"
    assert msglint.check_text(start + text.replace("\n", line_end)) == msglint.check_text(text) != []


WATCH_WRITES = """
import sys
import msglint
msglint.check_text("x")  # A checkout compiles its dictionaries once.
from msglint.startup import stored_patterns
stored_patterns._stored(stored_patterns.PATH).clear()
sys.addaudithook(lambda event, about: event == "os.rename" and print(about))
assert msglint.check_text("# Flush the cahce.", "a.rb")
"""


def test_it_writes_nothing(folder):
    done = folder.run(sys.executable, "-B", "-c", WATCH_WRITES)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
