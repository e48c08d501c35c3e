"""The options of a check."""

from __future__ import annotations

from msglint.finding import FIX, FIX_PROSE, UNSAFE_FIXES


class Options:
    staged = isolated = no_cache = whole_files = fix = unsafe_fixes = diff = stats = report_unused = False
    changed = show_skipped = fix_prose = review = no_baseline = messages = exit_zero = False
    write_baseline: str | None = None
    since: str | None = None
    commit_msg: str | None = None
    config: str | None = None
    stdin_filename: str | None = None
    select: list[str] | None = None
    extend_select: list[str] | None = None
    ignore: list[str] | None = None
    exclude: list[str] | None = None
    show_settings: str | None = None
    format = "text"
    jobs = 0
    paths: list[str]

    @property
    def choices(self) -> dict[str, list[str]]:
        """The keys of the configuration that the command line sets."""
        choices = {"select": self.select, "extend-select": self.extend_select, "ignore": self.ignore}
        choices["exclude"] = self.exclude
        if self.report_unused:
            choices["extend-select"] = [*(self.extend_select or []), "unused-suppression"]
        return {key: values for key, values in choices.items() if values is not None}

    @property
    def always_prints(self) -> bool:
        return self.stats or self.format != "text" or self.is_filter or self.write_baseline is not None

    @property
    def compares(self) -> bool:
        return self.staged or self.changed or self.since is not None

    @property
    def reads_stdin(self) -> bool:
        return self.paths == ["-"] or self.commit_msg == "-"

    @property
    def fix_option(self) -> str:
        """The boldest one whose fixes are made or previewed, or ""."""
        if self.unsafe_fixes:
            return UNSAFE_FIXES
        if self.fix_prose:
            return FIX_PROSE
        return FIX if self.fix or self.diff else ""

    @property
    def is_filter(self) -> bool:
        """Whether the fixed text goes to standard output."""
        return self.reads_stdin and bool(self.fix_option) and not self.diff
