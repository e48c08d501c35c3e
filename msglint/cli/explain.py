"""`msglint explain [RULE]`, and the rules page of the manual."""

from __future__ import annotations

from msglint import rules
from msglint.cli.parser import Parser
from msglint.config.schema import rule_name
from msglint.rules.rule import Rule

PAGE_HEADER = """\
# Rules

<!-- Made by `msglint explain --markdown` from the files in msglint/rules/. msglint: ignore-file -->

Turn a rule on or off with `extend-select` or `ignore` in the [configuration](configuration.md#keys).
`msglint explain RULE` prints more examples.

| rule | default | finds |
|---|---|---|"""
EXAMPLES_ON_PAGE = 2
NEED_SETTINGS = ("banned-word", "dialect")


def main(arguments: list[str]) -> int:
    parser = Parser("explain", "Describe a rule, or list them all.")
    parser.add_argument("rule", nargs="?", metavar="RULE")
    parser.add_argument("--markdown", action="store_true", help="describe every rule, as a page")
    options = parser.parse_args(arguments)
    if options.rule:
        print(describe(rule_name(options.rule)))
    elif options.markdown:
        print(page(), end="")
    else:
        for name in rules.ALL_RULES:
            print(f"{name:20}{_default(name):5}{rules.load(name, Rule).summary}")
    return 0


def page() -> str:
    rows = [
        f"| [`{name}`](#{name}) | {_default(name)} | {rules.load(name, Rule).summary} |"
        for name in rules.ALL_RULES
    ]
    sections = [f"\n## {name}\n\n{_details(name, EXAMPLES_ON_PAGE)}" for name in rules.ALL_RULES]
    return "\n".join([PAGE_HEADER, *rows, *sections]) + "\n"


def describe(name: str) -> str:
    summary = f"{rules.load(name, Rule).summary} {_default(name).capitalize()} by default."
    return f"{name}\n\n{summary}\n\n{_details(name)}"


def _details(name: str, most_examples: int | None = None) -> str:
    rule = rules.load(name, Rule)
    parts = [rule.explanation]
    repairs, correct = rule.examples()
    if repairs:
        pairs = (
            _listed("wrong:", wrong) + (f"\n{_listed('right:', right)}" if right else "")
            for wrong, right in list(repairs.items())[:most_examples]
        )
        parts += "Examples:", "\n\n".join(pairs)
    if correct:
        parts += (
            "Left alone by default:" if name in NEED_SETTINGS else "Left alone:",
            "\n".join(_listed("", text) for text in correct[:most_examples]),
        )
    return "\n\n".join(parts)


def _default(name: str) -> str:
    return "on" if name in rules.DEFAULT_RULES else "off"


def _listed(label: str, text: str) -> str:
    indent = f"    {label} " if label else "    "
    return indent + text.replace("\n", "\n" + " " * len(indent))
