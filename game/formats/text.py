"""Turning a file's bytes into plain data, whatever its encoding and line endings."""

import io
import json
import re
from typing import Any

import tomli

from game.errors import BadFile, excerpt
from game.formats import limits
from game.formats.problems import Problem
from game.formats.typos import STRING_OR_COMMENT, typo_in

# The kinds of file that people pick by mistake, recognised by their first bytes.
_NOT_TEXT = {
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(?:hei|mif1|avif)": Problem.IS_PICTURE,
    rb"\{\\rtf": Problem.IS_RICH_TEXT,
    rb"PK\x03\x04|%PDF|\xd0\xcf\x11\xe0": Problem.IS_DOCUMENT,
    rb"(?i)\s*<(?:!doctype|html)": Problem.IS_WEB_PAGE,
}
# Web pages, chats and old editors add these characters. Outside strings they become spaces, or are dropped.
_ODD_SPACES = str.maketrans("\u00a0\u202f\u2007", "   ", "\u200b\ufeff\x1a")
_ODD_SPACE = re.compile(rf"{STRING_OR_COMMENT}|(?P<odd>[{''.join(map(chr, _ODD_SPACES))}])")
# The parser needs quadratic time and memory for a key of thousands of dotted parts, so those never reach it.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?m)(?:^|[{{,\[])[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{limits.NESTING}}}")


def decode(content: bytes | str, limit: int = limits.FILE_BYTES) -> str:
    for beginning, problem in _NOT_TEXT.items():
        if isinstance(content, bytes) and re.match(beginning, content, re.DOTALL):
            raise BadFile(problem)
    if len(content) > limit:
        raise BadFile(Problem.TOO_LARGE, limit=limit)
    try:
        # `detect_encoding` goes by the byte-order mark or the pattern of zero bytes, which works for TOML as well.
        text = content if isinstance(content, str) else content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        if error.end == len(error.object) and error.reason.startswith(("unexpected end", "truncated")):
            raise BadFile(Problem.CUT_OFF) from None
        raise BadFile(Problem.NOT_TEXT, line=error.object.count(b"\n", 0, error.start) + 1) from None
    if not text.translate(_ODD_SPACES).strip():
        raise BadFile(Problem.EMPTY_FILE)
    return io.StringIO(text, newline=None).read()


def is_json(text: str) -> bool:
    return re.match(r"\s*\{\s*(?!\w+://)", text[:200].translate(_ODD_SPACES)) is not None


def parse(text: str, language: str) -> Any:
    """The data in a JSON or TOML text."""
    too_deep = BadFile(Problem.TOO_DEEP, limit=limits.NESTING)
    if language == "TOML" and len(text) > limits.TOML_CHARACTERS:
        raise BadFile(Problem.TOO_LONG, limit=limits.TOML_CHARACTERS)
    text = _ODD_SPACE.sub(lambda it: it[0].translate(_ODD_SPACES) if it["odd"] or it["comment"] else it[0], text)
    if language == "TOML" and _DEEP_KEY.search(text):
        raise too_deep
    try:
        data = json.loads(text, object_pairs_hook=_unique_keys) if language == "JSON" else tomli.loads(text)
    except RecursionError:
        raise too_deep from None
    except (json.JSONDecodeError, tomli.TOMLDecodeError) as error:
        raise typo_in(text, error.pos, error.msg) from None
    except BadFile:
        raise
    except ValueError:  # Python reads no number of thousands of digits.
        raise BadFile(Problem.ENDLESS_NUMBER) from None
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
