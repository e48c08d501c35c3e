"""Ruby, Crystal and Elixir, whose literals choose their own delimiters and hold code."""

from __future__ import annotations

from msglint.startup.stored_patterns import stored_pattern
from msglint.text import literals
from msglint.text.language import CODE, COMMENT, STRING, Language
from msglint.text.lexer import Lexeme

COMMON = rf"(?P<comment>{literals.HASH})|(?P<brace>[{{}}])|(?P<newline>\n)"
CHARACTER = r"""(?<![\w)\]?!'"])\?(?:\\.|[^\w\s])(?!\w)"""
RUBY = stored_pattern(
    rf"(?sm)(?P<block>^=begin\b.*?(?:^=end\b[^\n]*|\Z))|(?P<data>^__END__$.*)|{COMMON}"
    rf"""|(?P<skip>\$['"`/%#]|(?:\.|\bdef |(?<![\w'"]):)[`/%]|{CHARACTER})"""
    r"""|(?P<heredoc><<[-~]?(?P<mark>['"`]?)(?P<tag>(?<=['"`])[^'"`\n]{1,60}|[A-Za-z_]\w{0,60})(?P=mark))"""
    r"""|(?P<quote>["'`])|(?P<slash>/)|(?P<percent>%[qQwWiIrsx]?[^\w\s])"""
)
ELIXIR = stored_pattern(
    rf"""(?s){COMMON}|(?P<skip>{CHARACTER})"""
    r"""|@(?:module|type)?doc (?:~[sS])?(?P<docstring>\""".*?(?:\"""|\Z))"""
    rf"""|(?P<quote>(?:~[a-zA-Z]+)?(?:\"""|'''|["'])|~[a-zA-Z]+[/|(\[{{<])"""
)
CLOSING = {"(": ")", "[": "]", "{": "}", "<": ">"}
LINE = stored_pattern(r"(?m)^[ \t]*(.*)$")
KEYWORD = stored_pattern(
    r"(?<![\w.])(?:if|elsif|unless|while|until|when|in|and|or|not|return|then|else|do|puts)$"
)
DEEPEST = 100


def scan(text: str, language: Language) -> list[Lexeme]:
    scanner = Scanner(text, language)
    scanner.code(0, 0)
    return scanner.lexemes


class Scanner:
    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.pattern = ELIXIR if language.name == "elixir" else RUBY
        self.lexemes: list[Lexeme] = []
        self.heredocs: list[str] = []  # Their tags. Their text starts on the next line.

    def add(self, start: int, end: int, kind: str) -> int:
        self.lexemes.append((start, end, kind, self.language))
        return end

    def code(self, at: int, depth: int) -> int:
        """To the end of the text or, at a depth, past the brace that closes the code."""
        braces = 0
        while found := self.pattern.search(self.text, at):
            start, at, kind = found.start(), found.end(), found.lastgroup
            if kind == "brace":
                braces += 1 if found[0] == "{" else -1
                if depth and braces < 0:
                    return at
            elif kind in ("comment", "block"):
                at = self.add(
                    start, start + len(found[0].partition("\n")[0]) if self.heredocs else at, COMMENT
                )
            elif kind == "docstring":
                self.add(found.start(kind), at, COMMENT)
            elif kind == "newline":
                at = self.heredoc_bodies(at)
            elif kind == "quote":
                at = self.add(start, self.literal(found[0], at, depth), STRING)
            elif kind in ("heredoc", "slash", "percent") and not self.expects_value(start, at):
                at = start + 1 + (kind == "heredoc")
            elif kind == "heredoc":
                self.heredocs.append(found["tag"])
            elif kind in ("slash", "percent"):
                is_regex = kind == "slash" or found[0][1] == "r"
                at = self.add(start, self.literal(found[0], at, depth), CODE if is_regex else STRING)
        return len(self.text)

    def expects_value(self, start: int, end: int) -> bool:
        """After a name and a space, as in `split /,/`, a mark that no space follows starts an argument."""
        before = self.text[max(start - 200, 0) : start]
        last = before.rstrip(" \t")
        if not last or KEYWORD.search(last[-10:]) or not (last[-1].isalnum() or last[-1] in "_)]}\"'`?!"):
            return not last.endswith("/") or last != before
        if last[-1] in "?!" and not last[-2:-1].isalnum():
            return True
        is_call = last != before and (last[-1].isalpha() or last[-1] in "_?!") and not last.endswith("class")
        is_heredoc = self.text.startswith(("<<~", "<<-"), start)
        return is_heredoc or (is_call and self.text[start + 1 : start + 2] not in " =\n" and end > start)

    def literal(self, opening: str, at: int, depth: int) -> int:
        triple = opening.endswith(('"""', "'''"))
        closing = opening[-3:] if triple else CLOSING.get(opening[-1], opening[-1])
        is_raw = opening[:2] in ("'", "%q", "%w", "%i", "%s") or (opening[0] == "~" and opening[1].isupper())
        marks = [r"\\.", "".join(f"\\{mark}" for mark in closing)]
        if not is_raw and depth < DEEPEST:
            marks.append(r"#\{")
        if opening[-1] in CLOSING and self.pattern is RUBY:
            marks.append(f"\\{opening[-1]}")
        pattern, nesting, outer = stored_pattern("(?s)" + "|".join(marks)), 0, len(self.lexemes)
        while nesting >= 0 and (found := pattern.search(self.text, at)):
            at = self.code(found.end(), depth + 1) if found[0] == "#{" else found.end()
            nesting += -1 if found[0] == closing else found[0] == opening[-1]
        del self.lexemes[outer:]
        return at if nesting < 0 else len(self.text)

    def heredoc_bodies(self, at: int) -> int:
        tags, self.heredocs = self.heredocs, []
        for tag in tags:
            end = next((line for line in LINE.finditer(self.text, at) if line[1] == tag), None)
            stop = end.start() if end else len(self.text)
            if at < stop:
                # The line end before it stands where a quote would.
                self.add(at - 1, stop, STRING)
            at = min(end.end() + 1, len(self.text)) if end else stop
        return at
