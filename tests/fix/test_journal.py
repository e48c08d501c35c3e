"""Whatever ends a run, a rename is on disk in all its files or in none, or the next run finishes it."""

import signal
import sys

import pytest

from tests.support import needs_signals

pytestmark = needs_signals

FILES = {"a.py": "def recieve_all():\n    pass\n"}
FILES |= {f"use{number}.py": "from a import recieve_all\n" for number in range(5)}
RENAMED = {name: text.replace("recieve", "receive") for name, text in FILES.items()}
# It acts just before the third temporary file is made, or moved.
DRIVER = """
import os, signal, sys
from msglint.cli import run
# Under nohup, or in the background, the tests pass these on as ignored.
signal.signal(signal.SIGHUP, signal.SIG_DFL)
signal.signal(signal.SIGINT, signal.default_int_handler)
steps = []
def act(event, about):
    if event == {event!r} and str(about[0]).endswith(".msglint-tmp") and os.getcwd() in about[0]:
        steps.append(event)
        if len(steps) == 3:
            {action}
sys.addaudithook(act)
run()
"""
WRITING, MOVING = "open", "os.rename"


def rename(repo, event, action):
    driver = DRIVER.format(event=event, action=action)
    return repo.run(sys.executable, "-c", driver, "--unsafe-fixes", "--no-cache")


def on_disk(repo):
    return {file.name: file.read_text() for file in repo.path.iterdir() if file.is_file()}


@pytest.fixture
def project(repo):
    repo.commit(FILES)
    return repo


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(("event", "expected"), [(WRITING, FILES), (MOVING, RENAMED)], ids=[WRITING, MOVING])
def test_a_signal_leaves_all_or_none(project, ending, event, expected):
    number = getattr(signal, ending)
    done = rename(project, event, f"os.kill(os.getpid(), {number})")
    assert done.returncode in (-number, 128 + number) and "Traceback" not in done.stderr
    assert on_disk(project) == expected


def test_after_a_kill_the_next_run_says_what_is_left_and_can_finish(project):
    rename(project, MOVING, "os.kill(os.getpid(), 9)")
    said = project.msglint().stderr
    assert "has not finished renaming `recieve_all` to `receive_all` in use1.py, use2.py" in said
    assert (
        "finished renaming `recieve_all` to `receive_all` in 4 files"
        in project.msglint("--unsafe-fixes").stderr
    )
    assert on_disk(project) == RENAMED


def test_a_kill_before_the_first_move_leaves_only_files_to_remove(project):
    rename(project, WRITING, "os.kill(os.getpid(), 9)")
    assert FILES.items() < on_disk(project).items()
    assert "has left temporary files" in project.msglint().stderr
    project.msglint("--unsafe-fixes")
    assert on_disk(project) == RENAMED


def test_finishing_overwrites_no_later_edit(project):
    rename(project, MOVING, "os.kill(os.getpid(), 9)")
    edited = FILES["use4.py"] + "size = 1\n"
    project.write("use4.py", edited)
    done = project.msglint("--unsafe-fixes")
    assert done.returncode == 2 and "use4.py changed since" in done.stderr
    assert on_disk(project) == RENAMED | {"use4.py": edited}


@pytest.mark.parametrize("journal", ["{\n", '{"renames": {}, "files": [["../a", "b.msglint-tmp", ""]]}\n'])
def test_a_damaged_journal_is_named(project, journal):
    project.write(".msglint-journal", journal)
    done = project.msglint("--unsafe-fixes")
    assert done.returncode == 2 and ".msglint-journal is damaged" in done.stderr


@pytest.mark.parametrize(
    "action", ['raise OSError(28, "No space left on device")', 'open("use4.py", "a").write("\\n")']
)
def test_a_file_that_fails_stops_its_names_and_nothing_else(project, action):
    others = {"x.py": "max_lenght = 1\n", "y.py": "from x import max_lenght\n", "z.md": "Empty the cahce.\n"}
    project.commit(others)
    done = rename(project, WRITING, action)
    assert done.returncode == 2 and "did not rename `recieve_all`" in done.stderr
    assert project.found("x.py", "y.py", "z.md") == []
    assert {name: text.strip() for name, text in on_disk(project).items() if name not in others} == {
        name: text.strip() for name, text in FILES.items()
    }


def test_a_tree_that_was_restored_after_a_kill_is_not_renamed_by_halves(project):
    rename(project, MOVING, "os.kill(os.getpid(), 9)")
    project.git("checkout", ".")
    project.write("a.py", FILES["a.py"] + "size = 1\n")
    project.msglint("--unsafe-fixes", "use0.py")
    assert on_disk(project) == FILES | {"a.py": FILES["a.py"] + "size = 1\n"}


def test_no_room_for_the_journal_stops_only_the_renames(project):
    project.commit({"z.md": "Empty the cahce.\n"})
    limit = "import resource, signal; signal.signal(signal.SIGXFSZ, signal.SIG_IGN)\n"
    limit += "resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))\n"
    driver = f"from msglint.cli import run\n{limit}run()"
    done = project.run(sys.executable, "-B", "-c", driver, "--unsafe-fixes", "--no-cache", *FILES, "z.md")
    assert done.returncode == 2 and "a.py: not fixed: .msglint-journal cannot be written" in done.stderr
    assert on_disk(project) == FILES | {"z.md": "Empty the cache.\n"}
