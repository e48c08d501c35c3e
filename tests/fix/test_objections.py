"""What elsewhere in the tree holds a safe fix back."""

import hashlib
import sys

import pytest

from tests.support import needs_permissions

MESSAGE = {"a.py": 'print(f"We recieved {count} files, but the cache is full")\n'}
GRAMMAR = {"a.py": 'print("the file does not exists here")\n'}
SUPPORT = {"a.py": 'raise TypeError("the dtype is not support")\n'}
PARAGRAPH = {"docs/a.rst": "Write each table to a seperate file.\n"}
COMMENT = {"a.c": "// Write each table to a seperate file.\n"}
TITLE = {"a.test.js": "it('can recieve a file', () => {});\n"}
SENTENCE = "Write each table to a seperate file."


def fix(repo, own, others, option="--fix"):
    """Whether the files changed, and the notes."""
    repo.commit(own | others)
    said = repo.msglint(option, *own).stderr
    notes = [line.removeprefix("msglint: note: ") for line in said.splitlines() if "note:" in line]
    return repo.git("status", "--short") != "", notes


@pytest.mark.parametrize(
    ("own", "path", "text"),
    [
        (MESSAGE, "tests/expected.out", "We recieved 3 files, but the cache is full\n"),
        (MESSAGE, "tests/test_a.py", 'assert "recieved many files" in out\n'),
        (MESSAGE, "tests/test_a.py", 'raises(match="[Ww]e recieved")\n'),
        (MESSAGE, "tests/test_a.py", 'raises(match="[Rr]ecieved")\n'),
        (MESSAGE, "pytest.ini", "filterwarnings =\n  ignore:.*we recieved:UserWarning\n"),
        (MESSAGE, "CMakeLists.txt", "set_tests_properties(a PASS_REGULAR_EXPRESSION recieved)\n"),
        (MESSAGE, "sum.awk", "/recieved/ { print $3 }\n"),
        (MESSAGE, "tests/a.out", "\x1b[31mWe recieved 3 files\n"),
        (GRAMMAR, "b.js", "if (/exists/.test(line)) stop();\n"),
        (MESSAGE, "b.py", 're.search("we.recieved.all", out)\n'),
        (MESSAGE, "src/b.rs", 'assert_eq!(f(), Err("We recieved 3 files".into()));\n'),
        (MESSAGE, "b.js", 'assert.throws(f, new Error("We recieved 3 files"));\n'),
        (MESSAGE, "b.js", "if (/\\brecieved\\s/.test(line)) stop();\n"),
        (GRAMMAR, "a_test.go", 'cases := []c{{wantErr: "not exists"}}\n'),
        (MESSAGE, "a.test.js", "expect(f).toThrow(\n  /recieved/i,\n);\n"),
        (
            {"a.py": 'raise OSError("the stream has been "\n    "interupted by the peer")\n'},
            "tests/test_a.py",
            'raises(match="has been interupted")\n',
        ),
        (TITLE, "__snapshots__/a.test.js.snap", "exports[`Store can recieve a file 1`] = `a`;\n"),
        (MESSAGE, "run.sh", "python a.py | grep -q recieved\n"),
        (MESSAGE, "README.rst", ">>> run()\nWe recieved 3 files\n"),
        (MESSAGE, "app/migrations/0001_a.py", 'field(help_text="We recieved it")\n'),
        (GRAMMAR, "tests/test_a.py", 'self.assertRaisesRegex(OSError, "exists")\n'),
        (GRAMMAR, "tests/test_a.py", 'raises(match="not exists he")\n'),
        (GRAMMAR, "tests/test_a.py", 'assert "does not exists" in out\n'),
        ({"mail.txt": "You will recieve {what} soon.\n"}, "tests/a.py", 'assert "will recieve it" in mail\n'),
        (
            {"a.html": "<p>You will recieve <b>two</b> mails.</p>\n"},
            "tests/a.py",
            'assert "recieve two" in page\n',
        ),
        (MESSAGE, "po/de.po", 'msgid "We recieved {count} files"\nmsgstr "Dateien"\n'),
    ],
)
def test_a_message_that_is_quoted_is_left_with_the_place(repo, own, path, text):
    changed, [note] = fix(repo, own, {path: text})
    assert not changed
    assert note.startswith(f"did not fix {min(own)}:") and f"it is quoted at {path}:" in note


