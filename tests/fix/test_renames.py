"""A name changes in every file or in none."""

import sys

import pytest

from tests.support import needs_links

DEFINED = {"a.h": "int recieve_all(int size);\n", "src/a.c": "int f() { return recieve_all(1); }\n"}
UNDEFINED = "the tree has no definition of it"


def renamed(repo, files, *arguments, **options):
    """The files afterwards, and what msglint said."""
    repo.commit(files)
    said = repo.msglint("--unsafe-fixes", *arguments, **options).stderr
    return {name: repo.read(name) for name in files}, said


@pytest.mark.parametrize(
    "files",
    [
        DEFINED
        | {"README.md": "Call `recieve_all` first.\n", "b.c": 'log("x\\nrecieve_all"); // msglint: ignore\n'},
        {"a.py": "def recieve_all():\n    pass\n", "b.py": "from a import recieve_all\n\nrecieve_all()\n"},
        {"a.go": "type T struct {\n\tRecieveSize int\n}\n", "b.go": "var x = T{RecieveSize: 1}\n"},
        {"a.h": "enum Mode {\n  SEND,\n  RECIEVE_ALL,\n};\n", "b.c": "f(RECIEVE_ALL);\n"},
        {"a.c": "struct { int a; } recieve_all;\n"},
        {"a.c": "int receive_all;\n// recieve_all = 1;\n"},
        {"a.py": "recieved = 1\n", "b.py": "received = 2\n"},
        {"a.py": 'recieve_id = 1\nget(f"https://example.org/{recieve_id}/all")\n'},
        {"a.js": "const recieveId = 1;\nget(`https://example.org/a?b=${recieveId}`);\n"},
        {"a.sh": 'recieve_id=1\ncurl "https://example.org/$recieve_id"\n'},
    ],
)
def test_a_name_that_the_tree_defines_changes_everywhere(repo, files):
    mended = {
        name: text.replace("ecieve", "eceive").replace("ECIEVE", "ECEIVE") for name, text in files.items()
    }
    assert renamed(repo, files)[0] == mended


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (DEFINED | {"msglint.toml": 'exclude = ["src/"]'}, "it is also in src/a.c, which is excluded"),
        (DEFINED | {"a.pb.go": "recieve_all()"}, "it is also in a.pb.go, which is skipped (generated)"),
        (DEFINED | {"lib.a": "\0\0\0\0\1recieve_all\0"}, "it is also in lib.a, which is skipped (binary)"),
        (DEFINED | {"b.c": "int receive_all(void) { return 0; }"}, "`receive_all` is defined in b.c"),
        (DEFINED | {"recieve_all.c": ""}, "it is in the path recieve_all.c"),
        ({"a.c": "int max_lenght;\n", "b.c": "int max_legnth;\n"}, "would become `max_length` too"),
        (
            {"a.py": "max_lenght = 1\n", "b.py": "from a import *\n\nmax_length = 2\n"},
            "`max_length` is in use in b.py",
        ),
        (
            {"A.java": "class A { int maxLenght; int maxLength; int getMaxLenght() { return 1; } }\n"},
            "it goes with `maxLenght`, which stays",
        ),
        ({"a.pl": 'my @adress = (1);\nprint "https://example.org/@adress/a";\n'}, "in an address at a.pl:2"),
        ({"a.py": 'adress = 1\nget("https://example.org/?adress=1")\n'}, "in an address at a.py:2"),
        (
            {
                "a.py": "def recieve_it():\n    pass\n",
                "b.py": "def receive_it():\n    pass\n",
                "c.py": "from b import *\nfrom a import recieve_it\n",
            },
            "`receive_it` is in use in b.py",
        ),
        ({"a.sh": "adress=1\n. ./b.sh\n", "b.sh": "f() {\n  address=2\n}\n"}, "`address` is defined in b.sh"),
        ({"a.py": "backend = 1\nbeckend = 2\n"}, "`backend` is in use in a.py"),
        ({"a.py": "from lib import recieve_all\n\nrecieve_all()\n"}, UNDEFINED),
        ({"a.py": "lib.open(\n    recieve_size=1,\n)\n"}, UNDEFINED),
        ({"a.js": 'const { getLenght } = require("lib");\n'}, UNDEFINED),
        ({"a.js": 'const o = { adress: 1 };\nshow(o["adress"]);\n'}, UNDEFINED),
        ({"a.go": "var c = lib.Config{\n\tMaxAdress: 1,\n}\n"}, UNDEFINED),
        ({"a.cc": "struct A : lib::B { void OnRecieve() override; };\nvoid A::OnRecieve() {}\n"}, UNDEFINED),
        ({"a.cc": 'extern "C" int lib_adress(int);\n'}, UNDEFINED),
        ({"a.py": "class A(lib.B):\n    def on_recieve(self):\n        super().on_recieve()\n"}, UNDEFINED),
        ({"a.c": "int get_lenght() { return 1; }\nint y = GET(lenght);\n"}, "a macro may make it from"),
        ({"a.py": 'def f(adress):\n    f(**{"adress": 1})\n', "a_pb2.py": "f(adress=1)"}, "a_pb2.py"),
        ({"a.c": "f(1,\n  LIB_RECIEVE,\n  a * LIB_RECIEVE);\n"}, UNDEFINED),
        ({"A.java": "class A {\n  @Override\n  void onRecieve() {}\n}\n"}, UNDEFINED),
        (
            {"a.proto": "message M { int32 recieve_size = 1; }\n", "a.cc": "m.set_recieve_size(1);\n"},
            "`set_recieve_size` may be made from it",
        ),
        (
            {"a.proto": "message M { int32 recieve_size = 1; }\n", "a.pb.go": "RecieveSize int32\n"},
            "`RecieveSize` may be made from it, and it is also in a.pb.go",
        ),
    ],
)
def test_otherwise_it_stays_with_the_reason(repo, files, reason):
    after, said = renamed(repo, files)
    assert after == files and "did not rename" in said and reason in said


