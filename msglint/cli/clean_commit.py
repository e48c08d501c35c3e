"""The short path of a commit that has nothing to report: read the added text, and leave.

It does not ask whether a file is generated or vendored, since that can only take findings away. Whatever it
cannot show to be clean goes to the full check.
"""

from __future__ import annotations

from msglint.check.engine import check
from msglint.config.resolver import Resolver
from msglint.errors import UserError
from msglint.git.diff import Change
from msglint.rules.spelling import scan as words
from msglint.settings import Settings
from msglint.text import encoding
from msglint.text.skipped_names import reason_by_name
from msglint.text.source import SourceFile

# A larger commit repays the use of every core, and the question to git about attributes.
MOST_FILES, MOST_BYTES = 100, 2_000_000


def worth_reading(paths: list[str], resolver: Resolver) -> set[str]:
    if len(paths) > MOST_FILES:
        from msglint.check.planning import Planner

        return Planner(resolver).checked_among(paths)
    return {path for path in paths if _settings_if_checked(path, resolver)}


def is_clean(changes: list[Change], resolver: Resolver) -> bool:
    if len(changes) > MOST_FILES or sum(len(change.hunk or b"") for change in changes) > MOST_BYTES:
        return False
    for change in changes:
        settings = _settings_if_checked(change.path, resolver)
        if settings and change.old_blob != change.new_blob and not _has_clean_lines(change, settings):
            return False
    named = {change.path: settings for change in changes if (settings := resolver.settings_for(change.path))}
    return not (resolver.reports_unused or words.suspected_paths(named))


def _settings_if_checked(path: str, resolver: Resolver) -> Settings | None:
    is_skipped = reason_by_name(path) and not resolver.is_always_checked(path)
    return None if is_skipped else resolver.settings_for(path)


def _has_clean_lines(change: Change, settings: Settings) -> bool:
    if change.hunk is None:
        return False  # It is large or binary, and git has not read it yet.
    try:
        content, lines = change.load(settings.max_file_size)
        text = encoding.decode(content)
        if text is None or len(content) > settings.max_file_size:
            return text is None
        return not check(SourceFile(text, change.path, settings.languages), settings, lines).findings
    except UserError:
        settings.given_up.clear()  # The full check may skip this file, and must judge the others afresh.
        return False
