"""Real git repositories and a real msglint process."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from msglint.lexicon.data import FROM_WHEEL
from tests.support import launcher

PROJECT = Path(__file__).resolve().parents[2]
SCRIPTS = Path(sysconfig.get_path("scripts"))
MSGLINT = SCRIPTS / "msglint"
QUICK_BUILD = {"CFLAGS": "-O0"}
IS_WINDOWS = sys.platform == "win32"
HAS_GIT = bool(shutil.which("git"))

needs_word_sources = pytest.mark.skipif(FROM_WHEEL, reason="a wheel has only the compiled dictionaries")
needs_links = pytest.mark.skipif(IS_WINDOWS, reason="a symbolic link needs a privilege on Windows")
needs_modes = pytest.mark.skipif(IS_WINDOWS, reason="Windows has no file modes")
needs_named_pipes = pytest.mark.skipif(IS_WINDOWS, reason="Windows keeps no pipes in folders")
needs_odd_names = pytest.mark.skipif(IS_WINDOWS, reason="Windows forbids these file names")
needs_shell = pytest.mark.skipif(IS_WINDOWS, reason="Windows has no POSIX shell")
needs_signals = pytest.mark.skipif(IS_WINDOWS, reason="Windows has no POSIX signals")
needs_terminal = pytest.mark.skipif(IS_WINDOWS, reason="Windows has no pseudo-terminals")
needs_byte_names = pytest.mark.skipif(sys.platform != "linux", reason="file names must be Unicode here")
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows processes in /proc")
needs_full_device = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
needs_permissions = pytest.mark.skipif(
    IS_WINDOWS or os.geteuid() == 0, reason="no mode keeps root or Windows from reading a file"
)


def require_git():
    """`Folder.run` calls it, so only a test that leaves all of git to msglint has to."""
    if not HAS_GIT:
        pytest.skip("git is not installed")


class Folder:
    def __init__(self, path):
        self.path = path
        path.mkdir(parents=True, exist_ok=True)

    def write(self, name, content):
        """Text is written as UTF-8, with its line ends as they are."""
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def read(self, name):
        return (self.path / name).read_bytes().decode()

    def run(self, *command, stdin="", env=None, cwd=""):
        """Any exit code will do. Standard output and error are text, with their line ends as they are."""
        if command[0] == "git":
            require_git()
        cwd, env = self.path / cwd, os.environ | (env or {})
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        if command[0] == MSGLINT and launcher.can_fork(env):
            done = launcher.run(command[1:], cwd, env, stdin)
        else:
            done = subprocess.run(command, cwd=cwd, env=env, input=stdin, capture_output=True)
        done.stdout = done.stdout.decode(errors="surrogateescape")
        done.stderr = done.stderr.decode(errors="surrogateescape")
        return done

    def msglint(self, *arguments, **options):
        return self.run(MSGLINT, *arguments, **options)

    def findings(self, *arguments, **options):
        done = self.msglint("--format", "json", *arguments, **options)
        assert done.returncode == (1 if done.stdout else 0), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def found(self, *arguments, **options):
        """Each finding as (path, line, text)."""
        return [(one["path"], one["line"], one["text"]) for one in self.findings(*arguments, **options)]


class Repository(Folder):
    def __init__(self, path):
        super().__init__(path)
        if not ((path / ".git").exists() or (path / "HEAD").exists()):
            self.git("init", "--quiet", "--initial-branch=main")

    @classmethod
    def cloned(cls, origin, path, *options):
        """By a URL, as only then does git honour a depth or a filter."""
        origin.git("clone", "--quiet", *options, origin.path.as_uri(), path)
        return cls(path)

    def git(self, *arguments, **options):
        done = self.run("git", *arguments, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def stage(self, files):
        for name, content in files.items():
            self.write(name, content)
        self.git("--literal-pathspecs", "add", "--", *files)

    def commit(self, files, message="Change"):
        """Commit without running any hook."""
        self.stage(files)
        self.git("commit", "--quiet", "--no-verify", "--message", message)
        return self.git("rev-parse", "HEAD")
