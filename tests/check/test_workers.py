"""Runs with several processes: the same output, a clean end on Ctrl-C, progress, figures and limits."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest

from tests.support import SCRIPTS, Repository, needs_proc, needs_terminal

TYPO = "An old cahce line.\n"
SOURCE = '// Empty the cahce before use.\nlog("the dims is empty");\n'
# Enough bytes to be worth spawning for, and cheap to check.
FILLER = ("count = 1;" + " " * 89 + "\n") * 3000
FILES = 40
START_METHODS = ["fork", "spawn"] if sys.platform == "linux" else ["spawn"]
DRIVER = (
    "from msglint import cli; from msglint.check import scheduling; scheduling.START_METHOD = {!r}; cli.run()"
)
# This pattern backtracks on the line below until it is given up, which keeps a run busy for a test.
ENDLESS_CONFIGURATION = "ignore-patterns = ['(x|xx)+[yz]']\n"
ENDLESS_LINE = f"// {'x' * 64}\n"


def command(start_method, *arguments):
    return [sys.executable, "-c", DRIVER.format(start_method), "--no-cache", *arguments]


def fill(folder, extra=""):
    for number in range(FILES):
        folder.write(f"{number % 3}/{number}.c", extra + SOURCE * (1 + number % 4) + FILLER)


def wait_until(condition):
    """The deadline only keeps a failure from hanging the tests."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def family(leader):
    """The other living processes of a process group, each with the processor ticks that it has used."""
    members = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{name}/stat", "rb") as file:
                fields = file.read().rpartition(b")")[2].split()
        except OSError:
            continue
        if int(fields[2]) == leader.pid != int(name) and fields[0] != b"Z":
            members[int(name)] = int(fields[11])
    return members


def busy_workers(leader):
    return [process for process, ticks in family(leader).items() if ticks >= 20]


def started_by_two_jobs(start_method):
    """A process that forks takes a share of the work itself."""
    return 1 if start_method == "fork" else 2


@pytest.fixture
def start(folder):
    """Starts a run in its own process group, as a shell does."""
    started = []

    def start(command, stderr=subprocess.PIPE, **options):
        options |= {"stdout": subprocess.PIPE, "stderr": stderr, "start_new_session": True}
        # Tests that run in the background inherit an ignored SIGINT.
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        started.append(subprocess.Popen(command, cwd=folder.path, **options))
        signal.signal(signal.SIGINT, previous)
        return started[-1]

    yield start
    for process in started:
        if not process.stdout.closed:
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()


@pytest.fixture
def endless(folder):
    fill(folder, ENDLESS_LINE)
    folder.write("msglint.toml", ENDLESS_CONFIGURATION)


@pytest.mark.parametrize("mode", [[".", "missing.txt"], ["--staged"]])
def test_output_is_the_same_for_any_jobs(folder, mode):
    fill(folder)
    folder.write("1/msglint.toml", 'allow = ["cahce"]\n')
    if "--staged" in mode:
        Repository(folder.path).git("add", ".")
    alone = folder.msglint("--no-cache", "--jobs", "1", *mode)
    assert alone.stdout.count("agreement") > alone.stdout.count("misspelling") >= FILES
    for start_method, jobs in (
        (START_METHODS[0], "2"),
        (START_METHODS[0], "5"),
        ("spawn", "2"),
        ("spawn", "0"),
    ):
        done = folder.run(*command(start_method, "--jobs", jobs, *mode))
        assert (done.returncode, done.stdout, done.stderr) == (alone.returncode, alone.stdout, alone.stderr)


@needs_proc
@pytest.mark.parametrize("start_method", START_METHODS)
@pytest.mark.parametrize("moment", [family, busy_workers], ids=["starting", "working"])
def test_ctrl_c_exits_130_and_leaves_no_worker(endless, start, start_method, moment):
    run = start(command(start_method, "--jobs", "2"))
    wait_until(lambda: len(moment(run)) >= started_by_two_jobs(start_method))
    os.killpg(run.pid, signal.SIGINT)
    assert run.communicate(timeout=60) == (b"", b"")
    assert run.returncode == 130
    wait_until(lambda: not family(run))


def holds_interrupts(process):
    with open(f"/proc/{process}/status") as file:
        return bool(int(re.search(r"SigBlk:\s*(\w+)", file.read())[1], 16) >> signal.SIGINT - 1 & 1)


@needs_proc
@pytest.mark.parametrize("start_method", START_METHODS)
def test_every_worker_is_born_with_ctrl_c_held(endless, start, start_method):
    run = start(command(start_method, "--jobs", "2"))
    wait_until(lambda: len(busy_workers(run)) >= started_by_two_jobs(start_method))
    assert all(map(holds_interrupts, busy_workers(run)))


