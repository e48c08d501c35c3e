"""One entry for each distinct text, commonest first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from msglint.finding import WARNING, Finding
from msglint.report.terminal import BOLD, DIM, GREEN, RED, YELLOW, Paint, inert, location

PLACES_SHOWN = 3
MOST_SUGGESTIONS = 4


def plain(text: str) -> str:
    """Letter case and line breaks do not make a text another."""
    return " ".join(text.lower().split())


def shown(text: str) -> str:
    """A phrase may hold names, so it keeps its letter case."""
    words = text.split()
    return " ".join(words) if len(words) > 1 else plain(text)


def groups(findings: list[Finding]) -> list[list[Finding]]:
    by_text = defaultdict(list)
    for finding in findings:
        by_text[plain(finding.text)].append(finding)
    return [by_text[text] for text in sorted(by_text, key=lambda text: (-len(by_text[text]), text))]


def suggestions_of(group: list[Finding]) -> list[str]:
    """The repairs differ from place to place. Those that are most often first come first."""
    firsts = Counter(plain(one.suggestions[0]) for one in group if one.suggestions)
    others = Counter(plain(suggestion) for one in group for suggestion in one.suggestions)
    written = {plain(text): shown(text) for one in reversed(group) for text in one.suggestions}
    ranked = sorted(others, key=lambda text: (-firsts[text], -others[text]))
    return [written[text] for text in ranked[:MOST_SUGGESTIONS]]


def samples_of(group: list[Finding], count: int) -> list[Finding]:
    """Different lines in different files say most."""
    samples: list[Finding] = []
    tests: tuple[Callable[[Finding], bool], ...] = (
        lambda one: all(
            one.path != old.path and one.excerpt.strip() != old.excerpt.strip() for old in samples
        ),
        lambda one: all(one.path != old.path for old in samples),
        lambda one: one not in samples,
    )
    for is_new in tests:
        for finding in group:
            if len(samples) < count and is_new(finding):
                samples.append(finding)
    return samples


def render(findings: list[Finding], paint: Paint) -> Iterator[str]:
    for group in groups(findings):
        labels = {f"{WARNING}: {one.rule}" if one.level == WARNING else one.rule for one in group}
        rules = ", ".join(sorted(labels))
        colour = YELLOW if all(one.level == WARNING for one in group) else RED
        choices = " or ".join(f"`{text}`" for text in suggestions_of(group))
        advice = f" write {paint(inert(choices), GREEN)}" if choices else ""
        places = [location(one.path, one.line, one.column) for one in samples_of(group, PLACES_SHOWN)]
        if len(group) > len(places):
            places.append(f"and {len(group) - len(places):,} more")
        text = paint(f"`{inert(shown(group[0].text))}`", colour)
        yield f"{paint(f'{len(group):>6,}', BOLD)}  {text} ({rules}){advice}\n"
        yield "".join(f"        {paint(place, DIM)}\n" for place in places)
