from __future__ import annotations

import re

from msglint.rules import Problem
from msglint.text.callees import ERROR, name_words
from msglint.text.messages import VALUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.calls import Call
    from msglint.text.placeholders import Value

SUMMARY = "A memory size, an offset or a duration printed with no unit."
EXPLANATION = """
"Timeout 30" may be seconds or milliseconds, and "buffer size 4096" bytes or elements. Put the unit after the
number, or in the key of a structured field: `timeout_ms`.

A size or offset counts only in a message about memory or files, and a duration only when the code shows it to
be a plain number. The rule leaves alone counts, container sizes, types that print their own unit, messages
that name a unit elsewhere, and test files.
"""
WRONG = {
    'LOGI("scratch memory size %zu", total);': 'LOGI("scratch memory size %zu bytes", total);',
    'LOGW("no reply, timeout: %d", limit);': 'LOGW("no reply, timeout: %d ms", limit);',
    'LOG(INFO) << "the flush took " << spent_us;': 'LOG(INFO) << "the flush took " << spent_us << " us";',
}
CORRECT = [
    'LOGI("batch size %d", batch);',
    'LOGI("buffer size %zu", frames.size());',
    'LOGI("timeout_ms=%d", limit);',
    'LOG(INFO) << "the flush took " << absl::FormatDuration(spent);',
]

LABEL_REACH = 60
LABEL = re.compile(r"(?i)((?<![\w-])(?:[\w-]+ )?[\w.-]+?)(?: (?:is|was|of|to))?[ :=\[(]*$")
TIME_UNITS = frozenset(
    "ms us ns msec usec nsec msecs sec secs second seconds millis mills micros nanos millisecond milliseconds"
    " microseconds nanoseconds minute minutes mins hour hours days ticks cycles".split()
)
SIZE_UNITS = frozenset("byte bytes bit bits kb mb gb kib mib gib kbytes pages sectors elements words".split())
DURATIONS = frozenset("timeout elapsed took duration latency delay interval ttl uptime".split())
KINDS_OF_TIME = frozenset("cost elapsed wait sleep run running execution spent used total".split())
MEMORY = frozenset(
    "memory mem workspace heap arena malloc calloc realloc alloc allocate allocated allocating allocation"
    " allocator mmap memcpy memset addr ptr".split()
)
STORAGE = frozenset("file buffer buf payload packet body".split())
COUNTED = frozenset(
    "batch queue pool list map set array vector table window group kernel dim dims shape thread element"
    " warp input inputs output outputs".split()
)
# A word that cannot be a unit, however short it is.
AFTER_A_BARE_NUMBER = re.compile(
    r"(?i)[\])]?(?:\s*$|[,;.!:)]| +(?:[-(]|(?:is|was|and|or|but|for|to|from|in|on|at|of|with|when|while|than"
    r"|exceeds?|failed|too|not)\b|[\w ]{1,30}[:=]|\w{4,30} \x01))"
)
NOT_BYTES = re.compile(r"(?i)\.(?:size|count)\(\)$|count|num")
FORMATTED = re.compile(r"(?i)human|format|pretty|readable|duration\(|(?-i:time\.[A-Z])")
CLOCK = re.compile(r"\b(?:time|monotonic|perf_counter|nanoTime|Date\.now)\(\) - ")
# No unit would make such a value right.
MEANINGLESS = frozenset("invalid illegal negative bad".split())
NUMBER_TYPE = r"(?:u?int(?:32|64)?(?:_t)?|long|Long|Integer|size_t|double|float(?:64)?|[ui](?:32|64|size))"
DECLARATION_REACH = 3000


def check(call: Call) -> Problem | None:
    template = call.template
    if not template.values or call.is_in_tests:
        return None
    words = set(name_words(template.text)) | set(re.findall("[a-z]+", template.text.lower()))
    is_about_memory = not MEMORY.isdisjoint(words) or any(v.conversion == "p" for v in template.values)
    for value in template.values:
        reach = max(value.at - LABEL_REACH, 0)
        label = LABEL.search(template.text[reach : value.at].rpartition(VALUE)[2])
        if not label or not AFTER_A_BARE_NUMBER.match(template.text, value.at + 1):
            continue
        names = name_words(label[1])
        is_attribute = value.at >= call.message_end and call.kind == ERROR and label[0].endswith("=")
        if is_attribute or not MEANINGLESS.isdisjoint(names):
            continue
        if _is_duration(names) and TIME_UNITS.isdisjoint(words) and _is_plain_number(call, value):
            advice = "this duration has no unit; add one, such as ms or s"
        elif _is_size(names, is_about_memory) and SIZE_UNITS.isdisjoint(words) and _may_be_bytes(value):
            advice = f"this {'offset' if 'offset' in names else 'size'} has no unit; add one, such as bytes"
        else:
            continue
        return Problem(*template.source_span(value.at - len(label[0]), value.at + 1), advice)
    return None


def _is_duration(names: list[str]) -> bool:
    if names[-1:] == ["time"]:
        return not KINDS_OF_TIME.isdisjoint(names)
    return not DURATIONS.isdisjoint(names[-1:]) or names[-2:] in (["time", "cost"], ["out", "after"])


def _is_size(names: list[str], is_about_memory: bool) -> bool:
    if names[-1:] not in (["size"], ["offset"]) or not COUNTED.isdisjoint(names[-2:]):
        return False
    return is_about_memory or not STORAGE.isdisjoint(names[-2:])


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
