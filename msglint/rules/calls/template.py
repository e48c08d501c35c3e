"""Work out what a call prints: its words, and which expression fills each gap in them."""

from __future__ import annotations

import re
from collections import deque

from msglint.intervals import Span
from msglint.text.calls import callees
from msglint.text.calls.outline import LITERAL, Outline
from msglint.text.characters import VALUE
from msglint.text.literals import PREFIXES
from msglint.text.placeholders import (
    DOLLAR_VARIABLE,
    FORMAT_FIELD,
    INTERPOLATION,
    PRINTF,
    SWIFT_INTERPOLATION,
)

DEEPEST_NESTING = 6
ESCAPE = r"(?P<escape>\\[nrt\n]|%%|\{\{|\}\})"
IN_PLAIN_LITERALS = re.compile(f"{ESCAPE}|{PRINTF}|{FORMAT_FIELD}")
IN_TEMPLATES = re.compile(f"{ESCAPE}|{PRINTF}|{INTERPOLATION}|{DOLLAR_VARIABLE}|{SWIFT_INTERPOLATION}")

MACRO = re.compile(r"[A-Z_][A-Z0-9_]*|PRI\w+")
CALL_OPENING = re.compile(r"(?:new |&)?(?:\w{1,40}(?:\.|::)){0,3}\w{0,40}!?\(")
CONVERSION_TO_STRING = re.compile(r"\.(?:c_str|to_string|to_owned|into|str)\(\)$")
KEYWORD = callees.KEYWORD_ARGUMENT.compiled
TYPED_FIELD = re.compile(r'(?:(?:zap|slog|log|logger)\.[A-Z]\w{0,20}|kv|keyValue)\((?=")')
STREAM_CONTROL = re.compile(r"(?:std::)?(?:endl|flush|hex|dec|fixed|set[a-z]{1,12}\(.*)|return\b.*")


class Value:
    """Something that is printed. `at` is its place in the template's text."""

    __slots__ = ("at", "conversion", "expression")

    def __init__(self, at: int, expression: str, conversion: str) -> None:
        self.at = at
        self.expression = expression  # Empty if the call does not show it.
        self.conversion = conversion  # The letter that says how it is formatted, if there is one.


