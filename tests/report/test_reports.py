"""Each format of report, to the character."""

import json
import os
import re
import subprocess
from urllib.parse import unquote

import pytest

from tests.support import needs_byte_names, needs_odd_names, needs_terminal

FORMATS = ["text", "json", "sarif", "github", "gitlab"]
WRONG = "# flush the cahce\n"


def report(folder, name, *arguments, **options):
    return folder.msglint("--format", name, *arguments, **options).stdout


def test_text_shows_the_place_the_line_the_repair_and_what_to_do(folder):
    folder.write("b.py", "\n" * 9 + "    max_lenght = 1\n")
    folder.write("a.py", WRONG)
    done = folder.msglint("b.py", "a.py")
    assert done.stdout == (
        "a.py:1:13: misspelling: `cahce` is misspelt\n"
        "  1 | # flush the cahce\n"
        "    |             ^^^^^ write `cache`\n"
        "\n"
        "b.py:10:9: misspelling: `lenght` is misspelt\n"
        "  10 | max_lenght = 1\n"
        "     |     ^^^^^^ write `length`\n"
        "\n"
    )
    assert done.stderr == (
        "Found 2 problems in 2 files.\n"
        "`msglint --fix b.py a.py` mends what is sure.\n"
        "`msglint --review b.py a.py` asks about the rest.\n"
        "If the text is right, run `msglint allow WORD`, or add a `msglint: ignore` comment to its line.\n"
    )


@pytest.mark.parametrize(
    ("line", "shown", "cells_before"),
    [
        ("\t\tx\t# the cahce\t", "x # the cahce", 8),
        ("# \u65e5\u672c\u8a9e the cahce", None, 13),
        ("# \U0001f600 e\u0301 the cahce", None, 11),
        ("# \u0e17\u0e35\u0e48 the cahce", None, 8),
        ("# \x07\u200b the cahce", "# \ufffd\ufffd the cahce", 9),
        ("\ufeff# the cahce\r", "# the cahce", 6),
        (f"# {'so ' * 500}the cahce{' so' * 500}", f"...o {'so ' * 18}the cahce{' so' * 20}...", 63),
        (f"{' ' * 500}# the cahce", "# the cahce", 6),
    ],
    ids=["tabs", "wide", "emoji and accent", "Thai vowel", "invisible", "BOM and CRLF", "long", "indented"],
)
def test_the_marks_stand_under_the_word(folder, line, shown, cells_before):
    folder.write("a.py", line + "\n")
    assert report(folder, "text").split("\n")[1:3] == [
        f"  1 | {shown or line}",
        f"    | {' ' * cells_before}^^^^^ write `cache`",
    ]


def test_a_span_across_lines_is_marked_on_its_first(folder):
    folder.write("a.md", "Open the\nthe journal.\n")
    assert report(folder, "text").split("\n")[1:3] == ["  1 | Open the", "    |      ^^^ write `the`"]
    assert report(folder, "github").startswith("::error file=a.md,line=1,endLine=2,title=")


def on_a_terminal(folder, **env):
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm"} | env
    subprocess.run(["msglint"], cwd=folder.path, stdout=theirs, stderr=subprocess.DEVNULL, env=environment)
    output = os.read(ours, 4096).decode()
    os.close(ours)
    os.close(theirs)
    return output.replace("\r\n", "\n")


@needs_terminal
def test_colour_is_for_terminals_that_want_it(folder):
    folder.write("a.py", WRONG)
    plain, coloured = report(folder, "text"), on_a_terminal(folder)
    assert "\x1b[1;31m^^^^^\x1b[0m" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == plain
    assert on_a_terminal(folder, NO_COLOR="1") == on_a_terminal(folder, TERM="dumb") == plain
    assert on_a_terminal(folder, NO_COLOR="") == coloured


def test_a_clean_run_gives_an_empty_report(folder):
    folder.write("a.py", "# flush the cache\n")
    runs = {name: folder.msglint("--format", name) for name in FORMATS}
    assert {(done.returncode, done.stderr) for done in runs.values()} == {(0, "")}
    assert [runs[name].stdout for name in ("text", "json", "github", "gitlab")] == ["", "", "", "[]\n"]
    assert json.loads(runs["sarif"].stdout)["runs"][0]["results"] == []


