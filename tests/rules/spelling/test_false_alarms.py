"""What any reader would find, and what only looks wrong."""

import pytest

from msglint import check_text


def texts(text, name):
    return [one.text for one in check_text(text, name)]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("adminstrater", "administrator"),
        ("rediculus", "ridiculous"),
        ("documantaiton", "documentation"),
        ("carelesness", "carelessness"),
        ("eyegalsses", "eyeglasses"),
    ],
)
def test_a_word_that_sounds_like_another_is_found_in_a_sentence_only(word, meant):
    [finding] = check_text(f"# We talk about the {word} of it all.\n", "a.py")
    assert finding.suggestions[0] == meant


def test_a_name_is_not_judged_by_its_sound():
    assert texts("int get_rediculus;\n", "a.c") == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("NEWS.md", "Thanks to @teh-wizzard and [@wierd](https://example.org) for the report.\n"),
        ("a.c", "// TODO(adress): ask @recieve about it\n"),
        ("a.xaml", '<MenuItem Header="Close the curren_t file"/>\n'),
        ("a.cs", 'menu.Add("Connectio_n settings");\n'),
        ("a.md", "The title is cut to Open the curren... in the list.\n"),
        ("a.py", 'OLD_NAMES = {"treshold": "threshold"}\n'),
        ("tests/test_a.py", 'run("lenght")\nassert "did you mean" in out\n'),
        ("entities.ent", '<!ENTITY becaus "&#x02235;" >\n'),
        ("a.py", "# We call getprotobyname and then strptime in the loop.\n"),
        ("a.py", "# The behaviour is behavior, as the behavior of behavior says.\n"),
        ("a.1", "It will skip \\fIinstalling\\fR the gems.\n"),
        ("docs/it-IT/a.md", "Tempo per i file (in millisecondi).\n"),
        ("NEWS.md", "Rename `is_ambigious` -> `is_ambiguous`.\n"),
        ("tests/a.js", 'find({ query: "optimiz" });\n'),
        ("a.c", "f(); // a unchanged\n"),
        ("a.md", "Log in as you would using a browser.\n"),
        ("a.py", 'style = "not blink"\n'),
        ("a.c", "// We override it, override that and override more, if the user overrode the host.\n"),
        ("a.md", "It is no longer the one that says who's holding the lock.\n"),
        ("a.js", "// It is the address of the page , which is never empty.\n"),
        ("a.js", 'open("/doesnt/matter"); get("doesnt-exist");\n'),
        ("a.md", "They see me scrollin' all day.\n"),
        ("a.md", "See [the options](#the-programs-adress-list) below.\n"),
        ("NEWS.md", "The filter works again. Thanks to trncate.\n"),
        ("a.md", "It is all the rage, and we are already exiting the loop, so we drop in in time.\n"),
        ("Cargo.toml", '[workspace.metadata.typos.default.extend-words]\nadress = "adress"\n'),
        ("a.py", "mb_trackid = cmd_deleteid(1)\n"),
        ("NEWS.rst", "The misspelled option ``warning_treshold`` is gone.\n"),
        ("a.java", "// See the tables by Recieve, F. W. J., and others.\n"),
        ("a.py", 'log("the load(s) already exist")\n'),
    ],
)
def test_what_only_looks_wrong_is_left(name, text):
    assert texts(text, name) == []


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.java", "/** @retrun the size */\n", ["retrun"]),
        ("a.java", "/** Counts them. @retrun the size */\n", ["retrun"]),
        ("a.py", "raise E('it is still runnin')\n", ["runnin"]),
        ("a.py", 'raise E("the path doesnt exist")\n', ["doesnt"]),
        ("a.md", "See [the list](#list) and the adress.\n", ["adress"]),
        ("a.py", "# The value was returnid by the call.\n", ["returnid"]),
        ("tests/a.org", "This tests how it handles a bad respons\n", ["respons"]),
        ("en.json", '{"message": "faild"}\n', ["faild"]),
        ("docs/it-IT/a.md", "We have not yet put the cahce in the list.\n", ["cahce"]),
        ("a.csv", "name,adress\n", ["adress"]),
        ("a.py", 'x = {"lenght": row["length"]}\n', ["lenght"]),
        ("tests/test_a.py", 'assert state == UNKNOWN\nlenght = row["adress"]\n', ["lenght", "adress"]),
        ("a.py", 'raise E("there is a file that is not support")\n', ["is not support"]),
        ("tests/test_a.py", "# It has no lenght at all.\n", ["lenght"]),
        ("a.py", "# teh recieve seperate definately\n", ["teh", "recieve", "seperate", "definately"]),
        ("a.py", "# the cahce \xe9 cahce\n", ["cahce", "cahce"]),
    ],
)
def test_those_guards_hide_no_real_slip(name, text, expected):
    assert texts(text, name) == expected


