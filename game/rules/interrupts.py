"""Who is asked to answer a blow, and what their answers do (D16 to D18)."""

from game.rules.agenda import Aim, Blow, MoveHazard
from game.rules.climbing import step, steps_open_to
from game.rules.events import Events, Handled, Played
from game.rules.moves import NOBODY, Move, Seat
from game.rules.piles import discard, remove_piece, take
from game.rules.state import State


def victims(state: State, blow: Blow) -> list[Seat]:
    """Whom the aimed card, or the hazard's next step, would hit, in turn order (D14)."""
    if isinstance(blow, Aim):
        return [blow.victim]
    assert blow.direction
    cliff = state.cliff
    hazard = cliff.hazard(blow.serial).moved(cliff.grid.offsets[blow.direction])
    struck = cliff.struck_by(hazard) & state.exposed_cells()
    return [seat for seat in state.turn_order() if struck >> state.at[seat] & 1] if struck else []


def answers(state: State, seat: Seat, blow: Blow) -> list[Move]:
    """The cards that the seat could play against the blow."""
    is_victim = seat in victims(state, blow)
    moves: list[Move] = []
    for card in dict.fromkeys(state.hands[seat]):
        if card.effect == "look-out" or (card.effect == "charm" and is_victim):
            moves.append(Move("play", card))
        elif card.effect == "dodge" and is_victim and isinstance(blow, MoveHazard):
            moves += state.ruleset.deck.plays[card][steps_open_to(state, seat)]
    return moves


def ask_next(state: State, blow: Blow, hit: list[Seat]) -> bool:
    """Put the blow to the next player who must be asked about it, if there is one."""
    for seat in state.turn_order():
        if seat in blow.asked:
            continue
        if state.ruleset.mode == "race":
            # Whatever they hold: being asked must not give a hand away.
            must_ask = seat in hit and bool(state.hands[seat])
        else:
            must_ask = bool(answers(state, seat, blow))
        if must_ask:
            state.do_next(blow._replace(asked=(*blow.asked, seat)))
            state.ask(seat, "interrupt")
            return True
    return False


def pending_blow(state: State) -> Blow:
    """The blow that an interrupt or steering question is about."""
    blow = state.agenda[0]
    assert isinstance(blow, Blow)
    return blow


def interrupt(state: State, move: Move, events: Events) -> None:
    seat = state.to_act
    take(state, seat, move.card)
    discard(state, move.card)
    events.append(Played(seat, move.card, NOBODY))
    if move.card.effect == "dodge":
        step(state, seat, move.cell, events)
        return
    blow = pending_blow(state)
    state.take_task()
    if isinstance(blow, Aim):
        events.append(Handled(seat, "cancelled", blow.card))
    else:
        remove_piece(state, state.cliff.hazard(blow.serial), "warded", events)
