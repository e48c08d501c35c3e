"""Read what came of another checker's settings."""

import re

TYPO = "the cahce\n"


def left_out(said):
    return re.findall("Could not carry over (.*)", said)


def reported(folder):
    return sorted({path for path, _, _ in folder.found()})
