"""What the characters say."""

from collections.abc import Sequence

from game.formats.record import Player
from game.rules import events
from game.rules.moves import Seat
from game.rules.view import View
from game.session.table.news import Headline, with_true_falls
from ui.core.language import Language
from ui.words.wording import player_name

NEAR_SUMMIT = 3  # rows


def quip(say: Language, player: Player, moment: str) -> str:
    return say("character.says", name=player_name(say, player), line=say(f"character.{player.character}_{moment}"))


def moment_to_speak(players: Sequence[Player], view: View, happened: events.Events) -> tuple[Seat, str] | None:
    """Which rival has most to say about what has just happened in a race, and what about."""
    rivals = [seat for seat, player in enumerate(players) if player.character and player.bot]
    story = with_true_falls(happened, view.cliff.grid)
    moments = [(seat, moment) for item in story for seat, moment in _moments(view, item) if seat in rivals]
    order = ("gloats", "ouch", "finds", "near", "hello")
    return min(moments, key=lambda it: order.index(it[1]), default=None) if view.ruleset.mode == "race" else None


def _moments(view: View, item: Headline) -> list[tuple[Seat, str]]:
    match item:
        case events.Fell(seat, _, _, _, by) if by != seat:
            return [(by, "gloats"), (seat, "ouch")]
        case events.Stole(seat) | events.PickedUp(seat):
            return [(seat, "finds")]
        case events.Went(seat, "start"):
            return [(seat, "hello")]
        case events.Went(seat, _, route) if (
            view.cliff.grid.rows_above(route[0]) > NEAR_SUMMIT >= view.cliff.grid.rows_above(route[-1])
        ):
            return [(seat, "near")]
    return []
