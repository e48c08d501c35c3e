"""Find the language that an editor means by a `languageId`, or a notebook by a kernel's name."""

from __future__ import annotations

from msglint.text.languages import ALIASES, all_languages, name_by_file

# The ids that are no language's name, alias or extension, each with a word that is.
SYNONYMS = {
    "shellscript": "shell",
    "plaintext": "text",
    "javascriptreact": "jsx",
    "typescriptreact": "tsx",
    "objective-c": "c",
    "objective-cpp": "c",
    "cuda-cpp": "c",
    "dockercompose": "yaml",
    "git-commit": "commit-message",
    "gitcommit": "commit-message",
    "commonlisp": "lisp",
    "emacs-lisp": "lisp",
    "fortranfreeform": "fortran",
    "fortranfixedform": "fortran-77",
    "racket": "lisp",
    "julia": "jl",
    "perl": "pl",
    "solidity": "sol",
    "terraform": "tf",
}


def language_of(language_id: str) -> str | None:
    name = language_id.lower()
    name = SYNONYMS.get(name, name)
    if name in all_languages():
        return name
    return ALIASES.get(name) or name_by_file(name, f".{name}") or None
