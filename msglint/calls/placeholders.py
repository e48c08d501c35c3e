"""Work out what a call prints: its words, and which expression fills each gap in them."""

from __future__ import annotations

import re
from collections import deque

from msglint.calls.outline import LITERAL, Outline, Span
from msglint.syntax.messages import VALUE

DEEPEST_NESTING = 6
PRINTF = (
    r"%(?:\((?P<key>\w{1,40})\)|\d{1,2}\$|\[\d{1,2}\])?[-+#0']{0,3}(?P<width>[\d*]{0,3}(?:\.[\d*]{1,3})?)"
    r"(?:hh|ll|I64|[hlLjzt](?=[diouxXfeg]))?(?P<conversion>[A-Za-z@])"
)
ESCAPE = r"(?P<escape>\\[nrt\n]|%%|\{\{|\}\})"
FIELD = r"\{(?P<field>\w{0,40})(?P<style>[:!][^{}\n]{0,20})?\}"
SPLICE = r"[$#]?\{(?P<field>[^{}\n]{0,200}?)(?P<style>(?:![rsa]|:)[^{}\n:()\]]{0,20})?\}"
VARIABLE = r"\$(?P<variable>[A-Za-z_]\w{0,40})|\\\((?P<swift>[^\n)]{1,200})\)"
IN_PLAIN_LITERALS = re.compile(f"{ESCAPE}|{PRINTF}|{FIELD}")
IN_TEMPLATES = re.compile(f"{ESCAPE}|{PRINTF}|{SPLICE}|{VARIABLE}")
WITHOUT_TEMPLATES = ("c", "java", "go")

BETWEEN_LITERALS = re.compile(r"[A-Z_][A-Z0-9_]*|PRI\w+|u8|[rbfuLRs$@]{1,2}")
FORMATTER = re.compile(
    r"(?i)(?:new |&)?(?:\w{1,40}(?:\.|::)){0,3}"
    r"(?:\w{0,30}(?:format|printf|sprint|sprintln|strcat|concat|fmt)|(?:std::|make_?)string|string::from|dedent"
    r"|(?P<translator>_|tr|gettext))?!?\("
)
CONVERSION_TO_STRING = re.compile(r"\.(?:c_str|to_string|to_owned|into|str)\(\)$")
KEYWORD = re.compile(r"([\w.]{1,60}) ?(?:=(?!=)|:(?!:))\s{0,80}[%?]?")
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
                self._add_words(keyword[1], range(start, keyword.end(1)))
                self._add_gap("=", start)
                self._add_value(self._source[keyword.end() : end], "", (start, start))
            else:
                self._add_gap(", " if code[start] == LITERAL else " ", start)
                for part in outline.split((":",), start, end) if code[start] == LITERAL else [(start, end)]:
                    self._add_expression(part, deque(), depth)

    def has_words(self, span: Span) -> bool:
        """Whether an argument puts words of its own into the output."""
        trial = Template(self._outline)
        trial.add_message(span, [])
        return bool(trial.text.strip(VALUE))

    def _add_expression(self, span: Span, arguments: deque[Span], depth: int) -> None:
        outline = self._outline
        for streamed in outline.split(("<<",), *span):
            is_text = LITERAL in outline.code[streamed[0] : streamed[1]]
            for operand in outline.split(("+",), *streamed) if is_text else [streamed]:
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
            formatter = FORMATTER.match(code, start, end)
            if formatter and outline.closers.get(formatter.end() - 1) == end - 1:
                self.is_translated |= bool(formatter["translator"])
                own = deque(outline.split((",",), formatter.end(), end - 1))
                if own:
                    self._add_expression(own.popleft(), own or arguments, depth + 1)
                while own:
                    self._add_expression(own.popleft(), own, depth + 1)
                return None
            if all(map(BETWEEN_LITERALS.fullmatch, re.findall(r'[^"\s\\]+', code[start:end]))):
                return self._add_literals(start, end, arguments)
        if not STREAM_CONTROL.fullmatch(code, start, end):
            self._add_value(self._source[start:end], "", (start, start))
        return None

    def _add_literals(self, start: int, end: int, arguments: deque[Span]) -> None:
        text, offsets = self._join(start, end)
        is_plain = self._outline.document.language.name in WITHOUT_TEMPLATES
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
        pieces = self._outline.document.pieces
        text = ""
        offsets: list[int] = []
        for index in range(pieces.index_at(start), pieces.index_at(end - 1) + 1):
            at = max(pieces.starts[index], start)
            part = self._source[at : min(pieces.starts[index + 1], end)]
            if index % 2 == 0:
                if text.endswith("%") or part.lstrip().startswith("PRI"):  # "%" PRIu64
                    text += "x" if "PRIx" in part else "d"
                    offsets.append(at + len(part.rstrip()) - 1)
            elif self._outline.code[at] == LITERAL:
                quotes = 3 if part.startswith(part[0] * 3) else part.find('"') + 1 if part[0] == "#" else 1
                content = part[quotes : len(part) - quotes * part.endswith(part[0])]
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
