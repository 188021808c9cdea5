"""Events and interrupts played in a player's own action phase: what each may be used on, and what it does."""

from game.rules.agenda import Aim, Fall
from game.rules.cards import Card, without
from game.rules.cliff import Piece
from game.rules.climbing import arrive, fall, step, steps_open_to
from game.rules.events import Events, Handled, Petrified, Played, Stole, Troubled, Went
from game.rules.grid import Direction
from game.rules.interrupts import ask_next
from game.rules.moves import NOBODY, Move, Seat
from game.rules.piles import discard, give, remove_piece, take
from game.rules.shuffle import roll
from game.rules.state import State, replaced

SIDEWAYS: tuple[Direction, ...] = ("left", "right")


def uses(state: State, card: Card) -> list[Move]:
    """Every legal way to play the card, its cost aside."""
    seat = state.turn
    match card.effect:
        case "slip" | "trouble" | "thief":
            return [Move("play", card, seat=rival) for rival in _rivals(state) if can_affect(state, card, rival)]
        case "dodge":
            return list(state.ruleset.deck.plays[card][steps_open_to(state, seat)])
        case "machete" | "petrify":
            targets = board_targets(state, card)
            return list(dict.fromkeys([Move("play", card, piece.corner, piece.card) for piece in targets]))
        case "club":
            grid = state.cliff.grid
            reach = grid.adjacent[state.at[seat]] | 1 << state.at[seat]
            return [
                Move("play", card, seat=rival, direction=side)
                for rival in _rivals(state)
                if reach >> state.at[rival] & 1 and state.is_exposed(rival)
                for side in SIDEWAYS
                if grid.holds(state.at[rival] + grid.offsets[side])
            ]
        case "backpack":
            wanted = (other for other in dict.fromkeys(state.discard) if other.effect != "backpack")
            return [Move("play", card, target=other) for other in wanted]
    return []


def can_affect(state: State, card: Card, victim: Seat) -> bool:
    """Whether a Slip, Trouble or Thief would do anything to the victim."""
    if card.effect == "slip":
        return state.is_exposed(victim)
    return not state.troubled[victim] if card.effect == "trouble" else bool(state.hands[victim])


def board_targets(state: State, card: Card) -> list[Piece]:
    """The cards that a Machete or Petrify may be used on, hazards oldest first."""
    cliff = state.cliff
    if card.effect == "petrify":
        return cliff.marked
    if state.is_home(state.turn):  # D24
        return []
    near = cliff.grid.adjacent[state.at[state.turn]]
    if not near & (cliff.built | cliff.covered):
        return []
    climbers = state.exposed_cells()
    fixtures = [piece for piece in cliff.fixtures if piece.cells & near and not piece.cells & climbers]
    return fixtures + [hazard for hazard in cliff.hazards if hazard.cells & near]


def named_piece(move: Move, candidates: list[Piece]) -> Piece:
    """The first of the candidates that fits the move's words."""
    return next(piece for piece in candidates if piece.card is move.target and piece.corner == move.cell)


def play_effect(state: State, move: Move, events: Events) -> None:
    seat, card = state.turn, move.card
    events.append(Played(seat, card, move.seat))
    discard(state, card)
    match card.effect:
        case "dodge":
            step(state, seat, move.cell, events)
        case "machete":
            remove_piece(state, named_piece(move, board_targets(state, card)), "cut", events)
        case "petrify":
            statue = named_piece(move, board_targets(state, card))._replace(owner=NOBODY)
            state.cliff = state.cliff.updating(statue)
            events.append(Petrified(statue))
        case "backpack":
            state.discard = without(state.discard, move.target)
            give(state, seat, move.target)
            events.append(Handled(seat, "fetched", move.target))
        case _:
            state.do_next(Aim(card, seat, move.seat, move.direction))


def strike(state: State, aim: Aim, events: Events) -> None:
    """An aimed card takes effect, once nobody is left to ask."""
    victim = aim.victim
    if ask_next(state, aim, [victim]):
        return
    match aim.card.effect:
        case "slip":
            fall(state, Fall(victim, aim.card, aim.by), events)
        case "trouble":
            state.troubled = replaced(state.troubled, victim, True)
            events.append(Troubled(victim))
        case "thief":
            hand = state.hands[victim]
            index, state.luck = roll(state.luck, len(hand))
            take(state, victim, hand[index])
            give(state, aim.by, hand[index])
            events.append(Stole(aim.by, victim, hand[index]))
        case "club":
            _push(state, aim, events)


def _push(state: State, aim: Aim, events: Events) -> None:
    assert aim.direction
    origin = state.at[aim.victim]
    cell = origin + state.cliff.grid.offsets[aim.direction]
    events.append(Went(aim.victim, "push", (origin, cell)))
    if state.cliff.walkable >> cell & 1:
        arrive(state, aim.victim, cell, events)
    else:
        state.at = replaced(state.at, aim.victim, cell)
        fall(state, Fall(aim.victim, aim.card, aim.by), events)


def _rivals(state: State) -> list[Seat]:
    return state.turn_order()[1:]