@pytest.mark.parametrize(
    ("own", "path", "text"),
    [
        (MESSAGE, "b.py", "# We recieved it.\n"),
        (MESSAGE, "b.py", 'print("We recieved it")\nrecieved = 1\n'),
        (MESSAGE, "tests/test_a.py", 'assert "nothing was recieved" in out\n'),
        (GRAMMAR, "b.py", 'found = row["exists"]\n'),
        (MESSAGE, "scripts/b.py", 'grumble("We recieved 3 files")\n'),
        (MESSAGE, "third_party/test_b.py", 'assert "We recieved 3 files" in out\n'),
        (SUPPORT, "deps/lib/FAQ", "What do the servers\nsupport? All that is in the list.\n"),
        (TITLE, "b.test.js", TITLE["a.test.js"]),
        (SUPPORT, "Makefile", "FLAGS = -I$(ROOT)/sources/support/include\n"),
        (SUPPORT, "tests/a.cc", 'LOG(FATAL) << "the dtype is not support";\n'),
        (MESSAGE, "README.md", "```\nWe recieved 3 files, but the cache is full\n```\n"),
        (SUPPORT, "tests/a.c", '#include "support.h"\n'),
        (SUPPORT, "tests/test_a.py", 'assert "the layout is not support" in out\n'),
        (COMMENT, "tests/test_a.py", f'assert "{SENTENCE}" in out\n'),
        (PARAGRAPH, "README.md", f"{SENTENCE}\n"),
    ],
)
def test_what_is_no_quotation_of_a_message_holds_nothing_back(repo, own, path, text):
    assert fix(repo, own, {path: text}, "--fix-prose") == (True, [])


def test_a_title_that_a_recording_is_named_after_is_left(repo):
    path = "tests/cassettes/can_recieve_a_file.yml"
    assert fix(repo, TITLE, {path: ""}) == (False, [f"did not fix a.test.js:1: {path} may be named after it"])


def test_a_file_whose_checksum_is_kept_is_left(repo):
    sums = {"SHA256SUMS": hashlib.sha256(COMMENT["a.c"].encode()).hexdigest()}
    assert fix(repo, COMMENT, sums) == (False, ["did not fix a.c:1: the file's checksum is in SHA256SUMS"])


@pytest.mark.parametrize(
    ("licence", "is_own"), [("Ours, 2021.\nAll of its terms.\n", True), ("Theirs.\n", False)]
)
def test_a_folder_with_another_licence_is_left(repo, licence, is_own):
    own = {"lib/ring/a.c": COMMENT["a.c"]}
    changed, notes = fix(repo, own, {"LICENSE": "Ours, 2020.\n", "lib/ring/LICENSE": licence})
    assert (changed, not notes) == (is_own, is_own)


@pytest.mark.parametrize("manual", ["docs", "doc/source"])
def test_a_manual_with_a_page_for_the_licence_is_the_project_s_own(repo, manual):
    others = {"LICENSE": "Ours.\n", f"{manual}/license.rst": ".. literalinclude:: ../LICENSE\n"}
    assert fix(repo, {f"{manual}/a.c": COMMENT["a.c"]}, others)[0]


def test_a_fix_that_is_held_back_is_not_offered_again(repo):
    repo.commit(MESSAGE | {"tests/a.out": "We recieved 3 files\n"})
    assert [one["fix"] for one in repo.findings("--fix", "a.py")] == ["unsafe"]


OPENED = """
import sys
from msglint.cli import run
sys.addaudithook(lambda event, about: event == "open" and "other" in str(about[0]) and print("opened"))
run()
"""


@pytest.mark.parametrize(
    ("text", "times"),
    [("max_lenght = 1\n", 0), ("# It is in the cahce.\n", 0), ("print('the cahce is full')\n", 1)],
)
def test_the_tree_is_read_once_and_only_for_a_message(repo, text, times):
    repo.commit({"a.py": text, "other.py": ""})
    assert repo.run(sys.executable, "-c", OPENED, "--fix", "a.py").stdout.count("opened") == times


