from msglint.finding import Finding
from msglint.rules import ALL_RULES, FILE_NAME
from msglint.rules.rule import Rule
from msglint.text.document import Document
from msglint.text.source import SourceFile
from msglint.text.suppressions import Suppressions

# These would start a string, a comment or another line.
AS_UNDERSCORES = str.maketrans("\"'`#\n\r", "______")


def as_code(path: str) -> SourceFile:
    """The last name of a path, for `misspelling` to check. As code, each of its words is part of a name."""
    return SourceFile(path.rpartition("/")[2].translate(AS_UNDERSCORES), "name.py")


def judge(file: str, path: str, misspellings: list[Finding], content: Document | None) -> list[Finding]:
    """Report at `file` what was found in `as_code(path)`, unless a comment in `content` switches it off.

    `path` is the file's own, or that of a folder above it.
    """
    kind = "file" if path == file else "folder"
    name_start = path.rfind("/") + 1
    findings = []
    for found in misspellings:
        if content and _is_switched_off(content, found.text):
            continue
        message = f"`{found.text}` is misspelt in the name of the {kind}"
        # The excerpt starts so far to the left that the word falls on column 1.
        excerpt_column = 2 - found.column - name_start
        findings.append(
            Finding(
                file,
                1,
                1,
                1,
                1,
                FILE_NAME,
                found.text,
                found.suggestions,
                None,
                message,
                found.role,
                excerpt=path,
                excerpt_column=excerpt_column,
            )
        )
    return findings


def _is_switched_off(content: Document, word: str) -> bool:
    return Suppressions(content, ALL_RULES).cover(0, range(1, 2), [FILE_NAME, word.lower()])


RULE = Rule(
    summary="A misspelt word in the name of a file or a folder.",
    explanation="""
Finds what `misspelling` would find in an identifier, and reports it at line 1, column 1 of the file. A folder
is reported once, with its first file. With `--staged`, `--since` or a hook, only a new file or folder counts.

It has no fix, since msglint never renames a file. Use `git mv`, or allow the word.
""",
    wrong={},
    correct=[],
)
