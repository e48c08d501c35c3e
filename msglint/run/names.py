"""Check the names of files and folders."""

from __future__ import annotations

from msglint.finding import Finding
from msglint.rules import ALL_RULES, FILE_NAME
from msglint.run.jobs import Job, Outcome, document_of, read_content
from msglint.screens.suspects import suspects_in
from msglint.syntax.words import as_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


def check_names(jobs: list[Job], is_new: Callable[[str], bool]) -> dict[Job, Outcome]:
    """What there is to say of the jobs' paths. Each folder comes with its first job."""
    jobs = [job for job in jobs if job.settings and FILE_NAME in job.settings.rules and job.is_ours]
    suspects = suspects_in(as_bytes("\n".join({name for job in jobs for name in job.path.split("/")})))
    listed = [word for word, found in suspects.items() if any(one.rule == "misspelling" for one in found)]
    outcomes: dict[Job, Outcome] = {}
    seen = set()
    for job in sorted(jobs, key=lambda job: job.path) if listed or _has_own_words(jobs) else ():
        assert job.settings
        lowered = job.path.lower()
        if not (job.settings.corrections or any(word in lowered for word in listed)):
            continue
        names = job.path.split("/")
        for depth in range(1, len(names) + 1):
            if (path := "/".join(names[:depth])) not in seen:
                seen.add(path)
                outcome = outcomes.setdefault(job, Outcome())
                outcome.findings += [one for one in _check(job, path, outcome) if is_new(path)]
    return outcomes


def _has_own_words(jobs: list[Job]) -> bool:
    return any(job.settings and job.settings.corrections for job in jobs)


def _check(job: Job, path: str, outcome: Outcome) -> Iterator[Finding]:
    from msglint.engine import check
    from msglint.syntax.document import Document

    assert job.settings
    name = path.rpartition("/")[2]
    # As code, each of its words is part of a name.
    as_code = name.translate(str.maketrans("\"'`#\n\r", "______"))
    result = check(Document(as_code, "name.py"), job.settings.for_names())
    outcome.needed |= result.needed
    for found in result.findings:
        if path == job.path and _is_switched_off(job, found.text.lower()):
            continue
        message = f"`{found.text}` is misspelt in the name of the {'file' if path == job.path else 'folder'}"
        column = 2 - found.column - (len(path) - len(name))
        yield Finding(
            job.path,
            1,
            1,
            1,
            1,
            FILE_NAME,
            found.text,
            found.suggestions,
            None,
            message,
            excerpt=path,
            excerpt_column=column,
        )


def _is_switched_off(job: Job, word: str) -> bool:
    from msglint.errors import UserError
    from msglint.syntax import encoding
    from msglint.syntax.suppressions import Suppressions

    assert job.settings
    limit = job.settings.max_file_size
    try:
        text = encoding.decode(job.change.load(limit)[0] if job.change else read_content(job.path, limit))
    except (OSError, UserError):
        return False  # The check of its content says what is wrong.
    return bool(text) and Suppressions(document_of(job, text or ""), ALL_RULES).cover(
        0, range(1, 2), [FILE_NAME, word]
    )
