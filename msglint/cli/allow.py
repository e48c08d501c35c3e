"""`msglint allow WORD...`"""

from __future__ import annotations

import os

from msglint.cli.parser import Parser, filled
from msglint.config import editor
from msglint.config.resolver import load_layers
from msglint.errors import UserError
from msglint.git.files import relative
from msglint.report.terminal import inert, tell


def main(arguments: list[str]) -> int:
    parser = Parser("allow", "Allow words, phrases or identifiers, in the nearest configuration.")
    parser.add_argument("words", nargs="+", metavar="WORD")
    parser.add_argument("--config", metavar="FILE", help="edit this configuration instead")
    parser.add_argument(
        "--dictionary", metavar="FILE", type=filled, help="add to this word list, one of its `dictionaries`"
    )
    options = parser.parse_args(arguments)
    words = [" ".join(word.split()) for word in options.words]
    if not all(word and word.isprintable() for word in words):
        parser.error("a word must be printable text")
    path = os.path.abspath(os.path.expanduser(options.config)) if options.config else editor.nearest_config()
    layers = load_layers(path, required=True) if options.config or os.path.exists(path) else []
    if options.dictionary:
        named = [file for layer in layers if "is-installed" not in layer for file in layer["word-lists"]]
        path = _word_list(options.dictionary, named)
        added = editor.add_to_word_list(path, words)
    else:
        added = editor.add_to_list(path, "allow", words)
    name = relative(path)
    if added:
        tell(inert(f"Allowed {', '.join(added)} in {name}."))
    else:
        tell(inert(f"Nothing to add: {name} allows that already."))
    return 0


def _word_list(written: str, named: list[str]) -> str:
    wanted = os.path.expanduser(written)
    for file in named:
        if os.path.exists(wanted) and os.path.samefile(file, wanted):
            return file
    remedy = f"choose from {', '.join(map(relative, named))}" if named else "create it, and name it there"
    raise UserError(f"{written} is not among the configuration's `dictionaries`; {remedy}")