@pytest.mark.parametrize(("arguments", "cwd"), [(["a.h"], ""), ([], "src")])
def test_a_run_over_part_of_the_tree_renames_nothing_that_is_also_outside(repo, arguments, cwd):
    after, said = renamed(repo, DEFINED, *arguments, cwd=cwd)
    assert after == DEFINED and "which this run does not check" in said


def test_a_name_in_a_doctest_stays_a_name(repo):
    source = "/// ```\n/// let inbetween = 1;\n/// ```\nfn f() {}\n"
    assert renamed(repo, {"a.rs": source})[0] == {"a.rs": source.replace("inbetween", "in_between")}


def test_the_preview_covers_every_file(repo):
    repo.commit(DEFINED)
    patch = repo.msglint("--unsafe-fixes", "--diff").stdout
    assert repo.git("status", "--short") == ""
    repo.git("apply", stdin=patch)
    assert repo.found() == []


@needs_links
def test_if_one_file_cannot_be_written_none_is(repo, tmp_path):
    repo.commit(DEFINED)
    (repo.path / "src").rename(tmp_path / "outside")
    (repo.path / "src").symlink_to(tmp_path / "outside")
    assert repo.msglint("--unsafe-fixes").returncode == 2
    assert {name: repo.read(name) for name in DEFINED} == DEFINED


def test_a_right_word_that_starts_like_the_wrong_one_is_no_obstacle(repo):
    files = {"a.c": "int get_previou;\n", "b.c": "int x = lib.get_previous_size;\n"}
    assert renamed(repo, files)[0]["a.c"] == "int get_previous;\n"


def test_a_name_that_was_refused_is_not_offered_again(repo):
    repo.commit({"a.py": "import lib\n\nlib.recieve_all()\n"})
    assert [one["fix"] for one in repo.findings("--unsafe-fixes")] == [None]


COUNTED = """
import cProfile, sys
from msglint.cli import main
profile = cProfile.Profile()
profile.runcall(main, ["--unsafe-fixes", "--no-cache", "--jobs", "1"])
print(sum(entry.callcount for entry in profile.getstats()))
"""


def test_work_grows_no_faster_than_the_names_and_files(repo):
    def calls(count):
        for number in range(count):
            repo.write(f"a{number}.c", f"int recieve_{number};\n")
        repo.write("all.c", "".join(f"f(recieve_{number});\n" for number in range(count)))
        counted = int(repo.run(sys.executable, "-c", COUNTED).stdout)
        assert "recieve" not in repo.read("all.c")
        return counted

    calls(1)  # It stores the patterns.
    small, medium, large = calls(100), calls(200), calls(400)
    assert large - medium < 2.2 * (medium - small)
