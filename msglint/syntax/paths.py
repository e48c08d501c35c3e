"""What a file's path says about it."""

from __future__ import annotations

from functools import lru_cache

LOCALE_FOLDERS = frozenset(
    "locale locales _locales i18n l10n lang langs language languages translation translations".split()
)
TEST_WORDS = frozenset(
    "test tests testing testdata testutil testutils unittest unittests fixture fixtures e2e".split()
)
NOT_TESTS = ("contests", "protests")
# In other languages a `spec` is a specification.
TESTED_BY_SPECS = (".rb", ".cr", ".lua", ".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts")
CATALOGUE_WORDS = frozenset("message messages strings labels errors bundle resources text texts en".split())
SEPARATORS = str.maketrans("/_.-", "    ")


def words_of(path: str) -> list[str]:
    return path.lower().translate(SEPARATORS).split()


@lru_cache(maxsize=16)  # Each finding in a file asks.
def is_test(path: str) -> bool:
    folders, _, name = path.rpartition("/")
    stem = name.rpartition(".")[0]
    if stem == "conftest" or stem.endswith(("Test", "Tests", "IT", "Spec")):
        return True
    words = words_of(f"{folders}/{stem}")
    if not TEST_WORDS.isdisjoint(words):
        return True
    if name.endswith(TESTED_BY_SPECS) and ("spec" in words or "specs" in words):
        return True
    # A folder such as `nettests` holds tests, but a file such as `subtests.py` is only about them.
    return any(word.endswith("tests") and not word.endswith(NOT_TESTS) for word in words_of(folders))


def is_in_locale_folder(path: str) -> bool:
    return _is_locale_folder(path.rpartition("/")[0])


@lru_cache(maxsize=256)
def _is_locale_folder(folder: str) -> bool:
    return not LOCALE_FOLDERS.isdisjoint(folder.lower().split("/"))


def is_catalogue(path: str) -> bool:
    """Whether a file of keys and values holds text for users."""
    name = path.rpartition("/")[2].rpartition(".")[0]
    if path.lower().endswith(".properties"):
        return is_in_locale_folder(path) or any(
            word.endswith(tuple(CATALOGUE_WORDS - {"en"})) or word == "en" for word in words_of(name)
        )
    return is_in_locale_folder(path) or "en" in words_of(name)[-2:]


def holds_english_messages(path: str, language: str) -> bool:
    """A catalogue for another language may be checked, for the English in it, but is never safe to mend."""
    nearest = "/".join(path.split("/")[-2:])
    return (language == "android" or is_catalogue(path)) and not language_tag(nearest)


def language_tag(path: str) -> str:
    """What looks like the code of a language other than English: `fr/`, `README.fr.md`, `messages_pt_BR`."""
    folder, _, name = path.rpartition("/")
    stem = name.lower().rpartition(".")[0].replace(".", "-").replace("_", "-").split("-")
    tags = _tags_of_folder(folder) + stem[-3:]
    if "en" in tags:
        return ""
    longest = 3 if _is_locale_folder(folder) else 2
    for tag in tags:
        if 2 <= len(tag) <= longest and tag.isalpha():
            return tag
    return ""


@lru_cache(maxsize=256)
def _tags_of_folder(folder: str) -> list[str]:
    names = folder.lower().replace("_", "-").split("/")
    return [name.removeprefix("values-").removesuffix(".lproj").partition("-")[0] for name in names]
