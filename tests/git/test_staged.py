"""`msglint --staged` reports the lines that the index adds, and no others."""

import pytest

from tests.support import Repository, needs_links, needs_odd_names

OLD = "An old cahce line.\n"
NEW = "A new dimesion line.\n"
FILLER = "".join(f"Line number {number} of the text.\n" for number in range(20))
ODD_NAMES = [
    "with space.txt",
    'quo"te.txt',
    "back\\slash.txt",
    "tab\there.txt",
    "new\nline.txt",
    "x\ndiff --git a b.txt",
    "-dash.txt",
    ":colon.txt",
    "[glob]*.txt",
    "caf\xe9 \u4e2d.txt",
    "HEAD",
]


@pytest.fixture
def edited(repo):
    """One old error, and one staged on line 22."""
    repo.commit({"a.txt": OLD + FILLER})
    repo.stage({"a.txt": OLD + FILLER + NEW})
    return repo


def test_only_added_lines_are_reported(edited):
    assert edited.found("--staged") == [("a.txt", 22, "dimesion")]


def test_a_clean_change_is_silent(repo):
    repo.commit({"a.txt": OLD})
    for _ in "nothing staged", "a clean line staged":
        done = repo.msglint("--staged")
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
        repo.stage({"a.txt": OLD + FILLER})


@pytest.mark.parametrize("hash_function", ["sha1", "sha256"])
def test_the_first_commit(folder, hash_function):
    folder.run("git", "init", f"--object-format={hash_function}")
    assert folder.found("--staged") == []
    folder.write("a.py", "cahce_size = 1\n")
    folder.run("git", "add", ".")
    assert folder.found("--staged") == [("a.py", 1, "cahce")]


def test_the_index_is_read_and_not_the_disk(edited):
    edited.write("a.txt", "An unstaged caculation.\n")
    edited.write("untracked.txt", OLD)
    assert edited.found("--staged") == [("a.txt", 22, "dimesion")]
    (edited.path / "a.txt").unlink()
    assert edited.found("--staged") == [("a.txt", 22, "dimesion")]


def test_whole_files_widens_to_all_lines_of_the_staged_files(repo):
    repo.commit({"a.txt": OLD, "untouched.txt": OLD})
    repo.stage({"a.txt": OLD + NEW})
    assert repo.found("--staged", "--whole-files") == [("a.txt", 1, "cahce"), ("a.txt", 2, "dimesion")]


def test_a_hunk_is_read_in_the_context_of_its_file(repo):
    repo.commit({"a.py": f'raise Error("""\n{FILLER}""")\n'})
    repo.stage({"a.py": f'raise Error("""\n{FILLER}The dims is empty.\n""")\n'})
    assert [(one["line"], one["rule"]) for one in repo.findings("--staged")] == [(22, "agreement")]


def test_paths_narrow_the_check(repo):
    repo.stage({"a.txt": NEW, "src/b.txt": NEW, "src2/c.txt": NEW})
    assert repo.found("--staged", "./a.txt") == [("a.txt", 1, "dimesion")]
    assert repo.found("--staged", repo.path / "src") == [("src/b.txt", 1, "dimesion")]


def test_a_subfolder_sees_the_whole_commit(repo):
    repo.stage({"a.txt": NEW, "src/b.txt": NEW})
    assert repo.found("--staged", cwd="src") == [("../a.txt", 1, "dimesion"), ("b.txt", 1, "dimesion")]
    assert repo.found("--staged", ".", cwd="src") == [("b.txt", 1, "dimesion")]


def test_renames_blame_only_their_edits(repo):
    repo.commit({"a.txt": OLD + FILLER, "b.txt": OLD})
    repo.git("mv", "a.txt", "edited.txt")
    repo.git("mv", "b.txt", "moved.txt")
    repo.stage({"edited.txt": OLD + FILLER + NEW})
    assert repo.found("--staged") == [("edited.txt", 22, "dimesion")]
    assert repo.found("--staged", "edited.txt", "moved.txt") == [("edited.txt", 22, "dimesion")]


