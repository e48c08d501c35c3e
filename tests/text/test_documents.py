"""The role of each span of a text, and which documents are prose."""

import pytest

from msglint import check_text
from msglint.check.engine import read
from msglint.text.skips import reason_by_content
from msglint.text.source import SourceFile

FILLER = "One more line of it.\n\n" * 360
# The place in question is the word after the §.
ROLES = {
    "prose": [
        ("CHANGELOG.old", "* Add the §rest.\n"),
        ("a.rb", "# :limit :: The most to take of the §rest\n"),
        ("a.md", "1. One.\n\n    The §rest of it.\n"),
        ("a.md", "- One.\n  - Two.\n\n    The §rest of it.\n"),
        ("a.md", "- One.\n\n\tThe §rest of it.\n"),
        ("a.md", "- One.\n\n    ```\n    f()\n    ```\n\n    The §rest of it.\n"),
        ("a.md", "- One.\n\n    ```\n    - f\n    ```\n\n    The §rest of it.\n"),
        ("a.md", "- One.\n\n    ```\n    f()\n\n- The §rest of it.\n"),
        ("a.md", "!!! note\n\n    The §rest of it.\n"),
        ("a.qmd", "```{r}\nplot(x)\n```\n\nThe §rest of it.\n"),
        ("a.Rmd", "The §rest of it.\n"),
        ("a.typ", "#set page(width: 2cm)\nThe #emph[§rest] of it, at https://example.org too.\n"),
        ("a.typ", "// The §rest of it.\n"),
        ("a.java", "/** Call {@code close()} for the §rest of it. */"),
        ("a.cc", "auto s = a < b > c; // <Trans>The §rest</Trans>"),
        ("a.md", "One.\n\n" + FILLER * 2 + "The §rest of it.\n"),
    ],
    "message": [
        ("a.cc", 'void f() { LOG(ERROR) << "the §rest of it"; }'),
        ("a.cc", 'puts("<Trans>the §rest of it</Trans>");'),
        ("a.sh", 'f() {\n  say "the §rest of it"\n}'),
        ("a.sh", 'LOG_FATAL "the §rest of it"'),
        ("a.hs", 'f = error "the §rest of it"'),
    ],
    "heading": [
        ("a.typ", "= The §rest of it\n"),
        ("a.md", "<h2>The §rest of it</h2>\n"),
        ("a.md", "## The §rest of it\n\nOne.\n"),
    ],
    "pinned prose": [
        ("a.md", "{{< highlight go >}}\nthe §rest of it\n{{< /highlight >}}\n"),
        ("a.html", "<p>{{#t}}the §rest of it{{/t}}</p>"),
        ("a.tex", "\\begin{program}\nthe §rest of it\n\\end{program}\n"),
        ("a.rst", "name     the §rest of it\n"),
        ("tests/a.obo", "It is the first of the terms, and the §rest are the others.\n"),
        ("a.d", "// The §rest of it.\n"),
    ],
    "string": [
        ("tests/a.cc", 'ASSERT_NE(FindLog(WARN, "the §rest of it"), -1);'),
        ("a.sh", 'text="the §rest of it"'),
        ("a.sh", "cat <<END\nthe §rest of it\nEND\n"),
    ],
    "translation key": [("a.xlf", "<source>The §rest of it</source>")],
    "test title": [
        ("a.test.js", "it('opens the §rest of it', async () => {});"),
        ("a.test.js", "QUnit.test('opens the §rest of it', function () {});"),
        ("a.test.js", "assert.equal(a, b, 'it opens the §rest of it');"),
        ("a_spec.rb", 'it "opens the §rest of it" do\nend'),
    ],
    "data": [("a.py", 'print("§rest")'), ("a.py", 'log.info("SELECT §rest FROM it")')],
    "directive": [
        ("a.html", "<div>\n@for (one of §rest; track one) {\n</div>"),
        ("a.java", "/** @Router the §rest of it */"),
    ],
    "code": [
        ("a.c", "int §rest;"),
        ("a.md", "---\nslug: §rest\ntitle: One\n---\n"),
        ("a.md", "One.\n\n    the §rest of it\n"),
        ("a.md", "- One.\n\n        the §rest of it\n"),
        ("a.md", "- One.\n\n    ```\n    f()\n\n    the §rest of it\n    ```\n"),
        ("a.md", "See the [§rest of it][] now.\n"),
        ("a.mdx", "One.\n\nexport const §rest = 1\n"),
        ("a.adoc", "Read xref:§rest.adoc[the list] first.\n"),
        ("a.tex", "\\input §rest\n"),
        ("a.typ", '#let §rest = "one"\n'),
        ("a.typ", "One $a + §rest$ two.\n"),
        ("a.java", "/** @param §rest the others */"),
        ("a.py", 'def f():\n    """One.\n\n    §rest : the others\n    """'),
        ("a.rs", "/// ~~~\n/// let the §rest be\n/// ~~~"),
    ],
}


@pytest.mark.parametrize(
    ("role", "name", "marked"),
    [pytest.param(role, *case, id=f"{role}-{case[0]}") for role in ROLES for case in ROLES[role]],
)
def test_a_span_has_its_role(role, name, marked):
    assert read(SourceFile(marked.replace("§", ""), name)).role_at(marked.index("§")).name == role


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.qmd", "---\ntitle: A\n---\n\nIt has a empty list.\n"),
        ("a.typ", "= One\n\nIt has a empty list, as in @smith.\n"),
        ("a.md", "1. One.\n\n    It has a empty list.\n"),
        ("a.md", "1. One.\r\n\r\n    It has a empty list.\r\n"),
    ],
)
def test_prose_gets_grammar_and_a_safe_fix(name, text):
    assert [(one.text, one.fix) for one in check_text(text, name)] == [("a empty", "safe")]


@pytest.mark.parametrize("path", ["docs/ci.md", "docs/id.md", "db/notes.md"])
def test_a_few_slips_make_no_translation_whatever_the_name(path):
    text = "".join(
        f"It is the {slip} of it.\n\n" for slip in "recieve seperate langauge beacuse porject".split()
    )
    assert reason_by_content(SourceFile(text, path)) == ""


def test_a_table_of_personal_names_is_skipped():
    assert (
        reason_by_content(SourceFile("1,Branche\n2,Collison\n3,Hendler\n", "db/familyNames.csv")) == "names"
    )


@pytest.mark.parametrize(
    ("name", "source"), [("a.cc", 'grumble << "the cahce is full";'), ("a.rb", 'grumble "the cahce is full"')]
)
def test_a_declared_call_shows_a_message(name, source):
    document = read(SourceFile(source, name, message_calls=("grumble",)))
    assert document.role_at(source.index("cahce")).name == "message"
