"""Asking a bot for its move, and its reason."""

from game.bots.hints import Hint, hint
from game.rules.notation import write_move
from game.rules.shuffle import roll
from game.rules.state import State
from game.rules.view import view_of
from game.session.jobs.replaying import replayed
from game.session.table.suggestion import Written


def suggest(record_json: str, level: str) -> Written:
    """The move that a bot of this level would make at the end of the record."""
    record, states = replayed(record_json)
    return written(hint_at(states[-1], record.seed, len(record.moves), level), states[-1])


def hint_at(state: State, deal_seed: int, moves_made: int, level: str) -> Hint:
    """The bot sees only its seat's view."""
    seed, _ = roll(~deal_seed + moves_made, 1 << 32)  # The deal's own seed would tell a bot the cards.
    return hint(view_of(state, state.to_act), seed, level)


def written(hint: Hint, state: State) -> Written:
    return write_move(hint.move, state.cliff.grid), hint.reason.name, hint.seat, hint.cell