def test_json_counts_columns_in_code_points(folder):
    folder.write("src/a.py", "# \U0001f600 the cahce\n")
    done = folder.msglint("--format", "json")
    assert (done.returncode, done.stderr) == (1, "")
    assert json.loads(done.stdout) == {
        "path": "src/a.py",
        "line": 1,
        "column": 9,
        "end_line": 1,
        "end_column": 14,
        "rule": "misspelling",
        "text": "cahce",
        "suggestions": ["cache"],
        "fix": "safe",
        "role": "prose",
        "fix_with": "--fix",
        "message": "`cahce` is misspelt",
        "level": "error",
    }


def test_sarif_describes_its_rules_and_places(repo):
    repo.write("src/a b#\xe9.py", WRONG + "# open the the journal\n")
    log = json.loads(report(repo, "sarif", cwd="src"))
    [run] = log["runs"]
    assert (log["version"], run["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    rules = run["tool"]["driver"]["rules"]
    assert [rules[result["ruleIndex"]]["id"] for result in run["results"]] == ["misspelling", "repeated-word"]
    assert all(rule["shortDescription"]["text"] and rule["help"]["text"] for rule in rules)
    assert run["results"][0]["message"] == {"text": "`cahce` is misspelt. Write `cache`."}
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "src/a%20b%23%C3%A9.py"},
        "region": {"startLine": 1, "startColumn": 13, "endLine": 1, "endColumn": 18},
    }


@needs_odd_names
def test_github_escapes_properties_and_messages(repo):
    repo.write("msglint.toml", 'banned = { half = "50%, or: {so}" }')
    repo.write("src/a,b:c%\n.md", "Take half of it.\n")
    assert report(repo, "github", cwd="src") == (
        "::error file=src/a%2Cb%3Ac%25%0A.md,line=1,col=6,endColumn=10,title=msglint (banned-word)"
        "::`half` is banned in this project. Write `50%25, or: {so}`.\n"
    )
    assert "or: {{so}}" in report(repo, "sarif")


def test_gitlab_has_the_required_fields(repo):
    repo.write("src/a.py", "\n" + WRONG)
    [entry] = json.loads(report(repo, "gitlab", cwd="src"))
    assert re.fullmatch("[0-9a-f]{32}", entry.pop("fingerprint"))
    assert entry == {
        "description": "`cahce` is misspelt. Write `cache`.",
        "check_name": "misspelling",
        "severity": "minor",
        "location": {"path": "src/a.py", "lines": {"begin": 2, "end": 2}},
    }


def test_fingerprints_differ_and_survive_moved_lines(repo):
    def fingerprints(**options):
        return [entry["fingerprint"] for entry in json.loads(report(repo, "gitlab", **options))]

    twice = "# the cahce of the cahce\n"
    repo.write("src/a.py", WRONG + WRONG + twice)
    repo.write("src/b.py", WRONG)
    before = fingerprints()
    assert len(set(before)) == 5
    results = json.loads(report(repo, "sarif"))["runs"][0]["results"]
    assert [result["partialFingerprints"]["msglint/v1"] for result in results] == before
    assert all(len(result["partialFingerprints"]) == 1 for result in results)
    repo.write("src/a.py", f"# a new cahce\n{twice}\n    {WRONG}\t{WRONG}".replace("\n", "\r\n"))
    assert set(fingerprints(cwd="src")[1:]) == set(before)


ACTIVE = "\x1b[2J \x1b]0;title\x07 \x9b1m \u202e \r::error::x ##[error]x ##vso[task.complete] \x7f"
NAMES = ["::error::a.md", " ::error::b.md", "c\n::error::c.md", "d\x1b[2J##[error].md", "e\r\x9b.md"]


def assert_inert(output):
    assert not re.search(r"[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]|##\[|##vso\[", output)
    commands = [line for line in output.split("\n") if line.lstrip().startswith("::")]
    assert all(re.match(r"::error file=[^:,]+,line=\d+,[^:]+::`", line) for line in commands)
    return commands


@pytest.fixture
def odd_files(folder):
    for name in NAMES:
        folder.write(name, f"::error::one\n::error:: the cahce {ACTIVE}\n  ::warning::two\n")
    return folder


