"""Whether thought pays in a turn: whether it leaves a better chance than the obvious turn would have."""

from game.bots.chances import chance_after_turn
from game.bots.imagining import plain_answer
from game.bots.levels import first_of
from game.rules.moves import END
from game.rules.play import after
from game.rules.state import State
from game.rules.view import view_of
from game.tools.lab.obvious import obvious_moves

WORTH_A_THOUGHT = 0.05


def thought_pays(start: State, end: State) -> bool:
    """Whether the turn left a chance that is clearly better than the obvious turn's.

    `start` and `end` are the game as a turn's actions began and as they ended.
    """
    seat, obvious = start.turn, start
    while obvious.result is None:
        is_own_action = obvious.question == "action"
        move = first_of(obvious_moves(view_of(obvious, seat))) if is_own_action else plain_answer(obvious)
        if move is END:
            break
        obvious = after(obvious, move)
    return chance_after_turn(end, seat) - chance_after_turn(obvious, seat) >= WORTH_A_THOUGHT
