"""What `--fix` and `--unsafe-fixes` change, and what they leave alone."""

import pytest


def fixed(folder, name, source, option="--fix"):
    folder.write(name, source)
    done = folder.msglint(option, name)
    assert done.returncode < 2, done.stderr
    return folder.read(name)


def test_each_change_is_printed_and_a_second_run_is_clean(folder):
    folder.write("a.py", "# Recieve the cahce\n")
    done = folder.msglint("--fix")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == (
        "a.py:1:3: fixed `Recieve` -> `Receive`\na.py:1:15: fixed `cahce` -> `cache`\nMade 2 fixes.\n"
    )
    done = folder.msglint("--fix")
    assert (done.returncode, done.stderr) == (0, "")


def test_nothing_is_written_unless_asked(folder):
    file = folder.write("a.py", "# flush the cahce\n")
    before = file.stat().st_mtime_ns
    for arguments in [], ["--diff"], ["--diff", "--fix", "--unsafe-fixes"]:
        assert folder.msglint(*arguments).returncode == 1
    assert file.stat().st_mtime_ns == before


def test_what_is_left_is_reported_at_its_new_place(folder):
    folder.write("a.c", "/* it doesnot grow */ int max_lenght;\n")
    [left] = folder.findings("--fix")
    assert (left["text"], left["column"]) == ("lenght", folder.read("a.c").index("lenght") + 1)


REPAIRS = [
    ("a.c", "/* FLUSH THE CAHCE */", "/* FLUSH THE CACHE */"),
    ("a.c", 'print("one\\nRecieve the data now");', 'print("one\\nReceive the data now");'),
    ("a.c", 'print("this job does not contains a step");', 'print("this job does not contain a step");'),
    (
        "a.3",
        ".TH A 3\nIt is in a\n\\fIopen_list\\fP here.\n",
        ".TH A 3\nIt is in an\n\\fIopen_list\\fP here.\n",
    ),
    ("a.md", "We recieve https://example.org/recieve.", "We receive https://example.org/recieve."),
]
UNTOUCHED = {
    "name.py": "max_lenght = 1",
    "member.c": "int size(item *it) { return it->lenght; }",
    "key.py": 'size = options["lenght"]',
    "mentioned.py": "lenght = 1  # the lenght of it",
    "span.md": "Call `recieve` first.",
    "fence.md": "```\nwe recieve the data\n```",
    "interpolated.py": 'say(f"the size is {lenght} at most")',
    "raw.py": "say(r'the job doesnt start')",
    "quote.sh": "echo 'the job doesnt start'",
    "quote.yaml": "text: 'the job doesnt start'",
    "quote.toml": "text = 'the job doesnt start'",
    "quote.sql": "select 'the job doesnt start';",
    "two_repairs.c": 'say("this format is not support");',
}


@pytest.mark.parametrize(("name", "source", "expected"), REPAIRS)
def test_a_sure_repair_of_prose_is_made(folder, name, source, expected):
    assert fixed(folder, name, source) == expected


def test_a_safe_fix_leaves_code_and_doubt_alone(folder):
    for name, source in UNTOUCHED.items():
        folder.write(name, source)
    assert folder.msglint("--fix").returncode == 1
    assert {name: folder.read(name) for name in UNTOUCHED} == UNTOUCHED


NO_ERRORS = {
    "CHANGES.md": "Reverted in 5fe3afe and 1adn0ba.\n",
    "lock.toml": 'hash = "sha512-Zx8+Teh/7uQkW3vNp0RcYb6LmD1fJs9GaXe4KoHi2T=="\n',
    "rows.py": "# Rows are INSERTed first, and DELETEs follow.\n",
    "escape.py": 'say("please send your resum\\xe9 to us")\n',
    "setup.sh": "gcloud iam roles list\n",
    "load.js": 'import parts from "./lib/seperate";\n',
    "match.js": 'const known = new RegExp("[Rr]eceived|[Ss]eparate");\n',
    "short.py": "def mix(ba, nd, ue): return ba + nd + ue\n",
    "old.diff": "@@ -1 +1 @@\n-We recieve it.\n+We receive it.\n",
    "credit.py": "# Written by Quimby Teh <qt@example.org>\n",
    "i18n/de.json": '{"label": "Bitte die Adresse und das Programm angeben"}\n',
    "letters.py": 'say("expected an HTTP reply with a URL and an SSH key")\n',
    "subject.py": 'say("num_threads is zero")\n',
    "plot.ipynb": '{"cells": [{"source": ["draw()"], "outputs": [{"text": ["we recieve the data"]}]}]}\n',
}


def test_what_only_looks_wrong_is_neither_reported_nor_fixed(folder):
    for name, source in NO_ERRORS.items():
        folder.write(name, source)
    assert folder.found() == []
    assert folder.msglint("--unsafe-fixes").returncode == 0
    assert {name: folder.read(name) for name in NO_ERRORS} == NO_ERRORS


