"""Working out, from where a parser stopped, which typo a person made in a file and how to correct it."""

import re
from enum import Enum

from game.errors import BadFile, excerpt
from game.formats.problems import Problem

# A string that is left open matches to the end of its line, or of the text, so that nothing is scanned twice.
STRING_OR_COMMENT = (
    r'"{3}(?:[^\\"]++|\\[\s\S]|"(?!""))*+"{0,5}' r"|'{3}(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?' r"|'[^'\n]*+'?" r"|(?P<comment>#[^\n]*+)"
)  # fmt: skip
QUOTED = 110  # the most characters of the faulty line that an error quotes
LOOK_BACK = 2_000
_CURLY = "[\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb]"
_BARE_SHAPE = re.compile(r"^[^#\n]*\bshape *= *\[? *[#.^v<>]+ *(?:[,\]}].*)?$", re.MULTILINE)


class Typo(Enum):
    CURLY_QUOTES = 'these quotation marks will not do; type straight ones, like "this"'
    OPEN_QUOTE = "a quotation mark is opened and not closed; close it"
    NEEDS_QUOTES = 'text needs quotation marks; write "{word}"'
    BARE_SHAPE = 'each row of a shape needs quotation marks, as in shape = ["#.", "##"]'
    ID_NEEDS_QUOTES = 'a name before = needs quotation marks, unless it is one word in Latin letters; write "{word}"'
    CAPITAL_FLAG = "write {word} in small letters"
    MISSING_COMMA = "a comma is missing; put one between each value and the next"
    EXTRA_COMMA = "there is a comma too many; remove it"
    MISSING_BRACKET = "a bracket is opened and not closed; close it"
    MISSING_EQUALS = "a field is written as name = value; put = after its name"
    MISSING_VALUE = "a value is missing; give one, or remove its field"
    BACKSLASH = "a backslash in text must be typed twice"
    TWICE = '"{word}" is given twice; rename or remove one'
    UNEXPECTED = '"{word}" does not belong here; remove it, or check the commas, brackets and quotation marks before it'


def typo_in(text: str, at: int, complaint: str) -> BadFile:
    """The error for a parse that failed at `at`. The parser's `complaint` is only a clue, and is never shown."""
    if bare := _BARE_SHAPE.search(text, max(at - LOOK_BACK, 0), _line_end(text, at)):  # `#` has begun a comment.
        return _on_line(text, bare.start(), Typo.BARE_SHAPE)
    start = text.rfind("\n", 0, at) + 1
    before, after = text[max(start, at - LOOK_BACK) : at], text[at : min(_line_end(text, at), at + LOOK_BACK)]
    word = re.split(r"[,=:\]}]", after)[0].strip() or after[:1]
    if re.match("Cannot|Duplicate", complaint):
        named = re.findall("'([^']+)'", complaint) or [before.partition("=")[0].strip()]
        return _on_line(text, at, Typo.TWICE, named[-1])
    is_in_string = re.match("Illegal char|Found invalid|Invalid control|Expected \"'|Unterminated", complaint)
    if re.match(rf"\s*{_CURLY}", after) or (re.search(_CURLY, before) and (is_in_string or before.count('"') % 2)):
        return _on_line(text, at, Typo.CURLY_QUOTES)
    if _is_cut_off(text, at, complaint):
        return BadFile(Problem.CUT_OFF)
    if re.search(r"(?i)escape|hex value", complaint):
        return _on_line(text, at, Typo.BACKSLASH)
    if is_in_string or (before + after).count('"') % 2:
        return _on_line(text, at, Typo.OPEN_QUOTE)
    earlier = len(text[:at].rstrip()) - 1  # the end of the last thing read
    last = text[earlier] if earlier >= 0 else ""
    if re.match("Unclosed|Expecting ','|Expected newline", complaint):
        if after.startswith(("]", "}")) and "newline" not in complaint:
            return _on_line(text, at, Typo.MISSING_BRACKET)
        if not before.strip() and re.match(r"\[[^\"]|[^=]+= *\{", after):
            return _on_line(text, earlier, Typo.MISSING_BRACKET)
        if "newline" in complaint:
            return _on_line(text, at, Typo.UNEXPECTED, word)
        return _on_line(text, earlier, Typo.MISSING_COMMA)
    if after.startswith("'"):
        return _on_line(text, at, Typo.CURLY_QUOTES)
    if "trailing comma" in complaint or (last == "," and after[:1] in (",", "]", "}")):
        return _on_line(text, at if "trailing" in complaint else earlier, Typo.EXTRA_COMMA)
    if re.match("Invalid value|Expecting (value|property)", complaint):
        if word.casefold() in ("true", "false"):
            return _on_line(text, at, Typo.CAPITAL_FLAG, word.casefold())
        if after[:1] in ("", ",", "}", "]"):
            return _on_line(text, at, Typo.MISSING_VALUE)
        if earlier >= 0:
            return _on_line(text, at, Typo.NEEDS_QUOTES, word)
    if key := re.match(r"\s*(\w[\w -]*?)\s*=", re.split("[,{]", before)[-1] + after):
        return _on_line(text, at, Typo.ID_NEEDS_QUOTES, "-".join(key[1].split()))
    if complaint.startswith("Expected ']"):
        return _on_line(text, at, Typo.MISSING_BRACKET)
    if complaint.startswith("Expected '='"):
        return _on_line(text, at, Typo.MISSING_EQUALS)
    return _on_line(text, at, Typo.UNEXPECTED, word)


def _is_cut_off(text: str, at: int, complaint: str) -> bool:
    """Whether the parser stopped at the end of the text, or at an unfinished last word."""
    is_json_string = complaint.startswith("Unterminated string starting")
    return is_json_string or re.fullmatch(r"\s*|t(ru?)?|f(a(ls?)?)?|-|\\u?\w{0,4}|u\w{0,4}", text[at:]) is not None


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _on_line(text: str, at: int, typo: Typo, word: str = "") -> BadFile:
    start = max(text.rfind("\n", 0, at) + 1, at - QUOTED * 3 // 4)
    quoted = excerpt(text[start : _line_end(text, at)].strip(), QUOTED)
    starts_mid_line = start > 0 and text[start - 1] != "\n"
    error = BadFile(typo, word=excerpt(word))
    error.line = (text.count("\n", 0, at) + 1, f"…{quoted}" if starts_mid_line else quoted)
    return error
