"""How alike two words are, in their letters and in their sound."""

SHORTEST_BY_SOUND = 7  # Such a word may be one edit from one that sounds alike, and each letter adds an edit.
MOST_EDITS = 3
SILENT = "aeiouyh"
HISSING = "ckqxz"  # Each of these may stand for another, or for "s".
SOUNDS = str.maketrans(HISSING, "s" * len(HISSING), SILENT)


def sound_of(word: str) -> str:
    """Its first letter and its other consonants, sorted. Vowels, doubles and most swaps leave it as it is."""
    sounds = word.translate(SOUNDS)
    return word[0] + "".join(sorted(one for at, one in enumerate(sounds) if sounds[at - 1 : at] != one))


def is_within_reach(word: str, alike: str) -> bool:
    most = min(len(word) - SHORTEST_BY_SOUND + 1, MOST_EDITS)
    return abs(len(word) - len(alike)) < MOST_EDITS and 0 < distance(word, alike) <= most


def distance(a: str, b: str) -> int:
    """Count the edits between two words, a swap of neighbours being one."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    while a and b and a[-1] == b[-1]:
        a, b = a[:-1], b[:-1]
    rows = [list(range(len(b) + 1))]
    for i, x in enumerate(a, 1):
        row = [i]
        for j, y in enumerate(b, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (x != y))
            if i > 1 and j > 1 and x == b[j - 2] and y == a[i - 2]:
                cost = min(cost, rows[-2][j - 2] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]
