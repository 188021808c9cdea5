"""A deck's cliff, from the ways in which people type it."""

from collections import Counter
from typing import Any

from game.decks.cliffs import CLIFFS, lines_on_offer
from game.errors import BadFile, excerpt
from game.formats.problems import Problem
from game.formats.validation import BadPart
from game.rules.terrain import EMPTY, FOOT, MARKS, ROCK

# Russian and Greek letters and the times sign look like an X, and a word processor makes one sign of three dots.
_LOOK_ALIKES = str.maketrans(dict.fromkeys("x\u0425\u0445\u03a7\u00d7", ROCK) | {"V": "v", "\u2026": EMPTY * 3})


def cliff_lines(typed: Any) -> Any:
    """The checked lines of a cliff that was typed as a list of lines, one text, or a shipped cliff's name.

    Anything else is returned as it is, for pydantic to refuse.
    """
    lines = typed.splitlines() if isinstance(typed, str) else typed
    if not (isinstance(lines, list) and all(isinstance(line, str) for line in lines)):
        return typed
    lines = [line.translate(_LOOK_ALIKES) for line in lines]
    drawn = [index for index, line in enumerate(lines) if line.strip()]
    if isinstance(typed, str) and len(drawn) == 1 and typed.strip()[0].isalpha():
        return _shipped(typed.strip())
    if not drawn:
        return []
    foot = drawn[-1]
    rows = {index: _squares(line, lines[foot]) for index, line in enumerate(lines[: foot + 1])}
    if any(EMPTY in line for line in lines[:foot]):  # Empty rows are drawn with dots, so a gap above is only a gap.
        rows = {index: row for index, row in rows.items() if row or index > drawn[0]}
    _check(rows, foot)
    return [FOOT * len(row) if index == foot else row for index, row in rows.items()]


def _shipped(name: str) -> list[str]:
    if name.casefold() not in CLIFFS:
        raise BadFile(Problem.NOT_A_CHOICE, value=f'"{excerpt(name)}"', choices=", ".join(CLIFFS)).suggest(name, CLIFFS)
    return list(lines_on_offer(name.casefold()))


def _squares(line: str, foot: str) -> str:
    """The squares of one typed line, with a mark for each.

    A space that stands straight above the foot is an empty square. Other spaces only lay the marks out.
    """
    left, right = len(foot) - len(foot.lstrip()), len(foot.rstrip())
    is_aligned = len(foot.split()) == 1 and len(line) >= right and not (line[:left] + line[right:]).strip()
    if is_aligned and "\t" not in line[left:right]:
        return "".join(EMPTY if mark.isspace() else mark for mark in line[left:right])
    return "".join(line.split())


def _check(rows: dict[int, str], foot: int) -> None:
    """Raise `BadPart` for a bad foot, an empty row, an unknown mark or a row of the wrong length.

    The rows go by their places among the lines that were typed, so that an error can quote the right one.
    """
    if rows[foot].strip(FOOT + EMPTY):
        raise BadPart([foot], Problem.NO_FOOT)
    [(width, _)] = Counter(len(row) for row in reversed(rows.values()) if row).most_common(1)
    for index, row in rows.items():
        if not row:
            raise BadPart([index], Problem.EMPTY_CLIFF_LINE)
        if index != foot and (mark := next((mark for mark in row if mark not in MARKS), None)):
            raise BadPart([index], Problem.BAD_CLIFF_MARK, word=excerpt(mark))
        if len(row) != width:
            raise BadPart([index], Problem.RAGGED_CLIFF, length=len(row), width=width)
