"""Drawing and laying the trap that ends a co-op turn (R19 to R22, D21 to D23)."""

from collections.abc import Sequence

from game.rules.agenda import Aim, DrawTrap, LayTrap
from game.rules.cards import Card, Pile
from game.rules.effects import AIMED
from game.rules.events import Events, Handled, Reshuffled
from game.rules.grid import Cell, each_cell
from game.rules.laying import lay, places
from game.rules.moves import NOBODY
from game.rules.piles import discard
from game.rules.shuffle import shuffled
from game.rules.state import MARKERS, State


def shuffle_traps(state: State, cards: Sequence[Card]) -> None:
    pile, state.rng = shuffled(state.rng, cards)
    state.traps = late_ones_last(pile)


def late_ones_last(traps: Sequence[Card]) -> Pile:
    return tuple(sorted(traps, key=lambda card: card.late))  # D46


def draw_trap(state: State, _: DrawTrap, events: Events) -> None:
    seat = state.turn
    if state.is_home(seat) or not (state.traps or state.trap_discard):
        return
    if not state.traps:
        shuffle_traps(state, state.trap_discard)
        state.trap_discard = ()
        events.append(Reshuffled("traps"))
    card, state.traps = state.traps[0], state.traps[1:]
    events.append(Handled(seat, "drew_trap", card))
    if card.kind == "hazard":
        state.do_next(LayTrap(card))
        return
    discard(state, card)
    if AIMED[card.effect].can_affect(state, seat):
        state.do_next(Aim(card, NOBODY, seat))
    else:
        events.append(Handled(seat, "trap_missed", card))


def lay_trap(state: State, task: LayTrap, events: Events) -> None:
    seat = state.turn
    must_retire = len(state.cliff.marked_by(seat)) >= MARKERS["coop"]
    corners = trap_places(state, task.card)
    if must_retire or len(corners) > 1:
        state.do_next(task)
        state.ask(seat, "retire" if must_retire else "trap")
    elif corners:
        lay(state, seat, task.card, corners[0], events)
    else:
        discard(state, task.card)
        events.append(Handled(seat, "trap_missed", task.card))


def drawn_trap(state: State) -> Card | None:
    """The trap that has been drawn and is waiting for a marker or a place, if there is one."""
    task = state.agenda[0] if state.agenda else None
    return task.card if isinstance(task, LayTrap) else None


def trap_places(state: State, card: Card) -> list[Cell]:
    """The corners at which a drawn trap may go: above the climber, nearest to their column, and then lowest."""
    grid = state.cliff.grid
    climber = state.at[state.turn]
    first_above = grid.cell(0, grid.row(climber) + 1)
    allowed = places(state, card) >> first_above << first_above
    if not allowed:
        return []
    lined_up = {grid.column(climber) - x for x, _ in card.shape}
    for distance in range(grid.columns):
        columns = {column + side for column in lined_up for side in (-distance, distance)}
        nearest = allowed & sum(grid.first_column << column for column in columns if 0 <= column < grid.columns)
        if nearest:
            lowest_row = grid.row(next(each_cell(nearest)))
            return list(each_cell(nearest & grid.foot << grid.cell(0, lowest_row)))
    return []
