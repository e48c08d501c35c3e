"""Read the name of a function or macro, and tell from it what a call does with its text."""

from __future__ import annotations

from msglint.startup.function_tools import lru_cache
from msglint.startup.lazy import LazyPattern
from msglint.text.words import word_pattern

LOG = "log"
ERROR = "error"
ASSERTION = "assertion"
OUTPUT = "output"  # Standard output, which may be a log or the program's result.

LONGEST_CALLEE = 100
MEMBER_OPERATORS = (".", "::", "->")
TYPE_ARGUMENTS = LazyPattern(r"<[\w:, ]*>$", needs=[">"])
RAISE = r"(?:raise|throw) +(?:new\s+)?"  # Whatever is called after it makes an error.
# With the sigil that Rust's tracing puts before a value.
KEYWORD_ARGUMENT = LazyPattern(
    r"(?P<name>\w[\w.]{0,59})\s{0,80}(?:=>|=(?!=)|:(?!:))\s{0,80}[%?]?", needs=["=", ":"]
)
MESSAGE_KEYWORDS = ("msg", "message")

LOG_MACRO = LazyPattern(r"[A-Z]{0,4}LOG(?:DEBUG|INFO|WARN|ERROR|FATAL)", needs=["LOG"])
LEVEL = LazyPattern(
    r"(?:trace|debug|dbg|info|notice|warn|warning|err|error|severe|crit|critical|fatal|panic|exception)"
    r"(?:f|w|x|ln)?"
)
LOG_WORD = LazyPattern(
    r"[a-z]{0,4}(?<!dia)(?<!cata)(?<!back)(?<!pro)(?<!ana)(?<!epi)log(?:[defiwv]|ln)?", needs=["log"]
)
AFTER_LEVEL = ("context", "ctx", "depth", "if", "once", "s", "l", "msg", "string", "format", "errno")
LOGGERS = frozenset("cerr clog eprint eprintln perror printk die failf msg msgf".split())
PRINTERS = frozenset("cout print printf println puts fprintf fprintln".split())
CONSOLES = frozenset(["", *"fmt console std io stdout stderr serial".split()])
DATA_WORDS = frozenset(
    "match matches regex regexp pattern key id path file filename dir cmd command commands run script"
    " query sql expected want golden slug url href".split()
)
ERROR_MAKERS = frozenset("status bail anyhow throw raise abort unreachable fail".split())
ERROR_MODULES = frozenset("errors perrors xerrors gerror status error".split())
POP_UPS = frozenset("message toast notification notify modal dialog box snackbar".split())
ACCESSORS = frozenset("get is has contains find match matches expect expected assert equal on handle".split())
LOOKING = frozenset("on for unless until ignore skip suppress filter has contains matches".split())
CHECKS = frozenset("check dcheck icheck assert enforce require ensure expect verify".split())
PRECONDITIONS = frozenset("checkArgument checkState require ensure invariant precondition".split())
COMPARISONS = frozenset(
    "eq ne lt le gt ge equal equals streq strne near same that in contains match matches regex".split()
)
FORMATTER_ENDINGS = ("format", "printf", "sprint", "sprintln", "fmt", "strcat", "concat", "dedent")
STRING_MAKERS = (("std", "string"), ("String", "from"))
# gettext and its kin, Qt, KDE, WordPress, Apple's frameworks and the i18n libraries of JavaScript.
TRANSLATOR = LazyPattern(
    r"_+|_{1,2}[a-z]{1,2}|[A-Z]{1,2}_|(?i:\w*gettext\w*|\w*locali[sz]ed?(?:string\w*)?|k?i18n\w{0,3})"
    r"|t|T|tr|trUtf8|qsTr|trans|translate|QT_\w*TR\w*"
)


def trailing_name(code: str, punctuation: str = "_") -> str:
    """The name that code ends with. A pattern that ends in `$` would be tried from every position."""
    start = len(code)
    while start and (code[start - 1].isalnum() or code[start - 1] in punctuation):
        start -= 1
    return code[start:]


