"""Telling where a file has a typing mistake, from the place where its parser stopped.

A message claims no more than is known. It names a mend only if the whole file parses once that mend is made.
"""

import re
from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple

from game.errors import BadFile, excerpt
from game.formats.problems import Problem

# A string that is left open matches to the end of its line, or of the text, so that nothing is scanned twice.
STRING_OR_COMMENT = (
    r'"{3}(?:[^\\"]++|\\[\s\S]|"(?!""))*+"{0,5}' r"|'{3}(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?' r"|'[^'\n]*+'?" r"|(?P<comment>#[^\n]*+)"
)  # fmt: skip
QUOTED = 110  # the most characters of the faulty line that an error quotes
_TOKEN = re.compile(rf"{STRING_OR_COMMENT}|[\[\]{{}}\n]")
_UNFINISHED_VALUE = re.compile(r'\s*+|"(?:[^"\\]++|\\.)*+\\?|t(ru?)?|f(a(ls?)?)?|n(ul?)?|-|\\?u\w{0,4}')
_ENTRY_NAME = re.compile(r"[ \t]*+\[?([\w-]++(?:\.[\w-]++)*+)(?= *[=\]])", re.ASCII)

Parses = Callable[[str], bool]


class Typo(Enum):
    IN_LINE = "this line cannot be read; check its spelling, quotation marks, commas and brackets"
    IN_ENTRY = "what begins on this line cannot be read; check its quotation marks, commas and brackets"
    HERE_OR_ABOVE = "the file cannot be read past here; check this line and those above it"

    CURLY_QUOTES = 'these quotation marks will not do; type straight ones, like "this"'
    BARE_SHAPE = 'each row of a shape needs quotation marks, as in shape = ["#.", "##"]'
    ID_NEEDS_QUOTES = 'a name before = needs quotation marks, unless it is in Latin letters; write "{word}"'
    CAPITAL_FLAG = "true and false are written in small letters"
    MISSING_COMMA = "a comma is missing; put one between each value and the next"
    EXTRA_COMMA = "there is a comma too many; remove it"
    TWICE = '"{word}" is given twice; rename or remove one'


class _Mend(NamedTuple):
    typo: Typo
    at: int
    mended: str  # the whole text
    word: str = ""


# Whoever makes one of these mistakes makes it throughout, so each is mended wherever its pattern is found.
_HABITS: list[tuple[Typo, str, Callable[[re.Match[str]], str]]] = [
    (Typo.CURLY_QUOTES, "[\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb]", lambda _: '"'),
    (Typo.CAPITAL_FLAG, r"\b(?:True|TRUE|False|FALSE)\b", lambda flag: flag[0].lower()),
    (Typo.ID_NEEDS_QUOTES, r"(?<![^\s{,])(?a:[\w-]*+)[^\x00-\x7f][^\s=,{]*+(?= *=)", lambda id: f'"{id[0]}"'),
    (Typo.BARE_SHAPE, r"shape *= *\[[#.^v<>, ]++\]", lambda shape: re.sub("[#.^v<>]+", r'"\g<0>"', shape[0])),
]


def toml_typo(text: str, stop: int, parses: Parses) -> BadFile:
    """The error for TOML whose parser stopped at `stop`.

    An open bracket or a `#` can carry the parser on to a later line, so the whole entry is under suspicion.
    """
    entry = _entry_start(text, stop)
    if mended := _certain_mend(text, entry, stop, parses):
        return mended
    line = _line_start(text, stop)
    if line == entry:
        return _on_line(text, stop, Typo.IN_LINE)
    if parses(text[line : _line_end(text, stop)]) or stop == len(text):
        return _on_line(text, entry, Typo.IN_ENTRY)
    return _on_line(text, stop, Typo.HERE_OR_ABOVE)


def json_typo(text: str, stop: int, parses: Parses) -> BadFile:
    """The error for JSON whose parser stopped at `stop`.

    JSON is one value, so a bracket that is missing anywhere above can be what stopped the parser.
    """
    if mended := _certain_mend(text, _line_start(text, stop), stop, parses):
        return mended
    if _UNFINISHED_VALUE.fullmatch(text, stop) and not parses(text[:stop]):
        return BadFile(Problem.CUT_OFF)
    is_first_line = _line_start(text, stop) == 0
    return _on_line(text, stop, Typo.IN_LINE if is_first_line else Typo.HERE_OR_ABOVE)


def line_at(text: str, at: int) -> tuple[int, str]:
    """The number of the line that has this place, and the line itself or, if it is long, the part round the place."""
    start = _line_start(text, at)
    is_long = _line_end(text, at) - start > QUOTED
    shown_from = max(start, at - QUOTED * 3 // 4) if is_long else start
    quoted = excerpt(text[shown_from : _line_end(text, at)].strip(), QUOTED)
    return text.count("\n", 0, at) + 1, f"…{quoted}" if shown_from > start else quoted


def _certain_mend(text: str, start: int, stop: int, parses: Parses) -> BadFile | None:
    for mend in _mends(text, start, stop):
        if parses(mend.mended):
            return _on_line(text, mend.at, mend.typo, mend.word)
    return None


def _mends(text: str, start: int, stop: int) -> Iterator[_Mend]:
    """The mends that are worth trying for a mistake between `start` and the end of the line of `stop`."""
    for typo, pattern, mended in _HABITS:
        if found := re.compile(pattern).search(text, start, _line_end(text, stop)):
            yield _Mend(typo, found.start(), re.sub(pattern, mended, text), found[0])
    if name := _ENTRY_NAME.match(text, start):
        yield _Mend(Typo.TWICE, start, f"{text[: name.end()]}-again{text[name.end() :]}", name[1])
    # A parser may stop on a needless comma, or on whatever follows it.
    read = text[: stop + 1 if text.startswith(",", stop) else stop].rstrip()
    rest = text[len(read) :]
    if read.endswith(","):
        yield _Mend(Typo.EXTRA_COMMA, len(read) - 1, read[:-1] + rest)
    elif read and not (read[-1] + rest[:1]).isalnum():
        yield _Mend(Typo.MISSING_COMMA, len(read) - 1, f"{read},{rest}")


def _entry_start(text: str, stop: int) -> int:
    """The start of the last line before `stop` that begins outside all brackets and strings."""
    start = depth = 0
    for token in _TOKEN.finditer(text, 0, stop):
        mark = token[0][0]
        if mark in "[{":
            depth += 1
        elif mark in "]}":
            depth -= 1
        elif mark == "\n" and depth == 0:
            start = token.end()
        elif mark == "'" and token[0].count("'") == 1:  # The parser looks for its partner to the end of the text.
            break
    return start


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _on_line(text: str, at: int, typo: Typo, word: str = "") -> BadFile:
    error = BadFile(typo, word=excerpt(word))
    error.line = line_at(text, at)
    return error
