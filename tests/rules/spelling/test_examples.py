"""One case for each guard of the word rules, after what a real project has."""

import pytest

from msglint import check_text, lexicon
from msglint.check.engine import check, read
from msglint.lexicon import automaton
from msglint.rules.spelling import file_name, near_miss
from msglint.rules.spelling.noise import is_noise
from msglint.rules.spelling.rule import Candidate
from msglint.settings import Settings
from msglint.text.source import SourceFile

SILENT = [
    # Fragments.
    ("a.c", "// this builds the code that instan-\n// tiates the kernel"),
    ("a.go", "// Set the map and FFfinalizing"),
    ("a.go", "// all pass-throughs take no column"),
    # Slips that are meant.
    ("NEWS.md", "Correct spelling: alloted -> allotted"),
    ("NEWS.md", "Mend a typo that had 'lable' in it."),
    # People and other languages.
    ("a.py", "# Olsen, E., Basse, B., and others"),
    ("a.py", "# It is Schlesinger's Dorian Harmonia in that genus."),
    ("a.py", "# It was written by Grammer in the end."),
    ("i18n/messages_km.properties", "proposal.occurences= \u1780\u17b6\u179a"),
    # Names and codes.
    ("a.out", "17 803 N 5 8ILKE"),
    ("a.c", "int proto = TRNSPRT_QUIC;"),
    ("a.py", "x = np.atleast_2d(x)"),
    ("a.c", "float globalx, globaly;"),
    ("a.c", "const bool fromConvertable = true;"),
    ("a.py", "# It gives 3 1/6ths of it"),
    ("a.c", "bool is_doesnt_set;"),
    # Near misses.
    ("a.py", "# We use the colour, the color, the color, the color and the color."),
    ("a.c", "// see get_max_documantaiton_size, or get_max_documentation_size"),
    ("a.c", '// it is (qzx-adminstrater) of it, as the "administrator" is'),
    ("a.py", 'text = "The AAA+ (ATPases Associated with many activities) family"'),
    ("a.java", "// Untargetted.\n" * 12 + "// Do that early, but after the untargeted bindings."),
    ("a.go", "SYS_MEMCCPY = 0"),
    ("a.cc", "int counter, counter_a, counter_b;\nint bits = std::countr_zero(mask);"),
    ("a.c", "// it is the prominade of it.\n" * 3),
]
NOISE = [
    ('FLAGS = "-«ffunction»-sections"', "function"),
    ("// all «DATAGRA»Ms_left are queued", "datagram"),
    ("// set the map and E«Ndpoint»Type", "endpoint"),
]
FOUND = [
    (
        "a.c",
        "int bucket, bucket_a, bucket_b, bucket_c;\n" * 3 + "int get_buckt_size; // see get_buckt_size",
        "buckt",
    ),
    ("a.c", "// it is the cloned one\n" * 12 + "// the coned one is null", "coned"),
    ("a.c", "int tensor, tensor_a, tensor_b;\n// Then use the slots to index into lod_tenor array", "tenor"),
    ("a.py", "loop_input_dimss = []", "dimss"),
    ("a.md", "- Added `xgcd` (extended eucledian algorithm). Thanks Bart", "eucledian"),
    ("notes.xyz", "this has the mispleacd in it", "mispleacd"),
    ("a.c", "int rednerdata;", "redner"),
    ("a.c", "int typo = recieve(receive);", "recieve"),
    ("tests/a.py", 'recieve = "did you mean"', "recieve"),
    ("tests/a.py", 'it("has an unknown constranit error")', "constranit"),
    ("a.cc", 'Status::Invalid("unkown"); // no such command', "unkown"),
    ("a.xml", '<a id="delete_concept_comlex"/>\n<delete_comlex/>', "comlex"),
    ("symbols", "OPERATION_TIMEOUTED 7.1", "TIMEOUTED"),
    ("a.dtd", "dimesion", "dimesion"),
    ("a.rs", "fn le_une_des(bit_lenght: u32) // le une des", "lenght"),
    ("a.cc", "// le les une des est bit_lenght", "lenght"),
    ("i18n/messages_km.properties", "# occurences", "occurences"),
    ("a.py", "# recieve seperate acheive", "recieve"),
    ("a.py", "# qzxv zzqk everytime doesnot alot of", "everytime"),
]
GRADES = [
    ("// it is the \u0441ontainer of the rest", None),
    ("// the rows are sorted by lenght", "safe"),
    ("// take the bit lenght of it", "safe"),
    ("// it is the sucessfuly built one", "safe"),
    ("// it has the pluing of it", "safe"),
    ("// kept for compitable with the old one", "safe"),
    ("// it is the value algorihm of it", "safe"),
    ("// the size of the cahces is small", "safe"),
    ("// we have to seprate the day from the hour", "safe"),
    ("// it is compitable with the old one", "safe"),
    ("// it is curent for the reader", "safe"),
    ("// they doesnt open it", "unsafe"),
]
STRANGE = Settings(("unknown-word",))
BRITISH = Settings(("dialect",), locale="en-GB")
OWN = Settings(
    corrections=(("node", ("Node.js",)), ("github", ("GitHub",))), banned=(("slave", ("replica",)),)
)
PHRASES = Settings(banned=(("master branch", ("trunk",)),))
WITH_SETTINGS = [
    (STRANGE, "// the kubectl's own way", []),
    (STRANGE, "// the zqx and the kubectl of it", []),
    (STRANGE, "// the zorblify of it, see zorblify_rows", []),
    (STRANGE, "int zorblify; // the zorblify of it", []),
    (STRANGE, 'f("zorblify");', []),
    (STRANGE, "// ask Zorblify Smithers about it", []),
    (BRITISH, "// the color of it", ["color"]),
    (BRITISH, "// the a.color of it", []),
    (BRITISH, "// the Color of it", []),
    (BRITISH, '// the "color" of it', []),
    (BRITISH, "int color; // the color of it", []),
    (BRITISH, "// le color est dans une des les", []),
    (OWN, "// see https://example.org/slave", []),
    (OWN, "// it runs on Node.js and GitHub", []),
    (OWN, "// it is on github, in github_url", ["github"]),
    (OWN, "// the slaves and ENSLAVED, enslave", []),
    (PHRASES, "// the master\n// branch of it", ["master\n// branch"]),
    (Settings(corrections=(("wont", ("won't",)),)), "int wont_cache;", []),
    (OWN, 'f("one\\node two");', []),
    (OWN, 'f("\\nslave", mySlave);', ["slave", "Slave"]),
    (Settings(("article",), banned=(("slave", ()),)), "// the slave", []),
]


