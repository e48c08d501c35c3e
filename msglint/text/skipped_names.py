"""Recognise by its name a file that is not worth opening."""

from msglint.storage import JOURNAL, TEMPORARY_SUFFIX

BINARY, GENERATED, MINIFIED, TRANSLATION, NAMES = "binary", "generated", "minified", "translation", "names"
CHECKERS, LEFT_OVER = "spell checker settings", "left by a killed run"
LOCK_NAMES = "package-lock.json npm-shrinkwrap.json pnpm-lock.yaml packages.lock.json go.sum go.work.sum"
LOCK_NAMES += " package.resolved pylock.toml"
CHECKER_SETTINGS = "msglint.toml msglint-baseline.txt typos.toml _typos.toml .typos.toml .codespellrc"
WORD_LIST_MARKS = ("codespell", "cspell", "spellcheck", "wordlist")
WORD_LIST_ENDINGS = (".txt", ".words", ".dic", ".dict", "ignore", "wordlist")
BY_NAME = (
    dict.fromkeys(LOCK_NAMES.split(), "lock file")
    | dict.fromkeys([".mailmap", "codeowners", "thanks-filter"], NAMES)
    | dict.fromkeys(CHECKER_SETTINGS.split(), CHECKERS)
)
BY_ENDING = {
    ending: reason
    for reason, endings in {
        BINARY: ".png .jpg .jpeg .gif .ico .webp .jp2 .pdf .zip .gz .xz .bz2 .jar .whl"
        " .bmp .tif .tiff .woff .woff2 .ttf .so .dll .exe",
        "lock file": ".lock .lockfile",
        MINIFIED: ".min.js .min.mjs .min.css .js.map .css.map",
        GENERATED: ".svg .eps .pem .crt .pb.go .pb.cc .pb.h _pb2.py .pbxproj",
        LEFT_OVER: f"{JOURNAL} {TEMPORARY_SUFFIX}",
    }.items()
    for ending in endings.split()
}
ENDINGS = tuple(BY_ENDING)


def reason_by_name(path: str) -> str:
    """Why a file is not worth opening, or ""."""
    name = path.rpartition("/")[2].lower()
    if name in BY_NAME:
        return BY_NAME[name]
    if name.endswith(ENDINGS):
        return next(reason for ending, reason in BY_ENDING.items() if name.endswith(ending))
    if ".github/actions/spell" in path and name.endswith((".txt", ".patterns")):
        return CHECKERS  # The lists and patterns of the check-spelling action.
    if "spell" not in name and "wordlist" not in name:
        return ""
    if name.lstrip(".").startswith("cspell.") and name.endswith(
        (".json", ".jsonc", ".yaml", ".yml", ".toml")
    ):
        return CHECKERS
    is_word_list = name.endswith(WORD_LIST_ENDINGS) and any(mark in name for mark in WORD_LIST_MARKS)
    return CHECKERS if is_word_list else ""
