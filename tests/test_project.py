"""The wheel, the manual, and msglint's own text."""

import os
import re
import sys
import zipfile
from importlib.util import find_spec

import pytest
from packaging.tags import sys_tags
from packaging.utils import parse_wheel_filename

from msglint import __version__
from tests.support import PROJECT, QUICK_BUILD, Folder

RUN_FROM = "import sys; sys.path.insert(0, sys.argv.pop(1)); from msglint.cli import run; run()"
LARGEST_WHEEL = 5_600_000
PAGES = sorted(
    page.relative_to(PROJECT).as_posix()
    for pattern in ("*.md", "docs/*.md", "*/README.md", "dictionaries/*/*.md", "msglint/**/*.md")
    for page in PROJECT.glob(pattern)
)


def text_of(name):
    return (PROJECT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("has_compiler", [True, False])
def test_the_wheel_is_small_and_works_outside_the_checkout(folder, has_compiler, monkeypatch):
    monkeypatch.delenv("MSGLINT_PURE_PYTHON", raising=False)
    if has_compiler and not find_spec("msglint.text.reader._speedups"):
        pytest.skip("this machine cannot build the C module")
    if has_compiler and os.environ.get("MSGLINT_TEST_CROSS_COMPILED"):
        pytest.skip("the C module was built outside this Python, which has no compiler")
    build = sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder.path
    built = Folder(PROJECT).run(*build, env=QUICK_BUILD if has_compiler else {"CC": "no-such-compiler"})
    assert built.returncode == 0, built.stderr
    [wheel] = folder.path.glob("*.whl")
    _, _, _, tags = parse_wheel_filename(wheel.name)
    assert {tag.abi for tag in tags} == {next(sys_tags()).abi}  # No other Python may take it.
    assert tags <= set(sys_tags())
    assert wheel.stat().st_size < LARGEST_WHEEL
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder.path / "site")
        listed = set(archive.namelist())
    folder.write("a.py", '# the cahce, larger thank it\nlog("dims is empty")\n')
    package = folder.path / "site/msglint"

    notes = []

    def rules_found():
        done = folder.run(sys.executable, "-c", RUN_FROM, "site", "--no-cache", "--stats", "a.py")
        notes.extend(re.findall("note: .*C module.*`(.*)`", done.stderr))
        assert f"Reader: {'C' if has_compiler else 'Python'}" in done.stderr
        return re.findall(r"^a\.py:\d+:\d+: ([\w-]+)", done.stdout, re.MULTILINE)

    expected = ["misspelling", "wrong-word", "agreement"]
    assert rules_found() == expected
    stored = [file for file in package.glob("**/__pycache__/*.bin") if file.stat().st_size]
    assert {file.name.partition(".")[0] for file in stored} == {"automaton", "modules", "patterns"}
    assert {
        file.relative_to(package.parent).as_posix() for file in stored
    } < listed  # So uninstalling is whole.
    assert rules_found() == expected
    for file in package.glob("**/__pycache__/*.bin"):
        file.write_bytes(file.read_bytes()[:-9])
    assert rules_found() == expected
    for file in package.glob("**/__pycache__/*.bin"):
        content = file.read_bytes()
        file.write_bytes(content[: len(content) // 4].ljust(len(content), b"\0"))
    assert rules_found() == expected
    next(package.glob("__pycache__/modules.*")).write_bytes(b"\xff" * 99)
    assert rules_found() == expected
    # Stored code must not outlive an edit of its source.
    report = package / "report/text.py"
    report.write_text(report.read_text().replace("paint(finding.rule,", "paint('my-' + finding.rule,"))
    assert rules_found() == [f"my-{rule}" for rule in expected]
    assert len(notes) == (0 if has_compiler else 1)
    assert all("pip install" in note and "--no-cache" in note for note in notes)


def test_the_rules_page_is_fresh(folder):
    assert (
        folder.msglint("explain", "--markdown").stdout.splitlines() == text_of("docs/rules.md").splitlines()
    )


def test_explain_describes_one_rule_or_lists_all(folder):
    assert "wrong: dims is empty" in folder.msglint("explain", "agreement").stdout
    assert re.search(r"^missing-unit +off", folder.msglint("explain").stdout, re.MULTILINE)
    assert folder.msglint("explain", "nonsense").returncode == 2


def test_the_readme_shows_real_output():
    shown = text_of("README.md").partition("$ msglint examples\n")[2].partition("...\n")[0]
    assert "cahce" in shown
    assert Folder(PROJECT).msglint("examples").stdout.replace("\r\n", "\n").startswith(shown)


def anchors_of(page):
    titles = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    page = PROJECT / name
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(name)):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), (path, anchor)


def test_a_release_takes_only_the_url(repo):
    manual = [name for name in PAGES if name.startswith("docs/") or "/" not in name]
    repo.commit({name: text_of(name) for name in manual})
    release, env = (sys.executable, "-m", "tools.release"), {"PYTHONPATH": str(PROJECT)}
    assert repo.run(*release, "https://github.com/acme/lint", env=env).returncode == 0
    assert (repo.git("describe"), repo.git("status", "--porcelain")) == (f"v{__version__}", "")
    text = "".join(map(repo.read, manual))
    assert not re.search("example.com/msglint|OWNER/msglint|until released", text)
    assert "exists" in repo.run(*release, "https://github.com/acme/lint", env=env).stderr
    notes = repo.run(*release, "--notes", f"v{__version__}", env=env).stdout
    assert notes and notes.splitlines()[0] in text_of("CHANGELOG.md")
    assert repo.run(*release, "--notes", "v0", env=env).returncode == 1


def test_msglint_passes_its_own_check():
    assert {path.partition("/")[0] for path, _, _ in Folder(PROJECT).found(".")} == {"examples"}