def test_a_tiny_file_in_a_folder_of_two_letters_is_checked(folder):
    folder.write("io/a.md", "Empty the cahce.\n")
    assert folder.found() == [("io/a.md", 1, "cahce")]


PROSE = "This returns a empty list. It will be remove soon. The files is missing.\n"


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("", ["a empty", "be remove"]),
        ('grammar-in = ["strings"]', []),
        ('grammar-in = ["comments", "documents"]', ["a empty", "be remove", "files is"]),
    ],
)
@pytest.mark.parametrize(("name", "mark"), [("a.md", ""), ("a.py", "# ")])
def test_only_sure_grammar_runs_in_prose_unless_the_project_chooses(folder, setting, expected, name, mark):
    folder.write("msglint.toml", setting)
    folder.write(name, mark + PROSE)
    assert [text for _, _, text in folder.found()] == expected


def test_edited_prose_is_left_alone_on_request_too(folder):
    folder.write("msglint.toml", 'grammar-in = ["documents"]')
    sentences = [
        "> If you like one style, you can\n> use a formatter.",
        "Not only has the tool made it shorter, but it is faster.",
        "The `Ok` case and the `Err` case are handled.",
        "If we moved the file, we\u2019d need to update the path.",
        "The purpose of these `Result` types is to tell of errors.",
        "Some people from the\nPython community have written guides.",
    ]
    folder.write("a.md", "\n\n".join(sentences))
    assert folder.found() == []


STRANGE = "# Then we zorblify the frobwidgets in a cahce.\nfrobwidget_count = quuxify(1)\n"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], ["cahce"]),
        (["--select", "all"], ["cahce"]),
        (["--select", "all,unknown-word"], ["zorblify", "cahce"]),
        (["--extend-select", "unknown-word"], ["zorblify", "cahce"]),
    ],
)
def test_unknown_words_are_shown_only_on_request(folder, arguments, expected):
    folder.write("a.py", STRANGE)
    assert [text for _, _, text in folder.found(*arguments)] == expected


def test_an_unknown_word_can_be_allowed_and_is_never_fixed(folder):
    folder.write("a.py", STRANGE)
    folder.write("msglint.toml", 'extend-select = ["unknown-word"]\n')
    assert [(one["rule"], one["fix"]) for one in folder.findings("--unsafe-fixes")] == [
        ("unknown-word", None)
    ]
    folder.msglint("allow", "zorblify")
    assert folder.found() == []


def test_a_decorated_unknown_word_is_shown_and_ignoring_all_covers_it(folder):
    folder.write("a.md", "We use the **florbish** and the [wibblet](a.md) here.\n")
    assert [text for _, _, text in folder.found("--select", "unknown-word")] == ["florbish", "wibblet"]
    assert folder.found("--select", "unknown-word", "--ignore", "all") == []


@pytest.mark.parametrize("text", ["The trash can needs emptying.\n", "Free will exists.\n"])
def test_a_modal_that_may_be_a_noun_is_no_safe_fix(text):
    assert "safe" not in [one.fix for one in check_text(text, "a.md")]


def test_the_lists_of_the_check_spelling_action_are_skipped(folder):
    folder.write(".github/actions/spelling/expect.txt", "occurences\n")
    folder.write(".github/actions/spelling/line_forbidden.patterns", "# s.b. receive\nrecieve\n")
    folder.write(".github/actions/build/README.md", "We recieve it.\n")
    folder.write("src/actions/spells/a.md", "We recieve it.\n")
    assert [path for path, _, _ in folder.found()] == [
        ".github/actions/build/README.md",
        "src/actions/spells/a.md",
    ]
