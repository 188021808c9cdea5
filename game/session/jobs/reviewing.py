"""Working out a review. A move is judged by what its player could know; what they could not is luck."""

from time import monotonic

from game.bots.evaluation.chances import chances
from game.bots.move_values import best_value, mean_move_value, move_value, move_value_in, plain_best
from game.rules.events import Events
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, Move
from game.rules.play import after
from game.rules.refusals import checked_move
from game.rules.state import State
from game.rules.view import View, view_of
from game.session.jobs.replaying import replayed
from game.session.jobs.review import Finding, Reviewed
from game.session.jobs.suggesting import hint_at, written
from game.session.table.history import turns_up_card

MISTAKE = 0.10  # of a chance
BLUNDER = 0.25
LUCK = 0.12
NEAR_SUMMIT = 5  # rows
SECONDS = 0.4  # for one batch, so that progress shows and a hint need not wait

Judged = tuple[Finding, float]  # with the chance that the mover could expect before the move


def review(record_json: str, start: int) -> list[Reviewed]:
    """The next few positions of the review, from the one after `start` moves."""
    record, states = replayed(record_json)
    batch: list[Reviewed] = []
    deadline = monotonic() + SECONDS
    for made in range(start, len(states)):
        state, judged = states[made], None
        if made < len(record.moves):
            move = checked_move(record.moves[made], state)
            if move.verb != "resign":
                judged = _mistake(state, move, record.seed, made) or _luck(state, move, made)
        finding, expected = judged or (None, None)
        batch.append((_charted(state, expected), finding))
        if monotonic() > deadline:
            break
    return batch


def _charted(state: State, expected: float | None) -> list[float]:
    """Each chance as its seat could know it. The mover's is what their move is judged against, so that a mark and
    the line agree; in a race the others share the rest."""
    mover = state.to_act
    if expected is None and state.question == "action":
        expected = best_value(view_of(state, mover))
    if state.ruleset.mode == "coop":
        return chances(view_of(state, 0)) if expected is None else [expected] * len(state.at)
    own = [chances(view_of(state, seat))[seat] for seat in range(len(state.at))]
    if expected is None:
        return [chance / sum(own) for chance in own]
    others = (sum(own) - own[mover]) or 1
    return [expected if seat == mover else (1 - expected) * chance / others for seat, chance in enumerate(own)]


def _mistake(state: State, move: Move, deal_seed: int, made: int) -> Judged | None:
    """A quick look picks the suspects, and the expert must then have a move that is better by as much."""
    view = view_of(state, state.to_act)
    if view.question == "start" or len(legal_moves(view)) == 1:
        return None
    suspect = plain_best(view)
    if suspect == move or move_value(view, suspect) - move_value(view, move) < MISTAKE:
        return None
    hint = hint_at(state, deal_seed, made, "expert")
    if hint.move == move or (loss := (best := _worth(view, hint.move, made)) - _worth(view, move, made)) < MISTAKE:
        return None
    return ("blunder" if loss >= BLUNDER else "mistake", round(100 * loss), written(hint, state)), best


def _worth(view: View, move: Move, luck: int) -> float:
    return mean_move_value(view, move, luck) if move is DRAW else move_value(view, move)


def _luck(state: State, move: Move, luck: int) -> Judged | None:
    events: Events = []
    after(state, move, events)
    if not any(map(turns_up_card, events)):
        return None
    view, came = view_of(state, state.to_act), move_value_in(state, move)
    # A quick look takes unknown cards for blanks, which will not do where one of them could win.
    could_win = move is DRAW and state.cliff.grid.rows_above(state.at[state.to_act]) <= NEAR_SUMMIT
    if not could_win and abs(came - move_value(view, move)) < LUCK / 2:
        return None
    if abs(swing := came - mean_move_value(view, move, luck)) < LUCK:
        return None
    return ("good_luck" if swing > 0 else "bad_luck", round(100 * abs(swing)), None), came - swing
