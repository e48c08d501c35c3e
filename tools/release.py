"""Write the repository's URL and the version into the manual, commit that, and tag it."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from msglint import __version__

TAG = f"v{__version__}"
PLACEHOLDER_URL = "https://example.com/msglint.git"
REMINDER = r"(?m)^.*<!-- until released -->\n"


def git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], text=True)


def notes() -> str:
    """The changelog's section for this version."""
    changelog = Path("CHANGELOG.md").read_text(encoding="utf-8")
    section = re.search(rf"(?ms)^## {re.escape(__version__)}\n(.*?)(?=^## |\Z)", changelog)
    if not section:
        sys.exit(f"CHANGELOG.md has no section `## {__version__}`; write it first")
    return section[1].strip()


def released(page: str, url: str) -> str:
    page = re.sub(REMINDER, "", page).replace(PLACEHOLDER_URL, url)
    if on_github := re.fullmatch(r"https://github\.com/([^/]+/[^/]+?)(?:\.git)?", url):
        page = re.sub(
            rf"uses: (?:OWNER/msglint|{re.escape(on_github[1])})@\S+", f"uses: {on_github[1]}@{TAG}", page
        )
    return page


def release(url: str) -> None:
    if not re.fullmatch(r"(?:https|ssh)://[\w.@:-]+/[\w./~-]+", url):
        sys.exit("the URL must start with https:// or ssh://, so that pip can install from it")
    if git("status", "--porcelain", "--untracked-files=no"):
        sys.exit("there are uncommitted changes; commit them first")
    if git("tag", "--list", TAG):
        sys.exit(f"{TAG} exists; raise `__version__` in msglint/__init__.py")
    message = f"msglint {__version__}\n\n{notes()}"
    for path in Path("README.md"), *Path("docs").glob("*.md"):
        path.write_bytes(released(path.read_text(encoding="utf-8"), url).encode())
    git("commit", "--all", "--allow-empty", f"--message=Release {__version__}")
    git("tag", "--annotate", "--cleanup=whitespace", f"--message={message}", TAG)
    print(f"Now run `git push --atomic origin HEAD {TAG}`.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group(required=True)
    choice.add_argument("url", nargs="?", metavar="URL")
    choice.add_argument("--notes", metavar="TAG", help="only print the notes, if the tag is this version's")
    options = parser.parse_args()
    if options.url:
        release(options.url.rstrip("/"))
    elif options.notes == TAG:
        print(notes())
    else:
        sys.exit(f"the version is {__version__}, so its tag must be {TAG}")


if __name__ == "__main__":
    main()
