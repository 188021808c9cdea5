"""From a file's bytes to plain data, however the file was saved."""

import json
import re
import tomllib
from typing import Any

from game.errors import BadFile, excerpt
from game.formats import limits
from game.formats.problems import Problem

_ODD_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u2007": " ", "\u200b": "", "\ufeff": ""})
# tomllib needs quadratic time and memory for a key of thousands of dotted parts, so those never reach it.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?m)(?:^|[{{,\[])[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{limits.NESTING}}}")


def decode(content: bytes | str) -> str:
    if len(content) > limits.FILE_BYTES:
        raise BadFile(Problem.TOO_LARGE, limit=limits.FILE_BYTES)
    if isinstance(content, bytes):
        try:
            # It goes by the byte-order mark or the pattern of zero bytes, which works for TOML as well.
            content = content.decode(json.detect_encoding(content))
        except UnicodeDecodeError as error:
            raise BadFile(Problem.NOT_TEXT, line=error.object.count(b"\n", 0, error.start) + 1) from None
    text = content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if not text.strip():
        raise BadFile(Problem.EMPTY_FILE)
    return text


def parse(text: str, language: str) -> Any:
    """The data in a JSON or TOML text."""
    try:
        return _parse_exactly(text, language)
    except BadFile:
        # Text pasted from a web page or a chat is often indented with spaces that neither language allows.
        plain = text.translate(_ODD_SPACES)
        if plain == text:
            raise
        return _parse_exactly(plain, language)


def _parse_exactly(text: str, language: str) -> Any:
    too_deep = BadFile(Problem.TOO_DEEP, limit=limits.NESTING)
    if language == "TOML" and len(text) > limits.TOML_CHARACTERS:
        raise BadFile(Problem.TOO_LONG, limit=limits.TOML_CHARACTERS)
    if language == "TOML" and _DEEP_KEY.search(text):
        raise too_deep
    try:
        data = json.loads(text, object_pairs_hook=_unique_keys) if language == "JSON" else tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except BadFile:
        raise
    except ValueError as error:
        raise BadFile(Problem.BAD_SYNTAX, language=language, reason=excerpt(error, 120)) from None
    if _is_too_deep(data):
        raise too_deep
    return data


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise BadFile(Problem.REPEATED_KEY, word=excerpt(key))
        data[key] = value
    return data


def _is_too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(limits.NESTING + 1):
        nests = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        if not nests:
            return False
        level = [item for nest in nests for item in nest]
    return True
