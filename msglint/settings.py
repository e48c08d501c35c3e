"""The settings that govern one file, once its configuration is resolved."""

from __future__ import annotations

from msglint.finding import ERROR, WARNING
from msglint.rules import CALL_RULES, DEFAULT_RULES
from msglint.text.language import COMMENT, DOCUMENT, STRING

DEFAULT_MAX_FILE_SIZE = 50_000_000
IDENTIFIERS = "identifiers"
PLACES = (COMMENT, STRING, DOCUMENT, IDENTIFIERS)
UNSURE = ""  # Among a word's corrections, it says that none is safe to apply.


class Settings:
    def __init__(
        self,
        rules: tuple[str, ...] = DEFAULT_RULES,
        allow: tuple[str, ...] = (),
        allow_identifiers: tuple[str, ...] = (),
        ignore_patterns: tuple[str, ...] = (),
        corrections: tuple[tuple[str, tuple[str, ...]], ...] = (),
        banned: tuple[tuple[str, tuple[str, ...]], ...] = (),
        languages: tuple[tuple[str, str], ...] = (),
        grammar_in: tuple[str, ...] | None = None,
        max_file_size: int = DEFAULT_MAX_FILE_SIZE,
        locale: str = "",
        check_in: tuple[str, ...] = PLACES,
        baseline: str = "",
        allow_regex: tuple[str, ...] = (),
        allow_identifiers_regex: tuple[str, ...] = (),
        warn: tuple[str, ...] = (),
        message_calls: tuple[str, ...] = (),
        ignore_patterns_per_line: tuple[str, ...] = (),
    ) -> None:
        self.rules = rules
        self.judges_calls = any(rule in rules for rule in CALL_RULES)
        self.allow = frozenset(allow)
        self.allow_identifiers = frozenset(allow_identifiers)
        self.allow_regex = allow_regex
        self.allow_identifiers_regex = allow_identifiers_regex
        self.ignore_patterns = ignore_patterns
        self.ignore_patterns_per_line = ignore_patterns_per_line
        self.corrections = corrections
        self.banned = banned
        self.languages = dict(languages)
        self.grammar_in = grammar_in  # None for strings, and for what is sure in comments and documents.
        self.max_file_size = max_file_size
        self.locale = locale
        self.check_in = check_in
        self.warn = warn
        self.message_calls = message_calls
        self.baseline = baseline  # It is applied to the findings of a check, and so is no part of one.
        # Equal for settings that give equal findings.
        self.identity = (
            rules,
            allow,
            allow_identifiers,
            allow_regex,
            allow_identifiers_regex,
            ignore_patterns,
            ignore_patterns_per_line,
            corrections,
            banned,
            languages,
            grammar_in,
            locale,
            check_in,
            warn,
            message_calls,
        )

    def level_of(self, rule: str) -> str:
        return WARNING if rule in self.warn else ERROR

    def for_names(self) -> Settings:
        """For the name of a file or a folder."""
        allowed = tuple(self.allow), tuple(self.allow_identifiers), self.ignore_patterns
        return Settings(
            ("misspelling",),
            *allowed,
            self.corrections,
            ignore_patterns_per_line=self.ignore_patterns_per_line,
            allow_regex=self.allow_regex,
            allow_identifiers_regex=self.allow_identifiers_regex,
        )


DEFAULTS = Settings()
