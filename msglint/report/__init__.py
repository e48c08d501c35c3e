"""One file a format. Each has `render(findings)`, which yields the text to print."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from msglint.finding import Finding

FOR_PEOPLE = ("text", "concise", "grouped")  # These get colours, and a summary after them.
FORMATS = (*FOR_PEOPLE, "json", "sarif", "github", "gitlab", "rdjson")
ONE_DOCUMENT = ("sarif", "gitlab", "rdjson")  # Two of these in a row are not one.
FROM_REPOSITORY_ROOT = ("sarif", "github", "gitlab")  # These match paths to the repository's files.


def render(name: str, findings: list[Finding], *, colour: bool) -> Iterable[str]:
    from importlib import import_module

    from msglint.report.terminal import Paint

    module = import_module(f"{__name__}.{name}")
    lines: Iterable[str] = (
        module.render(findings, Paint(colour)) if name in FOR_PEOPLE else module.render(findings)
    )
    return lines
