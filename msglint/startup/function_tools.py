"""What a check needs of `functools`. Importing it, with all it imports, is a tenth of a commit."""

from __future__ import annotations

import sys

__all__ = ["cache", "cached_property", "lru_cache", "partial", "reduce"]

TYPE_CHECKING = False
if TYPE_CHECKING or sys.implementation.name != "cpython":
    from functools import cache, cached_property, lru_cache, partial, reduce
else:
    from _functools import _lru_cache_wrapper, partial, reduce

    def lru_cache(maxsize):
        return lambda function: _lru_cache_wrapper(function, maxsize, False, lambda *figures: figures)

    cache = lru_cache(None)

    class cached_property:
        def __init__(self, method):
            self._method = method

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self._method.__name__] = self._method(instance)
            return value
