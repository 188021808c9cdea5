"""How a turn begins and ends, and nightfall."""

from game.rules.agenda import DrawTrap, EndTurn
from game.rules.climbing import take_second_wind
from game.rules.events import Ended, Events, TurnBegan
from game.rules.hazards import whole_move
from game.rules.moves import Seat
from game.rules.piles import rain
from game.rules.prizes import pick_up
from game.rules.state import ACTIONS_PER_TURN, HAND_LIMIT, Result, State, replaced

END_TURN = EndTurn()


def begin_turn(state: State, seat: Seat, events: Events) -> None:
    state.turn = seat
    state.offered = state.has_laid_hazard = False
    state.actions = ACTIONS_PER_TURN
    if state.leavers and state.is_out(seat):
        state.ask(seat, "action")
        return
    if state.ruleset.head_starts and state.round <= len(state.ruleset.head_starts):
        state.actions += state.ruleset.head_starts[state.round - 1][seat]
    if state.troubled[seat]:
        state.troubled = replaced(state.troubled, seat, False)
        state.actions -= 1
    events.append(TurnBegan(seat, state.round, state.actions))
    if state.ruleset.deck.second_wind:
        take_second_wind(state, events)
    if state.prizes and state.prizes.cells >> state.at[seat] & 1:
        pick_up(state, 1 << state.at[seat], events)
    if state.ruleset.mode == "race":  # R3
        for hazard in state.cliff.hazards:
            if hazard.owner == seat:
                state.do_next(whole_move(hazard))


def end_actions(state: State, events: Events) -> None:
    state.actions = 0
    if state.ruleset.deck.second_wind:
        state.rested = replaced(state.rested, state.turn, state.cliff.grid.row(state.at[state.turn]))
    if state.ruleset.mode == "coop":  # R19, D20
        state.do_next(*map(whole_move, state.cliff.marked_by(state.turn)), DrawTrap(), END_TURN)
    else:
        end_turn(state, END_TURN, events)


def end_turn(state: State, task: EndTurn, events: Events) -> None:
    if len(state.hands[state.turn]) > HAND_LIMIT:
        state.do_next(task)
        state.ask(state.turn, "discard")
        return
    following = (state.turn + 1) % len(state.at)
    if following == 0 and state.ruleset.mode == "coop":
        rain(state, events)
    if (state.last_turns == 0 or state.round >= state.ruleset.deck.rounds) and not turns_to_come(state):
        result = result_at_nightfall(state)
        state.finish(result)
        events.append(Ended(result, "no_cards" if state.last_turns == 0 else "nightfall"))
        return
    if state.last_turns is not None:
        state.last_turns -= 1
    if following == 0:
        state.round += 1
    begin_turn(state, following, events)


def turns_to_come(state: State) -> int:
    """How many turns follow this one before the game ends, unless the deck runs out meanwhile (D25, D26)."""
    players = len(state.at)
    turns = max(state.ruleset.deck.rounds - state.round, 0) * players + players - 1 - state.turn
    return turns if state.last_turns is None else min(turns, state.last_turns)


def result_at_nightfall(state: State) -> Result:
    """The result if the game ends now, before it is won on the summit (D26).

    A team that is not home loses. A race goes to the highest climber, and on a tie to the later seat.
    """
    if state.ruleset.mode == "coop":
        return "lost"
    seats = [seat for seat in range(len(state.at)) if seat not in state.leavers]
    return max(seats, key=lambda seat: (state.cliff.grid.row(state.at[seat]), seat))


def is_last_turn(state: State) -> bool:
    """Whether the player whose turn it is will have no other."""
    return turns_to_come(state) < len(state.at)
