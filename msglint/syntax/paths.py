"""What a file's path says about it."""

from __future__ import annotations

LOCALE_FOLDERS = frozenset(
    "locale locales _locales i18n l10n lang langs language languages translation translations".split()
)
TEST_WORDS = frozenset(
    "test tests testing testdata testutil testutils unittest unittests spec specs fixture fixtures"
    " e2e".split()
)
CATALOGUE_WORDS = frozenset("message messages strings labels errors bundle resources text texts en".split())
SEPARATORS = str.maketrans("/_.-", "    ")


def words_of(path: str) -> list[str]:
    return path.lower().translate(SEPARATORS).split()


def is_test(path: str) -> bool:
    folders, _, name = path.rpartition("/")
    stem = name.rpartition(".")[0]
    # A folder named `spec` or `specs` holds tests in Ruby and JavaScript, and elsewhere specifications.
    ignored = () if name.endswith((".rb", ".cr", ".js", ".ts")) else ("spec", "specs")
    words = [word for word in words_of(f"{folders}/{stem}") if word not in ignored]
    return (
        not TEST_WORDS.isdisjoint(words)
        or stem.endswith(("Test", "Tests", "IT", "Spec"))
        or stem == "conftest"
    )


def is_in_locale_folder(path: str) -> bool:
    return not LOCALE_FOLDERS.isdisjoint(path.lower().split("/")[:-1])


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
    *folders, name = path.lower().replace("_", "-").split("/")
    stem = name.rpartition(".")[0].replace(".", "-").split("-")
    tags = [folder.removeprefix("values-").removesuffix(".lproj").partition("-")[0] for folder in folders]
    tags += stem[-3:]
    longest = 3 if is_in_locale_folder(path) else 2
    return (
        "" if "en" in tags else next((tag for tag in tags if tag.isalpha() and 2 <= len(tag) <= longest), "")
    )