def callee_before(code: str) -> tuple[str, str]:
    """The receiver and the name of what a bracket after the code would call. Either may be empty."""
    code = code[-LONGEST_CALLEE:].removesuffix("\n").removesuffix(" ").removesuffix("!")
    if type_arguments := TYPE_ARGUMENTS.search(code):
        code = code[: type_arguments.start()]
    name = trailing_name(code)
    code = code.removesuffix(name).rstrip()
    for operator in MEMBER_OPERATORS:
        if code.endswith(operator):
            receiver = code.removesuffix(operator).rstrip()
            is_expression = receiver.endswith((")", "]", '"'))
            return receiver[-1] if is_expression else trailing_name(receiver), name
    return "", name


def name_words(name: str) -> list[str]:
    return [word.lower() for word in word_pattern().findall(name)]


@lru_cache(maxsize=4096)
def kind_of(receiver: str, name: str) -> str:
    """What `receiver.name(...)` reports, or "" if nothing."""
    words, owner = name_words(name), name_words(receiver)[-1:]
    if not words:
        return ""
    if receiver == "Console":
        return OUTPUT
    if LOG_MACRO.fullmatch(name):
        return LOG
    if name.startswith("PyErr_"):
        return ERROR
    if (
        (name.isupper() and not CHECKS.isdisjoint(words))
        or "assert" in words
        or name in PRECONDITIONS
        or receiver in ("Assert", "Validate")
    ):
        return ASSERTION
    if words[0] in ACCESSORS or not POP_UPS.isdisjoint(owner):
        return ""
    last = words[-2] if len(words) > 1 and words[-1] in AFTER_LEVEL else words[-1]
    if receiver == "Log" and len(name) == 1:
        return LOG
    if receiver == "fmt" and name == "Errorf":
        return ERROR
    if name[0].isupper() and not name.isupper() and len(words) > 1 and words[-1] in ("error", "exception"):
        return LOG if words[0] == "log" else ERROR
    if name == "Exception" or (name == "Error" and not receiver):
        return ERROR
    if LEVEL.fullmatch(last) or LOG_WORD.fullmatch(last) or words[0] == "log" or name.lower() in LOGGERS:
        return LOG
    if name.isupper() and any(LOG_WORD.fullmatch(word) or LEVEL.fullmatch(word) for word in words):
        return LOG
    if last in PRINTERS and words[0] not in ("str", "string"):
        return LOG if owner in (["log"], ["logger"], ["err"]) else OUTPUT
    is_maker = name.lower() in ERROR_MAKERS or (name.isupper() and last in ERROR_MAKERS)
    return ERROR if is_maker or (receiver.lower() in ERROR_MODULES and name[0].isupper()) else ""


def sure_kind_of(receiver: str, name: str, position: int) -> str:
    """The kind, if the argument is surely shown: `addFileInfo` is no log, and `logEvent` takes fields too."""
    kind, words = kind_of(receiver, name), name_words(name)
    if kind != LOG or len(words) == 1 or name.isupper():
        return kind
    may_be_noun = words[-1] in ("info", "trace") and "log" not in words
    may_look_for_it = not LOOKING.isdisjoint(words)  # As `retry_on_error` and `wait_for_log` do.
    return "" if position > 1 or may_be_noun or may_look_for_it else kind


def prints_to_file(callee: str, target: str) -> bool:
    """Whether it may print to something other than a standard stream. `callee` ends in its name."""
    receiver, name = callee_before(callee)
    if name.lower().startswith("fprint"):
        return "stdout" not in target.lower() and "stderr" not in target.lower()
    return receiver.lower() not in CONSOLES and not callee.rstrip().endswith(f"System.out.{name}")


def names_data(name: str) -> bool:
    return not DATA_WORDS.isdisjoint(name_words(name)[-1:])


def formats(receiver: str, name: str) -> bool:
    """Whether it builds a string from its arguments, and returns it."""
    letters = "".join(name_words(name))
    return letters.endswith(FORMATTER_ENDINGS) or letters == "makestring" or (receiver, name) in STRING_MAKERS


def translates(name: str) -> bool:
    """Whether it looks its text up in a catalogue, so that the text is a key."""
    return bool(TRANSLATOR.fullmatch(name))


def compares(name: str) -> bool:
    """Whether an assertion takes two operands, which it prints when it fails: CHECK_EQ, assertEquals."""
    return not COMPARISONS.isdisjoint(name_words(name)[1:])
