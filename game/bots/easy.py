"""The easy bot. It climbs sensibly but slowly, and leaves the others in peace."""

from game.bots.evaluation.judge import Judge
from game.bots.imagining import imagine
from game.bots.roles import role_of
from game.bots.search.certainties import sure_win
from game.bots.search.planner import plans, with_spare_draws
from game.rules.cards import Card
from game.rules.moves import DRAW, Move
from game.rules.piles import can_draw
from game.rules.state import ACTIONS_PER_TURN, State, replaced
from game.rules.view import View

EFFORT = 30  # It sees a plain win, and misses a clever one.
FAR_BEHIND = 4  # rows


def easy_moves(view: View) -> tuple[Move, ...]:
    judge = Judge(view.ruleset)
    if view.question != "action":
        return plans(view, judge, 1)[0].moves
    seat, rows = view.turn, [view.cliff.grid.row(cell) for cell in view.at]
    may_chase = max(rows) - rows[seat] >= FAR_BEHIND and not view.cliff.marked_by(seat)
    kind = view.copy()
    hand = [card for card in view.hands[seat] if not _is_unkind(card) or (may_chase and card.kind == "hazard")]
    kind.hands = replaced(view.hands, seat, tuple(hand))
    if (moves := sure_win(kind, judge, EFFORT)) is not None:
        return moves
    if _takes_its_time(view):
        return (DRAW, *_plan(imagine(kind, DRAW), judge))
    return _plan(kind, judge)


def _plan(state: State, judge: Judge) -> tuple[Move, ...]:
    return with_spare_draws(state, plans(state, judge, 1)[0]).moves


def _takes_its_time(view: View) -> bool:
    """Unless it is behind, it spends its first action of a race on new cards. So it seldom runs away from a child."""
    has_all_actions = view.actions >= ACTIONS_PER_TURN and not view.offered
    return has_all_actions and not (view.ruleset.ends_with_deck or view.is_behind(view.turn)) and can_draw(view)


def _is_unkind(card: Card) -> bool:
    return card.kind in ("hazard", "obstacle") or role_of(card).worth == "attack"
