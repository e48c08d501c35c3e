from __future__ import annotations

import re

from msglint.lexicon import members
from msglint.rules.calls.call import Call
from msglint.rules.calls.rule import CallRule
from msglint.rules.calls.template import Value
from msglint.rules.rule import Problem
from msglint.text.calls.callees import ERROR, OUTPUT
from msglint.text.characters import VALUE
from msglint.text.words import name_words

LABEL_REACH = 60
LABEL = re.compile(r"(?i)((?<![\w-])(?:[\w-]+ )?[\w.-]+?)(?: (?:is|was|of|to))?[ :=\[(]*$")
TIME_UNITS, SIZE_UNITS = frozenset(members("time-unit")), frozenset(members("size-unit"))
DURATIONS, KINDS_OF_TIME = frozenset(members("duration")), frozenset(members("kind-of-time"))
MEMORY, STORAGE = frozenset(members("memory")), frozenset(members("storage"))
COUNTED = frozenset(members("counted"))
# A word that cannot be a unit, however short it is.
AFTER_A_BARE_NUMBER = re.compile(
    r"(?i)[\])]?(?:\s*$|[,;!:)]|\.(?!\x01)| +(?:[-(]|(?:is|was|and|or|but|for|to|from|in|on|at"
    r"|of|with|when|while|than"
    r"|exceeds?|failed|too|not)\b|[\w ]{1,30}[:=](?!=)|\w{4,30} \x01))"
)
NOT_BYTES = re.compile(r"(?i)\.(?:size|count)\(\)$|count|num|\.(?:what|c_str|(?:get)?message)\(\)")
# A setting's unit is part of its definition. A label that touches its number is building a name.
SETTING_OR_NAME = re.compile(r"\w\.\w[\w.-]*\W*$|[A-Z]_[A-Z]+\W*$|[a-z](?:[A-Z][a-z]+){2}\W*$|[\w-]$")
IN_MEMORY = re.compile(r"(?i)\bin[ -]memory")  # It says where records are, not what is measured.
LIST = re.compile(r"[\[(]\x01, ?\x01")
FORMATTED = re.compile(
    r"(?i)human|format|to_?[kmg]i?b|bytes?_?(?:to|2)|_str|str\w{0,9}size|"
    r"pretty|readable|duration\(|(?-i:time\.[A-Z])"
)
CLOCK = re.compile(r"\b(?:time|monotonic|perf_counter|nanoTime|Date\.now)\(\) - ")
# No unit would make such a value right.
MEANINGLESS = re.compile(r"(?i)\b(?:invalid|illegal|negative|bad|relative) (?:\w+ ){0,2}\w+\W*$")
SIGN_DEMAND = re.compile(r"(?i)\b(?:than|be|[<>]=?) (?:0|zero|positive|(?:non-?)?negative)\b(?!\.\d)")
NUMBER_TYPE = r"(?:u?int(?:32|64)?(?:_t)?|long|Long|Integer|size_t|double|float(?:64)?|[ui](?:32|64|size))"
DECLARATION_REACH = 3000


def judge(call: Call) -> Problem | None:
    template = call.template
    if not template.values or call.is_in_tests or SIGN_DEMAND.search(template.text):
        return None
    text = IN_MEMORY.sub("", template.text)
    words = set(name_words(text)) | set(re.findall("[a-z]+", text.lower()))
    has_time_unit, has_size_unit = not TIME_UNITS.isdisjoint(words), not SIZE_UNITS.isdisjoint(words)
    is_about_memory = not MEMORY.isdisjoint(words)
    has_address = any(value.conversion == "p" for value in template.values)
    for value in template.values:
        label = LABEL.search(template.text[max(value.at - LABEL_REACH, 0) : value.at].rpartition(VALUE)[2])
        if not (label and AFTER_A_BARE_NUMBER.match(template.text, value.at + 1)):
            continue
        if not _is_labelled(call, value, label[0]) or not _is_a_quantity(call, value, label[0]):
            continue
        names = name_words(label[1])
        if not has_time_unit and _is_duration(names) and _is_plain_number(call, value):
            advice = "this duration has no unit; add one, such as ms or s"
        elif not has_size_unit and _is_size(label[1], is_about_memory, has_address) and _may_be_bytes(value):
            advice = f"this {names[-1]} has no unit; add one, such as bytes"
        else:
            continue
        return Problem(*template.source_span(value.at - len(label[0]), value.at + 1), advice)
    return None


