"""What a check reports."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Final

# The options that fix, mildest first. Each includes those before it.
FIX, FIX_PROSE, UNSAFE_FIXES = FIX_OPTIONS = "--fix", "--fix-prose", "--unsafe-fixes"
ERROR = "error"
WARNING = "warning"

Edit = tuple[int, int, str, str]  # A line, a column, the old text and the new. It spans no line break.

FIELDS = (  # In the order of the constructor.
    "path",
    "line",
    "column",
    "end_line",
    "end_column",
    "rule",
    "text",
    "suggestions",
    "fix_with",
    "message",
    "role",
    "edits",
    "identifier",
    "excerpt",
    "excerpt_column",
    "byte_column",
    "commit",
    "level",
    "start",
    "end",
)
PUBLIC_FIELDS = (*FIELDS[: FIELDS.index("fix_with")], "fix", "message", "level", "role", "fix_with")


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
        fix_with: str | None,
        message: str,
        role: str = "data",
        edits: tuple[Edit, ...] = (),
        identifier: str = "",
        excerpt: str = "",
        excerpt_column: int = 1,
        byte_column: int = 1,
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
        self.fix_with: Final = fix_with
        self.message: Final = message
        self.role: Final = role
        self.edits: Final = edits  # What writes the first suggestion in its place.
        self.identifier: Final = identifier  # The whole name, when `text` is part of one.
        self.excerpt: Final = excerpt  # The source line, or the part of a long one around `text`.
        self.excerpt_column: Final = excerpt_column  # The column at which the excerpt starts.
        self.byte_column: Final = byte_column  # The column, if UTF-8 bytes are counted.
        self.commit: Final = commit  # The hash of the commit whose message it is in. `path` is then no file.
        self.level: Final = level
        self.start: Final = start  # Its offsets in the text of its document.
        self.end: Final = end

    @property
    def fix(self) -> str | None:
        return self.fix_with and ("safe" if self.fix_with == FIX else "unsafe")

    def is_fixed_by(self, option: str) -> bool:
        return self.fix_with in FIX_OPTIONS[: FIX_OPTIONS.index(option) + 1]

    def replace(self, **changes: Any) -> Finding:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return Finding(**(fields | changes))

    def as_tuple(self) -> tuple[Any, ...]:
        """In the order of the constructor."""
        return tuple(getattr(self, name) for name in self.__slots__)

    def __reduce__(self) -> tuple[type[Finding], tuple[Any, ...]]:
        return Finding, self.as_tuple()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Finding) and all(
            getattr(self, one) == getattr(other, one) for one in PUBLIC_FIELDS
        )

    def __hash__(self) -> int:
        return hash((self.path, self.line, self.column, self.rule))

    def __repr__(self) -> str:
        return f"Finding({', '.join(f'{name}={getattr(self, name)!r}' for name in PUBLIC_FIELDS)})"
