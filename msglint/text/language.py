"""What a language is to msglint: its lexemes, and the traits by which other code tells it from the rest."""

from __future__ import annotations

from msglint.startup.function_tools import cached_property
from msglint.text.literals import Delimiters, Simple

# The kinds of segment.
CODE = "code"
COMMENT = "comments"
STRING = "strings"
DOCUMENT = "documents"
COMMIT_MESSAGE = "commit-messages"
TEXT = "text"  # A string without quotes, such as the text of a page. It counts as a string.

# Among what joins literals, these stand for nothing at all, and for a macro such as PRIu64.
ADJACENT, MACRO = "_", "MACRO"
NEVER = r"\A"  # As `exact_until`, it says that no part of a file is surely lexed right.


class Language:
    """Each attribute of the class is a trait with its default. A row of the table sets it by its name."""

    # How it is lexed.
    scanner = ""  # The module of scanners/ that cuts it, if its lexemes cannot.
    rest = CODE  # The kind of all that lies between the lexemes.
    escapes = True  # Whether a backslash escapes an apostrophe in a single-quoted string.
    string_marks = ""  # First characters that would open no string in another language.
    has_docstrings = False
    mask = ""  # The function of masks.py that blanks what is no English, or else
    blanked = ""  # the pattern of that.
    line_comment = ""  # The pattern of a mark that opens a comment only at the start of a line.
    text_elements: tuple[str, ...] = ()  # In XML, those that hold text for people.
    exact_until = ""  # The pattern of a literal that the lexer does not know. Past it, a comment may be data.
    is_generic = False  # Many languages share it, so only a line that is all comment is surely one.

    # What its text is for.
    markup = ""  # For a document, its table in spans/markup.py.
    string_roles = "code"  # The function of spans/strings.py that tells what a string is for.
    free_text = False  # Whether sentences may stand outside any quotes.
    is_plain_text = False  # Whether a licence or a list of people may be written in it.
    is_unknown = False
    is_for_data = False  # Whether it mostly holds records, with codes and names.
    is_for_settings = False  # Whether its bare words are keys and values.
    is_catalogue = False  # Whether its values are messages, wherever the file lies.
    may_be_translation = False  # Whether a file in it may be a translation as a whole.
    masks_translations = False  # Whether its mask leaves only the English.
    may_be_minified = False
    has_tags = False  # Whether a pair of tags may translate or run the text between them.
    has_bare_code = False  # Whether code that is commented out may be words alone.
    has_bare_text = False  # Whether arguments or keys may be text without quotes.
    is_lisp = False  # Its docstrings are strings, and its keywords start with a colon.
    names_arguments = False  # Whether callers pass arguments by name, so that messages use those names.
    imports_bare_paths = False  # Whether a line with only a quoted path imports it.

    # What a fix must mind.
    quotes_in_comments = False  # Whether one of its tools sees a quote even in a comment.
    quoting_varies = False  # Whether it depends on the reader if a quote must be escaped.
    nests_commands = False  # Whether a string may be a command, with quotes of its own.
    family = ""  # Another language whose names it can see.
    has_modules = False  # Whether a file sees another's top-level names only by asking for them.
    definitions = ""  # Its own ways to define a name, as fix/definitions.py knows them.

    # For the opt-in rules about calls.
    has_calls = False
    has_templates = True  # Whether braces in any string may stand for a value.
    conditions = "("  # What ends the condition of an `if`, unless it stands in brackets.

    # For the editor.
    ignore_marks: tuple[str, ...] = ()  # Those to try for a suppression, if not its first comment mark.
    whole_line_comments = False  # Whether a comment cannot follow other text on its line.

    def __init__(
        self, files: str, *lexemes: str, comments: str = "", joins: str = "", **traits: object
    ) -> None:
        self.name = ""  # Its key in the table.
        self.files = files.split()  # Extensions, with their dot, and whole names.
        self._lexemes = lexemes
        self.comment_marks = tuple(comments.split())
        self.joins = tuple(joins.encode().split())  # The operators that join literals.
        assert traits.keys() <= vars(Language).keys(), traits
        vars(self).update(traits)
        self.has_lexemes = bool(lexemes or self.scanner)
        if self.rest != CODE:
            self.free_text = self.may_be_translation = True

    @cached_property
    def pattern(self) -> str:
        return "|".join(self._lexemes)

    @cached_property
    def openings(self) -> set[str]:
        """The first characters of the lexemes."""
        return {"\n" if lexeme[:2] == r"\n" else lexeme.removeprefix("\\")[0] for lexeme in self._lexemes}

    @cached_property
    def delimiters(self) -> tuple[Delimiters, ...]:
        """Empty unless the reader in C can follow every lexeme."""
        delimiters = tuple(lexeme.delimiters for lexeme in self._lexemes if isinstance(lexeme, Simple))
        return delimiters if len(delimiters) == len(self._lexemes) else ()
