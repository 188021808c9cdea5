"""Who is asked to answer a blow, and with what (D16 to D18)."""

from game.rules.agenda import Aim, Blow
from game.rules.effects import AIMED, GUARDS
from game.rules.events import Events
from game.rules.moves import Move, Seat
from game.rules.state import State


def answers(state: State, seat: Seat, blow: Blow) -> list[Move]:
    """The cards that the seat could play against the blow."""
    moves: list[Move] = []
    for card in dict.fromkeys(state.hands[seat]):
        if card.effect in GUARDS:
            moves += GUARDS[card.effect].answers(state, seat, card, blow)
    return moves


def ask_next(state: State, blow: Blow, hit: list[Seat]) -> bool:
    """Ask the next player who must be asked about the blow, and return whether there was one."""
    is_race = state.ruleset.mode == "race"
    for seat in state.turn_order():
        if seat in blow.asked or not state.hands[seat]:
            continue
        # In a race every victim is asked, whatever cards they hold, so that being asked gives no hand away.
        must_ask = (seat in hit) if is_race else bool(answers(state, seat, blow))
        if must_ask:
            state.do_next(blow._replace(asked=(*blow.asked, seat)))
            state.ask(seat, "interrupt")
            return True
    return False


def strike(state: State, aim: Aim, events: Events) -> None:
    """Let an aimed card take effect, unless somebody has still to be asked about it."""
    if not ask_next(state, aim, [aim.victim]):
        AIMED[aim.card.effect].strike(state, aim, events)
