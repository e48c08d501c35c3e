"""The last step of action.yml: choose a base by the event, fetch enough history, and run msglint."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

from msglint.errors import UserError
from msglint.reports.terminal import complain, inert, tell
from msglint.sources.git import Call, GitError

DEPTHS = ("--depth=2", "--depth=100", "--unshallow")


def git(*arguments: str) -> str | None:
    """None if it fails."""
    try:
        return Call(*arguments).output().decode(errors="replace").strip()
    except GitError:
        return None


def commit_of(ref: str) -> str | None:
    return git("rev-parse", "--quiet", "--verify", "--end-of-options", f"{ref}^{{commit}}")


def is_shallow() -> bool:
    return git("rev-parse", "--is-shallow-repository") == "true"


def fetch(ref: str) -> str | None:
    """Returns its commit. A refspec or an option is no name, and is not passed on."""
    name = ref.removeprefix("origin/")
    if name.startswith(("-", "+")) or git("check-ref-format", "--allow-onelevel", name) is None:
        return None
    depth = ["--depth=1"] if is_shallow() else []
    return None if git("fetch", "--no-tags", *depth, "origin", name) is None else commit_of("FETCH_HEAD")


def with_history(ref: str, head: str) -> str | None:
    """The commit of `ref`, once its merge base with `head` is here. None if there is no such thing."""
    base = commit_of(ref) or fetch(ref)
    for depth in DEPTHS:
        # Short of that, only the whole history shows which common commit is the nearest.
        if not is_shallow() or (base and git("merge-base", "--is-ancestor", base, head) is not None):
            break
        git("fetch", "--no-tags", depth, "origin", head, *([base] if base and depth == DEPTHS[-1] else []))
        base = base or commit_of(ref)
    return base if base and git("merge-base", base, head) else None


def bases_of(name: str, event: dict[str, Any], head: str) -> list[str]:
    """What to compare with, best first. Nothing means the whole tree."""
    if "pull_request" in event:
        request = event["pull_request"]
        header = (git("cat-file", "commit", head) or "").partition("\n\n")[0]
        parents = [line.split()[1] for line in header.split("\n") if line.startswith("parent ")]
        if parents[1:] == [request["head"]["sha"]]:
            return parents[:1]  # GitHub has merged the request into its target, which may have moved on.
        if name == "pull_request_target" and head == os.environ.get("GITHUB_SHA"):
            raise UserError("this event checks out the target, not the pull request; use `pull_request`")
        return [request["base"]["sha"]]
    if name == "merge_group":
        return [event["merge_group"]["base_sha"]]
    if name == "push":
        # A new branch has no commit before, and after a forced push that commit may be gone.
        trunk = f"refs/heads/{event.get('repository', {}).get('default_branch')}"
        bases = [event["before"]] if event["before"].strip("0") else []
        return bases if event.get("ref") == trunk else [*bases, trunk]
    return []


def choose_base() -> str | None:
    all_files = os.environ.get("INPUT_ALL_FILES", "").strip().lower()
    if all_files not in ("", "true", "false"):
        raise UserError(f"`all-files` is `{all_files}`; set it to true or false")
    if all_files == "true":
        return None
    if not (head := commit_of("HEAD")):
        raise UserError("nothing is checked out here; run actions/checkout first")
    name, chosen = os.environ["GITHUB_EVENT_NAME"], os.environ.get("INPUT_BASE", "").strip()
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    refs = [chosen] if chosen else bases_of(name, event, head)
    base = next(filter(None, (with_history(ref, head) for ref in refs)), None)
    if refs and not base and (chosen or name != "push"):
        raise UserError(
            f"cannot fetch `{refs[0]}` and the history that it shares with HEAD;"
            " check its name, or check out with `fetch-depth: 0`"
        )
    return base


def main() -> int:
    try:
        arguments = shlex.split(os.environ.get("INPUT_ARGS", ""))
    except ValueError as error:
        complain(f"`args` cannot be split: {str(error).lower()}; check its quotes")
        return 2
    try:
        base = choose_base()
    except UserError as error:
        complain(str(error))
        return 2
    tell(inert(f"Checking the lines added since {base}." if base else "Checking all files."))
    since = ["--since", base] if base else []
    return subprocess.call([sys.executable, "-I", "-m", "msglint", "--format=github", *since, *arguments])


if __name__ == "__main__":
    sys.exit(main())
