"""Things to come, worked out from a view: hazards' moves, a blow that awaits its answer, and a move in the making."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.agenda import Aim, MoveHazard, Task
from game.rules.blows import pending_blow
from game.rules.cards import Card
from game.rules.cliff import Piece
from game.rules.climbing import steps_open_to
from game.rules.dry_runs import off_any_ring, outcome, unanswered, ways_to_move
from game.rules.effects import AIMED
from game.rules.events import Events, Fell, HazardMoved, Went
from game.rules.grid import NOWHERE, Cell, Cells, each_cell
from game.rules.moves import END, PASS, Move, Seat
from game.rules.notation import read_move
from game.rules.play import after
from game.rules.state import State, replaced


class Threat(NamedTuple):
    """What happens to a climber who stays put until every hazard has moved once."""

    seat: Seat
    source: Piece | None  # the hazard that strikes first; None for a card that is aimed
    landing: Cell
    is_sure: bool  # It is not, if it depends on how a hazard is steered.


def hazards_in_order(view: State) -> list[Piece]:
    """The marked hazards on the board, in the order in which they will move.

    A race's hazards move as their owner's turn begins, and co-op's as it ends.
    """
    due = [task.serial for task in view.agenda if isinstance(task, MoveHazard)]
    first = view.turn if view.ruleset.mode == "coop" and view.question == "action" else view.turn + 1
    on_board = [hazard for hazard in view.cliff.marked if view.cliff.holds(hazard)]
    return sorted(on_board, key=lambda hazard: (hazard.serial not in due, (hazard.owner - first) % len(view.at)))


def hazard_moves(view: State) -> list[Events]:
    return [_events_of(view, way) for hazard in hazards_in_order(view) for way in ways_to_move(view, hazard)]


def cells_in_danger(view: State) -> tuple[Cells, Cells]:
    """The cells that hazards will sweep in their next move, and those that they may be steered across."""
    sure = maybe = 0
    for hazard in hazards_in_order(view):
        ways = ways_to_move(view, hazard)
        for step in (event for way in ways for event in _events_of(view, way) if isinstance(event, HazardMoved)):
            if len(ways) == 1:
                sure |= step.after.cells
            else:
                maybe |= step.after.cells
    return sure, maybe


def threats(view: State) -> list[Threat]:
    """A threat for each climber who, by staying put, would be moved by the hazards or by a pending aimed card.

    The hazards move one after another, so a climber who falls into the way of a later hazard falls twice.
    """
    state, sources = view, dict[Seat, Piece | None]()
    maybes: dict[Seat, Threat] = {}
    aim = view.agenda[0] if view.agenda else None
    if isinstance(aim, Aim) and _is_foreseeable(aim.card):
        state = outcome(view, aim, [])
        sources[aim.victim] = None
    for hazard in hazards_in_order(view):
        if state.result is not None:
            break
        ways = ways_to_move(view, hazard)
        for way in ways:
            events: Events = []
            later = outcome(state, way, events)
            for seat in falls_in(events):
                if len(ways) == 1:
                    sources.setdefault(seat, hazard)
                elif seat != hazard.owner and (seat not in maybes or later.at[seat] < maybes[seat].landing):
                    maybes[seat] = Threat(seat, hazard, later.at[seat], is_sure=False)
        if len(ways) == 1:
            state = later
    sure = {seat: Threat(seat, source, state.at[seat], is_sure=True) for seat, source in sources.items()}
    return [threat for threat in (maybes | sure).values() if threat.landing != view.at[threat.seat]]


def falls_in(events: Events) -> set[Seat]:
    return {event.seat for event in events if isinstance(event, Fell)}


def preview(view: State, move: Move) -> Events:
    """What a step or a card would do. A hazard's first move is added, and the ride that a new conveyor offers."""
    events: Events = []
    if not _is_foreseeable(move.card) or move.verb not in ("step", "play", "trap"):
        return events
    if view.question == "interrupt":
        if move.cell != NOWHERE:  # Any other answer cancels the blow, which leaves nothing to draw.
            after_blow(view, move, events)
        return events
    state = after(_alone_with(view, move), move, events)
    if move.card.kind == "hazard" or move.verb == "trap":
        events += _first_move_of(state, state.cliff.hazards[-1])
    elif move.card.arrows and state.at == view.at:
        ways_on = each_cell(steps_open_to(state, state.turn) & ~view.cliff.built & state.cliff.built)
        if (cell := max(ways_on, default=NOWHERE)) != NOWHERE:
            after(state, Move("step", cell=cell), events)
    return events


def after_blow(view: State, answer: Move, events: Events) -> State:
    """The state once the pending blow is over, if it gets this answer and no other."""
    return off_any_ring(after(_alone_with(view, answer), answer, events), events)


def is_foreseeable_blow(view: State) -> bool:
    blow = pending_blow(view)
    return not isinstance(blow, Aim) or _is_foreseeable(blow.card)


def _alone_with(view: State, move: Move) -> State:
    """A copy of the view in which the move can be made, and nothing follows but the task at hand."""
    state = unanswered(view)
    state.agenda = state.agenda[:1]
    if move.verb == "play":
        state.hands = replaced(state.hands, state.to_act, (move.card,))
    return state


def _first_move_of(view: State, hazard: Piece) -> Events:
    """The new hazard's move. One that is steered is taken the first way that hits somebody other than its owner."""
    ways = [_events_of(view, way) for way in ways_to_move(view, hazard)]
    if len(ways) == 1:
        return ways[0]
    return next((events for events in ways if falls_in(events) - {hazard.owner}), [])


def plan_events(view: State, moves: Sequence[str]) -> list[Events]:
    """What each move of a plan would do, up to the end of the actions."""
    state, seat, each = view, view.to_act, list[Events]()
    for text in moves:
        if text == END.verb or state.to_act != seat:
            break
        move = read_move(text, state)
        if state.question != "action" and not each:
            return [preview(state, move) or [Went(seat, "step", (move.cell,))]] if move.cell != NOWHERE else []
        each.append([])
        state = after(state, move, each[-1])
        while state.question == "interrupt":
            state = after(state, PASS, each[-1])
    return each


def _is_foreseeable(card: Card) -> bool:
    return card.effect not in AIMED or AIMED[card.effect].is_foreseeable


def _events_of(view: State, task: Task) -> Events:
    events: Events = []
    outcome(view, task, events)
    return events
