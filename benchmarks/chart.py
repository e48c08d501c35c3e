"""Draw docs/chart.svg from the figures that the other benchmarks left in results.json."""

from benchmarks import results
from benchmarks.checkers import CHECKERS
from benchmarks.projects import HERE

CHART = HERE.parent / "docs" / "chart.svg"
LESS, MORE = "less is better", "more is better"
PANELS = [
    ("commit tvm", "A commit of tvm", "{:,.0f} ms", LESS),
    ("commit curl", "A commit of curl", "{:,.0f} ms", LESS),
    ("tree tvm", "All of tvm, no cache", "{:,.0f} ms", LESS),
    ("edits: all errors", "All errors found", "{:.0f}%", MORE),
    ("edits: misspelling", "Misspellings found", "{:.0f}%", MORE),
    ("edits: grammar", "Errors of grammar found", "{:.0f}%", MORE),
]
COLUMNS, WIDTH, HEIGHT, MARGIN = 3, 290, 125, 16
LABEL_WIDTH, BAR_WIDTH, ROW_HEIGHT = 70, 135, 22
OURS, THEIRS = "#0969da", "#afb8c1"


def panel(figures: dict[str, float], title: str, number: str, hint: str) -> list[str]:
    shapes = [f'<text y="14" font-weight="bold">{title}</text>', f'<text y="30" fill="#57606a">{hint}</text>']
    longest = max(figures[name] for name in CHECKERS)
    for row, name in enumerate(CHECKERS):
        top, length = 40 + row * ROW_HEIGHT, BAR_WIDTH * figures[name] / longest
        colour = OURS if name == "msglint" else THEIRS
        shapes += [
            f'<text y="{top + 13}">{name}</text>',
            f'<rect x="{LABEL_WIDTH}" y="{top}" width="{length:.0f}" height="16" fill="{colour}"/>',
            f'<text x="{LABEL_WIDTH + length + 5:.0f}" y="{top + 13}">{number.format(figures[name])}</text>',
        ]
    return shapes


def draw() -> str:
    figures = results.load()
    size = f'width="{COLUMNS * WIDTH + MARGIN}" height="{len(PANELS) // COLUMNS * HEIGHT + MARGIN}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">',
        f'<rect {size} fill="white"/>',
    ]
    for index, (key, *labels) in enumerate(PANELS):
        row, column = divmod(index, COLUMNS)
        lines.append(f'<g transform="translate({MARGIN + column * WIDTH} {MARGIN + row * HEIGHT})">')
        lines += *panel(figures[key], *labels), "</g>"
    return "\n".join([*lines, "</svg>\n"])


if __name__ == "__main__":
    CHART.write_text(draw(), encoding="utf-8")
