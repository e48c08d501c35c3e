"""What people read in each language and format gets the phrase rules, and what they do not is left alone."""

import pytest

from msglint import check_text

SENTENCE = "the queue does not contains a job"
XLIFF = '<xliff><file source-language="{}" target-language="{}"><source>{}</source><target>{}</target>'
GERMAN = "Die Adresse ist ein Paramter"


def texts(source, name):
    return [finding.text for finding in check_text(source, name)]


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.hs", 'f x\n  | x = error "{}"\n  | otherwise = 1\n'),
        ("a.ml", 'let f = function\n  | [] -> failwith "{}"\n  | _ -> 1\n'),
        ("a.ml", 'let m = "{}" in m\n'),
        ("a.fs", 'failwithf "{}"\n'),
        ("a.erl", 'f() -> error("{}").\n'),
        ("a.clj", '(throw (ex-info "{}" nil))\n'),
        ("a.lisp", '(error "{}")\n'),
        ("a.f90", "error stop '{}'\n"),
        ("a.m", "error('{}');\n"),
        ("a.dart", "throw StateError('{}');\n"),
        ("a.zig", '@panic("{}");\n'),
        ("a.nix", 'throw "{}"\n'),
        ("a.nix", "description = ''\n  {}\n'';\n"),
        ("a.ps1", 'Write-Error "{}"\n'),
        ("a.graphql", '"""\n{}\n"""\ntype A\n'),
        ("a.sv", '$error("{}");\n'),
        ("a.vhd", 'report "{}";\n'),
        ("a.asm", 'm: db "{}", 0\n'),
        ("a.resx", '<data name="a"><value>{}</value></data>\n'),
        ("a.xlf", XLIFF.format("en", "de", "{}", GERMAN)),
        ("a.xlf", XLIFF.format("de", "en-GB", GERMAN, "{}")),
        ("en/a.ftl", "empty = {}\n"),
        ("a.c", 'puts("\\033[1;31m{}\\033[0m");\n'),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_message_gets_grammar(name, template, line_end):
    assert texts(template.replace("{}", SENTENCE).replace("\n", line_end), name) == ["does not contains"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.hs", "-- Take the\n-- the first job.\n"),
        ("a.ml", "(* Take the the first job. *)\n"),
        ("a.erl", "%% Take the\n%% the first job.\n"),
        ("a.el", ";; Take the\n;; the first job.\n"),
        ("a.f", "C     Take the the first job.\n"),
        ("a.ps1", "<# Take the the first job. #>\n"),
        ("a.S", "ret @ Take the the first job.\n"),
        ("a.1", ".TH A 1\nTake the the first job.\n"),
        ("api.yaml", "get:\n  summary: Take the the first job\n"),
        ("api.yaml", "get:\n  description: |\n    Take the\n    the first job.\n"),
    ],
)
def test_a_comment_or_a_document_gets_the_phrase_rules(name, source):
    assert [finding.rule for finding in check_text(source, name)] == ["repeated-word"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.1", ".TH A 1\n.nf\ncp the the\n.fi\nUse \\fBall\\fR or \\fIone\\fP of them.\n"),
        ("a.nix", "script = ''\n  for a in b; do c; done\n  run the thing\n'';\n"),
        ("a.ml", 'let flags = [ "-ffunction-sections" ] and e = failwith "the url should be file://"\n'),
        ("ci.yaml", "steps:\n  - run: echo the the\n"),
        ("a.xlf", XLIFF.format("fr", "de", GERMAN, GERMAN)),
        ("de/a.ftl", f"empty = {GERMAN}\n"),
        ("a.ml", f'match x with\n  | "{SENTENCE}" | "b" -> 1\n'),
    ],
)
def test_what_is_no_english_text_is_left_alone(name, source):
    assert texts(source, name) == []


@pytest.mark.parametrize("code", ["\\x1b[31m", "\\033[1;31m", "\\e[m", "\\u001B[0m", "\\u{1b}[38;5;208m"])
def test_a_word_after_a_colour_code_is_a_word(code):
    assert texts(f'print("{code}recieved a {code}mistake in {code}a empty list")', "a.py") == [
        "recieved",
        "a empty",
    ]


def test_a_word_after_a_colour_code_is_fixed_and_banned(folder):
    folder.write("msglint.toml", '[banned]\nwhitelist = "allow list"\n')
    folder.write("a.py", 'log.error("\\033[31mwhitelist")\nlog.error("we have \\033[1mrecieved a reply")\n')
    assert folder.found("a.py") == [("a.py", 1, "whitelist"), ("a.py", 2, "recieved")]
    folder.msglint("--fix", "a.py")
    assert "\\033[1mreceived a reply" in folder.read("a.py")


def test_a_suppression_comment_covers_a_block_of_yaml():
    assert texts("# msglint: off\nsummary: |\n  Take the the first job.\n# msglint: on\n", "a.yaml") == []
    assert texts("summary: Take the the first job  # msglint: ignore\n", "a.yaml") == []


def test_a_journal_s_abbreviation_is_no_misspelling():
    assert texts("! See SIAM J. Sci. Statist. Comput. vol. 11.\n", "a.f90") == []
    assert texts("! See SIAM J. Numer. Anal., p. 441.\n", "a.f90") == []
    assert texts("! Comput the sum.\n", "a.f90") == ["Comput"]


def test_the_plural_of_a_file_s_own_term_is_no_slip():
    source = "f = spherefun(spherefunv(x));\n" * 12 + "% Call it on the three spherefuns.\n"
    assert texts(source, "a.m") == []


def test_a_docstring_of_lisp_gets_the_grammar_of_prose_and_a_keyword_is_a_name():
    assert texts('(defn f\n  "True if modules is a empty list."\n  [modules])', "a.clj") == ["a empty"]
    assert texts('(error "modules is empty")', "a.el") == ["modules is"]
    assert texts('(error "here :modules is empty")', "a.el") == []


def test_a_word_with_a_stray_capital_is_not_split():
    assert texts('-- It takes "ApplicatIon/json" too.\n', "a.hs") == []


@pytest.mark.parametrize(
    ("name", "source", "found"),
    [
        ("a.py", 'print("\\033[32mSucess\\033[0m", "\\x1b[31mFailed to recieve\\x1b[0m")', "Sucess recieve"),
        ("a.ps1", '# Call `transfer data` or `result value`.\necho "one`nseperate`ntwo"', "seperate"),
        ("a.py", "# Done. Sucess. Exit.", "Sucess"),
        ("a.m", "@import Foundation;\n  // Take the the job.\n", "the the"),
        ("a.xlf", XLIFF.format("EN-US", "de", "We recieve it", GERMAN), "recieve"),
        ("a.py", "x = 1  # We recieve it. msglint: ignore ; an old name", ""),
        ("a.py", "# We recieve it. codespell:ignore recieve; seperate is new", "seperate"),
        ("a.py", "# cspell:ignoreRegExp (?aL)a\n# We recieve it.", "recieve"),
    ],
)
def test_marks_beside_a_word_hide_only_what_they_should(name, source, found):
    assert " ".join(texts(source, name)) == found
