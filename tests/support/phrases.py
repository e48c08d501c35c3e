"""Every construction, and random messages made from their patterns."""

from collections import defaultdict
from functools import cache

from msglint import lexicon
from msglint.lexicon import keys
from msglint.rules import PHRASE_RULES
from msglint.rules.grammar.patterns import Pattern, classes_of
from msglint.rules.grammar.row_files import constructions_of
from msglint.rules.grammar.sentence import EDGE

CONSTRUCTIONS = [(name, one) for name in PHRASE_RULES for one in constructions_of(name)]
SAMPLES = {
    "english": ["cache", "quickly"],
    "value": ["%s", "{}", "{self.name}", "'x y'", "[%d]", "${name}"],
    "name": ["conv2d", "max_size", "setUp", "a.b", "non-empty", "zorp"],
    "figure": ["8", "2nd"],
    "vowel-sound": ["empty", "hour", "int8"],
    "takes-brackets": ["node", "max_size"],
    "consonant-sound": ["user", "tensor", "tcp"],
}


@cache
def words_by_class():
    """The commonest words of each class that the dictionaries have."""
    classes = defaultdict(list)
    words = [key[1:] for key in lexicon.table() if key.startswith(keys.CLASSES)]
    for word in sorted(words, key=lambda word: (-lexicon.frequency(word), word)):
        for name in classes_of(word):
            if len(classes[name]) < 60:
                classes[name].append(word)
    return dict(classes) | SAMPLES


def random_words(rng, source):
    """Words that are likely to fit a pattern."""
    pattern = Pattern(source)
    words = []
    for slot in [*reversed(pattern.before), pattern.anchor, *pattern.after]:
        for _ in range(rng.randrange(2) if slot.most else 1):
            choices = [[word] for word in sorted(slot.words)] + [
                words_by_class()[name] for name in sorted(slot.classes)
            ]
            word = rng.choice(["node", "%s", "files", "the"] if slot.is_negated else rng.choice(choices))
            words.append({"=": "".join(words[-1:]), "~": ",", "+": '"\n"node'}.get(word, word))
    return words


def fits_by_definition(pattern, words, anchor):
    """As dictionaries/grammar/README.md says, and with no compiled table."""
    for step, slots in (1, pattern.after), (-1, pattern.before):
        index = anchor + step
        for slot in slots:
            if not slot.most and not slot.fits(words[index]):
                return False
            for _ in range(slot.most or 1):
                if words[index] == EDGE or not slot.fits(words[index]):
                    break
                index += step
    return pattern.anchor.fits(words[anchor])
