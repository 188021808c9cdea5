"""Asking a bot, in text both ways, so that the question can go to a worker."""

import json

from game.bots.hints import hint
from game.formats.record import Record
from game.rules.notation import write_move
from game.rules.shuffle import roll
from game.rules.view import view_of


def advise(record_json: str, level: str) -> str:
    """The move at the end of a record of our own making, and the reason for it. The bot sees only its seat's view."""
    record = Record.from_data(json.loads(record_json))
    state = record.last_state()
    seed, _ = roll(~record.seed + len(record.moves), 1 << 32)  # The deal's own seed would tell a bot the cards.
    advice = hint(view_of(state, state.to_act), seed, level)
    move = write_move(advice.move, state.cliff.grid)
    return json.dumps({"move": move, "reason": advice.reason.name, "seat": advice.seat, "cell": advice.cell})
