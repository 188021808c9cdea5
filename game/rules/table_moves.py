"""The moves that anybody may make at any moment: giving up (D34, D37), and saying who plays a seat (D38)."""

from game.rules.events import Ended, Events, HandedOver, Resigned
from game.rules.moves import Move, Seat
from game.rules.piles import remove_piece
from game.rules.state import State, replaced
from game.rules.turns import result_at_nightfall


def make_table_move(state: State, move: Move, events: Events) -> None:
    match move.seating:
        case None:
            _give_up(state, move, events)
        case "defends" | "keeps-cards" | "asks":
            pass
        case "person":
            events.append(HandedOver(move.seat, None))
        case level:
            events.append(HandedOver(move.seat, level))


def _give_up(state: State, move: Move, events: Events) -> None:
    state.leavers += (move.seat,)
    events.append(Resigned(move.seat))
    fewest = 2 if state.ruleset.mode == "race" else 1
    if move.verb == "resign" or len(state.at) - len(state.leavers) < fewest:
        result = result_at_nightfall(state)
        state.finish(result)
        events.append(Ended(result, "resigned"))


def withdraw(state: State, seat: Seat, events: Events) -> None:
    """Take a leaver out of the race: their cards are discarded, and their climber waits on the foot."""
    for hazard in state.cliff.marked_by(seat):
        remove_piece(state, hazard, "left", events)
    state.discard = state.hands[seat] + state.discard
    state.hands = replaced(state.hands, seat, ())
    state.at = replaced(state.at, seat, state.cliff.grid.column(state.at[seat]))