def test_exceptions_are_not_fixed(folder):
    folder.write("msglint.toml", 'allow = ["cahce"]\nexclude = ["b.py"]')
    source = "# flush the cahce\n# we recieve it  # msglint: ignore\n"
    assert fixed(folder, "a.py", source) == source
    assert fixed(folder, "b.py", "# we recieve it") == "# we recieve it"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('say("this format is not support")', 'say("this format is not supported")'),
        (
            'maxLenght = 1  # maxLenght\nsay(f"{maxLenght}", maxLenght)',
            'maxLength = 1  # maxLength\nsay(f"{maxLength}", maxLength)',
        ),
        ("cahce_lenght = CAHCE_SIZE = 1", "cache_length = CACHE_SIZE = 1"),
        (
            "max_lenght = 1\nsay(max_lenght)  # msglint: ignore",
            "max_length = 1\nsay(max_length)  # msglint: ignore",
        ),
        ("# the length of it\nlenght = 1", "# the length of it\nlength = 1"),
    ],
)
def test_unsafe_fixes_guess_and_rename(folder, source, expected):
    assert fixed(folder, "a.py", source, "--unsafe-fixes") == expected


@pytest.mark.parametrize(
    "source",
    [
        "max_length = 1\nmax_lenght = 2",
        "cache_length = 1\ncahce_lenght = 2",
        'lenght = 1\nsay(f"{length}")',
        "from tools import get_lenght\nget_lenght()",
        "max_lenght = max_legnth = 1",
        "improt = 1",
        "my_nodejs = 1",
    ],
)
def test_no_rename_clashes_or_breaks_the_code(folder, source):
    folder.write("msglint.toml", 'corrections = { nodejs = "node.js" }')
    assert fixed(folder, "a.py", source, "--unsafe-fixes") == source
    assert folder.found("a.py") != []


def test_files_are_never_renamed(folder):
    folder.write("recieve.py", "recieve = 1\n")
    folder.msglint("--unsafe-fixes")
    assert [file.name for file in folder.path.iterdir()] == ["recieve.py"]


def test_corrections_that_go_in_a_circle_change_nothing(folder):
    folder.write("msglint.toml", 'corrections = { gray = "grey", grey = "gray" }')
    folder.write("a.md", "It is gray in the cahce.\n")
    done = folder.msglint("--fix")
    assert done.returncode == 2
    assert "check `corrections` and `banned` for a circle" in done.stderr
    assert folder.read("a.md") == "It is gray in the cahce.\n"


@pytest.mark.parametrize("source", ["# flush the cahce\r\n", "# flush the cache\r\n", ""])
def test_standard_input_is_fixed_to_standard_output(folder, source):
    done = folder.msglint("--fix", "--stdin-filename", "a.py", stdin=source)
    assert done.stdout == source.replace("cahce", "cache")
    assert list(folder.path.iterdir()) == []


def test_a_commit_message_is_fixed_but_not_its_comments(repo):
    repo.write("message", "Flush the cahce\n\n# we recieve it\n")
    assert repo.msglint("--fix", "--commit-msg", "message").returncode == 1
    assert repo.read("message") == "Flush the cache\n\n# we recieve it\n"


@pytest.mark.parametrize("mode", [["--staged"], ["--since", "HEAD~"]], ids=" ".join)
def test_only_the_checked_lines_are_fixed(repo, mode):
    repo.commit({"a.py": "# the old cahce\nmax_lenght = 1\n"})
    (repo.stage if mode == ["--staged"] else repo.commit)(
        {"a.py": "# the old cahce\nmax_lenght = 1\nsay(max_lenght)  # the new cahce\n"}
    )
    assert repo.msglint("--unsafe-fixes", *mode).stdout == ""
    assert repo.read("a.py") == "# the old cahce\nmax_lenght = 1\nsay(max_lenght)  # the new cache\n"


def test_a_partly_staged_file_keeps_its_unstaged_work(repo):
    repo.commit({"a.py": "one = 1\n"})
    repo.stage({"a.py": "one = 1\n# flush the cahce\n# we recieve it\nmax_lenght = 2\n"})
    working = "# an unstaged adress\n\none = 1\n# flush the cahce\n# we recieve it all\nmax_lenght = 2\n"
    repo.write("a.py", working)
    index = repo.git("write-tree")
    assert repo.found("--staged", "--fix") == [("a.py", 3, "recieve"), ("a.py", 4, "lenght")]
    assert repo.read("a.py") == working.replace("cahce", "cache")
    assert repo.git("write-tree") == index
    again = repo.msglint("--staged", "--fix")
    assert repo.read("a.py") == working.replace("cahce", "cache")
    assert again.returncode == 1
    assert "a.py has changes that are not staged" in again.stderr


def test_a_staged_comment_that_became_code_is_not_fixed(repo):
    repo.stage({"a.c": "/*\nconst int lenght\n*/\n"})
    repo.write("a.c", "const int lenght\n")
    assert repo.msglint("--staged", "--fix").returncode == 1
    assert repo.read("a.c") == "const int lenght\n"


