import random
import re

import pytest

from msglint import check_text, startup
from msglint.check.engine import read
from msglint.startup import stored_patterns
from msglint.startup.stored_patterns import stored_pattern
from msglint.text.language import CODE, COMMENT, DOCUMENT, STRING
from msglint.text.languages import all_languages, language_named
from msglint.text.lexer import cut
from msglint.text.source import SourceFile
from tests.support.sources import FRAGMENTS, SOURCES

KINDS = {"CODE": CODE, "NOTE": COMMENT, "TEXT": STRING, "PROSE": DOCUMENT}


@pytest.mark.parametrize(("name", "source"), SOURCES)
def test_kinds_of_text(name, source):
    segments = read(SourceFile(source, name)).segments
    marks = list(re.finditer("|".join(KINDS), source))
    assert [segments.kind(segments.index_at(mark.start())) for mark in marks] == [KINDS[m[0]] for m in marks]


def noise(rng):
    return "".join(rng.choices(FRAGMENTS, k=rng.randrange(40)))


@pytest.mark.parametrize("name", [name for name, language in all_languages().items() if language.pattern])
def test_skipping_ahead_finds_the_segments_that_a_plain_search_does(name):
    rng, language = random.Random(name), language_named(name)
    for _ in range(300):
        text = noise(rng)
        edges = [at for match in re.finditer(language.pattern, text, re.DOTALL) for at in match.span()]
        assert cut(text, language).starts == [0, *edges, len(text)]


@pytest.mark.parametrize("name", all_languages())
def test_findings_in_random_text_point_at_their_text(name):
    rng, found = random.Random(name), 0
    ending = [*language_named(name).files, {"matlab": ".m", "fluent": ".ftl"}.get(name, ".xyz")][0]
    filename = f"a{ending}" if ending[0] == "." else ending
    for _ in range(300):
        text = '{"source": "' * (name == "notebook") + noise(rng)
        lines = SourceFile(text, filename).source.split("\n")
        for finding in check_text(text, filename):
            covered = lines[finding.line - 1 : finding.end_line]
            covered[-1] = covered[-1][: finding.end_column - 1]
            assert "\n".join(covered)[finding.column - 1 :] == finding.text
            found += 1
    assert found


@pytest.mark.parametrize("name", [name for name, language in all_languages().items() if language.pattern])
def test_a_stored_pattern_is_the_one_that_re_compiles(name, monkeypatch):
    monkeypatch.setattr(startup, "may_store", True)
    source = f"(?s){language_named(name).pattern}"
    stored_pattern.cache_clear()
    assert stored_pattern(source) == re.compile(source)
    stored_pattern.cache_clear()
    assert source in stored_patterns._stored(stored_patterns.PATH)
    assert stored_pattern(source) == re.compile(source)


def test_positions_and_line_starts_agree_with_splitting():
    rng = random.Random(1)
    for _ in range(40):
        lines = ["x" * rng.choice([0, 0, 1, 50, 2047, 2048, 5000]) for _ in range(rng.randrange(1, 12))]
        document, start = SourceFile("\n".join(lines), "a.txt"), 0
        for number, line in enumerate(lines, 1):
            assert document.offset_at(number) == start
            assert document.position(start + len(line)) == (number, len(line) + 1)
            start += len(line) + 1
        assert document.offset_at(len(lines) + 1) == document.offset_at(len(lines) + 5) == start
