"""What is on a cliff before anybody climbs (D35). To the rules these are paths and obstacles that were there first."""

from typing import Literal, NamedTuple

EMPTY, LEDGE, ROCK, FOOT = ".", "#", "X", "_"
ARROWS: dict[str, Literal["up", "down", "left", "right"]] = {"^": "up", "v": "down", "<": "left", ">": "right"}
MARKS = (EMPTY, LEDGE, ROCK, *ARROWS)


class Terrain(NamedTuple):
    """A cliff as lines of text, the summit first and the foot last. With no lines it is bare, and the deck sizes it."""

    name: str = ""  # empty for a cliff that somebody has painted
    lines: tuple[str, ...] = ()
    # Alone, cards run out first, and in a team the traps do the harm, so one cliff seldom suits both (D27).
    solo_lines: tuple[str, ...] = ()
    team_lines: tuple[str, ...] = ()

    def lines_for(self, is_race: bool, players: int) -> tuple[str, ...]:
        if is_race:
            return self.lines
        return (self.solo_lines if players == 1 else self.team_lines) or self.lines


BARE = Terrain("bare")


def bare_lines(columns: int, rows: int) -> list[str]:
    return [EMPTY * columns] * (rows - 1) + [FOOT * columns]