@needs_links
def test_changes_without_lines_do_not_shift_the_others(repo):
    (repo.path / "was-link").symlink_to("target")
    repo.git("add", ".")
    repo.commit({"deleted.txt": OLD, "mode.txt": OLD * 2, "now-link": OLD * 3})
    for name in "deleted.txt", "now-link", "was-link":
        (repo.path / name).unlink()
    (repo.path / "now-link").symlink_to("cahce")
    (repo.path / "mode.txt").chmod(0o755)
    repo.git("add", "--all")
    repo.stage({"binary": b"\0\1\2 cahce\n", "empty.txt": "", "was-link": NEW, "z.txt": NEW})
    repo.write("intended.txt", NEW)
    repo.git("add", "--intent-to-add", "intended.txt")
    assert repo.found("--staged") == [("was-link", 1, "dimesion"), ("z.txt", 1, "dimesion")]


@needs_odd_names
def test_odd_file_names(repo):
    repo.commit(dict.fromkeys(ODD_NAMES, OLD))
    repo.stage(dict.fromkeys(ODD_NAMES, OLD + NEW))
    assert repo.found("--staged") == [(name, 2, "dimesion") for name in sorted(ODD_NAMES)]


def test_a_name_that_is_not_utf8(repo):
    blob = repo.git("hash-object", "-w", "--stdin", stdin=NEW)
    repo.git("update-index", "--index-info", stdin=f"100644 {blob}\t".encode() + b"caf\xe9.txt\n")
    assert repo.found("--staged") == [("caf\udce9.txt", 1, "dimesion")]
    assert repo.msglint("--staged").returncode == 1


@pytest.mark.parametrize(
    "settings",
    [
        "diff.noprefix=true diff.mnemonicPrefix=true core.quotePath=false core.abbrev=4 color.ui=always",
        "diff.context=0 diff.interHunkContext=9 diff.algorithm=patience diff.suppressBlankEmpty=true",
        "diff.renames=false diff.renameLimit=1 diff.relative=true diff.orderFile=order diff.submodule=diff",
        "diff.external=false diff.mine.command=false diff.mine.textconv=rev",
        "diff.mine.binary=true",
        "core.bigFileThreshold=1",
        "core.autocrlf=true core.whitespace=cr-at-eol diff.wsErrorHighlight=all diff.colorMoved=zebra",
    ],
)
def test_diff_settings_change_nothing(repo, settings):
    repo.commit({"a.txt": f"{OLD}\n{FILLER}", ".gitattributes": "*.txt diff=mine\n", "order": "z*\n"})
    repo.git("mv", "a.txt", "b.txt")
    repo.stage({"b.txt": f"{OLD}\n{FILLER}{NEW}", "z.txt": NEW})
    for setting in settings.split():
        repo.git("config", *setting.split("="))
    env = {"GIT_DIFF_OPTS": "-u0", "GIT_EXTERNAL_DIFF": "false", "GIT_TRACE": "1", "LANGUAGE": "de"}
    assert repo.found("--staged", env=env) == [("b.txt", 23, "dimesion"), ("z.txt", 1, "dimesion")]


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\r\n"), ("utf-8", "\r"), ("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("latin-1", "\n")],
)
def test_encodings_and_line_ends(repo, encoding, line_end):
    old = f"{OLD}A caf\xe9.\n"
    repo.commit({"a.txt": old.replace("\n", line_end).encode(encoding)})
    repo.stage({"a.txt": (old + NEW).replace("\n", line_end).encode(encoding)})
    assert repo.found("--staged") == [("a.txt", 3, "dimesion")]


def test_a_last_line_that_only_gains_its_end_is_not_new(repo):
    repo.commit({"a.txt": OLD.strip()})
    repo.stage({"a.txt": OLD + NEW})
    assert repo.found("--staged") == [("a.txt", 2, "dimesion")]


