"""What a check reports."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAFE = "safe"
UNSAFE = "unsafe"

PUBLIC_FIELDS = (
    "path",
    "line",
    "column",
    "end_line",
    "end_column",
    "rule",
    "text",
    "suggestions",
    "fix",
    "message",
)


class Finding:
    """One error in one file. Lines and columns count from 1, in code points, and the end is exclusive."""

    # Not a dataclass: importing that module costs a third of a clean commit's time.
    __slots__ = (*PUBLIC_FIELDS, "_replacement", "_identifier", "_excerpt", "_excerpt_column")

    def __init__(
        self,
        path: str,
        line: int,
        column: int,
        end_line: int,
        end_column: int,
        rule: str,
        text: str,
        suggestions: list[str],
        fix: str | None,
        message: str,
        _replacement: str = "",
        _identifier: str = "",
        _excerpt: str = "",
        _excerpt_column: int = 1,
    ) -> None:
        self.path = path
        self.line = line
        self.column = column
        self.end_line = end_line
        self.end_column = end_column
        self.rule = rule
        self.text = text
        self.suggestions = suggestions
        self.fix = fix
        self.message = message
        self._replacement = _replacement  # The first suggestion, escaped for the string around it.
        self._identifier = _identifier  # The whole name, when `text` is part of one.
        self._excerpt = _excerpt  # The source line, or the part of a long one around `text`.
        self._excerpt_column = _excerpt_column  # The column at which the excerpt starts.

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.__slots__)

    def __reduce__(self) -> tuple[type[Finding], tuple[Any, ...]]:
        return Finding, self._values()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Finding) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash((self.path, self.line, self.column, self.rule))

    def __repr__(self) -> str:
        return f"Finding({', '.join(f'{name}={getattr(self, name)!r}' for name in PUBLIC_FIELDS)})"
