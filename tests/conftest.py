"""Each test has a folder or a repository of its own, cut off from the user's settings."""

import gc
import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.support")
if not find_spec("msglint.text.reader._speedups"):
    os.environ["MSGLINT_PURE_PYTHON"] = "1"  # Or else each test's first run would note that it is missing.

from tests.support import SCRIPTS, Folder, Repository  # noqa: E402


@pytest.fixture(scope="session", autouse=True)
def frozen_heap():
    """Or else each collection walks all the tests and the tables."""
    gc.freeze()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists the folders of all earlier tests to name the next."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def clean_environment(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("GIT", "PRE_COMMIT", "PREK", "MSGLINT_CACHE")) or name.endswith("_COLOR"):
            monkeypatch.delenv(name)
    settings = tmp_path / "gitconfig"
    settings.write_text("[user]\nname = Test\nemail = test@example.org\n[maintenance]\nauto = false\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(settings))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    monkeypatch.setenv("MSGLINT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    monkeypatch.setenv("PREK_HOME", str(tmp_path / "prek"))
    monkeypatch.setenv("PATH", f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "work")


@pytest.fixture
def repo(tmp_path):
    return Repository(tmp_path / "work")
