"""Random text in which the patterns are likely to fit."""

from msglint.rules import PHRASE_RULES
from msglint.settings import Settings
from tests.support.phrases import CONSTRUCTIONS, random_words

EVERYWHERE = Settings(grammar_in=("strings", "comments", "documents"))
# For each file name: what opens and closes a message, and what may stand in the middle of one.
FRAMES = {
    "a.cc": [
        ('log("', '");\n', ['" "', '"\n  "', '" << x << "', '" PRIu64 "']),
        ('x = "', '" << y;\n', ['" /* z */ "', '" + f(x, y[0]) + u8"', '", "', '" : L"', '");\n f("']),
        ("// ", "\n\n", ["\n// ", "\n//! "]),
    ],
    "a.py": [
        ("log(f'", "')\n", ["' f'", "'\n  r'", "' + x + '"]),
        ('f(x="', '", y)\n', ['"  # z\n  "', '" \\\n rf"', '", y=f"', '" + str(x) + "']),
        ('"""', '"""\n', ["\n", "\n\n"]),
        ("#", "\nx\n", ["\n# "]),
    ],
    "a.js": [("log(`", "`);\n", ["\n", "` + `"]), ("/**", "*/\n", ["\n * "])],
    "a.md": [("", "\n\n", ["\n", " `x` ", "\n- ", "**"])],
}
DECORATIONS = ["[%s]", "(%s)", ":%d", "=%s", "=1", "{}", "%s", ":%5.2f", "[i][j]", " [a b]", "'s", "()", "_"]
DECORATIONS += ["=x", "%.2f", "=%-5s", '="x"', "[i]=x"]
MARKS = [
    *".,:;!?()[]{}<>=+*/|&%$#@~-'\\\t",
    "\\n",
    '\\")',
    "\\t",
    "::",
    "->",
    "...",
    "\u00e9",
    "\u2019",
    "\u00a0",
    "\u2014",
]
WRONG_WORDS = [
    "cahce",
    "Recieve",
    "maxLenght",
    "reblaancing",
    "defualtvalue",
    "HTTPAdress",
    "doens't",
    "cahce's",
    "streem",
    "Streem",
    "streem_id",
]
BY_RULE = {rule: [one for name, one in CONSTRUCTIONS if name == rule] for rule in PHRASE_RULES}


def random_text(rng, name):
    text = ""
    for _ in range(4):
        opening, closing, joins = rng.choice(FRAMES[name])
        construction = rng.choice(BY_RULE[rng.choice(PHRASE_RULES)])
        is_example = rng.random() < 0.5
        some = (
            rng.choice(list(construction.wrong)).split()
            if is_example
            else random_words(rng, rng.choice(construction.patterns))
        )
        text += opening
        for word in [*some, rng.choice(WRONG_WORDS)][: len(some) + rng.randrange(2)]:
            word = rng.choice([word] * 12 + [word.capitalize(), word.upper(), word.replace("'", "\\'")])
            mark, join = rng.choice(MARKS), rng.choice(joins)
            odd = [
                rng.choice(DECORATIONS) + " ",
                mark,
                mark + " ",
                " " + mark,
                f" {mark} ",
                join,
                " " + join,
                "  ",
            ]
            text += word + (" " if rng.random() < 0.75 else rng.choice(odd))
        text = text.rstrip(" " * rng.randrange(2)) + closing
    return text
