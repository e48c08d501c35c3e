from __future__ import annotations

import re

from msglint.rules.calls.call import Call
from msglint.rules.calls.rule import CallRule
from msglint.rules.rule import Problem
from msglint.text.calls.callees import ASSERTION, OUTPUT
from msglint.text.paths import LOCALE_FOLDERS

# From Greek to Khmer, then kana, Han and Hangul. Latin Extended Additional and the symbols lie between.
LETTER = r"[\u0370-\u10ff\u1200-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]"
FOREIGN_WORD = re.compile(rf"{LETTER}{{2,}}")
QUOTED = re.compile(r"""(['"`])[^'"`\n]{1,40}\1""")


def judge(call: Call) -> Problem | None:
    message = call.message
    if message.isascii() or call.kind == OUTPUT or call.template.is_translated:
        return None
    if (call.is_in_tests and call.kind != ASSERTION) or not LOCALE_FOLDERS.isdisjoint(call.folders):
        return None
    if not FOREIGN_WORD.search(QUOTED.sub(" ", message)) or _is_enum_constant(call):
        return None
    start, end = call.template.source_span(0, call.template.message_end)
    return Problem(start, end, "this message is not in English; write it in English")


def _is_enum_constant(call: Call) -> bool:
    """`ERROR(500, "..."),` in a Java or Kotlin enum looks like a macro, and those languages have none."""
    return call.name.isupper() and call.language in ("java", "kotlin")


RULE = CallRule(
    summary="A log or error message in a script other than Latin.",
    explanation="""
For teams whose logs must be English. It goes by the script, so it finds Chinese, Russian or Arabic, and does
not find French.

It leaves alone comments, standard output, pop-ups, text passed to a translation function or kept in a locale
folder, quoted words and symbols in an English message, and test data. In test files only the messages of
assertions count.
""",
    judge=judge,
    wrong={
        'LOGE("无法打开配置文件");': 'LOGE("cannot open the settings file");',
        'throw std::runtime_error("нет связи");': 'throw std::runtime_error("no connection");',
    },
    correct=[
        'LOGE("cannot open the file");  // 无法打开',
        'LOGI("the step took 5 μs");',
        "LOGE(\"unknown city '東京' in the list\");",
        'EXPECT_EQ(greeting(), "你好");',
        'LOGE(_("无法打开"));',
    ],
)