def _is_labelled(call: Call, value: Value, label: str) -> bool:
    """In `error("cannot read the size", cause)` the last word is no label. Nor are an error's attributes."""
    if value.at < call.template.message_end or call.kind == OUTPUT:
        return True
    is_key = value.at - len(label) >= call.template.message_end
    return call.kind != ERROR if is_key else label.rstrip().endswith((":", "="))


def _is_a_quantity(call: Call, value: Value, label: str) -> bool:
    text = call.template.text
    if value.conversion == "s" and call.language == "c":
        return False
    return not (
        SETTING_OR_NAME.search(label)
        or LIST.match(text, value.at - 1)
        or MEANINGLESS.search(text, max(value.at - LABEL_REACH, 0), value.at)
    )


def _is_duration(names: list[str]) -> bool:
    if names[-1:] == ["time"]:
        return not KINDS_OF_TIME.isdisjoint(names)
    return not DURATIONS.isdisjoint(names[-1:]) or names[-2:] in (["time", "cost"], ["out", "after"])


def _is_size(label: str, is_about_memory: bool, has_address: bool) -> bool:
    names = name_words(label)
    if names[-1:] not in (["size"], ["offset"]) or not COUNTED.isdisjoint(names[-2:]):
        return False
    # A label such as `fileSize` shows a variable to someone who has the code, so it takes more evidence.
    if len(parts := name_words(label.split()[-1])) > 1:
        return is_about_memory and not (MEMORY | STORAGE).isdisjoint(parts)
    if names[-1] == "offset":
        return is_about_memory
    # A bare "size" beside a pointer traces a read or write, where bytes go without saying.
    return is_about_memory or (has_address and len(names) > 1) or not STORAGE.isdisjoint(names)


def _may_be_bytes(value: Value) -> bool:
    return value.conversion not in ("x", "X", "p") and not (
        NOT_BYTES.search(value.expression) or FORMATTED.search(value.expression)
    )


def _is_plain_number(call: Call, value: Value) -> bool:
    """Go's Duration, Java's and Python's timedelta print their own unit."""
    if value.conversion in tuple("diufg"):
        return True
    if FORMATTED.search(value.expression):
        return False
    if CLOCK.search(value.expression) or not TIME_UNITS.isdisjoint(name_words(value.expression)):
        return True
    name = value.expression.rpartition(".")[2]
    declaration = rf"\b{NUMBER_TYPE} {name}\b|\b{name}:? {NUMBER_TYPE}\b"
    return name.isidentifier() and bool(
        re.search(declaration, call.outline.before(call.start, DECLARATION_REACH))
    )


RULE = CallRule(
    summary="A memory size, an offset or a duration printed with no unit.",
    explanation="""
"Timeout 30" may be seconds or milliseconds, and "buffer size 4096" bytes or elements. Put the unit after the
number, or in the key of a structured field: `timeout_ms`.

A size or offset counts only in a message about memory or buffers, and a duration only when the code shows it
to be a plain number. The rule leaves alone counts, container sizes, file sizes, named settings, types that
print their own unit, messages that name a unit elsewhere, and test files.
""",
    judge=judge,
    wrong={
        'LOGI("scratch memory size %zu", total);': 'LOGI("scratch memory size %zu bytes", total);',
        'LOGW("no reply, timeout: %d", limit);': 'LOGW("no reply, timeout: %d ms", limit);',
        'LOG(INFO) << "the flush took " << spent_us;': 'LOG(INFO) << "the flush took " << spent_us << " us";',
    },
    correct=[
        'LOGI("batch size %d", batch);',
        'LOGI("buffer size %zu", frames.size());',
        'LOGI("timeout_ms=%d", limit);',
        'LOG(INFO) << "the flush took " << absl::FormatDuration(spent);',
    ],
)
