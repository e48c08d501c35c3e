"""Find the text of a page or a document that a pair of tags may translate, run or show as code."""

from __future__ import annotations

from collections import defaultdict

from msglint.intervals import Span, merged
from msglint.startup.lazy import LazyPattern
from msglint.text.words import name_words

ELEMENT = LazyPattern(
    r"""<(?P<end>/)?(?P<name>[A-Za-z][\w:.-]*)(?P<attributes>(?:=>|[^<>"']|"[^"]*"|'[^']*'){0,2000})>""",
    needs=["</"],
)
# Those of Jinja, Django and Liquid; of Hugo; of Handlebars; of Smarty; and LaTeX's environments.
TEMPLATE_TAGS = [
    LazyPattern(r"\{%[-+~]?\s*(?P<end>end_?)?(?P<name>\w+)", needs=["{%"]),
    LazyPattern(r"\{\{[<%]\s*(?P<end>/\s*)?(?P<name>[\w/-]+)", needs=["{{<", "{{%"]),
    LazyPattern(r"\{\{~?(?:#|(?P<end>/))(?P<name>[\w-]+)", needs=["{{/", "{{~/"]),
    LazyPattern(r"\{(?<!\{\{)(?P<end>/)?(?P<name>\w+)", needs=["{/"]),
    LazyPattern(r"\\(?:begin|(?P<end>end))\{(?P<name>\w+)", needs=["\\end{"]),
]
# Any other tag of a template may do anything with its text.
SHOWING_TAGS = frozenset(
    """if unless for foreach each with block spaceless autoescape raw note tip hint warning caution alert
    callout tab tabs details document abstract itemize enumerate description figure table tabular center quote
    minipage frame theorem lemma proof definition""".split()
)
# An element shows its text, unless its name or that of an attribute has one of these.
TRANSLATING_WORDS = frozenset(
    "t trans translate translated translation intl localize localized formatted fbt".split()
)
CODE_WORDS = frozenset("code script style pre textarea highlight highlighter".split())
ATTRIBUTE_VALUE = LazyPattern(r"""=\s*(?:"[^"]*"|'[^']*'|\{[^{}]*\}|\S+)""")


def enclosed_spans(text: str) -> list[Span]:
    """Sorted and apart."""
    spans: list[Span] = []
    for pattern in ELEMENT, *TEMPLATE_TAGS:
        if pattern.may_match(text):
            spans += _spans_between(pattern, text)
    return merged(spans)


def _spans_between(pattern: LazyPattern, text: str) -> list[Span]:
    spans = []
    open_tags = defaultdict(list)
    for tag in pattern.compiled.finditer(text):
        if not tag["end"]:
            if not tag[0].endswith("/>"):
                open_tags[tag["name"]].append(tag)
        elif open_tags[tag["name"]]:
            opening = open_tags[tag["name"]].pop()
            if pattern is ELEMENT:
                is_shown = _shows_its_text(opening["name"], opening["attributes"])
            else:
                is_shown = opening["name"] in SHOWING_TAGS
            if not is_shown:
                spans.append((opening.start(), tag.start()))
    return spans


def _shows_its_text(name: str, attributes: str) -> bool:
    names = f"{name} {ATTRIBUTE_VALUE.compiled.sub('', attributes)}"
    if "i18n" in names.lower():
        return False
    is_translated = not TRANSLATING_WORDS.isdisjoint(name_words(names))
    return not is_translated and CODE_WORDS.isdisjoint(name_words(name))
