"""`.gitattributes` means what it means to git."""

import pytest

from tests.support import Folder, require_git

TYPO = "Flush the cahce.\n"


@pytest.mark.parametrize(
    ("file", "rules", "skipped"),
    [
        (".gitattributes", "[attr]theirs linguist-vendored\nb.md theirs\n", "b.md"),
        (".git/info/attributes", "b.md linguist-generated\n", "b.md"),
        (".gitattributes", "b[[:digit:]].md linguist-generated\n", "b1.md"),
        (".gitattributes", '"b\\040c.md" linguist-generated\n', "b c.md"),
        ("sub/.gitattributes", "*.md linguist-generated\n", "sub/b.md"),
    ],
)
def test_git_decides(repo, file, rules, skipped):
    repo.write(file, rules)
    repo.stage({"a.md": TYPO, skipped: TYPO})
    assert repo.found() == repo.found("--staged") == repo.found("a.md", skipped) == [("a.md", 1, "cahce")]


def test_a_linked_work_tree_has_the_private_attributes(repo):
    repo.commit({"a.md": TYPO, "b.md": TYPO})
    repo.write(".git/info/attributes", "b.md linguist-generated\n")
    repo.git("worktree", "add", "--quiet", "../linked")
    assert Folder(repo.path.parent / "linked").found() == [("a.md", 1, "cahce")]


@pytest.mark.parametrize("is_distrusted", [False, True])
def test_they_hold_where_git_has_no_repository_to_read(folder, is_distrusted):
    require_git()
    for name, text in {".gitattributes": "b.md linguist-generated\n", "a.md": TYPO, "b.md": TYPO}.items():
        folder.write(name, text)
    if is_distrusted:
        folder.run("git", "init", "--quiet")
    assert folder.found(env={"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1"}) == [("a.md", 1, "cahce")]


@pytest.mark.parametrize(("name", "codec"), [("UCS-2LE", "utf-16-le"), ("WINDOWS-31J", "cp932")])
def test_an_encoding_by_a_name_that_python_lacks(repo, name, codec):
    text = f"\u3042 {TYPO}"
    repo.write(".gitattributes", f"*.md working-tree-encoding={name}\n")
    file = repo.write("a.md", text.encode(codec))
    assert repo.found() == [("a.md", 1, "cahce")]
    repo.msglint("--unsafe-fixes")
    assert file.read_bytes() == text.replace("cahce", "cache").encode(codec)


def test_an_unknown_encoding_is_named_as_the_cause(repo):
    repo.write(".gitattributes", "*.md working-tree-encoding=TCVN\n")
    repo.write("a.md", TYPO)
    done = repo.msglint()
    assert done.returncode == 2 and "Python lacks TCVN" in done.stderr
