"""What is apt to break on Windows: drives, letter case, wildcards, pipes, line ends and spawned workers."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from distlib.scripts import ScriptMaker

from msglint.check import scheduling
from tests.support import IS_WINDOWS, SCRIPTS, Folder, Repository

TYPO = "An old cahce line.\n"
CLEAN = "An old cache line.\n"
LINE_ENDS = {"LF": ["\n"] * 3, "CRLF": ["\r\n"] * 3, "mixed": ["\r\n", "\n", "\r\n"]}

with_each_line_end = pytest.mark.parametrize("ends", LINE_ENDS.values(), ids=LINE_ENDS)
needs_wildcards = pytest.mark.skipif(not IS_WINDOWS, reason="here the shell expands wildcards")


def paths(folder, *arguments, **options):
    return [path for path, _, _ in folder.found(*arguments, **options)]


@pytest.fixture
def drive(tmp_path):
    """A folder on another drive than the `folder` fixture's."""
    if not IS_WINDOWS:
        pytest.skip("only Windows has drives")
    if given := os.environ.get("MSGLINT_TEST_DRIVE"):  # Wine's `subst` does nothing.
        with tempfile.TemporaryDirectory(dir=f"{given}/") as path:
            yield Folder(Path(path))
        return
    (tmp_path / "drive").mkdir()
    for letter in "STUVW":  # Tests that run side by side each take one.
        if subprocess.run(["subst", f"{letter}:", tmp_path / "drive"], capture_output=True).returncode == 0:
            break
    else:
        pytest.skip("no drive letter is free")
    yield Folder(Path(f"{letter}:/"))
    subprocess.run(["subst", f"{letter}:", "/d"], check=True)


@pytest.fixture
def any_case(folder):
    if not Path(str(folder.path).swapcase()).exists():
        pytest.skip("letter case matters in this file system")
    return folder


def test_a_project_on_another_drive(drive):
    drive.write("msglint.toml", 'exclude = ["/src/skipped.txt"]\n')
    for name in "a.txt", "src/b.txt", "src/skipped.txt":
        drive.write(name, TYPO)
    assert paths(drive) == paths(drive, drive.path) == ["a.txt", "src/b.txt"]
    assert paths(drive, drive.path / "a.txt", "..\\src", cwd="src") == ["../a.txt", "b.txt"]
    assert drive.msglint("--fix", drive.path / "a.txt").returncode == 1
    assert drive.read("a.txt") == CLEAN
    assert drive.msglint("--write-baseline", cwd="src").returncode == 0
    assert (paths(drive), paths(drive, "--no-baseline")) == ([], ["src/b.txt"])
    assert drive.msglint("allow", "cahce", cwd="src").returncode == 0
    assert paths(drive, "--no-baseline") == []


def test_staged_lines_on_another_drive(drive):
    repo = Repository(drive.path)
    repo.stage({"a.txt": TYPO, "src/b.txt": TYPO})
    assert paths(repo, "--staged", cwd="src") == ["../a.txt", "b.txt"]
    assert paths(repo, "--staged", drive.path / "a.txt") == ["a.txt"]
    assert paths(repo, "--staged", drive.path / "src") == ["src/b.txt"]


def test_files_on_another_drive_are_checked_and_fixed(folder, drive):
    file = drive.write("a.txt", TYPO)
    drive.write("skipped.txt", TYPO)
    drive.write("msglint.toml", 'exclude = ["/skipped.txt"]\n')
    [path] = paths(folder, file)
    assert (folder.path / path).samefile(file)
    assert paths(folder, drive.path) == paths(folder, drive.path, file) == [path]
    assert f"+{CLEAN}" in folder.msglint("--diff", file).stdout
    assert folder.msglint("--fix", drive.path).returncode == 1
    assert (drive.read("a.txt"), drive.read("skipped.txt")) == (CLEAN, TYPO)


def test_an_annotation_leads_to_a_file_on_another_drive(folder, drive):
    file = drive.write("a.txt", TYPO)
    folder.write(".git/HEAD", "ref: refs/heads/main\n")
    folder.write("src/b.txt", CLEAN)
    annotation = folder.msglint("--format=github", file, cwd="src").stdout
    path = annotation.removeprefix("::error file=").partition(",")[0].replace("%3A", ":")
    assert (folder.path / path).samefile(file)


def test_a_configuration_on_another_drive(folder, drive):
    folder.write("a.txt", TYPO)
    config = drive.write("msglint.toml", "")
    assert paths(folder, "--config", config) == ["a.txt"]
    assert folder.msglint("allow", "cahce", "--config", config).returncode == 0
    assert paths(folder, "--config", config) == []


@pytest.mark.parametrize("elsewhere", ["the files", "the baseline"])
def test_a_baseline_across_drives(folder, drive, elsewhere):
    checked, keeper = (drive, folder) if elsewhere == "the files" else (folder, drive)
    checked.write("a.txt", TYPO)
    checked.write("msglint.toml", "")
    done = folder.msglint(checked.path, "--write-baseline", keeper.path / "old.txt")
    assert done.returncode == 0, done.stderr
    assert "cahce" in keeper.read("old.txt")
    assert paths(folder, checked.path) == []
    checked.write("a.txt", TYPO + "A new dimesion line.\n")
    assert [text for _, _, text in folder.found(checked.path)] == ["dimesion"]


def test_a_git_in_the_current_folder_is_not_run(folder, tmp_path):
    mark = tmp_path / "mark"
    (tmp_path / "git").write_text(f"#!python\nopen({str(mark)!a}, 'w').close()\n")
    [program] = ScriptMaker(str(tmp_path), str(folder.path)).make("git")
    folder.write("a.txt", TYPO)
    assert "a.txt" in paths(folder)
    assert folder.msglint("--staged").returncode == 2
    assert not mark.exists()
    folder.run(program)
    assert mark.exists()


