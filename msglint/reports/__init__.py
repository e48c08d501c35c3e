"""One file a format. Each has `render(findings)`, which yields the text to print."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from msglint.finding import Finding

FORMATS = ("text", "json", "sarif", "github", "gitlab")
FROM_REPOSITORY_ROOT = ("sarif", "github", "gitlab")  # These match paths to the repository's files.


def render(name: str, findings: list[Finding], *, colour: bool) -> Iterable[str]:
    if name == "text":
        from msglint.reports import text

        return text.render(findings, colour=colour)
    from importlib import import_module

    lines: Iterable[str] = import_module(f"{__name__}.{name}").render(findings)
    return lines
