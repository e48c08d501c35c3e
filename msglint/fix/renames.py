"""Plan the renames of a tree: each name changes in all its places, or stays in all of them for a reason."""

from __future__ import annotations

import keyword
import re
from collections import defaultdict
from functools import cache

from msglint.finding import Edit
from msglint.fix.clashes import Clashes
from msglint.fix.definitions import callee_of_keyword, defines, is_inherited
from msglint.fix.edits import Repairs, apply
from msglint.fix.names import Names, is_name, is_used_as_name, runs_of, words_in
from msglint.fix.tree import Tree
from msglint.text.tokens import NAME_CHARACTERS, Token

# A name that is a keyword in a common language is taken, though the file may not use it.
RESERVED_WORDS = frozenset(keyword.kwlist).union(
    """abstract auto boolean break case catch char const constexpr default defer delete double enum explicit
    export extends extern false final float friend function implements inline instanceof interface internal
    long match mutable namespace native null operator override package private protected public register
    select short signed sizeof static struct super switch synchronized template this throw throws transient
    true typedef typename typeof union unsigned using virtual void volatile where""".split()
)
ACCESSORS = ("get", "set", "is", "has", "with")  # Frameworks find a field by such names, and the reverse.


def new_names(repairs: Repairs) -> dict[str, str]:
    """Each identifier with all its words respelt at once, so that a clash cannot leave it half renamed."""
    edits: defaultdict[str, dict[int, Edit]] = defaultdict(dict)
    for finding, repair in repairs:
        before = finding.excerpt[: finding.column - finding.excerpt_column]
        name = finding.identifier
        # The letter of an escape such as `\n` may stand before the name.
        offset = len(before) - len(before.rstrip(NAME_CHARACTERS))
        offset = next(
            (at for at in (offset, offset - 1) if at >= 0 and name.startswith(finding.text, at)),
            name.find(finding.text),
        )
        edits[name].setdefault(offset, (1, offset + 1, finding.text, repair))
    return {name: apply(name, list(some.values()))[0] for name, some in edits.items()}


