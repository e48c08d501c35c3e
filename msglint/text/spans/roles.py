"""The kinds of span: what a stretch of text is for, and what follows from that."""

from __future__ import annotations


class Role:
    def __init__(
        self,
        name: str,
        *,
        is_ours: bool = True,
        has_grammar: bool = True,
        is_for_people: bool = False,
        is_code: bool = False,
    ) -> None:
        self.name = name  # As users see it.
        self.is_ours = is_ours  # If not, nothing is checked in it.
        self.is_code = is_code  # Whether a word in it is a name, which changes only as names do.
        self.has_grammar = has_grammar and is_ours and not is_code
        self.is_for_people = is_for_people  # Whether only they read it, so that a fix breaks nothing.
        self.rank = len(ROLES)
        ROLES.append(self)

    def __repr__(self) -> str:
        return self.name


# From the nearest to prose to the furthest. Where spans overlap, the furthest holds.
ROLES: list[Role] = []
PROSE = Role("prose", is_for_people=True)  # A comment, a docstring, a paragraph.
MESSAGE = Role("message", is_for_people=True)  # What a call logs, raises or prints; a page; a catalogue.
TITLE = Role("test title", has_grammar=False, is_for_people=True)  # A snapshot may be filed under it.
HEADING = Role("heading")  # Links may name it.
PINNED = Role("pinned prose")  # A quotation, a table's cell, or what may be lexed wrong.
OTHER_STRING = Role("string")  # A sentence in a variable or a table.
TRANSLATION_KEY = Role("translation key")  # A sentence by which a program finds its translation.
DATA = Role("data", has_grammar=False)  # A key, a path, a command; what is compared; a test's input.
DIRECTIVE = Role("directive", is_code=True)  # A line of a comment that a tool may read.
CODE = Role("code", is_code=True)  # Also a sample, a placeholder, a link's target, front matter.
NOT_OURS = Role("quotation", is_ours=False)  # A licence, a citation, words that are marked sic.
BY_NAME = {role.name: role for role in ROLES}


def furthest(*roles: Role) -> Role:
    return max(roles, key=lambda role: role.rank)
