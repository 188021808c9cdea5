"""Whether everybody who must get to the summit still can, with every gem. It is never denied wrongly.

It counts the fewest cells that must be built, against all that the cards in play could cover.
"""

from functools import lru_cache
from itertools import count

from game.rules.cards import UNKNOWN
from game.rules.cliff import Cliff
from game.rules.climbing import ride
from game.rules.grid import Cells, Grid, cells_of, each_cell, shifted
from game.rules.moves import Seat
from game.rules.state import State

ANY_NUMBER = 999


def may_reach_goal(state: State, seat: Seat) -> bool:
    """In a race the goal is that of the seat, and in co-op the team's. The state may be a view."""
    if state.result is not None:
        return state.has_won(seat) and state.is_home(seat) and not state.gems_for(seat)
    grid, budget = state.cliff.grid, cells_in_cards(state)
    climbers = [it for it in (state.turn_order() if state.ruleset.mode == "coop" else [seat]) if not state.is_home(it)]
    reaches = [_within(state, 1 << state.at[it], budget) for it in climbers]
    if "helping-hand" not in _effects(state) and not all(reach & grid.summit for reach in reaches):
        return False
    return all(
        any(reach >> gem & 1 for reach in reaches) and _within(state, 1 << gem, budget) & grid.summit
        for gem in each_cell(state.gems_for(seat))
    )


def cells_in_cards(state: State) -> int:
    """The most cells that the cards which are still in play could cover."""
    if not state.ruleset.ends_with_deck:
        return ANY_NUMBER
    deck = state.ruleset.deck
    sizes = {card: len(card.shape) if card.kind == "path" else int(deck.has_handholds) for card in deck.cards.values()}
    largest = max(sizes.values())
    held = [card for pile in (*state.hands, state.deck) for card in pile]
    return sum(largest if card is UNKNOWN or card.effect == "backpack" else sizes[card] for card in held)


def _effects(state: State) -> set[str]:
    """What may yet be played, or come as a trap."""
    cards = {card for pile in (*state.hands, state.deck, state.traps, state.trap_discard) for card in pile}
    if UNKNOWN in cards or not state.ruleset.ends_with_deck or any(card.effect == "backpack" for card in cards):
        cards |= set(state.ruleset.deck.cards.values())
    return {card.effect or card.kind for card in cards}


def _within(state: State, start: Cells, budget: int) -> Cells:
    """Where a climber could come by building on so many cells, if every card and hazard were on their side."""
    cliff, grid = state.cliff, state.cliff.grid
    may_fall = bool(cliff.hazards) or not _effects(state).isdisjoint(("hazard", "slip", "club"))
    carried = {} if may_fall else _carried(grid)  # A hazard on a current stops the ride.
    held_fast = grid.summit | sum(carried.values())
    built, open_cells = cliff.paths | grid.foot, grid.board & ~grid.rock

    def onward(cells: Cells) -> Cells:
        ends = grid.around(cells & ~held_fast)
        for offset, currents in carried.items():
            ends |= shifted(cells & currents, offset)
        return ends

    reached = front = start
    for spent in count():
        while front:
            front = onward(front) & built
            if may_fall:
                front |= _below(state, reached) & built
            front &= ~reached
            reached |= front
        front = onward(reached) & open_cells & ~reached
        if spent == budget or not front:
            break
        reached |= front
    return reached


@lru_cache(maxsize=4)
def _carried(grid: Grid) -> dict[int, Cells]:
    """The cells of water and wind on which nobody can stop, by the offset to where they lead."""
    bare, carried = Cliff.untouched(grid), dict[int, Cells]()
    for cell, way in grid.currents.items():
        route, ring = ride(bare, cell)
        if len(route) > 1 and not cells_of(ring) >> cell & 1:
            carried[grid.offsets[way]] = carried.get(grid.offsets[way], 0) | 1 << cell
    return carried


def _below(state: State, cells: Cells) -> Cells:
    """Every cell under these, or under those beside them, to which a push or a fall may lead."""
    grid = state.cliff.grid
    cells |= grid.around(cells & grid.exposed)
    for _ in range(grid.rows):
        cells |= cells >> grid.stride
    return cells & grid.board