class Template:
    """`text` has one VALUE for each of `values`, and `spans` says where each character is in the source."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._source = outline.document.text
        self.text = ""
        self.message_end = 0  # Any fields follow the message.
        self.spans: list[Span] = []
        self.values: list[Value] = []
        self.is_translated = False

    def source_span(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the source. Values outside the literals are left out."""
        inside = [span for span in self.spans[start:end] if span[0] < span[1]]
        return (min(inside)[0], max(inside)[1]) if inside else self.spans[start]

    def add_message(self, message: Span, arguments: list[Span]) -> list[Span]:
        """Add a message, filling its placeholders from `arguments`. Returns those that are left over."""
        unused = deque(arguments)
        self._add_expression(message, unused, 0)
        self.message_end = len(self.text)
        return list(unused)

    def add_fields(self, arguments: list[Span], depth: int = 0) -> None:
        """Add what is printed beside a message: `"size", n`, `size=n`, `{size: n}`, `zap.Int("size", n)`."""
        outline, code = self._outline, self._outline.code
        for start, end in arguments:
            opener = outline.openers.get(end - 1, -1)
            keyword = KEYWORD.match(code, start, end)
            is_group = code[opener] == "{" or TYPED_FIELD.match(code, start, end)
            if not keyword and opener >= start and is_group and depth < DEEPEST_NESTING:
                self.add_fields(outline.split((",",), opener + 1, end - 1), depth + 1)
            elif keyword and code[keyword.end() : keyword.end() + 1] == "{" and depth < DEEPEST_NESTING:
                self.add_fields([(keyword.end(), end)], depth + 1)
            elif keyword:
                self._add_gap(", ", start)
                self._add_words(keyword["name"], range(*keyword.span("name")))
                self._add_gap("=", start)
                self._add_value(self._source[keyword.end() : end], "", (start, start))
            elif code[start] == LITERAL:
                self._add_gap(", ", start)
                for part in outline.split((":",), start, end):
                    self._add_expression(part, deque(), depth)
            else:
                self._add_gap(" ", start)
                self._add_expression((start, end), deque(), depth)

    def has_words(self, span: Span) -> bool:
        """Whether an argument puts words of its own into the output."""
        trial = Template(self._outline)
        trial.add_message(span, [])
        return bool(trial.text.strip(VALUE))

    def _add_expression(self, span: Span, arguments: deque[Span], depth: int) -> None:
        outline = self._outline
        for streamed in outline.split(("<<",), *span):
            is_text = LITERAL in outline.code[streamed[0] : streamed[1]]
            operands = outline.split(("+",), *streamed) if is_text else [streamed]
            for operand in operands:
                self._add_operand(*operand, arguments, depth)

    def _add_operand(self, start: int, end: int, arguments: deque[Span], depth: int) -> None:
        outline, code = self._outline, self._outline.code
        if LITERAL in code[start:end] and depth < DEEPEST_NESTING:
            if conversion := CONVERSION_TO_STRING.search(code, start, end):
                end = conversion.start()
            operator = outline.find(("%", ".format", ".formatted"), start, end)
            if operator < end and code[operator] in "%." and LITERAL in code[start:operator]:
                opener = outline.openers.get(end - 1, -1)
                is_list = code[operator + 1 : max(opener, 0)].strip() in ("", "format", "formatted")
                inner = (opener + 1, end - 1) if opener > operator and is_list else (operator + 1, end)
                own = deque(outline.split((",",), *inner))
                return self._add_operand(*outline.trimmed(start, operator), own, depth + 1)
            opener = self._read_wrapper(start, end)
            if opener >= 0:
                own = deque(outline.split((",",), opener + 1, end - 1))
                if own:
                    self._add_expression(own.popleft(), own or arguments, depth + 1)
                while own:
                    self._add_expression(own.popleft(), own, depth + 1)
                return None
            between = re.findall(r'[^"\s\\]+', code[start:end])
            if all(word in PREFIXES or MACRO.fullmatch(word) for word in between):
                return self._add_literals(start, end, arguments)
        if not STREAM_CONTROL.fullmatch(code, start, end):
            self._add_value(self._source[start:end], "", (start, start))
        return None

    def _read_wrapper(self, start: int, end: int) -> int:
        """Where the bracket opens, if an operand is all one formatter, translator or bracket. Else -1."""
        opening = CALL_OPENING.match(self._outline.code, start, end)
        if not opening or self._outline.closers.get(opening.end() - 1) != end - 1:
            return -1
        receiver, name = callees.callee_before(opening[0].removesuffix("("))
        purpose = callees.purpose_of(receiver, name)
        if purpose == callees.TRANSLATION:
            self.is_translated = True
        elif name and purpose != callees.FORMAT:
            return -1
        return opening.end() - 1

    def _add_literals(self, start: int, end: int, arguments: deque[Span]) -> None:
        text, offsets = self._join(start, end)
        is_plain = not self._outline.document.language.has_templates
        done = 0
        for found in (IN_PLAIN_LITERALS if is_plain else IN_TEMPLATES).finditer(text):
            self._add_words(text[done : found.start()], offsets[done : found.start()])
            done = found.end()
            span = offsets[found.start()], offsets[done - 1] + 1
            if found["escape"]:
                self._add_gap("%" if found[0] == "%%" else " ", span[0])
                continue
            groups = found.groupdict("")
            name = groups["key"] or groups["field"] or groups.get("variable") or groups.get("swift")
            for _ in range(min(groups["width"].count("*"), len(arguments))):
                arguments.popleft()
            if not name or name.isdigit():
                name = self._source[slice(*arguments.popleft())] if arguments else ""
            self._add_value(name, groups["conversion"] or groups["style"][-1:], span)
        self._add_words(text[done:], offsets[done:])

    def _join(self, start: int, end: int) -> tuple[str, list[int]]:
        """The contents of neighbouring literals, and the offset of each character."""
        segments = self._outline.document.segments
        text = ""
        offsets: list[int] = []
        for index in range(segments.index_at(start), segments.index_at(end - 1) + 1):
            at = max(segments.starts[index], start)
            part = self._source[at : min(segments.starts[index + 1], end)]
            if index % 2 == 0:
                if text.endswith("%") or part.lstrip().startswith("PRI"):  # "%" PRIu64
                    text += "x" if "PRIx" in part else "d"
                    offsets.append(at + len(part.rstrip()) - 1)
            elif self._outline.code[at] == LITERAL:
                quotes = _width_of_quote(part)
                content = part[quotes:-quotes] if quotes and part.endswith(part[0]) else part[quotes:]
                text += content
                offsets += range(at + quotes, at + quotes + len(content))
        return text, offsets

    def _add_words(self, words: str, offsets: list[int] | range) -> None:
        self.text += words
        self.spans += [(offset, offset + 1) for offset in offsets]

    def _add_gap(self, gap: str, offset: int) -> None:
        self.text += gap
        self.spans += [(offset, offset)] * len(gap)

    def _add_value(self, expression: str, conversion: str, span: Span) -> None:
        self.values.append(Value(len(self.text), expression.strip(), conversion))
        self.text += VALUE
        self.spans.append(span)


def _width_of_quote(literal: str) -> int:
    if literal.startswith(literal[0] * 3):
        return 3
    if literal.startswith("#"):
        return literal.find('"') + 1
    return 1