class Plan:
    def __init__(self, tree: Tree, names: Names) -> None:
        self._tree, self.names = tree, names
        self._clashes = Clashes(tree)
        self._files_by_name = {name: path for path in tree.paths for name in re.findall(r"(?a)\w+", path)}
        self._by_words: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        self._by_run: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for name in (*names.paths, *names.compounds):
            self._by_words[words_in(name)].append(name)
            for run in set(runs_of(words_in(name))):
                self._by_run[run].append(name)
        self._own_obstacle = cache(self._find_own_obstacle)
        self._shared_obstacle = cache(self._find_shared_obstacle)
        self._clash = cache(self._find_clash)
        self._callees = cache(self._find_callees)
        self._pasted = cache(self._find_pasted)

    def prepare(self, wanted: dict[str, str]) -> None:
        """Have one search do for all the renames that may be asked about."""
        self._clashes.look_for({*wanted.values(), *(one for old in wanted for one in self._callees(old))})

    def refusals(self, wanted: dict[str, str]) -> dict[str, str]:
        """Why each name must stay, if these renames are made together."""
        self.prepare(wanted)
        reasons = {old: reason for old in wanted if (reason := self._obstacle(old))}
        olds_by_new = defaultdict(list)
        for old, new in wanted.items():
            if old not in reasons:
                olds_by_new[new].append(old)
        merged = [old for olds in olds_by_new.values() if len(olds) > 1 for old in olds]
        self._clashes.look_for([*olds_by_new, *merged])
        for new, olds in olds_by_new.items():
            for old in olds:
                if reason := self._clash(old, new, tuple(olds)):
                    reasons[old] = reason
        waiting, refused_styles = list(reasons), set()
        while waiting:
            refused = waiting.pop()
            styles = [style for style in self._styles(refused) if style not in refused_styles]
            refused_styles.update(styles)
            for twin in (self._holder(name) for style in styles for name in self._by_words.get(style, ())):
                if twin in wanted and twin not in reasons:
                    reasons[twin] = f"it goes with `{refused}`, which stays"
                    waiting.append(twin)
        return reasons

    def places(self, name: str) -> list[Token]:
        """Those that a rename changes."""
        # A word that only samples use as a name is, in a sentence, a word with a finding of its own.
        is_word = name.lower() in self.names.words and not self.names.in_code(name)
        tokens = self.names.tokens(name)
        return [token for token in tokens if not (is_word and token.is_plain()) or is_used_as_name(token)]

    def _styles(self, name: str) -> list[tuple[str, ...]]:
        """The words of the same name in other styles, as `max-size` is `maxSize`, and of its accessors."""
        styles = []
        for spelling in (name, *self.names.compounds_of[name]):
            words = words_in(spelling)
            core = words[1:] if len(words) > 1 and words[0] in ACCESSORS else words
            styles += [(accessor, *core) for accessor in ACCESSORS]
            if len(core) > 1 or core != words:
                styles.append(core)
        return styles

    def _holder(self, spelling: str) -> str:
        return self.names.compounds.get(spelling, spelling)

    def _obstacle(self, name: str) -> str:
        """Why a name must stay, whatever the new one, or ""."""
        return self._own_obstacle(name) or self._shared_obstacle(words_in(name))

    def _find_shared_obstacle(self, words: tuple[str, ...]) -> str:
        """Generators and macros make names from names: `set_max_size` and `MaxSize` from `max_size`."""
        for other in self._by_run.get(words, ()):
            if len(words_in(other)) > 1 and (reason := self._own_obstacle(self._holder(other))):
                return f"`{other}` may be made from it, and {reason}"
        for run in runs_of(words):
            if other := self._pasted(run):
                return f"a macro may make it from `{other}`"
        return ""

    def _find_pasted(self, words: tuple[str, ...]) -> str:
        return next(filter(self._is_pasted, self._by_words.get(words, ())), "")

    def _is_pasted(self, name: str) -> bool:
        """Whether it is only ever an argument of macros, which may join it to more."""
        tokens = self.names.in_code(name)
        is_in_macro = (re.search(r"\b[A-Z][A-Z\d_]+\([^()]*$", token.before) for token in tokens)
        return any(is_in_macro) and not any(map(defines, tokens))

    def _find_own_obstacle(self, name: str) -> str:
        for path in self.names.paths.get(name, ()):
            if reason := self.names.why_unchecked(path):
                return f"it is also in {path}, which {reason}"
        if self._tree.unseen:
            return f"{self._tree.unseen} cannot be read, and may have it too"
        if name in self._files_by_name:
            return f"it is in the path {self._files_by_name[name]}, and files are never renamed"
        if token := self.names.doubtful_token(name):
            line, _ = token.document.position(token.start)
            return f"it is in an address at {token.document.path}:{line}, where it may be code or not"
        tokens = self.names.in_code(name)
        is_program = any(not token.document.language.free_text for token in tokens)
        if is_program and sum(map(defines, tokens)) <= sum(map(is_inherited, tokens)):
            return "the tree has no definition of it, so it may be a library's"
        self._clashes.look_for(self._callees(name))
        for callee, token in self._callees(name).items():
            if not self._clashes.is_defined(callee, token.document):
                return f"it is a keyword argument of `{callee}`, which the tree does not define"
        return ""

    def _find_callees(self, name: str) -> dict[str, Token]:
        """The functions that take it as a keyword argument."""
        return {callee: token for token in self.names.in_code(name) if (callee := callee_of_keyword(token))}

    def _find_clash(self, old: str, new: str, olds: tuple[str, ...]) -> str:
        """`olds` are all that would get the new name."""
        if new in RESERVED_WORDS or not re.fullmatch(r"\w+", new, re.ASCII):
            return f"`{new}` cannot be a name"
        tokens = self.names.tokens(old)
        if place := self._clashes.between(tokens, new):
            return f"`{new}` {place}"
        for other in olds:
            if other != old and any(map(is_name, tokens)):
                place = self._clashes.between(tokens, other)
                if place or self._clashes.between(self.names.tokens(other), old):
                    return f"`{other}` would become `{new}` too"
        return ""
