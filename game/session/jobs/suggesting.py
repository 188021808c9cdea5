"""Asking a bot for its plan, and for what that gains."""

from game.bots.hints import Hint, explained, hint
from game.rules.events import Events
from game.rules.moves import END, Style
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.refusals import checked_move
from game.rules.shuffle import roll
from game.rules.state import State
from game.rules.view import view_of
from game.session.jobs.replaying import replayed
from game.session.table.characters import style_of
from game.session.table.history import turns_up_card
from game.session.table.suggestion import Written


def suggest(record_json: str, level: str) -> Written:
    """What a bot of this level would do at the end of the record."""
    record, states = replayed(record_json)
    player = record.table.players[states[-1].to_act]
    style = style_of(player) if player.bot == level else None
    return written(hint_at(states[-1], record.seed, len(record.moves), level, style), states[-1])


def explain(record_json: str, line: list[str]) -> Written:
    """The start of a line that is known to be good: as much of this turn as gives no unseen card away."""
    first = state = replayed(record_json)[1][-1]
    moves = []
    for text in line:
        events: Events = []
        moves.append(checked_move(text, state))
        state = after(state, moves[-1], events)
        if moves[-1] == END or first.question != "action" or any(map(turns_up_card, events)):
            break
        if state.to_act != first.to_act:
            break
    return written(explained(view_of(first, first.to_act), tuple(moves)), first)


def hint_at(state: State, deal_seed: int, moves_made: int, level: str, style: Style | None = None) -> Hint:
    """The hint of a bot of this level for the seat to act. The bot sees only its seat's view."""
    seed, _ = roll(~deal_seed + moves_made, 1 << 32)  # The deal's own seed would tell a bot the cards.
    return hint(view_of(state, state.to_act), seed, level, style)


def written(hint: Hint, state: State) -> Written:
    moves = [write_move(move, state.cliff.grid) for move in hint.moves]
    return moves, [(gain.reason.name, gain.seat, gain.row, gain.rows) for gain in hint.gains]