def test_a_merge_blames_only_the_lines_that_no_parent_has(repo):
    repo.commit({"a.txt": "First.\n", "moved.txt": FILLER})
    repo.git("switch", "--create", "other")
    repo.commit({"a.txt": "Their cahce.\n", "moved.txt": FILLER + OLD, "theirs.txt": OLD})
    repo.git("switch", "main")
    repo.git("mv", "moved.txt", "renamed.txt")
    repo.commit({"a.txt": "Our caculation.\n"})
    assert repo.run("git", "merge", "other").returncode == 1
    repo.stage({"a.txt": f"Our caculation.\nTheir cahce.\n{NEW}", "src/new.txt": NEW})
    assert repo.found("--staged") == [("a.txt", 3, "dimesion"), ("src/new.txt", 1, "dimesion")]
    assert repo.found("--staged", cwd="src") == [("../a.txt", 3, "dimesion"), ("new.txt", 1, "dimesion")]


def test_an_octopus_merge_in_a_linked_worktree(repo):
    repo.commit({"a.txt": FILLER})
    for branch in "one", "two":
        repo.git("switch", "--create", branch, "main")
        repo.commit({f"{branch}.txt": OLD})
    repo.git("worktree", "add", "../linked", "main")
    repo.git("merge", "--no-commit", "--no-ff", "one", "two", cwd="../linked")
    repo.write("../linked/two.txt", OLD + NEW)
    repo.git("add", ".", cwd="../linked")
    assert repo.found("--staged", cwd="../linked") == [("two.txt", 2, "dimesion")]
    assert repo.found("--staged") == []


def test_a_hook_that_changes_folder_in_a_linked_worktree(repo):
    repo.commit({"src/a.txt": OLD})
    repo.git("worktree", "add", "../linked")
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\ncd src && msglint --staged a.txt\n").chmod(0o755)
    repo.write("../linked/src/a.txt", OLD + NEW)
    done = repo.run("git", "commit", "--all", "--message", "Change", cwd="../linked")
    assert done.returncode == 1 and done.stderr.startswith("a.txt:2:7")


def test_submodules(repo, tmp_path):
    library = Repository(tmp_path / "library")
    library.commit({"a.txt": OLD}, "Add a cahce")
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.path, "library")
    repo.stage({"z.txt": NEW})
    repo.write("library/a.txt", OLD + NEW)
    repo.git("add", ".", cwd="library")
    assert repo.found("--staged") == [("z.txt", 1, "dimesion")]
    assert repo.found("--staged", cwd="library") == [("a.txt", 2, "dimesion")]


def test_a_file_that_replaces_a_submodule_or_is_replaced_by_one(repo):
    commit = repo.commit({"now-module": OLD})
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{commit},was-module")
    repo.git("commit", "--message", "Add a submodule")
    repo.git("update-index", "--cacheinfo", f"160000,{commit},now-module")
    repo.git("rm", "--cached", "was-module")
    repo.stage({"was-module": NEW, "z.txt": NEW})
    assert repo.found("--staged") == [("was-module", 1, "dimesion"), ("z.txt", 1, "dimesion")]


def test_a_sparse_index(repo):
    repo.commit({"in/a.txt": OLD, "out/b.txt": OLD})
    repo.git("sparse-checkout", "set", "--cone", "--sparse-index", "in")
    repo.stage({"in/a.txt": OLD + NEW})
    assert repo.found("--staged") == [("in/a.txt", 2, "dimesion")]


def test_excludes_hold(edited):
    edited.write("msglint.toml", 'exclude = ["a.txt"]\n')
    assert edited.found("--staged") == []


@pytest.mark.parametrize("settings", ["", "corrections = { wodget = 'widget' }"])
@pytest.mark.parametrize("name", ["recieve'd.py", "my_cahce/a.py", "a.py"])
def test_the_short_path_agrees_with_the_full_check_on_names(repo, settings, name):
    repo.stage({"msglint.toml": settings, name: "x = 1\n"})
    assert repo.msglint("--staged").returncode == len(repo.found("--staged")) == (name != "a.py")


def test_a_pattern_that_is_slow_on_a_generated_file_fails_no_other(repo):
    generated = f"# Code generated by x. DO NOT EDIT.\n# the cahce {'a' * 60}!\n"
    repo.stage(
        {"msglint.toml": 'ignore-patterns = ["(a|aa)+$", "cahce"]', "a.py": generated, "z.py": "# the cahce"}
    )
    assert repo.msglint("--staged").returncode == 0
