"""How a fix reaches the disk, or a patch: every other byte survives, whatever goes wrong."""

import os
import signal
import sys

import pytest

from msglint.errors import UserError
from msglint.storage.atomic import write_atomically
from tests.support import IS_WINDOWS, needs_links, needs_modes, needs_signals

WRONG, RIGHT = b"# flush the cahce\n", b"# flush the cache\n"
PATCHABLE = {
    "crlf.py": b"one = 1\r\n# flush the cahce\r\n",
    "mixed.py": b"one = 1\r\n# flush the cahce\ntwo = 2\r\n\x0c\n# flush the cahce",
    "bom.py": b"\xef\xbb\xbf" + WRONG,
    "latin1.py": b"# na\xefve \x96 so flush the cahce\n# \xff\n",
    "unicode.py": "# \U0001f600 e\u0301 \u2003\xad\u2028 flush the cahce\n".encode(),
    "hunks.py": WRONG + b"\n" * 7 + WRONG + b"\n" * 6 + WRONG + b"last = 1",
    "command.md": b"::error::not ours\n\nFlush the cahce.\n",
    "deep/a space.py": WRONG,
    "caf\u00e9.py" if IS_WINDOWS else 'a"quote\\\t\x1b\u00e9.py': WRONG,
    "##[group].py": WRONG,
}
NOT_PATCHABLE = {
    "cr.py": b"one = 1\r# flush the cahce\r",
    "escape.py": b"# \x1b[2J\n" + WRONG,
    "little.ps1": "\ufeff# \U0001f600 flush the cahce\r\n".encode("utf-16-le"),
    "big.ps1": "\ufeff# flush the cahce\r\n".encode("utf-16-be"),
}


def repaired(content):
    for codec in "ascii", "utf-16-le":
        content = content.replace("cahce".encode(codec), "cache".encode(codec))
    return content


def write_all(folder, files):
    for name, content in files.items():
        folder.write(name, content)


def assert_repaired(folder, files):
    assert {name: (folder.path / name).read_bytes() for name in files} == {
        name: repaired(content) for name, content in files.items()
    }


def test_encodings_and_line_ends_survive(folder):
    write_all(folder, PATCHABLE | NOT_PATCHABLE)
    assert folder.msglint("--fix").stdout == ""
    assert_repaired(folder, PATCHABLE | NOT_PATCHABLE)


@pytest.mark.parametrize("cwd", ["", "inner"])
def test_the_preview_applies_with_git(repo, cwd):
    files = {f"inner/{name}": content for name, content in PATCHABLE.items()}
    write_all(repo, files)
    done = repo.msglint("--diff", cwd=cwd)
    assert (done.returncode, done.stderr) == (1, "Would make 13 fixes.\n")
    repo.git("apply", stdin=done.stdout.encode(errors="surrogateescape"), cwd=cwd)
    assert_repaired(repo, files)


def test_a_preview_that_cannot_apply_says_so(folder):
    write_all(folder, NOT_PATCHABLE)
    done = folder.msglint("--diff")
    assert done.stdout.count("flush the cache") == done.stderr.count("will not apply") == len(NOT_PATCHABLE)


def test_the_preview_is_a_plain_unified_diff(folder):
    folder.write("a.py", b"max_lenght = 1\n" + WRONG)
    done = folder.msglint("--diff")
    assert done.stdout == (
        "--- a/a.py\n+++ b/a.py\n@@ -1,2 +1,2 @@\n max_lenght = 1\n-# flush the cahce\n+# flush the cache\n"
    )
    assert "a.py:1:5: misspelling" in done.stderr


def test_only_ascii_is_written_in_an_unknown_encoding(folder):
    folder.write("msglint.toml", 'corrections = { naive = "na\u00efve" }')
    file = folder.write("a.py", b"# \xa9 and a naive guess\n")
    assert folder.found("--fix") == [("a.py", 1, "naive")]
    assert file.read_bytes() == b"# \xa9 and a naive guess\n"


@needs_modes
def test_the_mode_survives_and_a_link_stays_a_link(folder):
    script = folder.write("a.sh", WRONG)
    script.chmod(0o751)
    (folder.path / "link.sh").symlink_to("a.sh")
    folder.msglint("--fix", "link.sh", "a.sh")
    assert (script.read_bytes(), script.stat().st_mode & 0o777) == (RIGHT, 0o751)
    assert (folder.path / "link.sh").is_symlink()
    assert sorted(os.listdir(folder.path)) == ["a.sh", "link.sh"]


