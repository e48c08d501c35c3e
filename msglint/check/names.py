"""Run the `file-name` rule over the jobs' paths."""

from __future__ import annotations

from msglint.check.engine import check, read
from msglint.check.jobs import Job, Outcome, Outcomes, document_of, read_content
from msglint.finding import Finding
from msglint.rules import FILE_NAME
from msglint.rules.spelling.scan import misspelt_words
from msglint.text.source import SourceFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from msglint.text.document import Document


def check_names(jobs: list[Job], is_new: Callable[[str], bool]) -> Outcomes:
    """What there is to say of the jobs' paths. Each folder comes with its first job."""
    jobs = [job for job in jobs if job.settings and FILE_NAME in job.settings.rules and job.is_ours]
    outcomes: Outcomes = {}
    seen = set()
    for job in sorted(_suspected(jobs), key=lambda job: job.path):
        findings: list[Finding] = []
        needed: set[str] = set()
        names = job.path.split("/")
        for depth in range(1, len(names) + 1):
            path = "/".join(names[:depth])
            if path not in seen:
                seen.add(path)
                of_name = _check(job, path)
                needed |= of_name.needed
                if of_name.findings and is_new(path):
                    findings += of_name.findings
        if findings or needed:
            outcomes[job] = Outcome(findings, needed)
    return outcomes


def _suspected(jobs: list[Job]) -> list[Job]:
    """Those whose paths hold a listed misspelling, or one of their own settings' `corrections`."""
    text = " ".join([job.path for job in jobs])
    if "'" in text:
        text += " " + text.replace("'", " ")  # In a name, an apostrophe parts two words.
    listed = misspelt_words(read(SourceFile(text, "paths", {"paths": "unknown"}), [(0, len(text))]))
    suspected = []
    for job in jobs:
        assert job.settings
        corrections = job.settings.corrections
        wrong = listed + [word for word, _ in corrections] if corrections else listed
        if wrong and any(map(job.path.lower().__contains__, wrong)):
            suspected.append(job)
    return suspected


def _check(job: Job, path: str) -> Outcome:
    """`path` is the job's own, or that of a folder above it."""
    from msglint.rules.spelling import file_name

    assert job.settings
    result = check(file_name.as_code(path), job.settings.for_names())
    content = _content_of(job) if result.findings and path == job.path else None
    findings = file_name.judge(job.path, path, result.findings, content)
    level = job.settings.level_of(FILE_NAME)
    return Outcome([one.replace(level=level) for one in findings], result.needed)


def _content_of(job: Job) -> Document | None:
    from msglint.errors import UserError
    from msglint.text import encoding

    assert job.settings
    limit = job.settings.max_file_size
    try:
        text = encoding.decode(job.change.load(limit)[0] if job.change else read_content(job.path, limit))
    except (OSError, UserError):
        return None  # The check of its content says what is wrong.
    return document_of(job, text) if text else None
