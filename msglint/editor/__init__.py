"""`msglint-lsp`: a language server that shows findings as you type."""

import argparse
import sys
from importlib.util import find_spec

from msglint import __version__, startup


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="msglint-lsp", description="The language server, for editors to start."
    )
    parser.add_argument("--version", action="version", version=f"msglint-lsp {__version__}")
    parser.add_argument("--stdio", action="store_true", help="talk over standard input and output (default)")
    parser.parse_args()
    if not find_spec("pygls"):
        print('msglint-lsp: error: pygls is missing; run `pip install ".[lsp]"` in a clone', file=sys.stderr)
        return 2
    from msglint.editor.server import serve

    startup.keep_exit_codes()
    return serve()
