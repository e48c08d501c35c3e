"""Run msglint in a process of its own, forked from one that has imported it. That saves most of its time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from msglint import cli, editor

# A variable that Python or an import reads needs a fresh start.
READ_AT_START = ("PYTHON", "LC_", "LANG", "MSGLINT_PURE")
LIBRARIES = ["ahocorasick", "difflib", "hashlib", "pathspec", "regex", "ruamel.yaml", "tomlkit", "traceback"]


def _read_at_start(env):
    return {name: value for name, value in env.items() if name.startswith(READ_AT_START)}


AT_START = _read_at_start(os.environ)


def can_fork(env):
    return sys.platform == "linux" and _read_at_start(env) == AT_START


def run(arguments, cwd, env, stdin):
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "err")]
        streams[0].write_bytes(stdin)
        process = _start(cli.run, arguments, cwd, env, streams)
        process.join()
        return subprocess.CompletedProcess(arguments, process.exitcode, *map(Path.read_bytes, streams[1:]))


class LanguageServer:
    """As much of `subprocess.Popen` as a client needs."""

    def __init__(self):
        with tempfile.TemporaryDirectory() as folder:
            streams = [Path(folder, "in"), Path(folder, "out")]
            for path in streams:
                os.mkfifo(path)
            self._process = _start(editor.main, [], os.getcwd(), dict(os.environ), streams)
            self.stdin, self.stdout = streams[0].open("wb"), streams[1].open("rb")

    def wait(self, seconds):
        self._process.join(seconds)
        return self._process.exitcode


def _start(*arguments):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_modules())
    process = context.Process(target=_main, args=arguments)
    process.start()
    return process


@cache
def _modules():
    package = Path(cli.__file__).parents[1]
    paths = [path.relative_to(package.parent).with_suffix("") for path in sorted(package.rglob("[a-z]*.py"))]
    return [
        *LIBRARIES,
        *(".".join(path.parts) for path in paths),
        "pytest",
        __name__,
        "tests.support.warm_up",
    ]


def _main(entry, arguments, cwd, env, streams):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, (name, path) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=False)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT if number else os.O_RDONLY), number)
        setattr(sys, name, open(number, "w" if number else "r", buffering=1 if number == 2 else -1))  # noqa: SIM115
    sys.argv = ["msglint", *map(os.fsdecode, arguments)]
    sys.exit(entry())
