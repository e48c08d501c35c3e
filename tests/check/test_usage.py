"""The rest of the project excuses a guess in every mode, so that the hook and the gate agree."""

import pytest

from msglint.check import usage
from msglint.check.jobs import document_in, run
from msglint.check.pipeline import Pipeline
from msglint.check.planning import Planner
from msglint.check.usage import WorkingTree
from msglint.config.resolver import Resolver
from tests.support import IS_WINDOWS, Repository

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


def git_commands(repo, *arguments):
    trace = repo.path.parent / "trace"
    trace.unlink(missing_ok=True)
    assert repo.found(*arguments, env={"GIT_TRACE": str(trace)}) == []
    return {line.partition("built-in: git ")[2].partition(" ")[0] for line in trace.read_text().splitlines()}


def stored_words(repo):
    return list((repo.path.parent / "cache").glob("words-*"))


def test_a_commit_asks_the_cache_for_a_term_and_does_not_search_its_base(repo):
    repo.commit({"lib/a.py": TERM * 4})
    repo.stage({"new.py": TERM})
    assert "grep" in git_commands(repo, "--staged", "--no-cache")
    assert stored_words(repo) == []
    assert "grep" not in git_commands(repo, "--staged")
    [stored] = stored_words(repo)
    assert b"reblaancing" not in stored.read_bytes()
    assert IS_WINDOWS or stored.stat().st_mode & 0o077 == 0


def test_stored_words_follow_the_base(repo):
    for uses, expected in (4, []), (1, [("new.py", 1, "reblaancing")]), (5, []):
        repo.git("reset", "--quiet")
        repo.commit({"lib/a.py": TERM * uses})
        repo.stage({"new.py": TERM})
        assert repo.found("--staged") == expected


def test_damaged_stored_words_change_no_verdict(repo):
    repo.commit({"lib/a.py": TERM * 4})
    repo.stage({"new.py": TERM})
    assert repo.found("--staged") == []
    [stored] = stored_words(repo)
    stored.write_bytes(stored.read_bytes()[:-3])
    assert repo.found("--staged") == []


SLIPS = """reblaancing conncetivity alloaction dispacthing thresohld schedluing overlfowing initailizer
compresisng valdiating serailizing normlaizing""".split()
MANY_GUESSES = "".join(TERM.replace("reblaancing", slip) for slip in SLIPS)


def test_many_guesses_in_one_file_are_excused_as_a_few_are(repo):
    repo.commit({"lib/a.py": TERM * 4, "new.py": MANY_GUESSES})
    of_tree = [one for one in repo.found() if one[0] == "new.py"]
    assert len(of_tree) == len(SLIPS) - 1
    assert repo.found("new.py") == of_tree


@pytest.mark.parametrize(("text", "count"), [(TERM, 0), (MANY_GUESSES, len(SLIPS) - 1)])
def test_a_broken_configuration_in_another_folder_stops_no_run(repo, text, count):
    repo.commit({"a.py": TERM * 4, "new.py": text, "z/a.py": TERM, "z/msglint.toml": "nonsense = 1\n"})
    assert len(repo.found("new.py")) == count


def test_the_other_files_are_read_once_for_an_editor(repo, monkeypatch):
    repo.commit({"lib/a.py": TERM * 4, "new.py": MANY_GUESSES})
    monkeypatch.chdir(repo.path)
    planner, runs = Planner(Resolver(None, False, {})), []
    tree = WorkingTree(planner, (), lambda jobs: runs.append(jobs) or list(map(run, jobs)))
    for _ in range(3):
        job = planner.job("new.py")
        assert len(tree.excuse({job: run(job)})[job].findings) == len(SLIPS) - 1
    assert [[job.path for job in jobs] for jobs in runs] == [["lib/a.py"]]


def test_a_term_counts_in_the_language_that_the_settings_give_its_file(found_in_new):
    settings = '[[overrides]]\npaths = ["lib/"]\nlanguages = { po = "python" }\n'
    assert found_in_new({"msglint.toml": settings, "lib/a.po": TERM * 4}, TERM) == []


def test_every_mode_agrees_on_what_is_a_use_of_a_name(found_in_new):
    assert found_in_new({"lib/a.py": "# \u8c03read_raws\u51fd\n"}, CODE + STRAY) == ["read_raws"]


def test_the_cache_sees_no_more_of_the_base_than_a_search_does(repo):
    repo.commit({"lib/a.py": (TERM * 4).encode("utf-16")})
    repo.stage({"new.py": TERM})
    assert repo.found("--staged") == repo.found("--staged", "--no-cache")


def test_a_partial_clone_s_missing_files_hide_none_of_its_others(repo, tmp_path):
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.commit({"a/a.py": "pass\n", "b/b.py": TERM * 4, "c/c.py": "None\n"})
    clone = Repository.cloned(repo, tmp_path / "clone", "--filter=blob:none", "--sparse")
    clone.git("sparse-checkout", "set", "b")
    clone.stage({"new.py": TERM})
    assert clone.found("--staged") == clone.found("--staged", "--no-cache") == []


def test_an_editor_reads_only_once_a_file_that_has_the_word_within_another(repo, monkeypatch):
    repo.commit({"a.py": TERM.replace("reblaancing", "unreblaancingly"), "new.py": TERM})
    monkeypatch.chdir(repo.path)
    read = []
    monkeypatch.setattr(usage, "document_in", lambda job: read.append(job.path) or document_in(job))
    pipeline = Pipeline(Resolver(None, True, {}))
    job = pipeline.planner.job("new.py")
    for _ in range(3):
        assert [one.text for one in pipeline.check([job])[job].findings] == ["reblaancing"]
    assert read.count("a.py") == 1
    repo.write("a.py", TERM * 4)
    assert not pipeline.check([job])[job].findings