@needs_odd_names
@pytest.mark.parametrize(
    "options", [*(["--format", name] for name in FORMATS), ["--diff"], ["--fix"]], ids=" ".join
)
def test_no_line_or_file_name_can_act(odd_files, options):
    done = odd_files.msglint(*options, ".", "gone\x1b[2J\n::error::x")
    assert done.returncode == 2
    output = done.stdout + done.stderr
    assert output.count("cache") >= len(NAMES)
    commands = assert_inert(output.replace("\t\n", "\n"))
    assert len(commands) == len(NAMES) * ("github" in options)


@needs_odd_names
def test_programs_still_get_the_real_names(odd_files):
    results = json.loads(report(odd_files, "sarif"))["runs"][0]["results"]
    uris = [result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for result in results]
    assert list(map(unquote, uris)) == sorted(NAMES)
    assert [path for path, _, _ in odd_files.found()] == sorted(NAMES)
    assert [one["location"]["path"] for one in json.loads(report(odd_files, "gitlab"))] == sorted(NAMES)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(
    "file", ["caf\xe9.py", pytest.param("caf\udce9.py", marks=needs_byte_names)], ids=ascii
)
def test_every_report_is_utf8_whatever_the_bytes_and_the_locale(folder, name, file):
    folder.write(file, b"# \xe9 \xe6\x97\xa5 flush the cahce\n")
    done = folder.msglint("--format", name, env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert done.returncode == 1
    assert b"cahce" in done.stdout.encode()


def test_paths_start_at_the_root_even_if_git_distrusts_the_repository(repo):
    repo.commit({"src/a.py": "# the cahce\n"})
    distrust = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1"}
    assert "file=src/a.py," in repo.msglint("--format", "github", cwd="src", env=distrust).stdout


TO_MEND = {
    "a.py": "\ufeff# \u2192 The cahce.\n# "
    + "\u65e5" * 5000
    + " the adress of the\n# the \xe9 thing\nprint('it doesnt start')\n",
    "b.rst": "Adress\n======\n",
}
MENDED = (
    "\ufeff# \u2192 The cache.\n# "
    + "\u65e5" * 5000
    + " the address of the\n# \xe9 thing\nprint('it doesn\\'t start')\n"
)


def test_rdjson_has_suggestions_and_counts_bytes(folder):
    for name, text in TO_MEND.items():
        folder.write(name, text)
    *in_code, in_title = json.loads(folder.msglint("--format", "rdjson").stdout)["diagnostics"]
    lines = TO_MEND["a.py"].encode().split(b"\n")
    for diagnostic in reversed(in_code):
        [suggestion] = diagnostic["suggestions"]
        start, end = suggestion["range"]["start"], suggestion["range"]["end"]
        line = lines[start["line"] - 1]
        lines[start["line"] - 1] = (
            line[: start["column"] - 1] + suggestion["text"].encode() + line[end["column"] - 1 :]
        )
    assert b"\n".join(lines).decode() == MENDED
    assert in_title == {
        "message": "`Adress` is misspelt. Write `Address`.",
        "location": {
            "path": "b.rst",
            "range": {"start": {"line": 1, "column": 1}, "end": {"line": 1, "column": 7}},
        },
        "severity": "ERROR",
        "code": {"value": "misspelling"},
    }


def test_the_fixes_of_sarif_write_the_first_suggestions(folder):
    lines = {name: text.removeprefix("\ufeff").split("\n") for name, text in TO_MEND.items()}
    for name, text in TO_MEND.items():
        folder.write(name, text)
    for result in reversed(json.loads(folder.msglint("--format", "sarif").stdout)["runs"][0]["results"]):
        [change] = result["fixes"][0]["artifactChanges"]
        own = lines[change["artifactLocation"]["uri"]]
        for replacement in change["replacements"]:
            region, new = replacement["deletedRegion"], replacement["insertedContent"]["text"]
            line = own[region["startLine"] - 1]
            own[region["startLine"] - 1] = (
                line[: region["startColumn"] - 1] + new + line[region["endColumn"] - 1 :]
            )
    assert lines == {"a.py": MENDED[1:].split("\n"), "b.rst": ["Address", "=======", ""]}
