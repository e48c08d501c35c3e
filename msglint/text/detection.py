"""Tell a file's language from its name, and where that does not show it, from its text."""

from __future__ import annotations

from msglint.text.languages import BY_FILE
from msglint.text.paths import is_catalogue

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
    if found := BY_FILE.get(name) or BY_FILE.get(ending) or _by_marks(ending, text):
        if found == "yaml":
            return "locale-yaml" if is_catalogue(path) else found
        if found == "markup" and "/values" in f"/{path}" and "<resources" in text[:2000]:
            return "android"
        return found
    if text.startswith("#!"):
        first_line = text[:100].partition("\n")[0]
        return next((found for program, found in BY_INTERPRETER.items() if program in first_line), "unknown")
    sample = text[:SAMPLE_CHARACTERS]
    return "prose" if sample.count(" the ") > max(len(sample) // CHARACTERS_TO_A_THE, 2) else "unknown"


def _by_marks(ending: str, text: str) -> str:
    if ending not in SHARED_ENDINGS:
        return ""
    marked, marks, other = SHARED_ENDINGS[ending]
    sample = "\n" + text[:SAMPLE_CHARACTERS]
    return marked if any(mark in sample for mark in marks) else other