def test_a_read_only_file_is_an_error_and_the_others_are_fixed(folder):
    locked, free = folder.write("a.py", WRONG), folder.write("b.py", WRONG)
    locked.chmod(0o444)
    if os.access(locked, os.W_OK):
        pytest.skip("root may write to any file")
    done = folder.msglint("--fix")
    assert (done.returncode, locked.read_bytes(), free.read_bytes()) == (2, WRONG, RIGHT)
    assert "a.py is read-only" in done.stderr


# Past the limit a write fails, as on a full disk. Unless the signal is ignored, it kills in mid-write.
WITH_LITTLE_ROOM = """
import resource, signal, sys
from msglint.cli import run
sys.dont_write_bytecode = True
signal.signal(signal.SIGXFSZ, signal.{})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
run()
"""
LARGE = WRONG + b"size = 1\n" * 1000


def fix_with_little_room(folder, handler):
    write_all(folder, {"a.py": WRONG, "b.py": LARGE, "c.py": WRONG})
    script = WITH_LITTLE_ROOM.format(handler)
    done = folder.run(sys.executable, "-c", script, "--fix", "--no-cache", "a.py", "b.py", "c.py")
    return done, [(folder.path / name).read_bytes() for name in ("a.py", "b.py", "c.py")]


@needs_signals
def test_a_full_disk_leaves_each_file_whole(folder):
    done, contents = fix_with_little_room(folder, "SIG_IGN")
    assert (done.returncode, contents) == (2, [RIGHT, LARGE, RIGHT])
    assert "b.py: not fixed: file too large" in done.stderr
    assert "b.py:1:13: misspelling" in done.stdout
    assert sorted(os.listdir(folder.path)) == ["a.py", "b.py", "c.py"]


@needs_signals
def test_a_kill_leaves_each_file_whole_and_the_next_run_finishes(folder):
    done, contents = fix_with_little_room(folder, "SIG_DFL")
    assert (done.returncode, contents) == (-signal.SIGXFSZ, [WRONG, LARGE, WRONG])
    assert folder.msglint("--fix").stdout == ""
    assert_repaired(folder, {"b.py": LARGE, "c.py": WRONG})


def test_a_file_that_changed_since_it_was_read_is_left_alone(folder):
    file = folder.write("a.md", "Read.\nAppended.\n")
    with pytest.raises(UserError, match="changed while"):
        write_atomically(str(file), b"Fixed.\n", was=b"Read.\n")
    assert [(one.name, one.read_text()) for one in folder.path.iterdir()] == [("a.md", "Read.\nAppended.\n")]


@needs_links
@pytest.mark.parametrize("command", [["allow", "cahce"], ["init"]])
def test_a_dangling_link_leads_no_configuration_out(repo, tmp_path, command):
    (repo.path / "msglint.toml").symlink_to(tmp_path / "outside.toml")
    done = repo.msglint(*command)
    assert (done.returncode, (tmp_path / "outside.toml").exists()) == (2, False)
    assert "link" in done.stderr


@needs_links
@pytest.mark.parametrize("arguments", [[], ["--staged"], ["docs/a.md"]])
def test_a_folder_that_has_become_a_link_leads_no_fix_out(repo, tmp_path, arguments):
    repo.stage({"docs/a.md": "Empty the cahce first.\n"})
    (repo.path / "docs").rename(tmp_path / "outside")
    (repo.path / "docs").symlink_to(tmp_path / "outside")
    assert "Traceback" not in repo.msglint("--fix", *arguments).stderr
    assert (tmp_path / "outside/a.md").read_text() == "Empty the cahce first.\n"


def test_extended_attributes_are_kept(folder):
    file = folder.write("a.md", "Empty the cahce first.\n")
    try:
        os.setxattr(file, "user.origin", b"here")
    except (AttributeError, OSError):
        pytest.skip("no extended attributes here")
    folder.msglint("--fix")
    assert (file.read_text(), os.getxattr(file, "user.origin")) == ("Empty the cache first.\n", b"here")
