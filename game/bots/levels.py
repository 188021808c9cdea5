"""The four players."""

from collections.abc import Callable

from game.bots.blocking import threats, way_to_stop
from game.bots.finishing import way_home
from game.bots.imagining import imagine_all
from game.bots.judge import WON, Judge
from game.bots.lookahead import best_plan
from game.bots.planner import Plan, plans
from game.bots.worth import EAGER, THRIFTY
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, NOBODY, PASS, Move
from game.rules.shuffle import roll
from game.rules.view import View

NORMAL_WIDTH = 3
EXPERT_WIDTH = 8
LAPSE = 4  # `easy` has one in so many moves


def choose(view: View, level: str, seed: int) -> Move:
    """The move of the seat to act, whose view this is."""
    # So that one seed for a whole game does not make the same choice at every move.
    luck = seed * 1_000_003 + view.round * 1_009 + view.to_act * 101 + view.actions * 11 + len(view.hands[view.to_act])
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    if level == "random":
        return moves[roll(luck, len(moves))[0]]
    if view.question == "start":
        return _start(view, moves, luck)
    move = THINKERS[level](view, luck)
    # An action that would go unused may as well turn up a better card.
    return DRAW if move is END and DRAW in moves and not view.ruleset.ends_with_deck else move


def _start(view: View, moves: list[Move], luck: int) -> Move:
    """Near the middle and near the others, where there are paths to share."""
    if view.to_act == 0:
        moves = moves[max((len(moves) - 1) // 2 - 1, 0) :]
    return moves[roll(luck, min(len(moves), 2))[0]]


def _easy(view: View, luck: int) -> Move:
    """Follows one line of play, overlooks what hazards will do, and now and then takes its second thought."""
    die, luck = roll(luck, LAPSE)
    has_lapse = die == 0
    if view.question == "interrupt" and has_lapse:
        return PASS
    if view.question == "action":
        view = _without_markers(view)
    options = plans(view, Judge(view.ruleset, EAGER), 1)
    thoughts = list(dict.fromkeys(plan.first for plan in options if plan.value >= options[0].value or plan.moves))
    if not has_lapse or options[0].value >= WON / 2 or thoughts[0] is END:
        return thoughts[0]
    return thoughts[:3][roll(luck, len(thoughts[:3]))[0]]


def _without_markers(view: View) -> View:
    calm = view.copy()
    for hazard in view.cliff.hazards:
        calm.cliff = calm.cliff.updating(hazard._replace(owner=NOBODY))
    return View(calm)


def _normal(view: View, luck: int) -> Move:
    return _options(view, Judge(view.ruleset, EAGER), NORMAL_WIDTH)[0].first


def _expert(view: View, luck: int) -> Move:
    judge = Judge(view.ruleset, THRIFTY)
    return best_plan(view, _options(view, judge, EXPERT_WIDTH), judge, luck).first


def _options(view: View, judge: Judge, width: int) -> list[Plan]:
    """The plans, best first: only a win if there is one, and only those that stop a rival's win if any does."""
    if view.question not in ("action", "stop") or view.to_act != view.turn:
        return plans(view, judge, width)
    is_last = view.ruleset.mode == "race" or sum(map(view.is_home, view.turn_order())) == len(view.at) - 1
    if is_last and not view.is_home(view.turn) and (moves := way_home(view)):
        return [Plan(WON, moves)]
    if view.question == "action" and (rivals := threats(view)):
        stops = way_to_stop(view, rivals) or way_to_stop(view, rivals[:1])
        if stops:
            return sorted((_continued(view, moves, judge) for moves in stops), key=lambda plan: -plan.value)
    return plans(view, judge, width)


def _continued(view: View, moves: tuple[Move, ...], judge: Judge) -> Plan:
    rest = plans(imagine_all(view, moves), judge, 1)[0]
    return Plan(rest.value, moves + rest.moves)


THINKERS: dict[str, Callable[[View, int], Move]] = {"easy": _easy, "normal": _normal, "expert": _expert}
LEVELS = ("random", *THINKERS)
