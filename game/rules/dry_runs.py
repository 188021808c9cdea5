"""What is coming if nobody interrupts, found by running the rules on a view. Bots and the page's forecasts share it."""

from collections.abc import Iterator

from game.rules.agenda import MoveHazard, Task
from game.rules.cliff import Piece
from game.rules.events import Events
from game.rules.grid import DIRECTIONS
from game.rules.hazards import whole_move
from game.rules.legal import legal_moves
from game.rules.moves import END, Move, Seat
from game.rules.play import after, work_through_agenda
from game.rules.state import State


def unanswered(view: State) -> State:
    """A copy in which nobody holds a card to interrupt with."""
    state = view.copy()
    state.hands = ((),) * len(view.at)
    return state


def ways_to_move(view: State, hazard: Piece) -> list[MoveHazard]:
    """The hazard's next move, or what is left of the one that it is making. A steered one has four."""
    task = view.agenda[0] if view.agenda else None
    if not (isinstance(task, MoveHazard) and task.serial == hazard.serial):
        task = whole_move(hazard)
    return [task] if task.direction else [MoveHazard(task.serial, task.steps, way) for way in DIRECTIONS]


def outcome(view: State, task: Task, events: Events) -> State:
    """After this task alone. Whoever lands on a ring stays where they entered it."""
    state = unanswered(view)
    state.agenda, state.question = (task,), None
    state = work_through_agenda(state, events)
    while state.question == "stop":
        state = after(state, Move("stop", cell=state.at[state.to_act]), events)
    return state


def next_turns_of(view: State, seat: Seat) -> Iterator[State]:
    """A race at the seat's next action phase, or at its end, if until then hazards move and nobody does anything.

    There is one for each way that the seat could steer or stop. The others take the first way on offer.
    """
    waiting = [after(unanswered(view), END)]
    while waiting:
        state = waiting.pop()
        if state.result is not None or (state.question == "action" and state.turn == seat):
            yield state
        elif state.question == "action":
            waiting.append(after(state, END))
        else:
            moves = legal_moves(state)
            waiting += [after(state, move) for move in (moves if state.to_act == seat else moves[:1])]
