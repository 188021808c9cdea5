"""`jungle-ascent replay`: play records, and print where each one ends."""

import argparse
import json
from typing import Any

from game.api import report
from game.errors import excerpt
from game.formats.record import Record
from game.rules.grid import COLUMN_NAMES, Cell
from game.rules.notation import seat_name
from game.rules.state import State
from game.rules.terrain import ARROWS
from game.tools.records import add_record_arguments, answer_each

ARROW_MARKS = {direction: mark for mark, direction in ARROWS.items()}
KEY = "# path or ledge   ^v<> conveyor or current   X obstacle or rock   ! hazard   1-4 climbers"


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("replay", help="play records and show where they end")
    add_record_arguments(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return answer_each(args, (lambda _, state: json.dumps(report(state))) if args.json else describe)


def describe(record: Record, state: State) -> str:
    facts = report(state)
    lines = [draw_board(state), KEY, "", f"{facts['mode']}, round {facts['round']}"]
    for seat, (player, climber) in enumerate(zip(record.table.players, facts["players"], strict=True)):
        name = f" ({excerpt(player.name)})" if player.name else ""
        place = f"at {climber['at']}" if climber["at"] else "not yet placed"
        troubled = ", troubled" if climber["troubled"] else ""
        lines.append(f"{seat_name(seat)}{name} {place}{troubled}: {', '.join(climber['hand']) or 'no cards'}")
    lines.append(f"board: {', '.join(facts['board']) or 'empty'}")
    lines.append(", ".join(f"{pile}: {len(facts[pile])}" for pile in ("deck", "discard", "traps", "trap_discard")))
    if facts["result"] is None:
        lines.append(f"{facts['to_act']} to act ({state.question}); actions left: {facts['actions']}")
    else:
        lines.append(f"{facts['result']} wins" if facts["mode"] == "race" else f"the team has {facts['result']}")
    return "\n".join(lines) + "\n"


def draw_board(state: State) -> str:
    grid = state.cliff.grid
    marks = [[_mark(state, grid.cell(column, row)) for column in range(grid.columns)] for row in range(grid.rows)]
    width = max(len(mark) for row in marks for mark in row)
    labelled = [*reversed(list(enumerate(marks, 1))), ("", list(COLUMN_NAMES[: grid.columns]))]
    return "\n".join(f"{label:>2} {' '.join(mark.ljust(width) for mark in row)}".rstrip() for label, row in labelled)


def _mark(state: State, cell: Cell) -> str:
    cliff = state.cliff
    if climbers := "".join(str(seat + 1) for seat, at in enumerate(state.at) if at == cell):
        return climbers
    if cliff.covered >> cell & 1:
        return "!"
    if cell in cliff.arrows:
        return ARROW_MARKS[cliff.arrows[cell]]
    layers = ((cliff.paths, "#"), (cliff.built, "X"), (cliff.grid.foot, "_"))
    return next((mark for cells, mark in layers if cells >> cell & 1), ".")