@needs_proc
@pytest.mark.parametrize("start_method", START_METHODS)
def test_a_killed_worker_is_an_error(endless, start, start_method):
    run = start(command(start_method, "--jobs", "2"))
    wait_until(lambda: len(busy_workers(run)) >= started_by_two_jobs(start_method))
    os.kill(busy_workers(run)[-1], signal.SIGKILL)
    _, complaint = run.communicate(timeout=60)
    assert run.returncode == 2 and b"--jobs 1" in complaint and complaint.count(b"\n") == 1
    wait_until(lambda: not family(run))


@needs_proc
@pytest.mark.parametrize("start_method", START_METHODS)
def test_no_worker_outlives_a_killed_run(endless, start, start_method):
    run = start(command(start_method, "--jobs", "3"))
    wait_until(lambda: len(busy_workers(run)) >= 2)
    run.kill()
    run.communicate(timeout=60)
    wait_until(lambda: not family(run))
    assert run.returncode == -signal.SIGKILL


@needs_proc
@pytest.mark.parametrize(
    "oddity",
    ["import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN)", "import os; del os.posix_spawnp"],
)
def test_git_and_the_workers_run_under_a_supervisor_and_as_on_pypy(repo, oddity):
    fill(repo)
    done = repo.run(sys.executable, "-c", f"{oddity}; {DRIVER.format('fork')}", "--no-cache", "--jobs=3")
    assert (done.returncode, done.stdout) == (1, repo.msglint("--no-cache", "--jobs=1").stdout)


@needs_proc
def test_no_thread_runs_while_it_forks(folder):
    fill(folder)
    counting = (
        "import os; os.register_at_fork(before=lambda: print(len(os.listdir('/proc/self/task')), flush=True))"
    )
    screen, terminal = os.openpty()
    with open(screen, "rb"), open(terminal, "wb"):
        words = [sys.executable, "-c", f"{counting}; {DRIVER.format('fork')}", "-j2"]
        done = subprocess.run(words, cwd=folder.path, stdout=subprocess.PIPE, stderr=terminal)
    assert done.stdout.startswith(b"1\n")


@needs_terminal
def test_a_long_run_shows_progress_on_a_terminal_and_clears_it(endless, start):
    screen, terminal = os.openpty()
    run = start([SCRIPTS / "msglint", "--no-cache", "--jobs", "2"], stderr=terminal)
    os.set_blocking(screen, False)
    with open(screen, "rb", buffering=0) as display, open(terminal, "wb"):
        shown = bytearray()
        wait_until(lambda: shown.extend(display.read() or b"") or re.search(rb"checked \d+ of \d+", shown))
        os.killpg(run.pid, signal.SIGINT)
        run.communicate(timeout=60)
        wait_until(lambda: shown.extend(display.read() or b"") or re.search(rb"\r +\r$", shown))
    assert b"\n" not in shown


def test_stats(folder):
    folder.write("a.c", SOURCE)
    folder.write("b.txt", TYPO)
    folder.write("image", b"\0")
    folder.write("Cargo.lock", TYPO)
    done = folder.msglint("--stats")
    assert done.stdout == folder.msglint().stdout
    figures = " ".join(done.stderr.split())
    assert re.search("Reader: (C|Python)", figures)
    assert re.search(
        rf"Checked 2 files \({len(SOURCE + TYPO)} bytes, 0 from the cache\) in [\d.]+ s",
        figures,
    )
    assert "Findings: 3 2 misspelling 1 agreement Skipped files: 2" in figures
    assert "1 binary" in figures and "1 lock file" in figures


@pytest.mark.parametrize("mode", [[], ["--staged"], ["--staged", "--whole-files"]])
@pytest.mark.parametrize("limit", [100, 20_001])
@pytest.mark.parametrize("attributes", ["", "* -diff"])
def test_a_file_past_the_limit_is_named_with_the_setting(repo, mode, limit, attributes):
    repo.write("msglint.toml", f"max-file-size = {limit}\n")
    repo.write(".git/info/attributes", attributes)
    repo.stage({"fits.txt": TYPO.ljust(limit), "large.txt": TYPO.ljust(limit + 1), "image": bytes(limit * 2)})
    done = repo.msglint("--format=github", *mode)
    [complaint] = done.stderr.splitlines()
    assert done.returncode == 2 and "large.txt" in complaint and "max-file-size" in complaint
    assert "file=fits.txt" in done.stdout