def texts(name, text):
    return [one.text for one in check_text(text + "\n", name)]


@pytest.mark.parametrize(("name", "text"), SILENT)
def test_it_only_looks_wrong(name, text):
    assert texts(name, text) == []


@pytest.mark.parametrize(("marked", "meant"), NOISE)
def test_it_would_only_look_wrong_if_a_rule_suspected_it(marked, meant):
    document = read(SourceFile(marked.replace("«", "").replace("»", ""), "a.c"))
    assert is_noise(document.token_at(marked.index("«"), marked.index("»") - 1), [meant])


@pytest.mark.parametrize("word", ["recieve", "trance"])
def test_a_listed_or_known_word_is_a_near_miss_only_of_the_file_s_own(word):
    hits = automaton.find_misspellings([word]).get(word, [])
    assert near_miss.weigh(Candidate(word, hits, lexicon.neighbours(word), ())) is None


def test_a_string_of_code_counts_against_a_near_miss():
    document = read(SourceFile('f("select size from rows", "the size of rows"); //size', "a.c"))
    assert [document.token_at(at, at + 4).is_in_prose() for at in document.uses("size")] == [
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(("name", "text", "slip"), FOUND)
def test_no_guard_hides_it(name, text, slip):
    assert slip in texts(name, text)


@pytest.mark.parametrize(("text", "fix"), GRADES)
def test_a_repair_is_certain_or_not(text, fix):
    assert [one.fix for one in check_text(text, "a.c")] == [fix]


@pytest.mark.parametrize(("settings", "text", "expected"), WITH_SETTINGS)
def test_the_rules_that_settings_turn_on(settings, text, expected):
    assert [one.text for one in check(SourceFile(text, "a.c"), settings).findings] == expected


def test_a_banned_word_has_its_own_message():
    [finding] = check(SourceFile("// the slave of it", "a.c"), OWN).findings
    assert "banned" in finding.message


def test_an_unknown_word_gets_the_nearest_by_letters_or_else_by_sound():
    findings = check(SourceFile("// the streem is rediculus", "a.c"), STRANGE).findings
    assert [one.suggestions[0] for one in findings] == ["stream", "ridiculous"]


def test_a_repair_outside_ascii_is_not_safe_where_the_encoding_varies():
    settings = Settings(corrections=(("cafe", ("caf\xe9",)),))
    grades = [
        check(SourceFile("# We meet at the cafe.\n", name), settings).findings[0].fix
        for name in ("a.py", "a.properties")
    ]
    assert grades == ["safe", "unsafe"]


def test_a_comment_switches_off_the_finding_in_a_file_s_name():
    misspellings = check(file_name.as_code("cahce.py"), Settings()).findings
    contents = [read(SourceFile(text, "cahce.py")) for text in ("", "# msglint: ignore-file[file-name]\n")]
    assert [len(file_name.judge("cahce.py", "cahce.py", misspellings, one)) for one in contents] == [1, 0]


def test_a_banned_word_needs_no_replacement():
    settings = Settings(banned=(("whitelist", ()),))
    [finding] = check(SourceFile("// add it to the whitelist\n", "a.c"), settings).findings
    assert (finding.suggestions, finding.fix) == ([], None)
