"""A change is not blamed for a line that it only moves, or for a term that the project already has."""

import pytest

OLD = "# We recieve it here.\n"
FILLER = "".join(f"size_{number} = {number}\n" for number in range(20))
TERM = "# Then we start reblaancing the shards.\n"


@pytest.fixture(params=["--staged", "--since=HEAD~"])
def found_after(repo, request):
    def found_after(before, after, *arguments, **options):
        repo.commit(before)
        for name in [name for name, text in after.items() if text is None]:
            repo.git("rm", "--quiet", name)
        written = {name: text for name, text in after.items() if text is not None}
        (repo.stage if request.param == "--staged" else repo.commit)(written)
        return repo.found(request.param, *arguments, **options)

    return found_after


@pytest.mark.parametrize(
    "after",
    [
        {"a.py": FILLER + OLD},
        {"a.py": FILLER, "src/b.py": OLD},
        {"a.py": FILLER, "b.py": f"if x:\r\n    {OLD.strip()}\r\n    pass\r\n"},
        {"a.py": None, "b.py": OLD},
    ],
)
def test_a_moved_line_is_not_blamed(found_after, after):
    assert found_after({"a.py": OLD + FILLER}, after) == []


def test_a_line_that_moves_is_not_blamed_from_a_subfolder(found_after):
    assert (
        found_after({"a.py": OLD + FILLER, "src/b.py": ""}, {"a.py": FILLER, "src/b.py": OLD}, cwd="src")
        == []
    )


@pytest.mark.parametrize(
    "after",
    [
        {"b.py": OLD},
        {"a.py": OLD + FILLER + "x = 1\n", "b.py": OLD},
        {"a.py": FILLER, "b.py": "# We recieve it there.\n"},
    ],
)
def test_a_copied_or_edited_line_is_blamed(found_after, after):
    assert found_after({"a.py": OLD + FILLER}, after) == [("b.py", 1, "recieve")]


def test_a_line_from_an_excluded_file_is_new(found_after):
    before = {"msglint.toml": 'exclude = ["a.py"]\n', "a.py": OLD + FILLER}
    assert found_after(before, {"a.py": FILLER, "b.py": OLD}) == [("b.py", 1, "recieve")]


def test_a_fix_leaves_a_moved_line_and_mends_a_new_one(repo):
    repo.commit({"a.py": OLD + FILLER})
    repo.stage({"a.py": FILLER + OLD + "x = 1\n# They recieve all of them.\n"})
    assert repo.msglint("--staged", "--fix").stdout == ""
    assert repo.read("a.py") == FILLER + OLD + "x = 1\n# They receive all of them.\n"


@pytest.mark.parametrize(("uses", "expected"), [(4, [("b.py", 1, "reblaancing")]), (5, [])])
def test_a_near_miss_that_the_base_uses_widely_is_its_term(found_after, uses, expected):
    before = {f"a{number}.py": f"# On Reblaancing, part {number}.\n" for number in range(uses)}
    assert found_after(before, {"b.py": TERM}) == expected


def test_a_listed_misspelling_is_blamed_however_often_the_base_has_it(found_after):
    before = {f"a{number}.py": f"# We recieve part {number}.\n" for number in range(9)}
    assert found_after(before, {"b.py": OLD}) == [("b.py", 1, "recieve")]


def test_an_excluded_file_establishes_no_term(found_after):
    before = {"msglint.toml": 'exclude = ["vendor"]\n', "vendor/a.py": TERM * 9}
    assert found_after(before, {"b.py": TERM}) == [("b.py", 1, "reblaancing")]


def test_a_move_is_seen_when_only_its_destination_is_named(found_after):
    assert found_after({"a.py": OLD + FILLER}, {"a.py": FILLER, "b.py": OLD}, "b.py") == []


def test_old_lines_that_make_a_new_error_are_blamed(found_after):
    first, second = "# This returns a\n", "# empty list of things.\n"
    assert len(found_after({"a.py": second + FILLER + first}, {"a.py": FILLER + first + second})) == 1


@pytest.mark.parametrize("on_disk", [None, "# Nothing.\n"])
def test_a_term_is_known_from_the_base_whatever_the_disk_holds(repo, on_disk):
    repo.commit({"a.py": TERM * 5})
    repo.stage({"b.py": "# We are reblaancing all of them.\n"})
    if on_disk:
        repo.write("a.py", on_disk)
    else:
        (repo.path / "a.py").unlink()
    assert repo.found("--staged") == []


def test_a_term_is_known_in_a_bare_repository_and_in_a_sparse_one(repo):
    repo.commit({"lib/a.py": TERM * 5})
    repo.commit({"b.py": "# We are reblaancing all of them.\n"})
    repo.git("clone", "--quiet", "--bare", ".", "../bare")
    assert repo.found("--since=HEAD~", cwd="../bare") == []
    repo.git("sparse-checkout", "set", "--cone", "other")
    assert repo.found("--since=HEAD~") == []
