"""The expert's move, with a reason. Each reason is checked against what the move does, so it is always true."""

from typing import NamedTuple

from game.bots.blocking import threats
from game.bots.finishing import way_home
from game.bots.imagining import imagine
from game.bots.levels import choose
from game.bots.reasons import Reason
from game.bots.survey import Survey
from game.rules.moves import NOBODY, Move, Seat
from game.rules.state import State
from game.rules.view import View


class Hint(NamedTuple):
    move: Move
    reason: Reason
    seat: Seat  # the rival whom the reason names, if it names one
    cell: str  # where the move leaves the player's climber


_BY_VERB = {
    "draw": Reason.MORE_CARDS,
    "offer": Reason.MORE_ACTIONS,
    "pass": Reason.KEEPS_CARDS,
    "discard": Reason.NEEDED_LEAST,
    "end": Reason.NOTHING_BETTER,
    "start": Reason.LOOKS_BEST,
}
_BY_EFFECT = {
    "thief": Reason.STEALS,
    "trouble": Reason.TROUBLES,
    "charm": Reason.WARDS_OFF,
    "look-out": Reason.WARDS_OFF,
    "backpack": Reason.MORE_CARDS,
}


def hint(view: View, seed: int, level: str = "expert") -> Hint:
    move = choose(view, level, seed)
    if move.verb in _BY_VERB:
        return Hint(move, _BY_VERB[move.verb], NOBODY, "")
    result = imagine(view, move)
    reason, rival = _explain(view, move, result)
    return Hint(move, reason, rival, view.cliff.grid.name(result.at[view.to_act]))


def _explain(before: State, move: Move, result: State) -> tuple[Reason, Seat]:
    seat = before.to_act
    if before.question == "action" and not before.is_home(seat):
        if result.is_home(seat) or (result.result is None and way_home(result)):
            return Reason.TO_SUMMIT, NOBODY
        if stopped := [rival for rival in threats(before) if rival not in threats(result) and result.result is None]:
            return Reason.STOPS_WIN, stopped[0]
    if move.card.effect in _BY_EFFECT:
        return _BY_EFFECT[move.card.effect], move.seat

    grid = before.cliff.grid
    was, will = Survey(before.cliff), Survey(result.cliff)
    rivals = [other for other in before.turn_order() if other != seat and before.ruleset.mode == "race"]
    for rival in rivals:
        if grid.row(result.at[rival]) < grid.row(before.at[rival]):
            return Reason.KNOCKS_DOWN, rival
    if grid.row(result.at[seat]) > grid.row(before.at[seat]):
        return Reason.CLIMBS, NOBODY
    if before.question == "action" and was.danger >> before.at[seat] & 1 and not will.danger >> result.at[seat] & 1:
        return Reason.TO_SAFETY, NOBODY
    if will.now.of(result.at[seat]) < was.now.of(before.at[seat]):
        return Reason.SHORTENS, NOBODY
    for rival in rivals:
        if (will.danger & ~was.danger) >> result.at[rival] & 1 and move.card.kind == "hazard":
            return Reason.THREATENS, rival
        if will.now.of(result.at[rival]) > was.now.of(before.at[rival]):
            return Reason.HINDERS, rival
    return Reason.LOOKS_BEST, NOBODY
