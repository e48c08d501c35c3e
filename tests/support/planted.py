"""Random files with planted misspellings."""

import re

SLIPS = ["recieve", "seperate", "doesnt", "cant", "cahce", "lenght", "occured", "in the the"]
NOUNS = "apples bridges candles dragons engines forests gardens hammers islands jackets kettles".split()
NOUNS += "ladders mirrors needles oranges pencils rabbits saddles tunnels valleys windows".split()
# `@` is a sentence, and `KEY` a new name.
YAML = [
    "# @",
    "KEY: @",
    "KEY: @  # @",
    "KEY: '@'  # @",
    'KEY: "@ # @"',
    "KEY: '@\n  # @\n  @'",
    'KEY: "@\n  # @"',
    "KEY: it's\n  @\n# @",
    "KEY: a 'b\n# @",
    "KEY: |\n  # @\n  @  # @\n\n  echo '@'\n# @",
    "KEY: >-  # @\n    # @\n    @\n  # @",
    "KEY: |2\n    @\n  # @",
    "KEY: !!str &KEY |+\n  # @\n",
    "KEY:\n- |\n # @\n- @ # @\n- KEY: >\n    # @\n  # @\n  KEY: '# @'",
    "KEY: [@, '# @',  # @\n  {KEY: \"@ # @\"}]",
    "'@': 1  # @",
    "? @\n: @  # @",
]


def random_text(rng, frames):
    def sentence(_):
        first, second, third = rng.sample(NOUNS, 3)
        return f"All of the {first} {second} {rng.choice(SLIPS)} {third} at once"

    parts = []
    for number, frame in enumerate(rng.choices(frames, k=rng.randint(2, 8))):
        parts.append(re.sub("@", sentence, frame.replace("KEY", f"key{number}")))
    return parts
