"""Work out what a string is for, from the code around it. Each language's trait names the way."""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text import paths
from msglint.text.calls import callees
from msglint.text.calls.outline import Site
from msglint.text.document import Document
from msglint.text.language import TEXT
from msglint.text.messages import Message
from msglint.text.spans import arguments, shell
from msglint.text.spans.roles import DATA, MESSAGE, OTHER_STRING, TRANSLATION_KEY, Role, furthest

SHOWN_ATTRIBUTES = frozenset("title alt placeholder label aria-label aria-description tooltip".split())
ATTRIBUTE_NAME = LazyPattern(r"([\w-]*)=\Z")
CMAKE_MESSAGE = LazyPattern(r'(?i)\b(?:message|option)\s*\([\w\s"]*$')
SETTING_KEY = LazyPattern(r"([\w-]+)\s*[:=]\s*$")
FAILING = LazyPattern(
    r"\b(?:error|fail(?:withf?)?|invalid_?[aA]rg|ex-info|warn(?:ing)?|putStrLn|Write-(?:Error|Warning|Host))"
    r"(?: +\$)?\s+$"
)
ENDS_A_BRANCH = LazyPattern(r"\s*in\b|[ \t]*\n\s*\|")  # Elsewhere, these compare.
PRINTING = LazyPattern(r"\b(?:[Pp]rint(?:f|ln)?|puts|echo|cout|WriteLine|console\.log)\b\W*$")


def role_of(document: Document, message: Message) -> tuple[Role, bool]:
    """Also whether it goes to standard output."""
    if not message.reads_as_prose():
        return DATA, False
    language = document.segments.language_at(message.first_segment)
    if document.segments.form(message.first_segment) == TEXT:
        return _of_bare_text(document, message), False
    site = Site(document, message)
    role = WAYS[language.string_roles](site)
    if paths.is_test(document.path) and language.string_roles not in ("code", "bracketless", "gettext"):
        role = DATA
    elif language.is_generic:
        role = furthest(role, OTHER_STRING)
    return role, bool(PRINTING.search(site.before[-40:]))


def _of_bare_text(document: Document, message: Message) -> Role:
    language = document.segments.language_at(message.first_segment)
    if paths.is_test(document.path):
        return DATA
    if language.string_roles == "xliff":
        return TRANSLATION_KEY
    is_shown = language.string_roles == "page" or paths.holds_english_messages(document.path, language)
    return MESSAGE if is_shown else OTHER_STRING


def _in_tag(site: Site) -> Role:
    attribute = ATTRIBUTE_NAME.search(site.before[-40:])
    if not (attribute and attribute[1] in SHOWN_ATTRIBUTES):
        return DATA
    return TRANSLATION_KEY if site.document.has(f"i18n-{attribute[1]}") else MESSAGE


def _in_gettext(site: Site) -> Role:
    return MESSAGE if site.before.rstrip().endswith(("msgstr", "]")) else TRANSLATION_KEY


def _in_settings(site: Site) -> Role:
    if site.after.lstrip().startswith((":", "=")):
        return DATA  # It is a key.
    key = SETTING_KEY.search(site.before.rpartition("\n")[2][-80:])
    if key and callees.names_data(key[1]):
        return DATA
    is_shown = paths.holds_english_messages(site.document.path, site.document.language)
    return MESSAGE if is_shown else OTHER_STRING


def _in_cmake(site: Site) -> Role:
    return MESSAGE if CMAKE_MESSAGE.search(site.before[-200:]) else DATA


def _in_bracketless_code(site: Site) -> Role:
    if FAILING.search(site.before[-80:]):
        return OTHER_STRING if paths.is_test(site.document.path) else MESSAGE
    if ENDS_A_BRANCH.match(site.after):
        return OTHER_STRING
    return arguments.role_of(site)


WAYS = {
    "code": arguments.role_of,
    "bracketless": _in_bracketless_code,
    "shell": shell.role_of,
    "cmake": _in_cmake,
    "settings": _in_settings,
    "gettext": _in_gettext,
    **dict.fromkeys(["page", "xml", "xliff"], _in_tag),
}
