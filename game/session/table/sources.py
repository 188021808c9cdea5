"""Where a seat's moves come from."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.moves import Level, Seat
from game.rules.variants import variant
from game.session.apart.post import Post
from game.session.table.session import Session


@variant
class Here(NamedTuple):
    """A person at this device taps the moves."""


@variant
class Link(NamedTuple):
    """A person who is away sends the moves in a link."""


@variant
class StandIn(NamedTuple):
    """The device answers for a person out of turn: a blow by their standing choice, and anything else as a bot."""


@variant
class Bot(NamedTuple):
    level: Level


@variant
class Script(NamedTuple):
    """The moves follow from the position, as those of a puzzle's rival do."""

    next_move: Callable[[Session], str]
    is_marked: bool = False  # Each is marked on the cliff, like a hint, before it is made.


Source = Here | Link | StandIn | Bot | Script


def source_of(seat: Seat, session: Session, post: Post, scripts: Mapping[Seat, Script]) -> Source:
    if seat in scripts:
        return scripts[seat]
    if level := session.table.players[seat].bot:
        return Bot(level)
    if session.seats.is_away(seat):
        return StandIn() if seat == session.to_act and post.needs_stand_in(session) else Link()
    return StandIn() if seat == session.to_act and len(session.standing_answers) == 1 else Here()
