"""Reading whole calls: what they print, in part of a file, and in broken or huge code."""
# msglint: ignore-file

import cProfile
import sys

import pytest

from msglint.check.engine import check, read
from msglint.rules import CALL_RULES
from msglint.rules.calls.finder import LONGEST_CALL, find_calls
from msglint.rules.calls.scan import scan
from msglint.settings import Settings
from msglint.text.characters import VALUE
from msglint.text.source import SourceFile


def findings(name, source, rules=CALL_RULES, lines=None):
    return check(SourceFile(source + "\n", name), Settings(rules=rules), lines).findings


@pytest.mark.parametrize(
    ("name", "source", "printed"),
    [
        ("a.c", 'LOGE(kCode, "slot %d of %zu", i, n);', "slot <i> of <n>"),
        ("a.c", 'LOGE("slot %" PRIu64 " of " /* all */ "%lu", i, n);', "slot <i> of <n>"),
        ("a.c", 'fprintf(stderr, "100%% of %.*s\\n", width, word);', "100% of <word> "),
        (
            "a.cc",
            'LOG(INFO) << "slot " << i + 1 << " of " << f(a, b) << std::endl;',
            "slot <i + 1> of <f(a, b)>",
        ),
        ("a.cc", 'std::cerr << "slot " << i;', "slot <i>"),
        ("a.cc", 'throw Bad(fmt::format("slot {} of {:d}", i, n).c_str());', "slot <i> of <n>"),
        ("a.cc", 'return Status::Invalid(absl::StrCat("slot ", i, " of ", n));', "slot <i> of <n>"),
        ("a.cc", 'CHECK(ok, LOGE("slot %d", i), return 1);', "slot <i>"),
        ("a.c", 'LOGE("slot %d of %d",', "slot <> of <>"),
        ("a.py", 'log.info("slot %d of %d" % (i, n))', "slot <i> of <n>"),
        ("a.py", 'log.info("slot {} " "of {total}".format(i, total=n))', "slot <i> of <total>"),
        ("a.py", 'raise errors.Bad(f"slot {row[1:]!r} of {n:>3}")', "slot <row[1:]> of <n>"),
        ("a.py", 'assert ok, (\n    "slot %d" % i\n)\nnext_step("now")', "slot <i>"),
        ("a.py", 'log.info("slot taken", index=i)', "slot taken, index=<i>"),
        ("a.py", 'log.info("slot taken", extra={"index": i})', "slot taken, index<i>"),
        ("A.java", 'LOG.warn("slot {} of " + n, i);', "slot <i> of <n>"),
        ("A.java", 'throw new Bad(String.format("slot %d", i));', "slot <i>"),
        ("A.java", 'assert ok : "slot " + i;', "slot <i>"),
        ("A.java", 'log.atInfo().addKeyValue("index", i).log("slot taken");', "slot taken, index <i>"),
        ("a.go", 'slog.InfoContext(ctx, "slot taken", "index", i)', "slot taken, index <i>"),
        ("a.go", 'l.Warn("slot taken", zap.Int("index", i))', "slot taken, index <i>"),
        ("a.go", 'log.Warn().Int("index", i).Msg("slot taken")', "slot taken, index <i>"),
        ("a.rs", 'warn!(index = %i, "slot {n} taken");', "slot <n> taken, index=<i>"),
        ("a.rs", 'assert!(ok, r#"slot {}"#, i);', "slot <i>"),
        ("a.js", "throw new RangeError(`slot ${i} of ` + n);", "slot <i> of <n>"),
        ("a.js", "logger.warn({ index: i }, 'slot taken')", "slot taken, index=<i>"),
        ("a.kt", 'require(ok, "slot $i of ${all.size}")', "slot <i> of <all.size>"),
        ("a.rb", 'raise Bad, "slot #{i}"', "slot <i>"),
        ("a.py", 'raise Bad(ugettext("slot %d") % i)', "slot <i>"),
        ("a.c", 'PyErr_Format(PyExc_IndexError, "slot %d", i);', "slot <i>"),
        ("A.cs", 'Console.WriteLine("slot {0}", i);', "slot <i>"),
    ],
)
def test_a_call_is_read_whole(name, source, printed):
    [call] = find_calls(read(SourceFile(source, name)), None)
    text = call.template.text
    for value in call.template.values:
        text = text.replace(VALUE, f"<{value.expression}>", 1)
    assert text == printed


SEVERAL = """\
rc = sync();
if (rc != 0)
  LOGE("no sync: "
       "%d", ret);
LOG(INFO) << "slab allocated"
          << ", size " << n;
step();
CHECK(n == 2,
      "lane count must be 2");
LOGE("没有空间");"""


