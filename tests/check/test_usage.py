"""The rest of the project excuses a guess in every mode, so that the hook and the gate agree."""

import pytest

TERM = "# Then we start reblaancing the shards.\n"
CODE = "def read_rows(): ...\nread_rows()\nread_rows()\n"
STRAY = "# Call read_raws first.\n"
MODES = [["--staged"], ["--changed"], ["--no-cache"], [], ["new.py"], ["--no-cache", "./"]]


@pytest.fixture(params=MODES, ids=" ".join)
def found_in_new(repo, request):
    def found_in_new(old, new):
        repo.commit(old)
        repo.stage({"new.py": new})
        first, second = (repo.found(*request.param) for _ in range(2))  # The cache has its say in the second.
        assert first == second
        return [text for path, _, text in first if path == "new.py"]

    return found_in_new


@pytest.mark.parametrize(("uses", "expected"), [(3, ["reblaancing"]), (4, [])])
def test_a_word_on_five_lines_is_a_term(found_in_new, uses, expected):
    assert found_in_new({f"lib/a{number}.py": TERM for number in range(uses)}, TERM) == expected


def test_a_listed_misspelling_is_never_a_term(found_in_new):
    assert found_in_new({"a.py": "# We recieve it.\n" * 9}, "# They recieve it.\n") == ["recieve"]


def test_uses_that_are_not_checked_make_no_term(found_in_new):
    old = {"msglint.toml": 'exclude = ["a.py"]\n', "a.py": TERM * 9, "b.py": "# msglint: off\n" + TERM * 9}
    assert found_in_new(old, TERM) == ["reblaancing"]


@pytest.mark.parametrize(
    ("other", "expected"),
    [("def read_raws(): ...\n", []), ("def read_raws_again(): ...\nREAD_RAWS = 1\n", ["read_raws"])],
)
def test_a_name_that_another_file_has_is_no_slip(found_in_new, other, expected):
    assert found_in_new({"lib/a.py": other}, CODE + STRAY) == expected


def test_a_term_is_known_from_a_subfolder(repo):
    repo.commit({"lib/a.py": TERM * 4, "src/b.py": TERM})
    assert repo.found(cwd="src") == repo.found("b.py", cwd="src") == []


def test_outside_a_repository_the_checked_files_are_the_project(folder):
    folder.write("a.py", TERM * 4)
    folder.write("b.py", TERM)
    assert folder.found() == []
    assert folder.found("b.py") == [("b.py", 1, "reblaancing")]


def test_a_file_s_own_repository_is_its_project(repo):
    repo.commit({".gitignore": "lib/\n", "src/b.py": TERM})
    repo.write("lib/a.py", TERM * 4)
    repo.git("add", "--force", "lib/a.py")
    assert repo.found(f"{repo.path.name}/src/b.py", cwd="..") == []
    repo.git("init", "--quiet", "inner")
    repo.write("inner/c.py", TERM)
    assert repo.found() == repo.found("inner/c.py") == [("inner/c.py", 1, "reblaancing")]


def test_many_uses_in_addresses_or_on_one_line_hide_no_others(repo):
    repo.commit(
        {"a.py": "# https://example.org/reblaancing\n" * 200 + "reblaancing = " * 200 + "1\n" + TERM * 3}
    )
    repo.commit({"b.py": TERM})
    assert repo.found("b.py") == []
