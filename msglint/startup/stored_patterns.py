"""Regular expressions whose compiled form is kept, as byte code is. Importing `re` is a fifth of a commit."""

from __future__ import annotations

import marshal
import os
import sys

from msglint import startup
from msglint.lexicon.data import COMPILED
from msglint.startup.function_tools import cache
from msglint.storage.cache import recall, remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re
    from typing import Any

PATH = os.path.join(COMPILED, f"patterns.{sys.implementation.cache_tag}.bin")
MOST_PATTERNS = 1000


@cache
def stored_pattern(source: str, store: str = PATH) -> re.Pattern[str]:
    """The first run that needs a pattern stores it. A user's own belong in another `store`."""
    stored = _stored(store)
    if source in stored:
        return _from_arguments(source, marshal.loads(stored[source]))
    import re

    pattern = re.compile(source)
    may_store = startup.may_store and os.access(os.path.dirname(store), os.W_OK)
    if may_store and (arguments := _arguments_for(pattern)):
        _stored.cache_clear()  # Another worker may have added some.
        if len(_stored(store)) >= MOST_PATTERNS:
            _stored(store).clear()
        _stored(store)[source] = marshal.dumps(arguments)
        remember(store, (sys.version, _stored(store)))
    return pattern


@cache
def _stored(store: str) -> dict[str, bytes]:
    version, patterns = recall(store) or ("", {})
    return patterns if version == sys.version else {}


def _from_arguments(source: str, arguments: tuple[Any, ...]) -> re.Pattern[str]:
    engine: Any = __import__("_sre")
    pattern: re.Pattern[str] = engine.compile(source, *arguments)
    return pattern


def _arguments_for(pattern: re.Pattern[str]) -> tuple[Any, ...] | None:
    """What `re` gives its engine. That is private to Python, so it must prove to give the same pattern."""
    names = {number: name for name, number in pattern.groupindex.items()}
    try:
        parser = sys.modules.get("re._parser") or sys.modules["sre_parse"]
        compiler = sys.modules.get("re._compiler") or sys.modules["sre_compile"]
        code = list(map(int, compiler._code(parser.parse(pattern.pattern), 0)))
        by_number = tuple(map(names.get, range(pattern.groups + 1)))
        arguments = int(pattern.flags), code, pattern.groups, dict(pattern.groupindex), by_number
        return arguments if _from_arguments(pattern.pattern, arguments) == pattern else None
    except Exception:
        return None
