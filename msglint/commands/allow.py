"""`msglint allow WORD...`"""

from __future__ import annotations

import os

from msglint.commands.parser import Parser
from msglint.config import editor
from msglint.config.resolver import load_layers
from msglint.reports.terminal import inert, tell
from msglint.sources.files import relative


def main(arguments: list[str]) -> int:
    parser = Parser("allow", "Allow words, phrases or identifiers, in the nearest configuration.")
    parser.add_argument("words", nargs="+", metavar="WORD")
    parser.add_argument("--config", metavar="FILE", help="edit this configuration instead")
    options = parser.parse_args(arguments)
    words = [" ".join(word.split()) for word in options.words]
    if not all(word and word.isprintable() for word in words):
        parser.error("a word must be printable text")
    if options.config:
        load_layers(os.path.abspath(options.config), required=True)
    path = options.config or editor.nearest_config()
    added = editor.add_to_list(path, "allow", words)
    name = relative(path)
    if added:
        tell(inert(f"Allowed {', '.join(added)} in {name}."))
    else:
        tell(inert(f"Nothing to add: {name} allows that already."))
    return 0
