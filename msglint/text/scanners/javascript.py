"""JavaScript and TypeScript, where what a slash or an angle bracket opens depends on what came before it."""

from __future__ import annotations

from msglint.startup.stored_patterns import stored_pattern
from msglint.text import literals
from msglint.text.language import CODE, COMMENT, STRING, TEXT, Language
from msglint.text.languages import language_named
from msglint.text.lexer import Lexeme
from msglint.text.scanners import trimmed

OPENING, OPENING_OR_BRACE = stored_pattern(r"""["'`/<]"""), stored_pattern(r"""["'`/<{}]""")
ANY_COMMENT = stored_pattern(f"(?s){literals.SLASHES}|{literals.STAR_BLOCK}")
QUOTED = stored_pattern(f"(?s){literals.DOUBLE}|{literals.SINGLE}")
REGEX = stored_pattern(r"/(?:[^/\\\n\[]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)*(?P<end>/)?")
CONDITION = stored_pattern(rf"(?<![\w$.])(?:if|while|for) ?{literals.PARENTHESES}$")
IN_TEMPLATE = stored_pattern(r"(?s)\\.|`|\$\{")
KEYWORD = stored_pattern(
    r"(?<![\w$.])(?:return|typeof|case|default|yield|await|else|do|in|of|void|throw|delete)$"
)
TAG = stored_pattern(r"<(?:[A-Za-z_$][\w.:$-]*(?:<[^<>]{0,200}(?:<[^<>]{0,200}>[^<>]{0,200}){0,9}>)?|(?=>))")
IN_TAG = stored_pattern(r"""\s*(?:[\w$:.-]+|=|(?P<value>"[^"]*"|'[^']*')|(?P<mark>[{<]|/?>|/[/*]))""")
END_TAG = stored_pattern(r"</\s*(?:[\w.:$-]+\s*)?>")
IN_ELEMENT = stored_pattern(r"[<>{}]")
VERBATIM = ("<code", "<pre", "<kbd", "<style", "<script", "<samp", "<option")
DEEPEST = 100
LONGEST_CONDITION = 200


class NoElementError(Exception):
    """The angle bracket was an operator, or opened type parameters."""


def scan(text: str, language: Language) -> list[Lexeme]:
    scanner = Scanner(text, language)
    scanner.code(0, 0)
    return scanner.lexemes


class Scanner:
    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.lexemes: list[Lexeme] = []
        # Reading an element that proves to be none is wasted. This much may be, so that time stays linear.
        self.patience = 0 if language.name == "typescript" else 2 * len(text) + 1000
        self.reached = 0
        self.no_regex_before = 0  # A line that left one open is not read to its end again.

    def add(self, start: int, end: int, kind: str, language: Language | None = None) -> int:
        self.lexemes.append((start, end, kind, language or self.language))
        return end

    def code(self, at: int, depth: int) -> int:
        """To the end of the text or, at a depth, past the brace that closes the code."""
        text, braces = self.text, 0
        while found := (OPENING_OR_BRACE if depth else OPENING).search(text, at):
            start, mark, at = found.start(), found[0], found.end()
            if mark in "{}":
                braces += 1 if mark == "{" else -1
                if braces < 0:
                    return at
            elif mark == "`":
                at = self.add(start, self.template(at, depth + 1), STRING)
            elif lexeme := QUOTED.match(text, start):
                at = self.add(start, lexeme.end(), STRING)
            elif lexeme := ANY_COMMENT.match(text, start):
                at = self.add(start, lexeme.end(), COMMENT)
            elif mark == "/" and start >= self.no_regex_before and self.expects_value(start):
                at = self.regex(start)
            elif mark == "<" and self.patience > 0 and TAG.match(text, start) and self.expects_value(start):
                at = self.try_element(start, depth + 1)
        return len(text)

    def expects_value(self, at: int) -> bool:
        text, earlier = self.text, len(self.lexemes) - 1
        while True:
            while at and text[at - 1].isspace():
                at -= 1
            if earlier < 0 or self.lexemes[earlier][1] < at:
                break
            if self.lexemes[earlier][2] != COMMENT:
                return False
            at, earlier = self.lexemes[earlier][0], earlier - 1
        before = text[max(at - 10, 0) : at]
        if before.endswith(("++", "--", "<<")) or stored_pattern(r"[\w)\]]!$").search(before):
            return False
        if before.endswith(")"):
            return bool(CONDITION.search(text, max(at - LONGEST_CONDITION, 0), at))
        return not before or before[-1] in "(,=:[!&|?;{}~+-*%>^" or bool(KEYWORD.search(before))

    def regex(self, start: int) -> int:
        found = REGEX.match(self.text, start)
        assert found
        if found["end"]:
            return self.add(start, found.end(), CODE)
        self.no_regex_before = found.end()
        return start + 1

    def template(self, at: int, depth: int) -> int:
        """The literal is one lexeme, with all that is spliced into it."""
        outer = len(self.lexemes)
        while (found := IN_TEMPLATE.search(self.text, at)) and found[0] != "`":
            at = self.code(found.end(), depth) if found[0] == "${" and depth < DEEPEST else found.end()
        del self.lexemes[outer:]
        return found.end() if found else len(self.text)

    def try_element(self, start: int, depth: int) -> int:
        outer = len(self.lexemes)
        try:
            return self.element(start, depth)
        except NoElementError:
            del self.lexemes[outer:]
            self.patience -= max(self.reached - start, 1)
            return start + 1

    def element(self, start: int, depth: int) -> int:
        text, tag = self.text, TAG.match(self.text, start)
        if not tag or depth > DEEPEST:
            raise NoElementError
        at, mark = tag.end(), ""
        while mark not in (">", "/>"):
            self.reached = at
            if not (found := IN_TAG.match(text, at)):
                raise NoElementError
            at, mark = found.end(), found["mark"]
            if found["value"]:
                self.add(*found.span("value"), STRING, language_named("html"))
            elif mark in ("{", "<"):
                at = self.code(at, depth) if mark == "{" else self.element(at - 1, depth + 1)
            elif comment := mark and ANY_COMMENT.match(text, found.start("mark")):
                at = self.add(*comment.span(), COMMENT)
        return at if mark == "/>" else self.children(at, depth, is_verbatim=tag[0] in VERBATIM)

    def children(self, at: int, depth: int, *, is_verbatim: bool) -> int:
        text = self.text
        while (found := IN_ELEMENT.search(text, at)) and found[0] in "<{":
            if text[at : found.start()].strip():
                self.add(
                    *trimmed(text, at, found.start()), CODE if is_verbatim else TEXT, language_named("html")
                )
            if end := END_TAG.match(text, found.start()):
                return end.end()
            at = self.code(found.end(), depth) if found[0] == "{" else self.element(found.start(), depth + 1)
        self.reached = found.start() if found else len(text)
        raise NoElementError
