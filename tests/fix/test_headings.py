"""A heading changes with the links to it, or stays."""

import pytest

HEADING = "# Guide\n\n## 2. Instalation steps\n\nText.\n"


def fix(repo, files, *arguments):
    repo.commit(files)
    return repo.msglint(*arguments or ["--fix-prose"]).stderr


@pytest.mark.parametrize("option", ["--fix-prose", "--unsafe-fixes"])
@pytest.mark.parametrize(
    ("path", "link"),
    [
        ("README.md", "See [it](docs/guide.md#2-instalation-steps).\n"),
        ("docs/toc.md", "- [2. Instalation steps](guide.md#2-instalation-steps)\n"),
        ("docs/a.md", "See [it](../guide/#2-instalation-steps).\n"),
        ("docs/a.html", '<a href="guide.html#2-instalation-steps">it</a>\n'),
        ("src/a.py", "# See docs/guide.md#2-instalation-steps for more.\n"),
    ],
)
def test_a_link_in_another_file_changes_too(repo, option, path, link):
    fix(repo, {"docs/guide.md": HEADING, path: link}, option)
    assert repo.read("docs/guide.md") == HEADING.replace("nstalation", "nstallation")
    assert repo.read(path) == link.replace("nstalation", "nstallation")


def test_plain_fix_leaves_a_heading(repo):
    fix(repo, {"a.md": HEADING}, "--fix")
    assert [one["fix_with"] for one in repo.findings()] == ["--fix-prose"]


def test_a_link_to_the_same_heading_in_another_file_stays(repo):
    link = "See [it](b.md#2-instalation-steps).\n"
    fix(repo, {"a.md": HEADING + link, "b.md": HEADING}, "--fix-prose", "a.md")
    assert repo.read("a.md") == HEADING.replace("nstalation", "nstallation") + link


@pytest.mark.parametrize(
    ("others", "paths", "reason"),
    [
        (
            {"b.md": "[it](a.md#2-instalation-steps)\n"},
            ["a.md"],
            "b.md:1, in a file that this run does not check",
        ),
        ({"b.md": "[it](https://example.org/x#2-instalation-steps)\n"}, [], "b.md:1 may be a link"),
        ({"b.rst": "See :ref:`a:Instalation steps`.\n"}, [], "b.rst:1 may be a link"),
    ],
)
def test_it_stays_if_a_link_cannot_follow(repo, others, paths, reason):
    assert reason in fix(repo, {"a.md": HEADING} | others, "--fix-prose", *paths)
    assert repo.git("status", "--short") == ""


def test_a_link_to_an_id_of_its_own_stays(repo):
    fix(
        repo,
        {
            "a.md": "## Instalation {#setup}\n\n[it](#setup)\n",
            "b.md": '<a id="adress"></a>\n# Adress\n[it](#adress)\n',
        },
    )
    assert repo.read("a.md") == "## Installation {#setup}\n\n[it](#setup)\n"
    assert "# Adress\n[it](#adress)" in repo.read("b.md")


def test_a_phrase_changes_in_the_anchor_too(repo):
    fix(repo, {"a.md": "## Make a empty list\n\nSee [it](#make-a-empty-list).\n"})
    assert repo.read("a.md") == "## Make an empty list\n\nSee [it](#make-an-empty-list).\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_rules_and_references_keep_up_with_a_title(repo, line_end):
    title = "Adress and occurences"
    fix(repo, {"a.rst": line_end.join(["=" * 21, title, "=" * 21, "", f"See `{title}`_.", ""])})
    title = "Address and occurrences"
    assert repo.read("a.rst").split(line_end) == ["=" * 23, title, "=" * 23, "", f"See `{title}`_.", ""]


def test_a_name_in_a_heading_takes_its_links_and_its_rule_along(repo):
    files = {
        "a.py": "def recieveAll(max_lengt):\n    pass\n",
        "a.md": "## `recieveAll`\n\nSee [it](#recieveall).\n",
        "b.rst": "``max_lengt``\n-------------\n",
    }
    fix(repo, files, "--unsafe-fixes")
    assert repo.read("a.md") == "## `receiveAll`\n\nSee [it](#receiveall).\n"
    assert repo.read("b.rst") == "``max_length``\n--------------\n"


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("Seperate files ![badge](x.png)", "seperate-files"),
        ("Seperate files and [links][ref]", "seperate-files-and-links"),
        ("Use `Vec<T>` and seperate it", "use-vect-and-seperate-it"),
        ("How to seperate the caf\xe9 data", "how-to-seperate-the-caf%C3%A9-data"),
        ("Seperate it and the seperate list", "seperate-it-and-the-seperate-list"),
    ],
)
def test_an_anchor_is_known_whatever_markup_it_leaves_out(repo, heading, anchor):
    text = f"## {heading}\n\nSee [it](#{anchor}), and not [this](#seperate).\n"
    fix(repo, {"a.md": text})
    assert repo.read("a.md") == text.replace("eperate", "eparate").replace("(#separate)", "(#seperate)")
