"""Lazy ways to play, each of which loses to `normal` on a good deck.

All but `obvious` are `normal` with one bad habit.
"""

from collections.abc import Callable
from functools import partial

from game.bots.chances import EFFORT
from game.bots.evaluation.judge import WON, Judge
from game.bots.imagining import imagine_all
from game.bots.levels import NORMAL_WIDTH, THINKERS, decide, first_of
from game.bots.search.certainties import options
from game.bots.search.planner import with_spare_draws
from game.bots.styles import Thinker
from game.rules.cards import UNKNOWN, Card
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, Move
from game.rules.state import CARDS_PER_DRAW, HAND_LIMIT, replaced
from game.rules.view import View
from game.tools.lab.obvious import obvious_moves

Bot = Callable[[View, int], Move]
_normal = THINKERS["normal"]


def _shunning(is_shunned: Callable[[Card], bool], until: Callable[[View], bool] = lambda _: False) -> Bot:
    """A bot that never plays a shunned card, or not until the moment has come."""

    def think(view: View) -> tuple[Move, ...]:
        if view.question in ("action", "interrupt") and not until(view):
            hand = tuple([UNKNOWN if is_shunned(card) else card for card in view.hands[view.to_act]])
            view = View(view.copy())
            view.hands = replaced(view.hands, view.to_act, hand)
        return _normal(view)

    return partial(_deciding, think)


def _forced(is_forced: Callable[[View, Move], bool], at_once: bool) -> Bot:
    """A bot that makes the best forced move while there is one: at once, or just before it would end its turn.

    It still takes a win when it sees one.
    """

    def think(view: View) -> tuple[Move, ...]:
        forced = [move for move in legal_moves(view) if is_forced(view, move)]
        if not forced or view.question not in ("action", "interrupt"):
            return _normal(view)
        found = options(view, Judge(view.ruleset), NORMAL_WIDTH, EFFORT)
        if found[0].value >= WON / 4 or not (at_once or found[0].first is END):
            return found[0].moves
        return next((plan.moves for plan in found if plan.first in forced), (forced[-1],))

    return partial(_deciding, think)


def _staying_low(view: View) -> tuple[Move, ...]:
    """The plan of a bot that does not take the lead until somebody is within 4 rows of the summit."""
    if view.question != "action" or _rows_to_go(view) <= 4 or view.ruleset.mode == "coop":
        return _normal(view)
    row, seat = view.cliff.grid.row, view.turn
    highest = max(row(view.at[other]) for other in view.turn_order())
    found = options(view, Judge(view.ruleset), NORMAL_WIDTH, EFFORT)
    low = next((plan for plan in found if row(imagine_all(view, plan.moves).at[seat]) <= highest), found[0])
    return with_spare_draws(view, low).moves


def _deciding(think: Thinker, view: View, seed: int) -> Move:
    return first_of(decide(view, think, seed))


def _rows_to_go(view: View) -> int:
    """How far the leader is from the summit."""
    return min(map(view.cliff.grid.rows_above, view.at))


def _has_room(view: View) -> bool:
    return len(view.hands[view.to_act]) + CARDS_PER_DRAW <= HAND_LIMIT


HABITS: dict[str, Bot] = {
    "follower": _shunning(lambda card: card.kind == "path", until=lambda view: _rows_to_go(view) <= 3),
    "late-builder": _shunning(lambda card: card.kind == "path", until=lambda view: view.round >= 5),
    "hoarder": _shunning(lambda card: card.kind != "path", until=lambda view: _rows_to_go(view) <= 4),
    "no-hazards": _shunning(lambda card: card.kind == "hazard"),
    "loner": _shunning(lambda card: card.kind != "path"),
    "no-events": _shunning(lambda card: card.kind == "event"),
    "no-interrupts": _shunning(lambda card: card.kind == "interrupt"),
    "miser": _shunning(lambda card: card.cost > 0),
    "spendthrift": _forced(lambda view, move: move.verb == "play", at_once=True),
    "show-off": _forced(lambda view, move: move.verb == "play" and not move.card.cost, at_once=False),
    "skulker": partial(_deciding, _staying_low),
    "obvious": partial(_deciding, obvious_moves),
    "collector": _forced(lambda view, move: move is DRAW and _has_room(view), at_once=True),
}
