"""What the page draws of things to come: hazards' moves, a blow that awaits its answer, and a move in the making."""

from collections.abc import Sequence

from game.rules.agenda import Aim, Task
from game.rules.cards import Card
from game.rules.dry_runs import outcome, unanswered, ways_to_move
from game.rules.effects import AIMED
from game.rules.events import Events, Went
from game.rules.grid import NOWHERE
from game.rules.hazards import whole_move
from game.rules.moves import END, PASS, Move
from game.rules.notation import read_move
from game.rules.play import after
from game.rules.state import State, replaced


def hazard_moves(view: State) -> list[Events]:
    on_board = [hazard for hazard in view.cliff.marked if view.cliff.holds(hazard)]
    return [_events_of(view, way) for hazard in on_board for way in ways_to_move(view, hazard)]


def aimed_blow(view: State) -> Events:
    """What the aimed card that waits for an answer would do."""
    aim = view.agenda[0] if view.agenda else None
    return _events_of(view, aim) if isinstance(aim, Aim) and _is_foreseeable(aim.card) else []


def preview(view: State, move: Move) -> Events:
    """What a step or a card would do; for a hazard, its first move too."""
    if not _is_foreseeable(move.card) or move.verb not in ("step", "play", "trap"):
        return []
    state = unanswered(view)
    state.agenda = state.agenda[:1]
    if move.verb == "play":
        state.hands = replaced(state.hands, state.to_act, (move.card,))
    events: Events = []
    if state.question == "interrupt":
        state.agenda, state.question, state.turn = (), "action", state.to_act
        if move.cell == NOWHERE:  # It cancels the blow, which leaves nothing to draw.
            return []
    state = after(state, move, events)
    if move.card.kind == "hazard" or move.verb == "trap":
        task = whole_move(state.cliff.hazards[-1])
        events += _events_of(state, task) if task.direction else []
    return events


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
