"""Add up the harvests of all projects."""

import math
from collections import Counter, defaultdict

from tools.harvest import Harvest


class Evidence:
    """Every counter but `count` counts projects, so that no single project can decide a word."""

    def __init__(self) -> None:
        self.trees: Counter[str] = Counter()
        # A slip rarely occurs five times in one tree, and a term often does.
        self.habits: Counter[str] = Counter()
        self.messages: Counter[str] = Counter()
        self.seen: Counter[str] = Counter()
        self.authors: Counter[str] = Counter()
        self.replaced: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.count: Counter[str] = Counter()

    def add(self, harvest: Harvest) -> None:
        trees: Counter[str] = Counter()
        for word, count in harvest.tree_words.items():
            trees[word.removesuffix("'s")] += count
            if word.endswith("'s"):
                trees[word] += count
        for word, count in trees.items():
            self.count[word] += min(count, math.isqrt(100 * count))
            if count >= 5:
                self.habits[word] += 1
        self.trees.update(trees.keys())
        self.messages.update(harvest.message_words.keys())
        self.seen.update({*trees, *harvest.message_words, *(old for old, _, _ in harvest.replaced)})
        self.authors.update(harvest.author_names)
        for old, new, _ in harvest.replaced:
            self.replaced[old][new] += 1
