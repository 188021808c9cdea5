"""Prizes on the cliff: where they hang, and picking them up (D40)."""

from typing import get_args

from game.rules.events import Events, PickedUp, Prize, Went
from game.rules.grid import Cell, Cells, cells_of, each_cell
from game.rules.piles import can_draw, draw
from game.rules.shuffle import roll, shuffled
from game.rules.state import Prizes, State

LOWEST_ROW = 2  # counted from 0. Only the bananas for latecomers hang so low.


def hang_prizes(state: State) -> None:
    """Hang the deck's prizes, spread evenly up the cliff, on its left half and its right by turns."""
    deck, grid = state.ruleset.deck, state.cliff.grid
    wanted: list[Prize] = ["banana"] * deck.bananas
    if state.ruleset.mode == "race":  # A team's deck is its clock, so more cards would be no prize.
        wanted += ["chest"] * deck.chests
    rows = grid.rows - 2 - LOWEST_ROW
    if not wanted or rows < 1:
        return
    prizes, state.rng = shuffled(state.rng, wanted)
    side, state.rng = roll(state.rng, 2)
    left = (1 << grid.columns // 2) - 1
    hung = Prizes()
    for number, prize in enumerate(prizes):
        half = left if (number + side) % 2 == 0 else grid.foot ^ left
        row = LOWEST_ROW + 1 + number * rows // len(prizes)
        if cells := list(each_cell(half << grid.cell(0, row) & _room(state, hung))):
            chosen, state.rng = roll(state.rng, len(cells))
            hung = hung._replace(**{prize: getattr(hung, prize) | 1 << cells[chosen]})
    state.prizes = hung


def hang_bananas_for_latecomers(state: State) -> None:
    """Once all have started a race, each of the later half of the seats gets a banana, to make up for the wait."""
    if not (state.prizes and state.ruleset.deck.bananas and state.ruleset.mode == "race"):
        return
    grid = state.cliff.grid
    above = cells_of(cell + LOWEST_ROW * grid.stride for cell in state.at[(len(state.at) + 1) // 2 :])
    state.prizes = state.prizes._replace(banana=state.prizes.banana | above & _room(state, state.prizes))


def _room(state: State, hung: Prizes) -> Cells:
    """Where a prize may hang. Just under rock it would lure a climber into a dead end."""
    grid = state.cliff.grid
    return grid.exposed & ~(grid.rock | grid.rock >> grid.stride | cells_of(grid.currents) | hung.cells)


def pick_up_along(state: State, happened: Events, events: Events) -> None:
    """Give the player whose turn it is every prize that they have just passed."""
    for event in happened:
        if isinstance(event, Went) and event.seat == state.turn:
            pick_up(state, cells_of(event.route), events)


def pick_up(state: State, passed: Cells, events: Events) -> None:
    if not state.prizes:
        return
    wanted = state.prizes.banana | state.prizes.chest | state.gems_for(state.turn)
    for cell in each_cell(passed & wanted):
        prize = next(it for it in get_args(Prize) if getattr(state.prizes, it) >> cell & 1)
        state.prizes = state.prizes._replace(**{prize: getattr(state.prizes, prize) ^ 1 << cell})
        events.append(PickedUp(state.turn, prize, cell))
        if prize == "banana":
            state.actions += 1
        elif prize == "chest" and state.result is None and can_draw(state):
            draw(state, events)


def prizes_on(state: State) -> dict[Cell, Prize]:
    """The prizes that still hang on the cliff, by cell."""
    if not state.prizes:
        return {}
    return {cell: prize for prize in get_args(Prize) for cell in each_cell(getattr(state.prizes, prize))}
