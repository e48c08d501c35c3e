"""The last step of action.yml: check the checkout, choose a base, fetch enough history, and run msglint."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

from msglint.errors import UserError
from msglint.git import Call, GitError
from msglint.git.shallow import is_range_sure, is_shallow, parents_of
from msglint.report.terminal import complain, tell

DEPTHS = ("--deepen=1", "--deepen=20", "--deepen=200", "--unshallow")
Event = dict[str, Any]


def git(*arguments: str) -> str | None:
    """None if it fails."""
    try:
        return Call(*arguments).output().decode(errors="replace").strip()
    except GitError:
        return None


def commit_of(ref: str) -> str | None:
    return git("rev-parse", "--quiet", "--verify", "--end-of-options", f"{ref}^{{commit}}")


def fetch(name: str) -> str | None:
    """Returns its commit. A refspec or an option is no name, and is not passed on."""
    if name.startswith(("-", "+")) or git("check-ref-format", "--allow-onelevel", name) is None:
        return None
    depth = ["--depth=1"] if is_shallow() else []
    return None if git("fetch", "--no-tags", *depth, "origin", name) is None else commit_of("FETCH_HEAD")


def find(ref: str) -> str | None:
    """The server is asked first about its branches, since a workspace that is kept has old copies."""
    name = ref.removeprefix("origin/")
    newest = fetch(f"refs/heads/{name}") if name != ref else None
    return newest or commit_of(ref) or fetch(name)


def with_history(ref: str, head: str) -> str | None:
    """The commit of `ref`, once it is sure what `head` adds to it. None if they share no history."""
    base = find(ref)
    for depth in DEPTHS:
        if not is_shallow() or (base and is_range_sure(base, head)):
            break
        git("fetch", "--no-tags", depth, "origin", head, *([base] if base else []))
        base = base or commit_of(ref)
    return base if base and git("merge-base", base, head) else None


def required(ref: str, head: str) -> str:
    if base := with_history(ref, head):
        return base
    raise UserError(
        f"cannot fetch `{ref}` and the history that it shares with HEAD;"
        " check its name, or check out with `fetch-depth: 0`"
    )


def base_of_push(event: Event, head: str) -> str | None:
    """The old tip, unless the push brings commits of the default branch, as after a rebase or a merge."""
    name = event.get("repository", {}).get("default_branch")
    trunk = None if event.get("ref") == f"refs/heads/{name}" else with_history(f"origin/{name}", head)
    # A new branch has no commit before, and after a forced push that commit may be gone.
    before = with_history(event["before"], head) if event["before"].strip("0") else None
    if trunk and before:
        fork = git("merge-base", trunk, head)
        return before if fork and git("merge-base", fork, before) == fork else trunk
    return before or trunk


def merges_request(event: Event, head: str) -> bool:
    """GitHub merges a request into its target, which may have moved on since the event."""
    return "pull_request" in event and parents_of(head)[1:] == [event["pull_request"]["head"]["sha"]]


def base_of(name: str, event: Event, head: str) -> str | None:
    """What to compare with. None means the whole tree."""
    if merges_request(event, head):
        return required(parents_of(head)[0], head)
    if "pull_request" in event:
        return required(event["pull_request"]["base"]["sha"], head)
    if name == "merge_group":
        return required(event["merge_group"]["base_sha"], head)
    return base_of_push(event, head) if name == "push" else None


def checked_out(name: str, event: Event) -> str:
    """HEAD, if it is the commit to check. A runner may have kept the workspace of an earlier job."""
    if not (head := commit_of("HEAD")):
        raise UserError(
            "nothing is checked out here; run actions/checkout first, or set `path` to its folder"
        )
    wanted = text_input("head")
    if not wanted:
        wanted = os.environ["GITHUB_SHA"]
        request = event.get("pull_request")
        if request and (head == request["head"]["sha"] or merges_request(event, head)):
            return head
        if name == "pull_request_target":
            if head == wanted:
                raise UserError("this event checks out the target, not the pull request; use `pull_request`")
            wanted = event["pull_request"]["head"]["sha"]
    if head != commit_of(wanted):
        raise UserError(
            f"the workspace holds commit {head}, not `{wanted}`;"
            " run actions/checkout first, or set `head: HEAD` if that commit is the one to check"
        )
    return head


def text_input(name: str) -> str:
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip()


def is_set(name: str) -> bool:
    value = text_input(name).lower()
    if value not in ("", "true", "false"):
        raise UserError(f"`{name}` is `{value}`; set it to true or false")
    return value == "true"


def enter_checkout() -> None:
    path = text_input("path") or "."
    if not os.path.isdir(path):
        raise UserError(f"`path` is `{path}`, which is no folder; set it as for actions/checkout")
    os.chdir(path)
    try:
        Call("rev-parse").output()
    except GitError as error:
        if "safe.directory" in str(error):
            # In a container the checkout has another owner, whom actions/checkout trusts only in its step.
            Call("config", "--global", "--add", "safe.directory", Path.cwd().as_posix()).output()
        elif "not a git repository" not in str(error):
            raise


def choose_scope() -> list[str]:
    """The options that say what msglint checks."""
    all_files, messages = is_set("all-files"), is_set("messages")
    if all_files and messages:
        raise UserError("`messages` needs a base, and `all-files` has none; give each a step of its own")
    name = os.environ["GITHUB_EVENT_NAME"]
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    head = checked_out(name, event)
    base = None
    if not all_files:
        chosen = text_input("base")
        base = required(chosen, head) if chosen else base_of(name, event, head)
    if not base:
        tell("Checking all files. With no base, no messages are new." if messages else "Checking all files.")
        return []
    tell(f"Checking the {'lines and messages' if messages else 'lines'} added since {base}.")
    return ["--since", base, "--messages"] if messages else ["--since", base]


def main() -> int:
    try:
        arguments = shlex.split(text_input("args"))
    except ValueError as error:
        complain(f"`args` cannot be split: {str(error).lower()}; check its quotes")
        return 2
    try:
        enter_checkout()
        scope = choose_scope()
    except UserError as error:
        complain(str(error))
        return 2
    return subprocess.call([sys.executable, "-I", "-m", "msglint", "--format=github", *scope, *arguments])


if __name__ == "__main__":
    sys.exit(main())
