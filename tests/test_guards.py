"""No guard outlives its reason: without it, one of the examples fails."""

import subprocess
import sys

from tests.support import PROJECT


def test_each_guard_of_the_text_and_spelling_code_has_an_example():
    done = subprocess.run(
        [sys.executable, "-m", "tests.support.guards"], cwd=PROJECT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    count, *without_example = done.stdout.splitlines()
    assert int(count) > 200
    assert without_example == []
