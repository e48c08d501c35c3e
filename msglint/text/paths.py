"""What a file's path says about it."""

from __future__ import annotations

from msglint.startup.function_tools import lru_cache
from msglint.startup.lazy import LazyPattern
from msglint.text.language import Language

LOCALE_FOLDERS = frozenset(
    "locale locales _locales i18n l10n lang langs language languages translation translations".split()
)
# Those of ISO 639-1 into which software is commonly translated, and countries that stand in for them.
LANGUAGE_CODES = frozenset(
    """af am ar az be bg bn bs ca cs cy da de el eo es et eu fa fi fr ga gl gu he hi hr ht hu hy id is it ja
    ka kk km kn ko ku ky la lb lo lt lv mk ml mn mr ms mt my nb ne nl nn no oc pa pl pt ro ru rw si sk sl sq
    sr sv sw ta te tg th tl tr uk ur uz vi zh br cn cz dk jp kr se tw ua""".split()
)
FOR_PEOPLE = LazyPattern(
    r"(?i)(?:^|/)(?:(?:docs?|documentation|manual)/"
    r"|(?:read_?me|change|history|news|todo|install|faq|release|contrib)[^/]*$)"
    r"|\.(?:rdoc|pod)$"
)
LICENCE_FILE = LazyPattern(
    r"(?i)(?:^|/)(?:licen[cs]es/|(?:licen[cs]e|copying|notice|patents)"
    r"(?:[-_.](?:mit|apache|bsd|[al]?gpl|lesser|mpl|isc|cc|binary|third)[\w.-]*)?(?:\.(?:txt|md|rst))?$)",
    needs=["licen", "copying", "notice", "patents"],
    any_case=True,
)
DATA_FOLDERS = frozenset("data dataset datasets corpus corpora res resources assets model models".split())
TEST_WORDS = frozenset(
    "test tests testing testdata testutil testutils unittest unittests fixture fixtures e2e".split()
)
NOT_TESTS = ("contests", "protests")
# In other languages a `spec` is a specification.
TESTED_BY_SPECS = (".rb", ".cr", ".lua", ".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts")
CATALOGUE_WORDS = frozenset("message messages strings labels errors bundle resources text texts en".split())
# What lies in such a folder or has such a name is input, and any byte of it may matter to a test.
FIXTURE_FOLDERS = frozenset(
    "testdata testfiles testcases testinputs fixture fixtures snapshots golden goldens expected".split()
)
FIXTURE_WORDS = frozenset("golden expected approved verified snap snapshot".split())
VENDOR_FOLDERS = frozenset(
    """vendor vendors vendored thirdparty 3rdparty external externals extern deps nodemodules bowercomponents
    sitepackages pods subprojects""".split()
)
MIGRATION_WORDS = frozenset("migration migrations migrate evolutions alembic flyway liquibase".split())
CHANGE_SET_WORDS = frozenset("changelog changelogs changeset changesets".split())
DOCUMENTS = (".md", ".mdx", ".rst", ".adoc", ".txt", ".html")
SEPARATORS = str.maketrans("/_.-", "    ")


def words_of(path: str) -> list[str]:
    return path.lower().translate(SEPARATORS).split()


@lru_cache(maxsize=16)  # Each finding in a file asks.
def is_test(path: str) -> bool:
    folders, _, name = path.rpartition("/")
    stem = name.rpartition(".")[0]
    if stem == "conftest" or name.endswith(".feature") or stem.endswith(("Test", "Tests", "IT", "Spec")):
        return True
    words = words_of(f"{folders}/{stem}")
    if not TEST_WORDS.isdisjoint(words):
        return True
    if name.endswith(TESTED_BY_SPECS) and ("spec" in words or "specs" in words):
        return True
    # A folder such as `nettests` holds tests, but a file such as `subtests.py` is only about them.
    return any(word.endswith("tests") and not word.endswith(NOT_TESTS) for word in words_of(folders))


def is_for_people(path: str) -> bool:
    """Whether its name or its folder says so. Any other document among tests or data may be input."""
    return bool(FOR_PEOPLE.search(path))


def is_change_log(path: str) -> bool:
    return any(word.startswith(("change", "history", "news", "release")) for word in words_of(path))


def is_licence(path: str) -> bool:
    return bool(LICENCE_FILE.search(path))


def is_among_data(path: str) -> bool:
    return not DATA_FOLDERS.isdisjoint(path.lower().split("/")[:-1])


def _joined(name: str) -> str:
    """Without separators, since `third_party`, `third-party` and `ThirdParty` are all in use."""
    return "".join(words_of(name))


def is_fixture(path: str) -> bool:
    *folders, name = path.split("/")
    is_named_so = name.endswith(DOCUMENTS) and not FIXTURE_WORDS.isdisjoint(words_of(name))
    return is_named_so or not FIXTURE_FOLDERS.isdisjoint(map(_joined, folders))


@lru_cache(maxsize=256)
def is_vendor_folder(name: str) -> bool:
    return _joined(name) in VENDOR_FOLDERS


@lru_cache(maxsize=16)
def is_vendored(path: str) -> bool:
    *folders, name = path.split("/")
    return name.endswith((".umd.js", ".bundle.js")) or any(map(is_vendor_folder, folders))


def is_migration(path: str) -> bool:
    """A database keeps the checksum of each that it has applied."""
    folder, _, name = path.lower().rpartition("/")
    if name.endswith(DOCUMENTS):
        return False
    if not MIGRATION_WORDS.isdisjoint(words_of(folder)):
        return True
    is_named_so = not (MIGRATION_WORDS | CHANGE_SET_WORDS).isdisjoint(words_of(path))
    if is_named_so and name.endswith((".sql", ".cql", ".xml", ".yml", ".yaml", ".json")):
        return True
    if name.endswith((".sql", ".cql")) and any(word.lstrip("vu")[:1].isdigit() for word in words_of(path)):
        return True
    version, mark, _ = name.partition("__")  # As Flyway names them.
    return bool(mark) and (version == "r" or version.lstrip("vu")[:1].isdigit())


@lru_cache(maxsize=16)
def is_own_file(path: str) -> bool:
    """Whether it is the project's to reword."""
    return not (is_fixture(path) or is_vendored(path) or is_migration(path))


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


def holds_english_messages(path: str, language: Language) -> bool:
    """A catalogue for another language may be checked, for the English in it, but is never safe to mend."""
    nearest = "/".join(path.split("/")[-2:])
    return (language.is_catalogue or is_catalogue(path)) and not language_tag(nearest)


def may_name_language(path: str) -> bool:
    """A quick test that every path with a `language_tag` passes, outside a folder of locales."""
    return not LANGUAGE_CODES.isdisjoint(path.lower().translate(SEPARATORS).split())


def language_tag(path: str) -> str:
    """What looks like the code of a language other than English: `fr/`, `README.fr.md`, `messages_pt_BR`."""
    folder, _, name = path.rpartition("/")
    stem = name.lower().rpartition(".")[0].replace(".", "-").replace("_", "-").split("-")
    tags = _tags_of_folder(folder) + stem[-3:]
    if "en" in tags:
        return ""
    is_in_locale_folder = _is_locale_folder(folder)
    for tag in tags:
        if tag in LANGUAGE_CODES or (is_in_locale_folder and len(tag) in (2, 3) and tag.isalpha()):
            return tag
    return ""


@lru_cache(maxsize=256)
def _tags_of_folder(folder: str) -> list[str]:
    names = folder.lower().replace("_", "-").split("/")
    return [name.removeprefix("values-").removesuffix(".lproj").partition("-")[0] for name in names]
