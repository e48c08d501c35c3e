"""Parse the formats that other tools keep their settings in."""

from __future__ import annotations

import configparser
import json
import re
import warnings
from typing import TYPE_CHECKING, Any

from msglint.config import read_bytes
from msglint.config.reader import as_text
from msglint.errors import UserError

if TYPE_CHECKING:
    from ruamel.yaml import YAML

JSON_STRING = r'("(?:\\.|[^"\\])*")'


def text_of(path: str) -> str:
    return as_text(read_bytes(path), path)


def parse_json(text: str, path: str) -> Any:
    """Comments and trailing commas are allowed."""
    for extra in r"//.*|/\*[\s\S]*?\*/", r",(?=\s*[]}])":
        text = re.sub(f"{JSON_STRING}|{extra}", lambda one: one[1] or "\n" * one[0].count("\n"), text)
    try:
        return json.loads(text or "{}")
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON: {error}; correct it there") from None


def round_trip_yaml() -> YAML:
    from ruamel.yaml import YAML

    yaml = YAML()
    yaml.preserve_quotes, yaml.allow_duplicate_keys, yaml.width = True, True, 10_000
    return yaml


def parse_yaml(text: str, path: str) -> Any:
    from ruamel.yaml.error import YAMLError

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return round_trip_yaml().load(text)
    except (YAMLError, ValueError, RecursionError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        place = f" at line {mark.line + 1}" if mark else ""
        raise UserError(f"{path} is not valid YAML: {problem}{place}; correct it there") from None


def ini_section(text: str, path: str, section: str) -> dict[str, str]:
    parser = configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)
    try:
        parser.read_string(text)
    except configparser.Error as error:
        raise UserError(f"{path} cannot be read: {str(error).splitlines()[0]}; correct it") from None
    return {
        key: value or "" for name in parser if name.lower() == section for key, value in parser[name].items()
    }
