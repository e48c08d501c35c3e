"""Run msglint in a process of its own, forked from one that has imported it. That halves the tests' time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from msglint import cli

# A variable that Python or an import reads needs a fresh start.
READ_AT_START = ("PYTHON", "LC_", "LANG", "MSGLINT_PURE")
LIBRARIES = ["ahocorasick", "difflib", "hashlib", "pathspec", "regex", "ruamel.yaml", "tomlkit", "traceback"]


def _read_at_start(env):
    return {name: value for name, value in env.items() if name.startswith(READ_AT_START)}


AT_START = _read_at_start(os.environ)


def can_fork(env):
    return sys.platform == "linux" and _read_at_start(env) == AT_START


def run(arguments, cwd, env, stdin):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_modules())
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "err")]
        streams[0].write_bytes(stdin)
        process = context.Process(target=_main, args=(arguments, cwd, env, streams))
        process.start()
        process.join()
        return subprocess.CompletedProcess(arguments, process.exitcode, *map(Path.read_bytes, streams[1:]))


@cache
def _modules():
    package = Path(cli.__file__).parent
    paths = [path.relative_to(package.parent).with_suffix("") for path in sorted(package.rglob("[a-z]*.py"))]
    return LIBRARIES + [".".join(path.parts) for path in paths if "editor" not in path.parts[:2]]


def _main(arguments, cwd, env, streams):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, (name, path) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
        setattr(sys, name, open(number, "w" if number else "r", buffering=1 if number == 2 else -1))  # noqa: SIM115
    sys.argv = ["msglint", *map(os.fsdecode, arguments)]
    cli.run()