def test_a_line_gets_the_findings_that_the_whole_file_gives_it():
    source = ("\n" + "step();\n" * 700).join([SEVERAL] * 2)
    whole = [(f.line, f.end_line, f.rule) for f in findings("a.cc", source)]
    assert [rule for _, _, rule in whole] == [
        "wrong-variable",
        "missing-unit",
        "missing-value",
        "non-english",
    ] * 2
    for line in [*range(1, 13), *range(709, 721)]:
        shown = [(f.line, f.end_line, f.rule) for f in findings("a.cc", source, lines=[(line, line)])]
        assert shown == [each for each in whole if each[0] <= line <= each[1]]


def test_nothing_is_suggested_or_fixed():
    assert {(bool(finding.suggestions), finding.fix) for finding in findings("a.cc", SEVERAL)} == {
        (False, None)
    }


def test_the_rules_are_off_by_default():
    assert check(SourceFile(SEVERAL, "a.cc"), Settings()).findings == []


@pytest.mark.parametrize("name", ["a.cc", "a.py", "a.go", "a.js"])
@pytest.mark.parametrize(
    "segment",
    [
        "log(",
        'log("a b", ',
        ")",
        'cerr << "a b" << ',
        'log("a b").',
        'log(("a b"',
        "assert ",
        '"',
        'log("{", {',
    ],
)
def test_unbalanced_and_endless_code_is_survived(name, segment):
    assert findings(name, segment * LONGEST_CALL + ")" * LONGEST_CALL) == []


def steps(name, source):
    """How many functions the rules call: a measure of work that a busy machine cannot disturb."""
    document = read(SourceFile(source, name))
    profile = cProfile.Profile()
    profile.runcall(lambda: list(scan(document, None, Settings(rules=CALL_RULES))))
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize(
    ("name", "head", "opening", "closing", "tail"),
    [
        ("a.c", 'LOGE("heap size %d out of range"', ", count", "", ");"),
        ("a.c", 'LOGE("', "heap size %d ", "", '");'),
        ("a.c", "", 'LOGE("the slot of the frame is out of range", ', ")", ";"),
        ("a.c", "", 'LOGE("the slot of the frame is out of range", ', "", ""),
        ("a.c", "", 'if (rc < 0) { LOGE("slot out of range %d", ret); ', "}", ""),
        ("a.c", "", 'LOGE("slot out of range");', "", ""),
        ("a.cc", "LOG(INFO)", ' << "heap size " << n', "", ";"),
        ("a.go", "log", '.With("heap size", n).Info("slot out of range")', "", ""),
        ("a.js", 'log.info("slot taken", ', "{key: ", "}", ")"),
        ("a.py", "raise Bad(", 'format("slot %d out of range", ', ")", ")"),
        ("a.py", "", 'assert n < 2, ("slot out of range",\n', "", ""),
    ],
)
def test_work_grows_no_faster_than_the_code(name, head, opening, closing, tail):
    repeats = 2 * LONGEST_CALL // len(opening)
    steps(name, 'LOGE("warm up");')
    small, large = (steps(name, head + opening * n + closing * n + tail) for n in (repeats, 3 * repeats))
    assert large < 4 * small


def test_a_call_after_a_huge_or_unclosed_one_is_still_judged():
    for broken in ("LOGE(" + "n, " * LONGEST_CALL + "n);", 'LOGE("slot %d", at(i;'):
        [finding] = findings("a.c", broken + '\nLOGE("slot out of range");')
        assert finding.line == 2


LIST_MODULES = """
import sys
from msglint.cli import main
try:
    main(sys.argv[1:])
finally:
    print(*sys.modules, file=sys.stderr)
"""
RULE_MODULES = {"msglint.rules.calls." + rule.replace("-", "_") for rule in CALL_RULES}
SHARED_MODULES = {"msglint.rules.calls.scan"} | {
    f"msglint.rules.calls.{name}" for name in ("call", "finder", "template")
}


@pytest.mark.parametrize("mode", ["--staged", "a.cc"])
@pytest.mark.parametrize(
    ("options", "expected"),
    [([], set()), (["--extend-select", "non-english"], SHARED_MODULES | {"msglint.rules.calls.non_english"})],
)
def test_only_a_rule_that_is_on_is_imported(repo, mode, options, expected):
    repo.stage({"a.cc": SEVERAL + "\n// We recieve it.\n"})
    done = repo.run(sys.executable, "-c", LIST_MODULES, mode, *options)
    assert "recieve" in done.stdout
    assert set(done.stderr.split()) & (RULE_MODULES | SHARED_MODULES) == expected
