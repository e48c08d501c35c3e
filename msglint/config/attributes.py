"""Read the few attributes of .gitattributes that bear on checking. Asking git would take a second process."""

from __future__ import annotations

import os
from functools import cache

from msglint.config import content_of, parent_within_project

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

    # The folder, a pattern, an attribute, and its value. The last that matches decides.
    Rules = list[tuple[str, re.Pattern[str], str, str]]

GENERATED, VENDORED, ENCODING = "linguist-generated", "linguist-vendored", "working-tree-encoding"
UNSET = ""


def forget_files() -> None:
    """For a process that outlives an edit of them."""
    _rules_for.cache_clear()
    _rules_for_prefix.cache_clear()


def attributes_of(absolute_path: str) -> dict[str, str]:
    """Those that are set for a file. The path has `/` on every system."""
    rules = _rules_for_prefix(absolute_path[: absolute_path.rfind("/") + 1])
    if not rules:
        return {}
    values = {}
    for folder, rule, name, value in rules:
        if rule.fullmatch(absolute_path, len(folder)):
            values[name] = value
    return {name: value for name, value in values.items() if value.lower() not in (UNSET, "false")}


@cache
def _rules_for_prefix(prefix: str) -> Rules:
    return _rules_for(os.path.abspath(prefix))


@cache
def _rules_for(folder: str) -> Rules:
    parent = parent_within_project(folder)
    inherited = _rules_for(parent) if parent else []
    content = content_of(os.path.join(folder, ".gitattributes")) or b""
    if b"linguist-" not in content and ENCODING.encode() not in content:
        return inherited
    import re

    from msglint.sources.gitignore import compile_pattern

    rules = list(inherited)
    for line in content.decode("utf-8-sig", "surrogateescape").splitlines():
        found = re.match(r'\s*(?:"([^"]*)"|([^#!\s]\S*))(.*)', line)
        if not found:
            continue
        for item in found[3].split():
            name, _, value = item.lstrip("-!").partition("=")
            if name in (GENERATED, VENDORED, ENCODING):
                try:
                    rule = compile_pattern(found[1] or found[2] or "")
                except re.error:
                    break  # Git too passes over a pattern that makes no sense.
                if item[0] in "-!":
                    value = UNSET
                elif not value:
                    value = "true"
                rules.append((os.path.join(folder, ""), rule, name, value))
    return rules
