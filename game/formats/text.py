"""Turning a file's bytes into plain data, whatever its encoding and line endings."""

import io
import json
import re
from collections.abc import Sequence
from functools import partial, reduce
from itertools import islice
from operator import getitem
from typing import Any, Literal, NamedTuple

import tomli

from game.errors import BadFile, excerpt
from game.formats import limits
from game.formats.problems import Problem
from game.formats.typos import STRING_OR_COMMENT, json_typo, line_at, toml_typo

Language = Literal["JSON", "TOML"]

MOST_NAMESAKES = 6  # Each place that is tried in a search for a field's line costs a parse of the whole text.
# Web pages, chats and old editors add these characters. Outside strings they become spaces, or are dropped.
_ODD_SPACES = str.maketrans("\u00a0\u202f\u2007", "   ", "\u200b\ufeff\x1a")
_ODD_SPACE = re.compile(rf"{STRING_OR_COMMENT}|(?P<odd>[{''.join(map(chr, _ODD_SPACES))}])")
# The parser needs quadratic time and memory for a key of thousands of dotted parts, so those never reach it.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = rf"(?:^|[{{,\[])[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{limits.NESTING}}}"
_DEEP_KEY_OR_STRING = re.compile(rf"(?P<deep>{_DEEP_KEY})|{STRING_OR_COMMENT}", re.MULTILINE)
_STRING = re.compile(STRING_OR_COMMENT)


class Parsed(NamedTuple):
    """Plain data, and the text that it came from, if there was one."""

    data: Any
    text: str = ""
    language: Language = "JSON"

    def line_of(self, path: Sequence[str | int]) -> tuple[int, str] | None:
        """The line that names this field, or that holds this line of a text or of a list of texts."""
        if not (path and "\n" in self.text.strip()):
            return None
        at = self._place_of_field(path) if isinstance(path[-1], str) else self._place_of_line(path[:-1], path[-1])
        return None if at is None else line_at(self.text, at)

    def _place_of_field(self, path: Sequence[str | int]) -> int | None:
        """Where the field's name stands in the text, or None if it is not found.

        Parsers keep no places, so it is the name whose renaming removes the field.
        """
        if not (path and isinstance(path[-1], str) and _has(self.data, path)):
            return None
        start = 0
        for name in path[:-1]:
            if isinstance(name, str) and (outer := _naming(name).search(self.text, start)):
                start = outer.end()
        for found in islice(_naming(path[-1]).finditer(self.text, start), MOST_NAMESAKES):
            renamed = f"{self.text[: found.end()]}-renamed{self.text[found.end() :]}"
            if _parses(renamed, self.language) and not _has(_load(renamed, self.language), path):
                return found.start()
        return None

    def _place_of_line(self, path: Sequence[str | int], index: int) -> int | None:
        """Where one line of a field's text, or of its list of texts, stands in the whole text.

        A line that was written with escapes cannot be found, so its field's name stands for it.
        """
        if (field := self._place_of_field(path)) is None:
            return None
        value = reduce(getitem, path, self.data)
        if isinstance(value, str):
            start = self.text.find(value, field)
            return field if start < 0 else start + len("".join(value.splitlines(keepends=True)[:index]))
        strings = (it for it in _STRING.finditer(self.text, self.text.find("[", field)) if not it["comment"])
        found = next(islice(strings, index, None), None)
        return found.start() if found and found[0][1:-1] == value[index] else field


def decode(content: bytes | str, limit: int = limits.FILE_BYTES) -> str:
    if len(content) > limit:
        raise BadFile(Problem.TOO_LARGE, limit=limit)
    try:
        # The json module's choice among the encodings of Unicode works for TOML as well.
        text = content if isinstance(content, str) else content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise BadFile(Problem.NOT_TEXT) from None
    if not with_plain_spaces(text).strip():
        raise BadFile(Problem.EMPTY_FILE)
    return io.StringIO(text, newline=None).read()


def with_plain_spaces(text: str) -> str:
    return text.translate(_ODD_SPACES)


def parse(text: str, language: Language) -> Parsed:
    too_deep = BadFile(Problem.TOO_DEEP, limit=limits.NESTING)
    if language == "TOML" and len(text) > limits.TOML_CHARACTERS:
        raise BadFile(Problem.TOO_LONG, limit=limits.TOML_CHARACTERS)
    text = _ODD_SPACE.sub(lambda it: with_plain_spaces(it[0]) if it["odd"] or it["comment"] else it[0], text)
    try:
        data = _load(text, language)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        raise json_typo(text, error.pos, partial(_parses, language=language)) from None
    except tomli.TOMLDecodeError as error:
        raise toml_typo(text, error.pos, partial(_parses, language=language)) from None
    except BadFile:
        raise
    except ValueError:  # Python reads no number of thousands of digits.
        raise BadFile(Problem.ENDLESS_NUMBER) from None
    if _is_too_deep(data):
        raise too_deep
    return Parsed(data, text, language)


def _load(text: str, language: Language) -> Any:
    if language == "JSON":
        return json.loads(text, object_pairs_hook=_unique_keys)
    if any(found["deep"] for found in _DEEP_KEY_OR_STRING.finditer(text)):
        raise BadFile(Problem.TOO_DEEP, limit=limits.NESTING)
    return tomli.loads(text)


def _parses(text: str, language: Language) -> bool:
    try:
        _load(text, language)
    except (ValueError, RecursionError):
        return False
    return True


def _naming(field: str) -> re.Pattern[str]:
    """A pattern for the field's name where it stands as a key."""
    return re.compile(rf"""(?<![\w-]){re.escape(field)}(?=["']?[ \t]*+[=:.\]])""")


def _has(data: Any, path: Sequence[str | int]) -> bool:
    try:
        for part in path:
            data = data[part]
    except (LookupError, TypeError):
        return False
    return True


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
