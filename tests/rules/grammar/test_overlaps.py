"""A misspelling must not make the correct grammar around it look wrong."""
# msglint: ignore-file

import pytest

from msglint import check_text


def texts(message):
    return [finding.text for finding in check_text(f'log("{message}");\n', "a.cc")]


@pytest.mark.parametrize(
    ("message", "slip"),
    [
        ("the key couldnt be read", "couldnt"),
        ("the key msut be closed", "msut"),
        ("the key shouldnot be closed", "shouldnot"),
        ("the key shuold already be closed", "shuold"),
        ("the key deos not exist", "deos"),
        ("the file hasnt been closed", "hasnt"),
    ],
)
def test_a_misspelt_helping_verb_is_the_only_finding(message, slip):
    assert texts(message) == [slip]


def test_a_misspelt_subject_does_not_hide_the_grammar():
    assert texts("the cahce be closed") == ["cahce", "be"]


def test_grammar_further_on_is_still_judged():
    assert texts("the key msut be closed, but the file not exist") == ["msut", "not exist"]


def test_a_singular_subject_and_a_missing_to_get_repairs_that_agree():
    found = check_text('log("the job need specify a name");', "a.c")
    assert found[0].suggestions == ["job needs to"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.sh", r"echo 'Error: the directory doesn'\''t exist, so we stop'"),
        ("a.sh", """echo 'Error: the directory doesn'"'"'t exist, so we stop'"""),
        ("a.yml", "text: 'The directory doesn''t exist, so we stop'"),
        ("a.py", r"log.error('the file dosen\'t exist here')"),
        ("a.py", 'log.error("the file dosen\'t exist here")'),
    ],
)
def test_no_part_of_a_contraction_is_taken_for_a_subject(name, source):
    assert "agreement" not in {one.rule for one in check_text(source, name)}