def test_a_staged_file_that_is_gone_is_only_reported(repo):
    repo.stage({"a.py": "# flush the cahce\n"})
    (repo.path / "a.py").unlink()
    assert repo.found("--staged", "--fix") == [("a.py", 1, "cahce")]
    assert not (repo.path / "a.py").exists()


def test_line_ends_that_git_converts_are_kept(repo):
    repo.git("config", "core.autocrlf", "true")
    repo.stage({"a.py": "one = 1\r\n# flush the cahce\r\n"})
    assert "Nothing is staged" in repo.msglint("--staged", "--fix").stderr
    assert repo.read("a.py") == "one = 1\r\n# flush the cache\r\n"


@pytest.mark.parametrize("option", ["--fix", "--fix-prose"])
def test_a_translation_stays_attached_to_its_message(folder, option):
    files = {
        "a.py": 'print(_("cannot recieve the data"))\n',
        "po/de.po": 'msgid "cannot recieve the data"\nmsgstr "keine Daten"\n',
    }
    for name, text in files.items():
        folder.write(name, text)
    assert folder.found(option) == [("a.py", 1, "recieve"), ("po/de.po", 1, "recieve")]
    assert {name: folder.read(name) for name in files} == files


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("a.py", 'print("the job doesnt start")', 'print("the job doesn\'t start")'),
        ("a.py", "print('the job doesnt start')", "print('the job doesn\\'t start')"),
        ("a.js", "print('the job doesnt start')", "print('the job doesn\\'t start')"),
    ],
)
def test_an_apostrophe_in_a_string_is_unsafe_and_is_escaped(folder, name, source, expected):
    assert fixed(folder, name, source) == source
    assert fixed(folder, name, source, "--unsafe-fixes") == expected


@pytest.mark.parametrize("option", ["--fix", "--unsafe-fixes"])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"log.info('the shape doesn\'t valid at all')", r"log.info('the shape isn\'t valid at all')"),
        (r"log.info('the shape don\'t match here')", r"log.info('the shape doesn\'t match here')"),
        (r"log.info('the shape doesn\'t matches here')", r"log.info('the shape doesn\'t match here')"),
        (r"log.info(r'the shape doesn\'t valid at all')", None),
    ],
)
def test_an_apostrophe_that_was_escaped_stays_so(folder, option, source, expected):
    assert fixed(folder, "a.py", source, option) in (source, expected)
    assert fixed(folder, "a.py", source, "--unsafe-fixes") == (expected or source)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("# Make a enviroment first.", "# Make an environment first."),
        (
            "# It is owned by the\n# the thread that opens it.",
            "# It is owned by the\n# thread that opens it.",
        ),
        ("# It is owned by the\n# the\n# thread.", "# It is owned by\n# the\n# thread."),
        ('log.info("cannot open the " "the journal")', 'log.info("cannot open the " "journal")'),
        ('log.info("The upload is successed")', 'log.info("The upload succeeded")'),
        ('log.info("It may failed on old drivers")', 'log.info("It may fail on old drivers")'),
        ('log.info("it was reject d by the peer")', 'log.info("it was rejected by the peer")'),
        ("# They stay while their are in the queue.", None),
        ('log.info("please pass a exist file")', None),
    ],
)
def test_a_repair_leaves_correct_english_or_is_not_made(folder, source, expected):
    assert fixed(folder, "a.py", source, "--unsafe-fixes") == (expected or source)


def test_a_repair_that_uncovers_a_guess_is_taken_back_with_its_reason(folder):
    folder.write("a.py", 'log.info("the parmeters is empty in the cahce")\n')
    said = folder.msglint("--fix").stderr
    assert "did not fix a.py:1: its repair would leave `parameters is`" in said
    assert folder.read("a.py") == 'log.info("the parmeters is empty in the cache")\n'


@pytest.mark.parametrize(
    ("source", "is_renamed"),
    [
        ("import lib\nmax_lenght = 1\nlib.pad(\n    max_lenght=max_lenght)\n", False),
        ("def pad(max_lenght=1):\n    pass\npad(max_lenght=2)\n", True),
        ("class FrameStatis:\n    pass\n", False),
    ],
)
def test_a_librarys_keyword_and_an_abbreviation_are_not_renamed(folder, source, is_renamed):
    assert (fixed(folder, "a.py", source, "--unsafe-fixes") != source) == is_renamed


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", 'grumble("The queue is curently full")'),
        ("a.py", 'self.ui.show_note(text="The queue is curently full")'),
        ("a.cc", 'Grumble << "The queue is curently full";'),
        ("a.rb", 'grumble "The queue is curently full"'),
        ("a.sh", 'grumble "The queue is curently full"'),
    ],
)
def test_a_declared_call_shows_messages(folder, name, source):
    assert fixed(folder, name, source) == source
    folder.write("msglint.toml", 'message-calls = ["grumble()", "UI::show_*"]')
    assert fixed(folder, name, source) == source.replace("curently", "currently")