def test_another_letter_case_does_not_evade_exclude(any_case):
    any_case.write("msglint.toml", 'exclude = ["/Vendor/", "src/README.c"]\n')
    for name in "Vendor/a.txt", "src/README.c", "src/Kept.txt":
        any_case.write(name, f"// {TYPO}")
    assert paths(any_case, "vendor", "VENDOR/A.TXT", os.path.join("SRC", "readme.c")) == []
    assert paths(any_case, "SRC", "src/kept.TXT", str(any_case.path).swapcase()) == ["src/Kept.txt"]
    assert paths(any_case, cwd="vendor") == []
    assert paths(any_case, "--stdin-filename", "vendor/A.txt", stdin=TYPO) == []


def test_a_configuration_in_another_letter_case_keeps_its_patterns(any_case):
    any_case.write("App/msglint.toml", 'exclude = ["/skipped.txt"]\n')
    for name in "App/skipped.txt", "App/kept.txt":
        any_case.write(name, TYPO)
    assert paths(any_case, "--config", "app/MSGLINT.toml") == ["App/kept.txt"]


def test_a_fix_keeps_the_letter_case_of_the_name(any_case):
    any_case.write("README.md", TYPO)
    any_case.msglint("--fix", "readme.MD")
    assert (os.listdir(any_case.path), any_case.read("README.md")) == (["README.md"], CLEAN)


def test_another_letter_case_does_not_evade_staged(any_case, repo):
    repo.stage({"src/README.c": f"// {TYPO}", "other.txt": TYPO})
    for path in os.path.join("src", "readme.c"), "SRC":
        assert paths(repo, "--staged", path) == ["src/README.c"]
    (repo.path / "src/README.c").rename(repo.path / "src/Readme.c")
    assert paths(repo, "--staged", "src/Readme.c") == ["src/README.c"]


@needs_wildcards
def test_wildcards_are_expanded(folder):
    for name in "a.md", "B.MD", "c.txt", "docs/d.md", "docs/deep/e.md", "[x]/f.md":
        folder.write(name, TYPO)
    assert paths(folder, "*.md") == ["B.MD", "a.md"]
    assert paths(folder, "?.txt", "docs\\*.md") == ["c.txt", "docs/d.md"]
    assert paths(folder, "docs/**/*.md") == paths(folder, "do*") == ["docs/d.md", "docs/deep/e.md"]
    assert paths(folder, folder.path / "[x]/*.md") == ["[x]/f.md"]


@needs_wildcards
def test_a_wildcard_that_matches_nothing_is_an_error(folder):
    done = folder.msglint("*.md")
    assert (done.returncode, done.stderr) == (2, "msglint: error: no file matches *.md; check the pattern\n")


@needs_wildcards
def test_the_prefix_of_a_long_path_is_no_wildcard(folder):
    folder.write("msglint.toml", 'exclude = ["/skipped.txt"]\n')
    files = [folder.write(name, TYPO) for name in ("a.txt", "skipped.txt")]
    assert paths(folder, *(f"\\\\?\\{file}" for file in files)) == ["a.txt"]


@pytest.mark.parametrize("arguments", [[], ["--diff"], ["--format=json"]], ids=" ".join)
def test_a_reader_that_leaves_early_is_no_error(folder, arguments):
    folder.write("a.txt", f"{TYPO.strip()}{' It is long.' * 9}\n\n" * 2000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([SCRIPTS / "msglint", *arguments], cwd=folder.path, **pipes) as run:
        assert b"a.txt" in run.stdout.readline()
        run.stdout.close()
        assert b"error" not in run.stderr.read().lower()
        assert run.wait() == 1


def test_a_latin1_byte_in_the_base(repo):
    repo.commit({"old.py": b"cahce_size = 1  # caf\xe9\n"})
    repo.stage({"new.py": "print(cahce_size)\ncahce_limit = 2\n"})
    assert repo.found("--staged") == [("new.py", 2, "cahce")]


def lines(middle, ends):
    return [text + end for text, end in zip(["First.", middle.strip(), "Last."], ends, strict=True)]


@with_each_line_end
def test_a_fix_keeps_line_ends(folder, ends):
    folder.write("a.txt", "".join(lines(TYPO, ends)))
    folder.msglint("--fix")
    assert folder.read("a.txt") == "".join(lines(CLEAN, ends))


@with_each_line_end
def test_the_filter_keeps_line_ends(folder, ends):
    after = "\x1a The end of a file to DOS, and a caf\xe9."
    done = folder.msglint("--fix", "-", "--stdin-filename=a.txt", stdin="".join(lines(TYPO, ends)) + after)
    assert done.stdout == "".join(lines(CLEAN, ends)) + after


@with_each_line_end
def test_the_preview_keeps_line_ends(folder, ends):
    first, wrong, last = lines(TYPO, ends)
    folder.write("src/a.txt", first + wrong + last)
    assert folder.msglint("--diff").stdout == (
        f"--- a/src/a.txt\n+++ b/src/a.txt\n@@ -1,3 +1,3 @@\n {first}-{wrong}+{lines(CLEAN, ends)[1]} {last}"
    )


def test_the_installed_program_starts_workers(folder):
    for number in range(8):
        folder.write(f"caf\xe9/{number}.txt", TYPO + (" " * 99 + "\n") * 9000)
    done = folder.msglint("--no-cache", "--jobs=2", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert f"msglint.check.{scheduling.START_METHOD}ing" in done.stderr
    assert (done.returncode, done.stdout) == (1, folder.msglint("--no-cache", "--jobs=1").stdout)
    assert done.stdout.count("is misspelt") == 8
