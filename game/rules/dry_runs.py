"""Running the rules on a view, to see what will happen if nobody interrupts. The bots and the page both do so."""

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
    """A copy of the view with every hand empty, so that nobody can interrupt."""
    state = view.copy()
    state.hands = ((),) * len(view.at)
    return state


def ways_to_move(view: State, hazard: Piece) -> list[MoveHazard]:
    """The hazard's next move, or the rest of the one that it is making: one task, or four if it is to be steered."""
    task = view.agenda[0] if view.agenda else None
    if not (isinstance(task, MoveHazard) and task.serial == hazard.serial):
        task = whole_move(hazard)
    if task.direction or hazard.card.moves == "hunts":
        return [task]
    return [MoveHazard(task.serial, task.steps, way) for way in DIRECTIONS]


def outcome(view: State, task: Task, events: Events) -> State:
    """The state after this task alone has been carried out."""
    state = unanswered(view)
    state.agenda, state.question = (task,), None
    return off_any_ring(work_through_agenda(state, events), events)


def off_any_ring(state: State, events: Events) -> State:
    """The state once each climber who has landed on a ring has stopped where they entered it."""
    while state.question == "stop":
        state = after(state, Move("stop", cell=state.at[state.to_act]), events)
    return state


def next_turns_of(view: State, seat: Seat) -> Iterator[State]:
    """The states in which the seat's next action phase could begin, or in which the race could end before it.

    Until then hazards move, and every player just ends their turn. There is one state for each way that the seat could
    steer or stop. The others take the first way on offer.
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
