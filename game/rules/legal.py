"""The legal moves. They depend only on what the seat to act may know, so its view gives the same list as the state."""

from game.rules.climbing import ride, steps_open_to
from game.rules.effects import uses
from game.rules.interrupts import answers, pending_blow
from game.rules.laying import places
from game.rules.moves import DRAW, END, PASS, STEERS, Move
from game.rules.piles import can_draw
from game.rules.state import State
from game.rules.traps import drawn_trap, trap_places


def legal_moves(state: State) -> list[Move]:
    seat = state.to_act
    match state.question:
        case "action":
            return _actions(state)
        case "interrupt":
            return [PASS, *answers(state, seat, pending_blow(state))]
        case "discard":
            return [Move("discard", card) for card in dict.fromkeys(state.hands[seat])]
        case "steer":
            return list(STEERS)
        case "stop":
            return [Move("stop", cell=cell) for cell in ride(state.cliff, state.at[seat])[1]]
        case "retire":
            traps = state.cliff.marked_by(seat)
            return list(dict.fromkeys(Move("retire", cell=trap.corner, target=trap.card) for trap in traps))
        case "trap":
            card = drawn_trap(state)
            assert card
            return [Move("trap", cell=corner) for corner in trap_places(state, card)]
        case "start":  # D4
            leftmost = state.at[seat - 1] + 1 if seat else 0
            still_to_come = state.ruleset.players - 1 - seat
            return [Move("start", cell=cell) for cell in range(leftmost, state.cliff.grid.columns - still_to_come)]
    return []


def on_offering_place(state: State) -> bool:
    here = 1 << state.at[state.turn]
    if here & state.cliff.paths:
        for piece in state.cliff.fixtures:
            if piece.cells & here:
                return piece.card.effect == "offering"
    return False


def _actions(state: State) -> list[Move]:
    deck = state.ruleset.deck
    actions = state.actions
    moves = [END]
    if actions:
        moves += deck.steps[steps_open_to(state, state.turn)]
        if can_draw(state):
            moves.append(DRAW)
    cards = dict.fromkeys(state.hands[state.turn])
    for card in cards:
        if card.cost > actions:
            continue
        if card.cells:
            corners = places(state, card)
            plays = deck.plays[card]
            for band in state.cliff.grid.bands:
                moves += plays[corners & band]
        else:
            moves += uses(state, card)
    if cards and not state.offered and on_offering_place(state):
        moves += [Move("offer", card) for card in cards]
    return moves
