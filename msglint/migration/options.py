"""Read the command line that a hook gives to another checker."""

from __future__ import annotations

import argparse
from collections.abc import Collection

from msglint.migration.imported import Scope


def read_options(
    arguments: list[str], with_values: str, needless: Collection[str], scope: Scope
) -> dict[str, list[str]]:
    """The values of the options in `with_values`, such as "-L/--list --toml", by their long names.

    Any other argument is named as left out, unless it is `needless`.
    """
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for names in with_values.split():
        parser.add_argument(*names.split("/"), action="append", nargs="?", const="")
    known, others = parser.parse_known_args(arguments)
    if left := [word for word in others if word not in needless and word not in (".", "--")]:
        writes = "-w" in left or "--write-changes" in left
        advice = "; give the hook `args: [--fix]` instead" if writes else ""
        scope.leave_out(" ".join(left) + advice)
    return {name.replace("_", "-"): values for name, values in vars(known).items() if values}
