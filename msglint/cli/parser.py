"""The full command line, with its help."""

from __future__ import annotations

import argparse
import os
from typing import NoReturn

from msglint import __version__
from msglint.cli.options import Options
from msglint.errors import UserError
from msglint.report import FORMATS

OTHER_COMMANDS = """\
commands:
  init            write a configuration, importing any other checker's; --write adds the hook
  install-hook    install a plain git hook
  allow WORD...   add words to the configuration's allow list
  explain [RULE]  describe a rule, or list them all
  learn           find the misspellings that this repository has fixed before

exit codes: 0 clean, 1 findings or files changed, 2 could not do the job, 130 interrupted"""


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog=f"msglint {command}".strip(),
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see `{self.prog} --help`")


def parse_check(arguments: list[str], options: Options) -> None:
    parser = _check_parser()
    split = arguments.index("--") if "--" in arguments else len(arguments)
    parser.parse_intermixed_args(arguments[:split], options)
    options.paths = [*options.paths, *arguments[split + 1 :]]
    if options.jobs < 0:
        parser.error("--jobs cannot be negative")
    if options.messages and options.since is None:
        parser.error("--messages needs --since REF, which says whose; for one message, use --commit-msg FILE")
    if options.messages and options.review:
        parser.error("--review asks about files, so it takes no --messages")
    # A hook runner puts the user's options between `--commit-msg` and the file.
    if options.commit_msg == "" and options.paths:
        options.commit_msg = options.paths.pop()
    if options.commit_msg is not None and (options.paths or not options.commit_msg):
        parser.error("--commit-msg takes one file")
    if options.commit_msg and options.stdin_filename:
        parser.error("--commit-msg takes no --stdin-filename; give it `-` to read standard input")
    if options.stdin_filename and not options.paths:
        options.paths = ["-"]
    if "-" in options.paths and (options.paths != ["-"] or options.compares):
        parser.error("standard input must be checked by itself")
    if options.stdin_filename and options.paths != ["-"]:
        parser.error("--stdin-filename names standard input, so it takes no other path")
    if options.review and (options.fix_option or options.reads_stdin or options.commit_msg):
        parser.error(
            "--review asks about files, so it takes no other way of fixing, no `-` and no --commit-msg"
        )
    is_narrowed = options.select or options.ignore or options.exclude
    is_partial = options.compares or options.reads_stdin or options.commit_msg or is_narrowed
    if options.show_settings and (options.paths or options.fix_option or options.write_baseline is not None):
        parser.error("--show-settings takes one path, and checks nothing")
    if options.write_baseline is not None and (
        is_partial or options.fix_option or options.review or options.isolated
    ):
        parser.error("--write-baseline records whole files as they are configured; run it by itself")
    if options.diff and options.format != "text":
        parser.error("--diff prints a patch, so it takes no --format")


def _check_parser() -> Parser:
    parser = Parser("", "Find misspellings and broken English in code and documents.", OTHER_COMMANDS)
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help='files or folders (default "."); "-" is standard input')
    add("--version", action="version", version=f"msglint {__version__}")

    group = parser.add_argument_group("what to check")
    add = group.add_mutually_exclusive_group().add_argument
    add("--staged", action="store_true", help="the lines added in the index")
    add("--changed", action="store_true", help="the lines that the working tree adds, and untracked files")
    add("--since", metavar="REF", type=filled, help="the lines that HEAD adds to its merge base with REF")
    add("--commit-msg", metavar="FILE", nargs="?", const="", help="a commit message")
    add = group.add_argument
    add("--messages", action="store_true", help="with --since, also the messages of the commits")
    add("--whole-files", action="store_true", help="every line of the changed files")
    add("--stdin-filename", metavar="NAME", type=filled, help="the name of the file on standard input")

    group = parser.add_argument_group("rules and configuration")
    add = group.add_argument
    for flag, verb in ("--select", "run only"), ("--extend-select", "also run"), ("--ignore", "do not run"):
        add(flag, metavar="RULES", action="extend", type=_comma_separated, help=f"{verb} these rules")
    add(
        "--exclude",
        metavar="PATTERN",
        action="append",
        type=_pattern,
        help="also skip these files; repeatable",
    )
    add("--show-settings", metavar="PATH", type=filled, help="print a file's settings and their sources")
    add("--report-unused", action="store_true", help="report suppressions and allowed words that are stale")
    add = group.add_mutually_exclusive_group().add_argument
    add("--config", metavar="FILE", type=filled, help="use this configuration for every file")
    add("--isolated", action="store_true", help="use no configuration")

    add = parser.add_argument_group("fixes").add_argument
    add("--fix", action="store_true", help="mend what is sure, in prose and messages")
    add("--fix-prose", action="store_true", help="also mend what is likely, and headings")
    add(
        "--unsafe-fixes",
        action="store_true",
        help="also apply every other first suggestion, and rename identifiers",
    )
    add("--diff", action="store_true", help="print the fixes as a patch, and change nothing")

    add("--review", action="store_true", help="ask what to do about each distinct text")
    add = parser.add_argument_group("baseline").add_argument
    add(
        "--write-baseline",
        metavar="FILE",
        nargs="?",
        const="",
        help="record the findings, and report only others later",
    )
    add("--no-baseline", action="store_true", help="report and fix the recorded findings too")
    add = parser.add_argument_group("output and speed").add_argument
    add("--format", choices=FORMATS, type=str.lower, help="how to print findings (default text)")
    add("--exit-zero", action="store_true", help="exit with 0 unless msglint could not do the job")
    add("--stats", action="store_true", help="count files, bytes, time, findings and skipped files")
    add("--show-skipped", action="store_true", help="name each file that is skipped, and say why")
    add("--jobs", "-j", metavar="N", type=int, help="the most processes to use (default: one a core)")
    add("--no-cache", action="store_true", help="neither read nor store results")
    return parser


def filled(value: str) -> str:
    """An unset shell variable must not pass for an option that was left out."""
    if value:
        return value
    raise argparse.ArgumentTypeError("it is empty")


def _pattern(value: str) -> str:
    """A shell or a script may give a path where a pattern belongs."""
    here = os.path.join(os.getcwd(), "")
    if value.startswith(here) and os.path.lexists(value):
        return "/" + value.removeprefix(here).replace(os.sep, "/")
    if ".." in filled(value).split("/"):
        raise argparse.ArgumentTypeError("a pattern cannot hold `..`; run msglint from the folder above")
    return value


def _comma_separated(value: str) -> list[str]:
    if rules := value.replace(",", " ").split():
        return rules
    raise argparse.ArgumentTypeError("expected one or more rules")