@pytest.mark.parametrize(("folder_name", "licence"), [("vendor/ring", "Ours.\n"), ("ring", "Theirs.\n")])
@pytest.mark.parametrize("option", ["--fix", "--unsafe-fixes", "--review"])
@pytest.mark.parametrize("is_inside", [False, True])
def test_no_option_changes_a_vendored_file(repo, folder_name, licence, option, is_inside):
    repo.commit(
        {"LICENSE": "Ours.\n", f"{folder_name}/LICENSE": licence, f"{folder_name}/a.c": COMMENT["a.c"]}
    )
    said = repo.msglint(option, cwd=folder_name if is_inside else "", stdin="f\n").stderr
    assert "a.c:1: the file" in said and "vendored" in said
    assert repo.git("status", "--short") == ""


def test_a_name_that_a_vendored_file_has_stays(repo):
    repo.commit({"a.py": "max_lenght = 1\n", "vendor/b.py": "from a import max_lenght\n"})
    assert "it is also in vendor/b.py, which is vendored" in repo.msglint("--unsafe-fixes").stderr
    assert repo.git("status", "--short") == ""


def test_always_check_makes_a_folder_the_projects_own(repo):
    repo.commit({"external/a.c": COMMENT["a.c"]})
    assert [one["fix_with"] for one in repo.findings()] == [None]
    repo.write("msglint.toml", 'always-check = ["external/"]')
    assert repo.msglint("--unsafe-fixes").returncode == 1 and "separate" in repo.read("external/a.c")


SOURCE = {"src/a.py": 'def recieve_all():\n    raise OSError("we recieved no files")\n'}
ITS_TEST = 'recieve_all()\nassert "we recieved no files" in out\n'


def assert_that_nothing_changes(repo, quoted, named, cwd=""):
    assert quoted in repo.msglint("--fix", "src", cwd=cwd).stderr
    assert repo.read(f"{cwd}src/a.py") == SOURCE["src/a.py"]
    assert named in repo.msglint("--unsafe-fixes", cwd=cwd).stderr
    assert "recieve_all" in repo.read(f"{cwd}src/a.py")


def test_a_file_that_a_sparse_checkout_lacks_is_read_from_git(repo):
    repo.commit(SOURCE | {"tests/test_a.py": ITS_TEST})
    repo.git("sparse-checkout", "set", "src")
    assert_that_nothing_changes(repo, "at tests/test_a.py:2", "tests/test_a.py, which is not on disk")


def test_a_sparse_checkout_gets_the_fixes_that_nothing_quotes(repo):
    repo.commit(SOURCE | {"tests/test_a.py": "pass\n"})
    repo.git("sparse-checkout", "set", "src")
    repo.msglint("--fix")
    assert "we received" in repo.read("src/a.py")


def test_a_file_that_a_partial_clone_lacks_holds_messages_and_names_back(repo):
    repo.commit(SOURCE | {"tests/test_a.py": ITS_TEST, "src/b.c": COMMENT["a.c"]})
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.git("clone", "--quiet", "--filter=blob:none", "--sparse", repo.path.as_uri(), "../partial")
    repo.git("sparse-checkout", "set", "src", cwd="../partial")
    note = "tests/test_a.py cannot be read"
    assert_that_nothing_changes(repo, note, "did not rename `recieve_all`", cwd="../partial/")
    assert "separate" in repo.read("../partial/src/b.c")


@needs_permissions
@pytest.mark.parametrize(("is_staged", "note"), [(True, "tests/test_a.py:2"), (False, "cannot be read")])
def test_an_unreadable_file_is_no_empty_one(repo, is_staged, note):
    repo.commit(SOURCE | ({"tests/test_a.py": ITS_TEST} if is_staged else {}))
    repo.write("tests/test_a.py", ITS_TEST).chmod(0)
    assert_that_nothing_changes(repo, note, "did not rename `recieve_all`")


def test_a_file_with_a_working_tree_encoding_is_read_in_it(repo):
    repo.commit({".gitattributes": "*.out working-tree-encoding=UTF-16LE\n"})
    changed, notes = fix(repo, SOURCE, {"tests/a.out": ITS_TEST.encode("utf-16-le")})
    assert not changed and "tests/a.out:2" in notes[0]
