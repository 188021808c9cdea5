"""Making a move: its direct effect, and then the agenda, up to the next question."""

from collections.abc import Callable
from typing import Any

from game.rules import agenda, climbing, hazards, interrupts, piles, traps, turns
from game.rules.cliff import named_piece
from game.rules.effects import TRICKS
from game.rules.effects.offering import offer
from game.rules.events import Events, Handled, Passed, Played, Went
from game.rules.handholds import grip
from game.rules.laying import lay
from game.rules.legal import legal_moves
from game.rules.moves import Move
from game.rules.prizes import hang_bananas_for_latecomers, pick_up_along
from game.rules.state import Question, State, replaced
from game.rules.table_moves import make_table_move, withdraw

TASKS: dict[type, Callable[[State, Any, Events], None]] = {
    agenda.MoveHazard: hazards.move_hazard,
    agenda.LeaveBoard: hazards.leave_board,
    agenda.Aim: interrupts.strike,
    agenda.Fall: climbing.fall,
    agenda.DrawTrap: traps.draw_trap,
    agenda.LayTrap: traps.lay_trap,
    agenda.EndTurn: turns.end_turn,
}


def after(before: State, move: Move, events: Events | None = None) -> State:
    """The state after a move, which must be legal. What happens is added to `events`."""
    if events is None:
        events = []
    state = before.copy()
    state.question = None
    told = len(events)
    if before.question == "action":
        _act(state, move, events)
    else:
        _answer(state, move, before.question, events)
    if state.prizes and state.at is not before.at and not before.agenda:
        pick_up_along(state, events[told:], events)
    if state.agenda or state.question:
        return work_through_agenda(state, events)
    state.question, state.to_act = "action", state.turn
    return state


def work_through_agenda(state: State, events: Events) -> State:
    while state.question is None:
        if state.agenda:
            task = state.take_task()
            TASKS[type(task)](state, task, events)
        else:
            state.question = "action"
            state.to_act = state.turn
    if state.leavers and state.ruleset.mode == "race":
        return _without_leavers(state, events)
    return state


def _without_leavers(state: State, events: Events) -> State:
    """The state once those who have left a race are dealt with (D37).

    A leaver is withdrawn once nothing is under way, and any question to them gets its first legal answer.
    """
    if state.question == "action":
        for seat in state.leavers:
            withdraw(state, seat, events)
    if state.to_act in state.leavers:
        return after(state, legal_moves(state)[0], events)
    return state


def _act(state: State, move: Move, events: Events) -> None:
    seat = state.turn
    match move.verb:
        case "play":
            card = move.card
            state.actions -= card.cost
            if card.cells:
                piles.take(state, seat, card)
                lay(state, seat, card, move.cell, events)
            else:
                _play_trick(state, move, events)
        case "step":
            state.actions -= 1
            climbing.step(state, seat, move.cell, events)
        case "end":
            turns.end_actions(state, events)
        case "draw":
            state.actions -= 1
            piles.draw(state, events)
        case "grip":
            grip(state, move, events)
        case "offer":
            offer(state, move.card, events)
        case _:
            state.question = "action"
            make_table_move(state, move, events)


def _answer(state: State, move: Move, question: Question | None, events: Events) -> None:
    seat = state.to_act
    match move.verb:
        case "pass":
            events.append(Passed(seat))
        case "play":
            _play_trick(state, move, events)
        case "discard":
            piles.throw_away(state, seat, move.card)
            events.append(Handled(seat, "discarded", move.card))
        case "stop":
            climbing.stop_on_ring(state, seat, move.cell, events)
        case "steer":
            task = state.take_task()
            assert isinstance(task, agenda.MoveHazard)
            state.do_next(task._replace(direction=move.direction))
        case "retire":
            piles.remove_piece(state, named_piece(move, state.cliff.marked_by(seat)), "retired", events)
        case "trap":
            task = state.take_task()
            assert isinstance(task, agenda.LayTrap)
            lay(state, seat, task.card, move.cell, events)
        case "start":
            state.at = replaced(state.at, seat, move.cell)
            events.append(Went(seat, "start", (move.cell,)))
            if seat + 1 < state.ruleset.players:
                state.ask(seat + 1, "start")
            else:
                hang_bananas_for_latecomers(state)
                turns.begin_turn(state, 0, events)
        case _:
            state.question = question
            make_table_move(state, move, events)


def _play_trick(state: State, move: Move, events: Events) -> None:
    piles.throw_away(state, state.to_act, move.card)
    events.append(Played(state.to_act, move.card, move.seat))
    TRICKS[move.card.effect].play(state, move, events)
