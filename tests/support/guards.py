"""Switch off each guard of some modules in turn, and list those that no example misses.

A guard is the test of an `if` that leaves early, an operand of an `or` in such a test or in a returned value,
or a row of a table. Run it as a script, since the modules must be imported through it.
"""

import ast
import builtins
import importlib
import pkgutil
from importlib.machinery import SourceFileLoader
from inspect import signature
from itertools import product
from pathlib import Path

MODULES = (
    "msglint.text.spans",
    "msglint.text.calls.callees",
    "msglint.text.token",
    "msglint.text.list_items",
    "msglint.text.foreign",
    "msglint.rules.spelling",
    "msglint.check.safety",
)
EXAMPLES = [
    "tests.text.test_spans",
    "tests.text.test_tokens",
    "tests.text.test_callees",
    "tests.text.test_documents",
    "tests.text.test_formats",
    "tests.text.test_messages",
    "tests.fix.test_safety",
    "tests.rules.test_rules",
    "tests.rules.spelling.test_spelling",
    "tests.rules.spelling.test_false_alarms",
    "tests.rules.spelling.test_examples",
    "tests.rules.spelling.test_wrong_names",
]
SHORTCUT = "for speed"  # In a comment on its lines, it says that a test changes no result.


class Switchboard:
    def __init__(self):
        self.guards = []
        self.held = set()
        self.off = None

    def __call__(self, guard, value):
        if value:
            self.held.add(guard)
        return None if guard == self.off else value


class Instrumenter(ast.NodeTransformer):
    def __init__(self, board, path, source):
        self._board, self._path, self._lines = board, path, source.split("\n")

    def visit_If(self, node):
        self.generic_visit(node)
        leaves_early = isinstance(node.body[-1], ast.Return | ast.Continue | ast.Break) and not node.orelse
        if leaves_early and SHORTCUT not in "".join(self._lines[node.lineno - 1 : node.end_lineno]):
            node.test = self._each_operand(node.test)
        return node

    def visit_Return(self, node):
        if isinstance(node.value, ast.BoolOp) and isinstance(node.value.op, ast.Or):
            node.value = self._each_operand(node.value)
        return node

    def _each_operand(self, node):
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
            node.values = list(map(self._each_operand, node.values))
            return node
        guard = f"{self._path}:{node.lineno}: {ast.unparse(node)}"
        self._board.guards.append(guard)
        return ast.copy_location(
            ast.Call(ast.Name("switchboard", ast.Load()), [ast.Constant(guard), node], []), node
        )


def instrument(board):
    get_code = SourceFileLoader.get_code

    def get_instrumented_code(loader, name):
        if not name.startswith(MODULES):
            return get_code(loader, name)
        source = Path(loader.path).read_text(encoding="utf-8")
        tree = Instrumenter(board, name, source).visit(ast.parse(source))
        return compile(ast.fix_missing_locations(tree), loader.path, "exec")

    builtins.switchboard = board
    SourceFileLoader.get_code = get_instrumented_code
    names = [
        found.name for found in pkgutil.walk_packages(importlib.import_module("msglint").__path__, "msglint.")
    ]
    return [importlib.import_module(name) for name in names if name.startswith(MODULES)]


def instrument_rows(board):
    from msglint.text import token_kinds
    from msglint.text.calls import callees
    from msglint.text.spans import enclosures, markup

    def switched(guard, function, nothing=None):
        board.guards.append(guard)
        return lambda *arguments: board(guard, function(*arguments)) or nothing

    for name, row in vars(markup).items():
        if isinstance(row, markup.Markup):
            row.spans = switched(f"markup {name}", row.spans, [])
    for row in callees.CALLEES:
        row.fullmatch = switched(f"callee {row.compiled.pattern}", row.fullmatch)
    for row in enclosures.TEMPLATE_TAGS:
        row.may_match = switched(f"tags {row.compiled.pattern}", row.may_match)
    for kind, test in token_kinds.TESTS.items():
        token_kinds.TESTS[kind] = switched(f"token {kind}", test)


def examples():
    """Each case of the tests that need no fixture."""
    for module in map(importlib.import_module, EXAMPLES):
        for name, test in vars(module).items():
            if name.startswith("test_") and "grows" not in name:
                marks = [mark for mark in getattr(test, "pytestmark", []) if mark.name == "parametrize"]
                for rows in product(*(list(_rows_of(*mark.args)) for mark in marks)):
                    arguments = {name: value for row in rows for name, value in row.items()}
                    if arguments.keys() == signature(test).parameters.keys():
                        yield test, arguments


def _rows_of(names, cases):
    for case in cases:
        values = case.values if hasattr(case, "marks") else [case] if isinstance(names, str) else case
        yield dict(zip([names] if isinstance(names, str) else names, values, strict=True))


def fails(memos, test, arguments):
    for clear in memos:
        clear()
    try:
        test(**arguments)
    except Exception:
        return True
    return False


def memos_of(modules):
    """What clears each. That of the compiled patterns stays, since it takes long to fill."""
    from msglint.rules.spelling import scan
    from msglint.startup.stored_patterns import stored_pattern

    values = [value for module in modules for value in vars(module).values() if value is not stored_pattern]
    return [scan.forget_words, *(value.cache_clear for value in values if hasattr(value, "cache_clear"))]


def main():
    board = Switchboard()
    memos = memos_of(instrument(board))
    instrument_rows(board)
    reaching = {guard: [] for guard in board.guards}
    for example in examples():
        board.held.clear()
        assert not fails(memos, *example), example
        for guard in board.held:
            reaching[guard].append(example)
    print(len(reaching))
    for guard, some in reaching.items():
        board.off = guard
        if not any(fails(memos, *example) for example in some):
            print(guard)


if __name__ == "__main__":
    main()
