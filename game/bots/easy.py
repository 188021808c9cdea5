"""The easy bot. It climbs sensibly but slowly, and throws a hazard only now and then."""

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
BEHIND = 3  # rows, from which it stops taking its time
FAR_BEHIND = 4  # rows, from which it throws whenever it can
THROWS_EVERY = 3  # rounds


def easy_moves(view: View) -> tuple[Move, ...]:
    judge = Judge(view.ruleset)
    if view.question != "action":
        return plans(view, judge, 1)[0].moves
    kind = view.copy()
    hand = [card for card in view.hands[view.turn] if _would_play(view, card)]
    kind.hands = replaced(view.hands, view.turn, tuple(hand))
    if (moves := sure_win(kind, judge, EFFORT)) is not None:
        return moves
    if _takes_its_time(view):
        return (DRAW, *_plan(imagine(kind, DRAW), judge))
    return _plan(kind, judge)


def _would_play(view: View, card: Card) -> bool:
    if card.kind == "hazard":
        is_time = _rows_behind(view) >= FAR_BEHIND or view.round % THROWS_EVERY == 0
        return is_time and not view.cliff.marked_by(view.turn)
    if card.kind == "path":  # Unless it is behind, it builds only in every other round.
        return view.ruleset.mode == "coop" or _rows_behind(view) >= BEHIND or view.round % 2 == 1
    return card.kind != "obstacle" and role_of(card).worth != "attack"


def _plan(state: State, judge: Judge) -> tuple[Move, ...]:
    simple = (plan for plan in plans(state, judge, 1) if not _builds_ahead(state, plan.moves))
    return with_spare_draws(state, next(simple)).moves


def _builds_ahead(state: State, moves: tuple[Move, ...]) -> bool:
    """Whether a racer lays a path that is not next to them. Such clever chains are left to the child."""
    if state.ruleset.mode == "coop":
        return False
    for move in moves:
        beside = state.cliff.grid.adjacent[state.at[state.turn]]
        if move.verb == "play" and move.card.kind == "path" and not move.card.cells << move.cell & beside:
            return True
        state = imagine(state, move)
    return False


def _takes_its_time(view: View) -> bool:
    """Whether the bot spends its first action of a race on new cards.

    It does unless it is behind, so it seldom runs away from a child.
    """
    has_all_actions = view.actions >= ACTIONS_PER_TURN and not view.offered
    return has_all_actions and not view.ruleset.ends_with_deck and _rows_behind(view) < BEHIND and can_draw(view)


def _rows_behind(view: View) -> int:
    row = view.cliff.grid.row
    return row(max(view.at)) - row(view.at[view.turn])
