"""Check the messages of commits that are already made."""

from __future__ import annotations

from msglint.check.jobs import Job, Outcomes, run
from msglint.git.commits import commits_since
from msglint.settings import Settings

SHORT_HASH = 12  # Not git's own choice, which grows with the clone and would change a report's fingerprints.


def check_messages(ref: str, settings: Settings) -> Outcomes:
    outcomes = {}
    for commit in commits_since(ref):
        path = f"commit {commit.name[:SHORT_HASH]}"
        job = Job(path, settings, content=commit.message, is_commit_message=True, commit=commit)
        outcome = run(job)
        # msglint rewrites no history, so it offers no fix.
        findings = [one.replace(commit=commit.name, fix_with=None, edits=()) for one in outcome.findings]
        findings.sort(key=lambda one: (one.line, one.column))
        outcomes[job] = outcome.replace(findings=findings)
    return outcomes
