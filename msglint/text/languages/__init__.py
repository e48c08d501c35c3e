"""Find a language in the table: by its name, or for a file by its name and else by its text."""

from __future__ import annotations

from msglint.startup.function_tools import cache
from msglint.text.language import Language
from msglint.text.languages import common
from msglint.text.paths import is_catalogue

ALIASES = {"c++": "c", "cpp": "c", "cuda": "c", "c#": "csharp", "vue": "html"}
ALIASES |= {"xml": "markup", "restructuredtext": "rst", "bash": "shell"}
ALIASES |= {"f#": "fsharp", "scheme": "lisp", "elisp": "lisp", "systemverilog": "verilog", "asm": "assembly"}
# Endings that languages share. A file is of the first if it has one of the marks, and else of the second.
SHARED_ENDINGS = {
    ".m": ("c", ("#import", "#include", "@import", "\n@end", "// ", "\n//", "\n/*"), "matlab"),
    ".v": ("ocaml", ("\nRequire ", "\nFrom ", "\nProof."), "verilog"),  # Rocq has OCaml's comments.
    ".ftl": ("", ("<#", "<@", "${"), "fluent"),  # Or a template of FreeMarker.
    **{f".{section}": ("roff", ("\n.TH ", "\n.SH ", "\n.Dd"), "") for section in range(1, 10)},
}
BY_INTERPRETER = {"python": "python", "node": "javascript", "ruby": "ruby", "perl": "script", "sh": "shell"}
TEMPLATE_SUFFIX = ".in"
SAMPLE_CHARACTERS = 20_000
CHARACTERS_TO_A_THE = 300  # Plain English has "the" three times as often, and code with comments less often.


@cache
def _table(is_common: bool) -> tuple[dict[str, Language], dict[str, str]]:
    """Half of the languages by their names, and those names by the extensions and names of files."""
    if is_common:
        languages = common.LANGUAGES
    else:
        from msglint.text.languages import others

        languages = others.LANGUAGES
    for name, language in languages.items():
        language.name = name
    return languages, {file: name for name, language in languages.items() for file in language.files}


def all_languages() -> dict[str, Language]:
    return _table(True)[0] | _table(False)[0]


@cache
def language_named(name: str) -> Language:
    return _table(name in common.LANGUAGES)[0][name]


def name_by_file(name: str, ending: str) -> str:
    """The language of files with that whole name, or else with that extension, or ""."""
    by_file = _table(True)[1]
    if name not in by_file and ending not in by_file:
        by_file = _table(False)[1]
    return by_file.get(name) or by_file.get(ending, "")


def detect(path: str, text: str, custom: dict[str, str]) -> str:
    """The name of a file's language. `custom` maps more extensions and names, in lower case."""
    name = path.rpartition("/")[2].lower()
    for ending, language in custom.items():
        if name == ending or (ending[0] == "." and name.endswith(ending)):
            return language
    name = name.removesuffix(TEMPLATE_SUFFIX)
    if name.startswith("requirements") and name.endswith(".txt"):
        return "script"
    ending = name[name.rfind(".") :]
    if found := name_by_file(name, ending) or _by_marks(ending, text):
        if found == "yaml":
            return "locale-yaml" if is_catalogue(path) else found
        if found == "markup" and "/values" in f"/{path}" and "<resources" in text[:2000]:
            return "android"
        return found
    if text.startswith("#!"):
        first_line = text[:100].partition("\n")[0]
        return next((found for program, found in BY_INTERPRETER.items() if program in first_line), "unknown")
    if name_by_file(name.partition(".")[0], "") == "text":  # Such as CHANGELOG.old.
        return "text"
    sample = text[:SAMPLE_CHARACTERS]
    return "prose" if sample.count(" the ") > max(len(sample) // CHARACTERS_TO_A_THE, 2) else "unknown"


def _by_marks(ending: str, text: str) -> str:
    if ending not in SHARED_ENDINGS:
        return ""
    marked, marks, other = SHARED_ENDINGS[ending]
    sample = "\n" + text[:SAMPLE_CHARACTERS]
    return marked if any(mark in sample for mark in marks) else other
