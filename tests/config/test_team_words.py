"""The keys of a configuration that allow, ignore, correct or ban words, and say how a file is read."""

import pytest


@pytest.fixture
def check(folder):
    def run(configuration, source, name="a.py"):
        folder.write("msglint.toml", configuration)
        folder.write(name, source)
        return [(one["text"], *one["suggestions"]) for one in folder.findings()]

    return run


def test_an_allowed_word_passes_in_any_case_and_inside_names(check):
    source = "# Cahce the CAHCE's lenght\ncahce_size = readCahce()\n"
    assert check('allow = ["caHCE"]', source) == [("lenght", "length")]


def test_a_phrase_or_a_whole_name_can_be_allowed(check):
    source = 'max_lenght = min_lenght\nlog("could not open the the journal")\n'
    assert check('allow = ["The  the", "MAX_LENGHT"]', source) == [("lenght", "length")]


def test_an_allowed_identifier_must_match_exactly(check):
    source = "maxLenght = MaxLenght + maxLenghtOfName  # its lenght is known\n"
    found = check('allow-identifiers = ["maxLenght"]', source)
    assert [text for text, _ in found] == ["Lenght", "Lenght", "lenght"]


def test_ignore_patterns_see_lines_and_may_span_them(check):
    configuration = "ignore-patterns = ['^# raw:.*$', '(?s)BEGIN.*?END', 'z*']"
    source = "# raw: the cahce\r\n# BEGIN\r\n# the adress\r\n# END of its lenght\r\n"
    assert check(configuration, source) == [("lenght", "length")]


def test_corrections_keep_the_case_and_beat_the_dictionary(check):
    configuration = '[corrections]\ncolour = "color"\ncahce = ["cash", "catch"]'
    source = "# Colour the cahce, not the colours\nset_colour(TEXT_COLOUR, getColourName)\n"
    assert check(configuration, source) == [
        ("Colour", "Color"),
        ("cahce", "cash", "catch"),
        ("colour", "color"),
        ("COLOUR", "COLOR"),
        ("Colour", "Color"),
    ]


def test_a_correction_of_case_holds_in_prose_alone(check):
    source = "# on github or Github, not GitHub or GITHUB\ngithub_token = GithubClient(github)\n"
    assert check('corrections = { github = "GitHub" }', source) == [
        ("github", "GitHub"),
        ("Github", "GitHub"),
    ]


def test_a_correction_may_hold_the_word_that_it_corrects(check):
    configuration = 'corrections = { actions = "GitHub Actions", login = "login page" }'
    source = "Run actions from the Login page.\nGitHub Actions has a login too.\n"
    assert check(configuration, source, "a.md") == [("actions", "GitHub Actions"), ("login", "login page")]


def test_banned_words_and_phrases_are_found_whole_and_outside_addresses(check):
    source = (
        "# Whitelist it after a sanity check, as https://example.org/whitelist says, if whitelisted\n"
        'ipWhitelist = "first\\nwhitelist"\n'
    )
    assert check('banned = ["whitelist", "sanity  check"]', source) == [
        ("Whitelist",),
        ("sanity check",),
        ("Whitelist",),
        ("whitelist",),
    ]


def test_the_letter_of_an_escape_starts_no_word(check):
    assert check('banned = ["trace"]', 'print("the\\trace is over")\n') == []


def test_a_ban_that_is_switched_off_leaves_the_correction(check):
    configuration = 'ignore = ["banned-word"]\nbanned = ["colour", "red"]\n'
    assert check(configuration, "# a red colour\n") == []
    assert check(configuration + 'corrections = { colour = "color" }', "# a red colour\n") == [
        ("colour", "color")
    ]


def test_a_dictionary_allows_and_corrects_and_is_not_checked_itself(folder):
    folder.write("msglint.toml", 'dictionaries = ["ci/words.txt"]')
    folder.write(
        "ci/words.txt",
        "# Ours\ncahce\t# a product\nthe   the\ncolour -> color\nbuidl->build, bundle,\n"
        "gray->grey, it is right in America\n",
    )
    folder.write("a.md", "Give the the cahce a colour and buidl it gray.\n")
    assert [(one["text"], one["suggestions"], one["fix"]) for one in folder.findings()] == [
        ("colour", ["color"], "safe"),
        ("buidl", ["build", "bundle"], "unsafe"),
        ("gray", ["grey"], "unsafe"),
    ]


MESSAGE = 'fail("the graph does not contains an output");\n'


@pytest.mark.parametrize("files", ["zz", ".zz", "*.ZZ", "a.zz"])
def test_files_can_be_mapped_to_a_language(check, files):
    assert len(check(f'languages = {{ "{files}" = "C++" }}', MESSAGE, "a.zz")) == 1


def test_the_longest_ending_chooses_the_language(check):
    configuration = 'languages = { zz = "text" }\n'
    assert check(configuration, MESSAGE, "a.c.zz") == []
    override = '[[overrides]]\npaths = ["*"]\nlanguages = { ".c.zz" = "c" }'
    assert len(check(configuration + override, MESSAGE, "a.c.zz")) == 1


def test_grammar_can_be_checked_in_comments(check):
    source = "# the graph only support one output\n"
    assert check("", source) == []
    assert len(check('grammar-in = ["strings", "comments"]', source)) == 1


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("a.md", "Push it to the master\n", "branch now.\n"),
        ("a.md", "Push it to the Master\r\n", "  Branch now.\r\n"),
        ("a.c", "// Push it to the master\n", "// branch now.\n"),
        ("a.md", "> Push it to the master\n", "> branch now.\n"),
        ("a.c", 'puts("Push it to the master "\n', '     "branch now.");\n'),
        ("a.c", "/* Push it to the master\n", " * branch now. */\n"),
    ],
)
def test_a_banned_phrase_is_found_across_the_end_of_a_line(repo, name, first, second):
    repo.commit({"msglint.toml": 'banned = ["master branch", "master key"]\n', name: first})
    repo.stage({name: first + second})
    for mode in [], ["--staged"]:
        assert [(one["rule"], one["line"], one["end_line"]) for one in repo.findings(*mode)] == [
            ("banned-word", 1, 2)
        ]


def test_a_phrase_that_is_cut_twice_is_named_and_mended(repo):
    repo.commit({"msglint.toml": 'banned = { "man in the middle" = "attacker on the path" }\n'})
    repo.commit({"a.py": "# Beware of the man\n# in the\n"})
    repo.stage({"a.py": "# Beware of the man\n# in the\n# middle here.\n"})
    assert "`man in the middle` is banned" in repo.findings("--staged")[0]["message"]
    repo.msglint("--fix-prose")
    assert repo.read("a.py") == "# Beware of the attacker\n# on the\n# path here.\n"


@pytest.mark.parametrize("text", ["Ask the master\n\nBranch out.\n", "# Ask the master\nBranch out.\n"])
def test_two_paragraphs_make_no_banned_phrase(folder, text):
    folder.write("msglint.toml", 'banned = ["master branch"]\n')
    folder.write("a.md", text)
    assert folder.found() == []
