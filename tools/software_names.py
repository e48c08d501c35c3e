"""The names that programs are written with, from lists that their makers publish under open licences."""

import ctypes.util
import re
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from importlib.resources import files

NAME = re.compile(r"(?<![A-Za-z])[a-z]{4,}(?![A-Za-z])")
ACTS_WHEN_IMPORTED = ("antigravity", "this", "idlelib", "turtledemo")


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True)


def _of_python() -> str:
    names = sorted(sys.stdlib_module_names)
    for module in sorted(sys.stdlib_module_names.difference(ACTS_WHEN_IMPORTED)):
        with suppress(ImportError):
            names += dir(import_module(module))
    return " ".join(names)


def _of_c() -> str:
    """What the GNU C Library exports."""
    paths = (_output("gcc", f"-print-file-name={ctypes.util.find_library(name)}").strip() for name in "cm")
    return " ".join(_output("nm", "--dynamic", "--just-symbols", path) for path in paths)


def _of_other_languages() -> str:
    """Pygments lists the built-in names of PHP, SQL, Lua, Vim, Lisp, CSS and more."""
    modules = [
        one.name[:-3] for one in files("pygments.lexers").iterdir() if one.name.endswith("_builtins.py")
    ]
    values = (vars(import_module(f"pygments.lexers.{module}")).items() for module in modules)
    return " ".join(repr(value) for items in values for name, value in items if not name.startswith("__"))


def _of_units() -> str:
    lines = (files("pint") / "default_en.txt").read_text(encoding="utf-8").splitlines()
    return " ".join(line.partition("#")[0] for line in lines)


def software_names() -> set[str]:
    packages = _output("apt-cache", "pkgnames")
    return set(NAME.findall(" ".join([_of_python(), _of_c(), _of_other_languages(), _of_units(), packages])))
