"""A change that merely uses a misspelt identifier of the base is not to blame for it."""

import pytest

from tests.support import IS_WINDOWS


@pytest.mark.parametrize("name", ["cahce_size", "getCahce", "cahce", "CAHCE", "cahce2", "caf\xe9_cahce"])
def test_an_old_name_may_be_used_in_any_file(repo, name):
    repo.commit({"lib/old.py": f"{name} = 1\n"})
    repo.stage({"lib/old.py": f"{name} = 1\nprint({name})\n"})
    assert repo.found("--staged") == []
    repo.git("commit", "--message", "Use it")
    repo.stage({"src/new.py": f"print({name})\n"})
    assert repo.found("--staged", cwd="src") == []


def test_a_new_name_with_the_same_slip_is_blamed(repo):
    repo.commit({"old.py": "cahce_size = max_cahce_limit = 1\n"})
    repo.stage({"new.py": "print(cahce_size)\ncahce_limit = 2\nCAHCE_SIZE = 3\n"})
    assert repo.found("--staged") == [("new.py", 2, "cahce"), ("new.py", 3, "CAHCE")]


def test_an_old_name_does_not_excuse_prose(repo):
    repo.commit({"old.py": "cahce = 1\n"})
    repo.stage({"new.py": "print(cahce)\n# Empty the cahce before use.\n"})
    assert repo.found("--staged") == [("new.py", 2, "cahce")]


def test_old_prose_does_not_excuse_a_name(repo):
    repo.commit({"old.py": "# Empty the cahce before use.\n", "old.md": "The cahce is small.\n"})
    repo.stage({"old.py": "# Empty the cahce before use.\ncahce = 1\n"})
    assert repo.found("--staged") == [("old.py", 2, "cahce")]


def test_a_name_from_either_side_of_a_merge_is_old(repo):
    repo.commit({"a.py": "pass\n"})
    repo.git("switch", "--create", "other")
    repo.commit({"theirs.py": "cahce_size = 1\n"})
    repo.git("switch", "main")
    repo.commit({"ours.py": "dimesion_count = 1\n"})
    repo.git("merge", "--no-commit", "other")
    repo.stage({"a.py": "print(cahce_size, dimesion_count)\n"})
    assert repo.found("--staged") == []


def test_a_range_takes_old_names_from_its_base(repo):
    base = repo.commit({"old.py": "cahce_size = 1\n"})
    repo.commit({"a.py": "dimesion_count = cahce_size\n"})
    repo.commit({"b.py": "print(dimesion_count)\n"})
    assert repo.found("--since", base) == [("a.py", 1, "dimesion"), ("b.py", 1, "dimesion")]


def test_whole_files_excuse_nothing(repo):
    repo.commit({"old.py": "cahce_size = 1\n"})
    repo.stage({"new.py": "print(cahce_size)\n"})
    assert repo.found("--staged", "--whole-files") == repo.found("new.py") == [("new.py", 1, "cahce")]


@pytest.mark.parametrize("variable", ["LITERAL", "GLOB", "NOGLOB", "ICASE"])
def test_search_settings_change_nothing(repo, variable):
    repo.commit(
        {"odd name.py" if IS_WINDOWS else "odd: name\n.py": "cahce = 1\n", "b.py": "dimesion_count = 1\n"}
    )
    repo.stage({"new.py": "print(cahce, dimesion_count)\n"})
    for name in "grep.lineNumber", "grep.column", "grep.extendedRegexp", "submodule.recurse":
        repo.git("config", name, "true")
    repo.git("config", "color.grep", "always")
    # Editors run `git --literal-pathspecs commit`, which passes the choice on to hooks.
    assert repo.found("--staged", env={f"GIT_{variable}_PATHSPECS": "1"}) == []


NAME, SENTENCE = ("a.py", "def recieve():\n    pass\n"), ("a.ini", "title = We recieve your data\n")


@pytest.mark.parametrize(("old", "new"), [(NAME, SENTENCE), (SENTENCE, NAME)])
def test_a_name_and_a_sentence_without_quotes_do_not_excuse_each_other(repo, old, new):
    repo.commit(dict([old]))
    repo.stage(dict([new]))
    assert repo.found("--staged") == [(new[0], 1, "recieve")]


@pytest.mark.parametrize("old", ["from net import recieve\n", "recieve()  # msglint: ignore\n"])
def test_a_name_that_was_no_finding_excuses_nothing(repo, old):
    repo.commit({"old.py": old})
    repo.stage(dict([NAME]))
    assert repo.found("--staged") == [("a.py", 1, "recieve")]
