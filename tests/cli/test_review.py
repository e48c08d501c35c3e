"""`--review`, through a real terminal and through a pipe."""

import os
import select
import signal
import subprocess

import pytest

from tests.support import SCRIPTS, needs_terminal

FILES = {
    "a.py": '# Flush the cahce.\ncahce_size = 1\nlog("dims is empty")\n# The contant is here.\n',
    "b.py": "# Cahce it, and the cahce grows.\nfrom a import cahce_size\n# We recieve it. We recieve it.\n",
}


class Terminal:
    def __init__(self, folder, *arguments):
        import fcntl
        import pty
        import termios

        self.ours, self.theirs = pty.openpty()
        self.process = subprocess.Popen(
            [SCRIPTS / "msglint", "--review", *arguments],
            cwd=folder.path,
            env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"},
            stdin=self.theirs,
            stdout=self.theirs,
            stderr=self.theirs,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def read(self, until="save and quit"):
        text = b""
        while until.encode() not in text:
            assert select.select([self.ours], [], [], 30)[0], text
            text += os.read(self.ours, 65536)
        return text.decode()

    def press(self, keys, until="save and quit"):
        os.write(self.ours, keys.encode())
        return self.read(until)

    def end(self):
        import termios

        code = self.process.wait(60)
        assert termios.tcgetattr(self.theirs)[3] & termios.ECHO
        os.close(self.ours)
        os.close(self.theirs)
        return code


@pytest.fixture
def messy(repo):
    repo.commit(FILES)
    return repo


@needs_terminal
def test_each_key_does_its_job(messy):
    terminal = Terminal(messy)
    first = terminal.read()
    assert (
        "Question 1 of 4" in first
        and "cahce  4 places in 2 files" in first
        and "| # Flush the cahce." in first
    )
    assert "A fix renames `cahce_size` in every file." in first
    assert "4 of 8 findings done" in terminal.press("f")
    assert "place 1 of 2" in terminal.press("e")
    terminal.press("t", until="Write instead")
    terminal.press("get\n")
    assert "1 constant   2 content" in terminal.press("s")
    terminal.press("2")
    assert "All answered" in terminal.press("a")
    assert messy.git("status", "--short") == ""
    terminal.press("q", until="Found 1 problem")
    assert terminal.end() == 1
    assert (
        messy.read("a.py")
        == '# Flush the cache.\ncache_size = 1\nlog("dims is empty")\n# The content is here.\n'
    )
    assert (
        messy.read("b.py")
        == "# Cache it, and the cache grows.\nfrom a import cache_size\n# We get it. We recieve it.\n"
    )
    assert messy.read("msglint.toml") == 'allow = ["dims is"]\n'


@needs_terminal
def test_undo_and_stray_keys_change_nothing(messy):
    terminal = Terminal(messy)
    terminal.read()
    terminal.press("a")
    assert "Took back this answer: Allowed `cahce`." in terminal.press("u")
    terminal.press("e")
    terminal.press("f")
    terminal.press("u")
    assert "4 places" in terminal.press("u")
    assert "There is no answer to undo" in terminal.press("u")
    assert "Question 1 of 4" in terminal.press("\x1b[A")
    terminal.press("q", until="Found 8 problems")
    assert (terminal.end(), messy.git("status", "--short")) == (1, "")


@needs_terminal
@pytest.mark.parametrize("ending", ["Ctrl-C", "SIGTERM", "SIGHUP"])
def test_an_interrupt_keeps_the_answers(messy, ending):
    terminal = Terminal(messy)
    terminal.read()
    terminal.press("f")
    if ending == "Ctrl-C":
        os.write(terminal.ours, b"\x03")
    else:
        terminal.process.send_signal(getattr(signal, ending))
    assert "\x1b[?1049l" in terminal.read("Made 5 fixes")
    assert terminal.end() == 130
    assert messy.read("b.py") == FILES["b.py"].replace("ahce", "ache")


@pytest.mark.parametrize("answers", ["f\nt take\ns\n2\n", "\ufeffF\r\n\r\nt\r\ntake\r\ns\r\n2\r\nq\r\n"])
def test_without_a_terminal_it_reads_one_answer_a_line(messy, answers):
    assert messy.msglint("--review", stdin=answers).returncode == 1
    assert messy.found() == [("a.py", 4, "contant")]
    assert "\"'dims' is empty\"" in messy.read("a.py") and "We take it. We take it." in messy.read("b.py")


def test_a_typed_repair_takes_the_shape_of_each_place(folder):
    folder.write("a.py", "# Cahce it.\nMAX_CAHCE = myCahceSize = 1\nlog('the cahce is full')\n")
    folder.msglint("--review", stdin="t peer's store\n")
    assert (
        folder.read("a.py")
        == "# Peer's store it.\nMAX_PEERS_STORE = myPeersStoreSize = 1\nlog('the peer\\'s store is full')\n"
    )


def test_a_phrase_across_lines_is_mended(folder):
    folder.write("a.c", 'f() { log("the graph does not "\r\n  "contains a node"); }\r\n')
    folder.msglint("--review", stdin="f\n")
    assert folder.read("a.c") == 'f() { log("the graph does not "\r\n  "contain a node"); }\r\n'


def test_only_staged_lines_are_asked_about(messy):
    messy.stage({"a.py": FILES["a.py"] + "# One more cahce.\n"})
    messy.write("a.py", "# An unstaged cahce.\n" + messy.read("a.py"))
    assert "1 place" in messy.msglint("--review", "--staged", stdin="f\n").stderr
    assert messy.read("a.py") == f"# An unstaged cahce.\n{FILES['a.py']}# One more cache.\n"


def test_a_name_that_must_stay_is_announced(folder):
    folder.write("a.py", "import lib\nlib.recieve_all()\n")
    said = folder.msglint("--review", stdin="f\n").stderr
    assert "`recieve_all` will stay: the tree has no definition of it" in said
    assert "You can allow the text, or skip it." in said
    assert folder.read("a.py") == "import lib\nlib.recieve_all()\n"
    assert folder.msglint("--review", stdin="n\n").returncode == 0
    assert folder.read("msglint.toml") == 'allow-identifiers = ["recieve_all"]\n'


def test_a_users_text_stays_text_and_a_clean_tree_asks_nothing(folder):
    assert (folder.msglint("--review").returncode, folder.msglint("--review").stderr) == (0, "")
    folder.write("a.md", "::error \x1b[2J ##[group] the cahce\n")
    said = folder.msglint("--review").stderr
    assert "\x1b" not in said and "##[" not in said
    assert not any(line.lstrip().startswith("::") for line in said.splitlines())


@pytest.mark.parametrize("other", ["--fix", "--diff", "--fix-prose", "-", "--write-baseline"])
def test_options_that_contradict_it_are_refused(folder, other):
    done = folder.msglint("--review", other)
    assert done.returncode == 2 and "see `msglint --help`" in done.stderr


def test_the_name_of_a_file_can_only_be_allowed(folder):
    folder.write("my_cahce.py", "")
    done = folder.msglint("--review", stdin="f\na\n")
    assert done.returncode == 0 and "Nothing was changed" in done.stderr and "f fix" not in done.stderr


WITH_DATA = {
    "a.py": "# It was sucessful.\n" * 9
    + 'print("it was sucessful here")\nif error == "not sucessful at all":\n    pass\n',
    "b.py": 'report = {"sucessful runs": 1}\n',
}


def test_fixing_all_leaves_data_and_says_so(repo):
    repo.commit(WITH_DATA)
    said = repo.msglint("--review", stdin="f\n").stderr
    assert all(f"({kind})" in said for kind in ("prose", "message", "data"))
    assert "`f` leaves 2 places" in said and "did not fix a.py:11, b.py:1: it is data" in said
    assert repo.found() == [("a.py", 11, "sucessful"), ("b.py", 1, "sucessful")]


def test_each_place_of_data_comes_with_a_warning_and_can_be_changed(repo):
    repo.commit({"b.py": WITH_DATA["b.py"] * 2})
    said = repo.msglint("--review", stdin="e\nf\n").stderr
    assert "Take care: it is data" in said
    assert repo.found() == [("b.py", 2, "sucessful")]


def test_one_key_mends_all_places_after_the_screen_says_what_held_them_back(repo):
    test = "tests/" + "deep/" * 30 + "test_a.py"
    repo.commit(WITH_DATA | {test: 'assert "it was sucessful here" in out\n'})
    said = repo.msglint("--review", stdin="o\n").stderr
    assert (
        "`f` leaves 1 place: it is quoted at" in said and f"{test}:1." in said and "o fix those too" in said
    )
    assert repo.found() == []


def test_going_through_each_place_can_end_with_all_the_rest(repo):
    repo.commit({"a.py": "# It was sucessful.\n" * 9})
    said = repo.msglint("--review", stdin="e\ns\nr\nu\ns\nr\nf\n").stderr
    assert "8 places" in said and "7 places" in said
    assert repo.found() == [("a.py", 1, "sucessful"), ("a.py", 2, "sucessful")]


def test_texts_that_share_a_repair_share_a_question(repo):
    repo.commit(
        {"a.py": "# We recieve it as a empty list.\n# We recieve it as a error.\n# We receieve it.\n"}
    )
    said = repo.msglint("--review", stdin="e\nf\na\nf\n").stderr
    assert "Question 1 of 2" in said and "recieve, receieve  3 places" in said and "(text 2 of 2)" in said
    assert (
        repo.read("a.py")
        == "# We receive it as an empty list.\n# We receive it as an error.\n# We receieve it.\n"
    )
    assert repo.read("msglint.toml") == 'allow = ["receieve"]\n'


def test_answers_about_the_same_words_all_count_and_links_follow(repo):
    repo.commit({"a.md": "# Instalation\n\nSee [it](#instalation), and make a enviroment.\n"})
    repo.msglint("--review", stdin="f\nf\nf\n")
    assert repo.read("a.md") == "# Installation\n\nSee [it](#installation), and make an environment.\n"


def test_what_is_refused_is_not_called_fixed(folder):
    folder.write("a.py", "max_lenght = max_legnth = 1\n")
    said = folder.msglint("--review", stdin="f\n").stderr
    assert "Fixed `" not in said and "would become `max_length` too" in said
    assert "max_length" not in folder.read("a.py")


def test_one_slip_of_grammar_is_one_question_whatever_its_subject(folder):
    folder.write("a.py", 'log("the Cache does not exists")\nlog("a journal does not exists")\n')
    assert "Question 1 of 1" in folder.msglint("--review", stdin="f\n").stderr
    assert folder.found() == []


@needs_terminal
def test_closing_the_terminal_loses_no_answer(messy):
    terminal = Terminal(messy)
    terminal.read()
    terminal.press("f")
    terminal.press("a")
    os.close(terminal.theirs)
    os.close(terminal.ours)
    terminal.process.wait(60)
    assert messy.read("b.py") == FILES["b.py"].replace("ahce", "ache")
    assert messy.read("msglint.toml") == 'allow = ["recieve"]\n'


@needs_terminal
def test_a_file_that_is_edited_meanwhile_costs_no_other_its_fixes(messy):
    messy.commit({"c.md": "Empty the cahce.\n"})
    terminal = Terminal(messy)
    terminal.read()
    terminal.press("f")
    messy.write("c.md", "Empty the cahce now.\n")
    terminal.press("q", until="changed while")
    assert terminal.end() == 2
    assert messy.read("b.py") == FILES["b.py"].replace("ahce", "ache")
    assert messy.read("c.md") == "Empty the cahce now.\n"


def test_a_sentence_in_a_variable_is_fixed_unless_it_is_quoted(repo):
    repo.commit(
        {"a.py": 'one = "the cahce is full"\ntwo = "no cahce at all"\nassert two == "no cahce at all"\n'}
    )
    repo.msglint("--review", stdin="f\n")
    assert repo.found() == [("a.py", 2, "cahce"), ("a.py", 3, "cahce")]


def test_a_name_in_a_compared_string_is_data(repo):
    repo.commit({"a.py": 'if error == "code:recieve_failed":\n    pass\n'})
    assert "is a key or other data at a.py:1" in repo.msglint("--review", stdin="f\n").stderr
    assert repo.git("status", "--short") == ""


def test_a_refused_repair_is_not_offered_afterwards(folder):
    folder.write("a.py", "import lib\nlib.recieve_all()\n")
    assert "--unsafe-fixes" not in folder.msglint("--review", stdin="f\n").stderr


@needs_terminal
def test_a_file_that_is_added_meanwhile_stops_a_rename_of_its_names(messy):
    terminal = Terminal(messy)
    terminal.read()
    terminal.press("f")
    messy.write("c.py", "from a import cahce_size\n")
    assert "it is also in c.py" in terminal.press("q", until="Found")
    terminal.end()
    assert "cahce_size" in messy.read("a.py")


def test_an_article_follows_a_typed_repair(folder):
    folder.write("a.md", "It is a cahce of names.\n")
    folder.msglint("--review", stdin="t index\n")
    assert folder.read("a.md") == "It is an index of names.\n"
