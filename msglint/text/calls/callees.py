"""The table of callees: what a function or a macro does with its text, as its name shows."""

from __future__ import annotations

from msglint.startup.function_tools import lru_cache
from msglint.startup.lazy import LazyPattern
from msglint.text.words import name_words

# It shows its text.
LOG, ERROR, ASSERTION = "log", "error", "assertion"
OUTPUT = "output"  # Standard output, which may be a log or the program's result.
REPORTS = (LOG, ERROR, ASSERTION, OUTPUT)
PERHAPS_LOG = "perhaps log"  # Its name ends as a logger's does, but it may do anything.
HELP = "help"  # It defines a flag, whose help comes last.
# It does something else with it.
TEST = "test"  # It takes a title.
TRANSLATION, FORMAT, MATCH, LOOKUP = "translation", "format", "match", "lookup"

LONGEST_CALLEE = 100
RAISE = r"(?:raise|throw) +(?:new\s+)?"  # Whatever is called after it makes an error.
# With the sigil that Rust's tracing puts before a value.
KEYWORD_ARGUMENT = LazyPattern(
    r"(?P<name>\w[\w.]{0,59})\s{0,80}(?:=>|=(?!=)|:(?!:))\s{0,80}[%?]?", needs=["=", ":"]
)
MESSAGE_KEYWORDS = ("msg", "message")
HUMP = LazyPattern(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
CONSOLES = frozenset(["", *"fmt console std io stdout stderr serial".split()])
DATA_WORDS = frozenset(
    "match matches regex regexp pattern key id path file filename dir cmd command commands run script"
    " query sql expected want golden slug url href".split()
)
COMPARISONS = frozenset(
    "eq ne lt le gt ge equal equals streq strne near same that in contains match matches regex".split()
)


class Callee(LazyPattern):
    """Its patterns ignore letter case, and see an underscore at each hump of camel case."""

    def __init__(self, purpose: str, name: str, *, receiver: str = ".*") -> None:
        super().__init__(rf"(?i)(?:{receiver})\.(?:{name})")
        self.purpose = purpose


MACRO = r"(?-i:(?!.*[a-z]))"
CAPITAL = r"(?-i:(?=[A-Z]))"
BEFORE, AFTER = r"(?:\w*_)?", r"(?:_\w*)?"  # Any other words.
TAG = r"(?!set|str)[a-z\d]{0,6}"  # A project may glue its own to the name of a macro, as in `QXERROR`.
LEVEL = (
    r"(?:trace|debug|dbg|info|notice|warn|warning|err|error|severe|crit|critical|fatal|panic|exception)"
    r"(?:f|w|x|ln)?"
)
LOG_WORD = r"[a-z]{0,4}(?<!dia)(?<!cata)(?<!back)(?<!pro)(?<!ana)(?<!epi)log(?:[defiwv]|ln)?"
AFTER_LEVEL = r"(?:_(?:context|ctx|depth|if|once|s|l|msg|string|format|errno))?"
PRINTER = "cout|print|printf|println|puts|fprintf|fprintln"
ERROR_MAKER = "status|bail|anyhow|throw|raise|abort|unreachable|fail"
MATCHING = (
    "contains?|includes|starts|startswith|ends|endswith|prefix|suffix|index|r?find|match|matches|fullmatch"
    "|search|g?sub|replace|split|strip|compile|regexp?|equals?|eq|compare|strn?cmp|strcasecmp|strstr|getenv"
    "|f?open|path|chdir|system|popen|exec|execute|command|query|namedtuple|enum|parametrize|filterwarnings"
)

# The first row that fits decides.
CALLEES = [
    # gettext and its kin, Qt, KDE, WordPress, Apple's frameworks and the i18n libraries of JavaScript.
    Callee(
        TRANSLATION,
        r"_+|_{1,2}[a-z]{1,2}|[a-z]{1,2}_|\w*gettext\w*|\w*locali[sz]ed?(?:_?string\w*)?|k?i18n\w{0,3}"
        r"|t|tr|tr_utf8|qs_tr|trans|translate|qt_\w*tr\w*",
    ),
    Callee(HELP, r"(?-i:DEFINE_\w+|ABSL_FLAG)"),
    Callee(HELP, rf"{CAPITAL}(?:bool|string|u?int\d*|float64|duration)(?:_slice|_array)?_var(?:_p)?"),
    Callee(MATCH, rf"(?-i:to_[A-Z]\w*)|{MACRO}(?:expect|assert|require|check)_(?:throw|death|exit)\w*"),
    Callee(OUTPUT, r"\w+", receiver="(?-i:Console)"),
    Callee(ERROR, r"py_err_\w+|errinfo_\w+"),
    Callee(ASSERTION, rf"{MACRO}{TAG}(?:assert|check){AFTER}"),
    Callee(ASSERTION, rf"{MACRO}{BEFORE}(?:[di]?check|enforce|require|ensure|expect|verify){AFTER}"),
    Callee(
        ASSERTION,
        rf"{BEFORE}assert{AFTER}|(?-i:check_Argument|check_State|require|ensure|invariant|precondition)",
    ),
    Callee(ASSERTION, r"\w+", receiver="(?-i:Assert|Validate)"),
    Callee(LOOKUP, "get|pop|has|put|setdefault|getattr|hasattr|contains_key|(?-i:Run)"),
    Callee(MATCH, rf"(?:contains|find|match|matches|equal){AFTER}"),
    Callee("", rf"(?:get|is|has|expect|expected|on|handle){AFTER}"),  # As `get_error`.
    Callee("", r"\w+", receiver=rf"{BEFORE}(?:message|toast|notification|notify|modal|dialog|box|snackbar)"),
    Callee(
        PERHAPS_LOG, rf"{BEFORE}(?:on|for|unless|until|ignore|skip|suppress|filter)_{BEFORE}(?:{LEVEL}|log)"
    ),
    Callee(LOG, rf"log{AFTER}|{MACRO}[a-z]{{0,4}}log(?:debug|info|warn|error|fatal)"),
    Callee(LOG, r"\w", receiver="(?-i:Log)"),
    Callee(ERROR, "errorf", receiver="fmt"),
    Callee(ERROR, rf"{CAPITAL}(?!{MACRO})(?:\w+_error|{BEFORE}exception)"),
    Callee(ERROR, f"{CAPITAL}(?!{MACRO})error", receiver=""),
    Callee(PERHAPS_LOG, rf"(?!{MACRO}|\w*log)\w+_(?:info|trace)"),
    Callee(LOG, rf"{BEFORE}(?:{LEVEL}|{LOG_WORD}){AFTER_LEVEL}|{MACRO}{BEFORE}(?:{LEVEL}|{LOG_WORD}){AFTER}"),
    Callee(LOG, rf"{MACRO}{TAG}(?:debug|info|warn|warning|err|error|fatal|trace|traceprintf){AFTER}"),
    Callee(LOG, "cerr|clog|eprint|eprintln|perror|printk|die|failf|msg|msgf"),
    Callee(LOG, rf"{BEFORE}(?:{PRINTER})", receiver=rf"{BEFORE}(?:log|logger|err)"),
    Callee(OUTPUT, rf"(?!str_|string_){BEFORE}(?:{PRINTER}){AFTER_LEVEL}"),
    Callee(ERROR, rf"(?:{MACRO}{BEFORE}{TAG})?(?:{ERROR_MAKER})|{MACRO}{BEFORE}(?:throw|raise){AFTER}"),
    Callee(ERROR, rf"{CAPITAL}\w+", receiver="[px]?errors|gerror|status|error"),
    Callee(MATCH, rf"(?:{MATCHING}){AFTER}|{BEFORE}(?:{MATCHING})"),
    Callee(TEST, "it|describe|context|test|scenario|specify", receiver="|Q_Unit"),
    Callee(MATCH, r"(?:it|describe|context|test|scenario|specify)_\w*", receiver=""),
    Callee(FORMAT, r"\w*(?:format|printf|sprint|sprintln|fmt|str_?cat|concat|dedent)|make_?string"),
    Callee(FORMAT, "(?-i:string|from)", receiver="(?-i:std|String)"),
]


@lru_cache(maxsize=4096)
def purpose_of(receiver: str, name: str) -> str:
    """What `receiver.name(...)` does with its text, or "" if its name does not show."""
    callee = HUMP.compiled.sub("_", f"{receiver}.{name}")
    return next((row.purpose for row in CALLEES if row.fullmatch(callee)), "")


def is_declared(declared: tuple[str, ...], receiver: str, name: str) -> bool:
    """Whether it is among the patterns of `message-calls`."""
    if not (declared and name):  # Only for speed.
        return False
    from fnmatch import fnmatchcase

    return any(fnmatchcase((f"{receiver}.{name}" if "." in one else name).lower(), one) for one in declared)


def kind_of(receiver: str, name: str, declared: tuple[str, ...] = ()) -> str:
    """What it may report, or "" if nothing."""
    purpose = purpose_of(receiver, name)
    if purpose == PERHAPS_LOG or is_declared(declared, receiver, name):
        return LOG
    return purpose if purpose in REPORTS else ""


def trailing_name(code: str, punctuation: str = "_") -> str:
    """The name that code ends with. A pattern that ends in `$` would be tried from every position."""
    start = len(code)
    while start and (code[start - 1].isalnum() or code[start - 1] in punctuation):
        start -= 1
    return code[start:]


def callee_before(code: str) -> tuple[str, str]:
    """The receiver and the name of what a bracket after the code would call. Either may be empty."""
    code = code[-LONGEST_CALLEE:].removesuffix("\n").removesuffix(" ").removesuffix("!")
    name = trailing_name(code)
    code = code.removesuffix(name).rstrip()
    for operator in ".", "::", "->":
        if code.endswith(operator):
            receiver = code.removesuffix(operator).rstrip()
            is_expression = receiver.endswith((")", "]", '"'))
            return receiver[-1] if is_expression else trailing_name(receiver), name
    return "", name


def prints_to_file(callee: str, target: str) -> bool:
    """Whether it may print to something other than a standard stream. `callee` ends in its name."""
    receiver, name = callee_before(callee)
    if name.lower().startswith("fprint"):
        return "stdout" not in target.lower() and "stderr" not in target.lower()
    return receiver.lower() not in CONSOLES and not callee.rstrip().endswith(f"System.out.{name}")


def names_data(name: str) -> bool:
    return not DATA_WORDS.isdisjoint(name_words(name)[-1:])


def compares(name: str) -> bool:
    """Whether an assertion takes two operands, which it prints when it fails: CHECK_EQ, assertEquals."""
    return not COMPARISONS.isdisjoint(name_words(name)[1:])
