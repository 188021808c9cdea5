"""What is coming, worked out by the rules themselves on a view, supposing that nobody interrupts."""

from game.rules.agenda import Aim, MoveHazard, Task
from game.rules.events import Events
from game.rules.grid import DIRECTIONS
from game.rules.hazards import whole_move
from game.rules.moves import Move
from game.rules.play import after, work_through_agenda
from game.rules.state import State, replaced


def hazard_moves(view: State) -> list[Events]:
    """Each marked hazard's next move, or what is left of the one that it is making. A steered one has four."""
    under_way = view.agenda[0] if view.agenda and isinstance(view.agenda[0], MoveHazard) else None
    forecasts = []
    for hazard in view.cliff.marked:
        if view.cliff.holds(hazard):
            task = under_way if under_way and under_way.serial == hazard.serial else whole_move(hazard)
            ways = [task] if task.direction else [task._replace(direction=way) for way in DIRECTIONS]
            forecasts += [_outcome(view, way) for way in ways]
    return forecasts


def aimed_blow(view: State) -> Events:
    """What the aimed card that waits for an answer would do."""
    aim = view.agenda[0] if view.agenda else None
    return _outcome(view, aim) if isinstance(aim, Aim) and aim.card.effect != "thief" else []


def preview(view: State, move: Move) -> Events:
    """What a step or a card would do; for a hazard, its first move too."""
    if move.card.effect == "thief" or move.verb not in ("step", "play", "trap"):
        return []
    state = _without_answers(view)
    state.agenda = state.agenda[:1]
    if move.verb == "play":
        state.hands = replaced(state.hands, state.to_act, (move.card,))
    events: Events = []
    if state.question == "interrupt":
        state.agenda, state.question, state.turn = (), "action", state.to_act
        if move.card.effect != "dodge":
            return []
    state = after(state, move, events)
    if move.card.kind == "hazard" or move.verb == "trap":
        task = whole_move(state.cliff.hazards[-1])
        events += _outcome(state, task) if task.direction else []
    return events


def _outcome(view: State, task: Task) -> Events:
    state = _without_answers(view)
    state.agenda, state.question = (task,), None
    events: Events = []
    state = work_through_agenda(state, events)
    while state.question == "stop":
        state = after(state, Move("stop", cell=state.at[state.to_act]), events)
    return events


def _without_answers(view: State) -> State:
    state = view.copy()
    state.hands = ((),) * len(view.at)
    return state
