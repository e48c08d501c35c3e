"""Tell from its name whether a function or macro reports something."""

from __future__ import annotations

import re
from functools import lru_cache

LOG = "log"
ERROR = "error"
ASSERTION = "assertion"
OUTPUT = "output"  # Standard output, which may be a log or the program's result.

NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
LEVEL = re.compile(
    r"(?:trace|debug|dbg|info|notice|warn|warning|err|error|severe|crit|critical|fatal|panic|exception)"
    r"(?:f|w|x|ln)?"
)
LOG_WORD = re.compile(r"[a-z]{0,4}(?<!dia)(?<!cata)(?<!back)(?<!pro)(?<!ana)(?<!epi)log(?:[defiwv]|ln)?")
AFTER_LEVEL = ("context", "ctx", "depth", "if", "once", "s", "l", "msg", "string", "format", "errno")
LOGGERS = frozenset("cerr clog eprint eprintln perror printk die failf msg msgf".split())
PRINTERS = frozenset("cout print printf println puts fprintf fprintln".split())
ERROR_MAKERS = frozenset("status bail anyhow throw raise abort unreachable fail".split())
ERROR_MODULES = frozenset("errors perrors xerrors gerror status error".split())
POP_UPS = frozenset("message toast notification notify modal dialog box snackbar".split())
ACCESSORS = frozenset("get is has contains find match matches expect expected assert equal on handle".split())
CHECKS = frozenset("check dcheck icheck assert enforce require ensure expect verify".split())
PRECONDITIONS = frozenset("checkArgument checkState require ensure invariant precondition".split())
COMPARISONS = frozenset(
    "eq ne lt le gt ge equal equals streq strne near same that in contains match matches regex".split()
)
# gettext and its kin, Qt, KDE, WordPress, Apple's frameworks and the i18n libraries of JavaScript.
TRANSLATOR = re.compile(
    r"_+|_{1,2}[a-z]{1,2}|[A-Z]{1,2}_|(?i:\w*gettext\w*|\w*locali[sz]ed?(?:string\w*)?|k?i18n\w{0,3})"
    r"|t|T|tr|trUtf8|qsTr|trans|translate|QT_\w*TR\w*"
)


def name_words(name: str) -> list[str]:
    return [word.lower() for word in NAME_WORD.findall(name)]


@lru_cache(maxsize=4096)
def kind_of(receiver: str, name: str) -> str:
    """What `receiver.name(...)` reports, or "" if nothing."""
    words, owner = name_words(name), name_words(receiver)[-1:]
    if not words:
        return ""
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


def translates(name: str) -> bool:
    """Whether it looks its text up in a catalogue, so that the text is a key."""
    return bool(TRANSLATOR.fullmatch(name))


def compares(name: str) -> bool:
    """Whether an assertion takes two operands, which it prints when it fails: CHECK_EQ, assertEquals."""
    return not COMPARISONS.isdisjoint(name_words(name)[1:])
