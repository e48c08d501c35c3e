"""Comments that switch checking off, and the report of those that nothing needs."""

import pytest

from msglint import check_text

BOTH = ["cahce", "lenght"]


def words(folder, source, name="a.py"):
    folder.write(name, source)
    return [text for _, _, text in folder.found(name)]


@pytest.mark.parametrize(
    ("comment", "left"),
    [
        ("msglint: ignore", []),
        ("MSGLINT:IGNORE", []),
        ("msglint:  \tignore", []),
        ("msglint: ignore -- the server spells it so", []),
        ("noqa: E501  # msglint: ignore  # type: ignore", []),
        ("msglint: disable-line", []),
        ("msglint: ignore[cahce]", ["lenght"]),
        ("msglint: ignore Cahce", ["lenght"]),
        ("msglint: ignore=cahce,lenght", []),
        ("msglint: ignore[max_lenght]", ["cahce"]),
        ("msglint: ignore[misspelling]", []),
        ("msglint: ignore[near-miss, agreement]", BOTH),
        ("msglint: ignored", BOTH),
        ("codespell:ignore", []),
        ("codespell:ignore cahce", ["lenght"]),
        ("cspell:disable-line", []),
        ("spellchecker:disable-line", []),
        ("spell-checker: disable-line as it is a name", []),
    ],
)
def test_a_comment_covers_its_own_line(folder, comment, left):
    source = f"cahce_size = max_lenght  # {comment}\nadress_book = 1\n"
    assert words(folder, source) == [*left, "adress"]


@pytest.mark.parametrize(
    "comment",
    [
        "msglint: ignore-next-line",
        "codespell:ignore-next-line",
        "cspell:disable-next-line",
        "spellchecker:ignore-next-line",
    ],
)
def test_a_comment_covers_the_next_line(folder, comment):
    assert words(folder, f"# {comment}\ncahce_size = 1\nmax_lenght = 2\n") == ["lenght"]


@pytest.mark.parametrize(
    ("off", "on", "left"),
    [
        ("msglint: off", "msglint: on", ["adress"]),
        ("msglint: off[cahce]", "msglint: on", ["lenght", "adress"]),
        ("msglint: off[cahce, adress]", "msglint: on[cahce]", ["lenght"]),
        ("msglint: off", "never on again", []),
        ("cspell:disable", "cspell:enable", ["adress"]),
        ("spellchecker:off", "spellchecker:on", ["adress"]),
    ],
)
def test_a_block_can_be_switched_off(folder, off, on, left):
    source = f"to_recieve = 0\n# {off}\ncahce_size = max_lenght\n# {on}\nadress_book = 1\n"
    assert words(folder, source) == ["recieve", *left]


@pytest.mark.parametrize(
    ("comment", "left"),
    [
        ("msglint: ignore-file", []),
        ("msglint: ignore-file[cahce]", ["lenght"]),
        ("cspell:ignore lenght", ["cahce"]),
    ],
)
def test_a_comment_anywhere_covers_the_file(folder, comment, left):
    assert words(folder, f"cahce_size = max_lenght\n# {comment}\n") == left


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.c", "int cahce_size;  /*msglint: ignore*/\n"),
        ("a.md", "<!--msglint: off-->\nFlush the cahce.\n"),
        ("a.md", "Flush the cahce. <!-- msglint: ignore cahce-->\n"),
        ("a.rst", ".. msglint: ignore-file\n\nFlush the cahce.\n"),
        ("a.unknown", "% msglint: off\nflush the cahce now\n"),
        ("a.py", "# open the the journal  # msglint: ignore[Repeated_Word]\n"),
        ("a.py", "# open the the journal  # msglint: ignore[the]\n"),
        ("a.c", 'log("the graph does not "\n    "contains an output");  // msglint: ignore\n'),
    ],
)
def test_any_kind_of_comment_will_do(folder, name, source):
    assert words(folder, source, name) == []
    assert words(folder, source.replace("msglint", "other"), name) != []


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("a.py", 'HELP = "msglint: ignore-file"'),
        ("a.py", "# see `msglint: off` in the manual"),
        ("a.md", "Write `msglint: off` there."),
        ("a.md", "```\n# msglint: ignore-file\n```"),
    ],
)
def test_a_directive_that_is_only_shown_leaves_the_file_checked(folder, name, shown):
    assert words(folder, f"{shown}\n\n# flush the cahce\n", name) == ["cahce"]


