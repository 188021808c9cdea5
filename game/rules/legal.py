"""The legal moves. They depend only on what the seat to act may know, so its view gives the same list as the state."""

from game.rules.blows import pending_blow
from game.rules.climbing import ride, steps_open_to
from game.rules.effects import TRICKS
from game.rules.effects.offering import may_offer
from game.rules.handholds import ways_to_grip
from game.rules.interrupts import answers
from game.rules.laying import places
from game.rules.moves import DRAW, END, PASS, STEERS, Move
from game.rules.piles import can_draw
from game.rules.state import State
from game.rules.traps import drawn_trap, trap_places


def legal_moves(state: State) -> list[Move]:
    if state.question == "action":
        return _actions(state)
    seat = state.to_act
    match state.question:
        case "interrupt":
            return [PASS, *answers(state, seat, pending_blow(state))]
        case "discard":
            return [state.ruleset.deck.discards[card] for card in dict.fromkeys(state.hands[seat])]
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


def _actions(state: State) -> list[Move]:
    deck, cliff, actions, seat = state.ruleset.deck, state.cliff, state.actions, state.turn
    moves = [END]
    if actions:
        moves += deck.steps[steps_open_to(state, seat)]
        if state.deck or can_draw(state):
            moves.append(DRAW)
    cards = dict.fromkeys(state.hands[seat])
    for card in cards:
        if card.cost <= actions and (not card.from_behind or state.is_behind(seat)):
            if card.cells:
                deck.plays[card].add_to(moves, places(state, card) if card.wrecks else cliff.fits(card))
            elif card.effect:
                moves += TRICKS[card.effect].uses(state, card)
    for way in ways_to_grip(state):
        moves += map(deck.grips[way].__getitem__, cards)
    if cliff.paths >> state.at[seat] & 1 and may_offer(state):
        moves += [Move("offer", card) for card in cards]
    return moves
