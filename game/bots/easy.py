"""The easy bot. It climbs sensibly but slowly, and leaves the others in peace."""

from game.bots.evaluation.judge import Judge
from game.bots.imagining import hiding
from game.bots.roles import role_of
from game.bots.search.certainties import sure_win
from game.bots.search.planner import plans, with_spare_draws
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.view import View

EFFORT = 30  # It sees a plain win, and misses a clever one.
FAR_BEHIND = 4  # rows


def easy_moves(view: View) -> tuple[Move, ...]:
    judge = Judge(view.ruleset)
    if view.question != "action":
        return plans(view, judge, 1)[0].moves
    rows = [view.cliff.grid.row(cell) for cell in view.at]
    may_chase = max(rows) - rows[view.turn] >= FAR_BEHIND and not view.cliff.marked_by(view.turn)
    view = hiding(view, lambda card: _is_unkind(card) and not (may_chase and card.kind == "hazard"))
    if (moves := sure_win(view, judge, EFFORT)) is not None:
        return moves
    found = plans(view, judge, 1)
    return with_spare_draws(view, found[0]).moves


def _is_unkind(card: Card) -> bool:
    return card.kind in ("hazard", "obstacle") or role_of(card).worth == "attack"