def test_an_old_comment_covers_a_new_line(repo):
    repo.commit({"a.py": "# msglint: off\n\n\n\n# msglint: on\n"})
    repo.stage({"a.py": "# msglint: off\n\n# the cahce\n\n\n# msglint: on\n# the lenght\n"})
    assert repo.found("--staged") == [("a.py", 7, "lenght")]


def test_unused_comments_are_reported_on_request(folder):
    folder.write(
        "a.py",
        "cahce_size = 1  # msglint: ignore\n"
        "size = 1  # msglint: ignore\n"
        "cahce_size = 1  # msglint: ignore[cahce, lenght]\n"
        "size = 1  # codespell:ignore\n"
        "# msglint: off\n"
        "# msglint: on\n"
        'HELP = "add msglint: ignore to the line"\n',
    )
    folder.write("b.md", "Add `msglint: ignore` to the line.\n")
    assert folder.found() == []
    assert [(one["path"], one["line"], one["message"]) for one in folder.findings("--report-unused")] == [
        ("a.py", 2, "nothing needs this comment; remove it"),
        ("a.py", 3, "nothing needs `lenght` in this comment; remove it"),
        ("a.py", 5, "nothing needs this comment; remove it"),
    ]


@pytest.fixture
def stale(repo):
    repo.stage(
        {
            "msglint.toml": '# Not "adress".\nexclude = ["adress"]\ndictionaries = ["words.txt"]\n'
            'allow = [\n  "cahce",  # or "adress"\n  "Adress",\n]\n'
            'allow-identifiers = ["maxLenght", "oldNmae"]\n',
            "words.txt": "recieve\nseperate  # gone\n",
            "src/a.py": "maxLenght = 1  # recieve the cahce\n",
            "src/b.py": "",
        }
    )
    return repo


def test_unused_words_are_reported_where_they_are_allowed(stale):
    expected = [("msglint.toml", 6, "Adress"), ("msglint.toml", 8, "oldNmae"), ("words.txt", 2, "seperate")]
    assert stale.found("--report-unused") == expected
    assert stale.found("--report-unused") == expected, "from the cache"


@pytest.mark.parametrize("part", ["--staged", "src/b.py", "src"])
def test_a_part_of_the_project_cannot_show_that_a_word_is_unused(stale, part):
    assert stale.found("--report-unused", part) == []


@pytest.mark.parametrize(
    ("comment", "left"),
    [
        ("cspell:words cahce, other", ["dimesion"]),
        ("cSpell:word cahce", ["dimesion"]),
        ("cspell:ignoreWords other;cahce", ["dimesion"]),
        ("cspell:ignore-words dimesion cahce", []),
        ("cspell:ignoreRegExp /the \\w+ and/g", ["dimesion"]),
        ("cspell:ignoreRegExp DIM\\w+", ["cahce"]),
        ("cspell:ignoreRegExp /(/", ["cahce", "dimesion"]),
        ("cspell:disable-next-line", []),
        ("msglint: ignore-next-line", ["cahce", "dimesion"]),
        ("codespell:words other", ["cahce", "dimesion"]),
    ],
)
def test_cspell_s_comments_above_a_blank_line(comment, left):
    source = f"/* {comment} */\n\n// Flush the cahce and the dimesion.\n"
    assert [finding.text for finding in check_text(source, "a.c")] == left
