"""`jungle-ascent hint`: what a bot would play at the end of each record."""

import argparse
import json
from typing import Any

from game.bots.hints import hint
from game.bots.levels import LEVELS
from game.errors import IllegalMove
from game.formats.record import Record
from game.rules.notation import seat_name, write_move
from game.rules.refusals import Refusal
from game.rules.state import State
from game.rules.view import view_of
from game.tools.records import add_record_arguments, answer_each


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("hint", help="suggest a move for the seat that must act")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="expert", help="default: expert")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same move")
    add_record_arguments(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    def advise(_: Record, state: State) -> str:
        if state.result is not None:
            raise IllegalMove(Refusal.GAME_OVER)
        advice = hint(view_of(state, state.to_act), args.seed, args.level)
        seat, moves = seat_name(state.to_act), [write_move(move, state.cliff.grid) for move in advice.moves]
        gains = [gain.reason.value.format(seat=seat_name(gain.seat), row=gain.row) for gain in advice.gains]
        reason = "it was picked at random" if args.level == "random" else f"the plan {' and '.join(gains)}"
        if args.json:
            return json.dumps({"move": moves[0], "seat": seat, "reason": reason, "plan": moves})
        return f"{seat}: {', then '.join(moves)} ({reason})"

    return answer_each(args, advise)
