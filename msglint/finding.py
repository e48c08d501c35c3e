"""What a check reports."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Final

SAFE = "safe"
UNSAFE = "unsafe"
ERROR = "error"
WARNING = "warning"

FIELDS = (  # In the order of the constructor.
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
    "replacement",
    "identifier",
    "excerpt",
    "excerpt_column",
    "is_likely",
    "commit",
    "level",
    "start",
    "end",
)
PUBLIC_FIELDS = (*FIELDS[: FIELDS.index("replacement")], "level")


class Finding:
    """One error in one file. Lines and columns count from 1, in code points, and the end is exclusive.

    Only the `PUBLIC_FIELDS` are promised to users of the API. The other fields and the methods serve
    msglint's own reports and fixes, and may change in any release.
    """

    # Not a dataclass: importing that module costs a third of a clean commit's time.
    __slots__ = FIELDS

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
        replacement: str = "",
        identifier: str = "",
        excerpt: str = "",
        excerpt_column: int = 1,
        is_likely: bool = False,
        commit: str = "",
        level: str = ERROR,
        start: int = 0,
        end: int = 0,
    ) -> None:
        self.path: Final = path
        self.line: Final = line
        self.column: Final = column
        self.end_line: Final = end_line
        self.end_column: Final = end_column
        self.rule: Final = rule
        self.text: Final = text
        self.suggestions: Final = suggestions
        self.fix: Final = fix
        self.message: Final = message
        self.replacement: Final = replacement  # The first suggestion, escaped for the string around it.
        self.identifier: Final = identifier  # The whole name, when `text` is part of one.
        self.excerpt: Final = excerpt  # The source line, or the part of a long one around `text`.
        self.excerpt_column: Final = excerpt_column  # The column at which the excerpt starts.
        self.is_likely: Final = is_likely  # Whether the first suggestion is very likely right.
        self.commit: Final = commit  # The hash of the commit whose message it is in. `path` is then no file.
        self.level: Final = level
        self.start: Final = start  # Its offsets in the text of its document.
        self.end: Final = end

    def replace(self, **changes: Any) -> Finding:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return Finding(**(fields | changes))

    def as_tuple(self) -> tuple[Any, ...]:
        """In the order of the constructor."""
        return tuple(getattr(self, name) for name in self.__slots__)

    def __reduce__(self) -> tuple[type[Finding], tuple[Any, ...]]:
        return Finding, self.as_tuple()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Finding) and self.as_tuple() == other.as_tuple()

    def __hash__(self) -> int:
        return hash((self.path, self.line, self.column, self.rule))

    def __repr__(self) -> str:
        return f"Finding({', '.join(f'{name}={getattr(self, name)!r}' for name in PUBLIC_FIELDS)})"
