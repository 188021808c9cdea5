"""How climbers move: steps, rides and falls."""

from game.rules.agenda import Fall
from game.rules.cliff import Cliff, Piece
from game.rules.events import CameHome, Ended, Events, Fell, Spurred, Went
from game.rules.grid import Cell, Cells, cells_of, each_cell
from game.rules.moves import Seat
from game.rules.piles import remove_piece
from game.rules.state import State, replaced


def ride(cliff: Cliff, cell: Cell) -> tuple[list[Cell], list[Cell]]:
    """The route of a climber who arrives on the cell, and the ring that it ends on, if any (D10, D11)."""
    grid = cliff.grid
    route = [cell]
    passed = 1 << cell
    while cell in cliff.arrows and not grid.summit >> cell & 1:
        cell += grid.offsets[cliff.arrows[cell]]
        if not cliff.walkable >> cell & 1:
            break
        if passed >> cell & 1:
            entry = route.index(cell)
            return route[: entry + 1], route[entry:]
        route.append(cell)
        passed |= 1 << cell
    return route, []


def stops_after_step(cliff: Cliff, cells: Cells, allowed: Cells = -1) -> Cells:
    """Where a climber on one of the cells can be after one step and any ride, keeping to the allowed cells."""
    stops = 0
    for cell in each_cell(cliff.grid.around(cells) & cliff.walkable & allowed):
        route, ring = ride(cliff, cell)
        stops |= cells_of(ring or route[-1:])
    return stops & allowed


def reachable(cliff: Cliff, cells: Cells, allowed: Cells = -1) -> Cells:
    """The cells, and all that a climber can come to from them by any number of steps."""
    reached = 0
    while cells:
        reached |= cells
        cells = stops_after_step(cliff, cells, allowed) & ~reached
    return reached


def landing(cliff: Cliff, cell: Cell) -> Cell:
    """The first walkable cell below this one (D13)."""
    stride = cliff.grid.stride
    cell -= stride
    while not cliff.walkable >> cell & 1:
        cell -= stride
    return cell


def steps_open_to(state: State, seat: Seat) -> Cells:
    cliff = state.cliff
    cell = state.at[seat]
    return 0 if cliff.grid.summit >> cell & 1 else cliff.grid.adjacent[cell] & cliff.walkable  # D9, D24


def step(state: State, seat: Seat, cell: Cell, events: Events) -> None:
    _climb(state, Went(seat, "step", (state.at[seat], cell)), events)


def leg_up(state: State, seat: Seat, path: Piece, events: Events) -> None:
    """Climb for free, up a path that the seat has just laid directly above its climber (D31)."""
    stride = state.cliff.grid.stride
    route = [state.at[seat]]
    while len(route) <= path.card.leg_up and path.cells >> route[-1] + stride & 1:
        route.append(route[-1] + stride)
        if route[-1] in state.cliff.arrows:  # From there the conveyor carries the climber.
            break
    if len(route) > 1:
        _climb(state, Went(seat, "leg_up", tuple(route)), events)


def _climb(state: State, went: Went, events: Events) -> None:
    events.append(went)
    cliff, end = state.cliff, went.route[-1]
    arrive(state, went.seat, end, events)
    passed = 1 << went.route[0]
    needed = state.exposed_cells()
    if end in cliff.arrows:
        route, ring = ride(cliff, end)
        passed |= cells_of(cell for cell in route if cell in cliff.arrows)
        needed |= cells_of(ring)  # The rider has yet to choose where to stop.
    if passed & cliff.built and state.result is None:
        for piece in cliff.fixtures:
            if piece.cells & passed and piece.card.pulled_up and not piece.cells & needed:  # D30
                remove_piece(state, piece, "pulled_up", events)


def fall(state: State, task: Fall, events: Events) -> None:
    origin = state.at[task.seat]
    cell = landing(state.cliff, origin)
    events.append(Fell(task.seat, origin, cell, task.cause, task.by))
    arrive(state, task.seat, cell, events)
    if task.seat == state.turn and state.ruleset.mode == "race" and state.result is None:  # Its own hazard has struck.
        take_second_wind(state, events)


def take_second_wind(state: State, events: Events) -> None:
    """Turn the rows that the player has lost into actions (D41)."""
    seat = state.turn
    if gained := state.second_wind(seat):
        state.actions += gained
        state.rested = replaced(state.rested, seat, state.rested[seat] - gained * state.ruleset.deck.second_wind)
        events.append(Spurred(seat, "second_wind", gained))


def stop_on_ring(state: State, seat: Seat, cell: Cell, events: Events) -> None:
    _, ring = ride(state.cliff, state.at[seat])
    if cell != ring[0]:
        events.append(Went(seat, "ride", tuple(ring[: ring.index(cell) + 1])))
    state.at = replaced(state.at, seat, cell)


def arrive(state: State, seat: Seat, cell: Cell, events: Events) -> None:
    """Put a climber on a walkable cell, and let what is there take effect.

    That may ask a question, so a second climber must arrive in a task of its own.
    """
    cliff = state.cliff
    if cell in cliff.arrows:
        route, ring = ride(cliff, cell)
        if len(route) > 1:
            events.append(Went(seat, "ride", tuple(route)))
        if ring:
            state.ask(seat, "stop")
        cell = route[-1]
    state.at = replaced(state.at, seat, cell)
    if cliff.grid.summit >> cell & 1 and not state.is_out(seat):
        _reach_summit(state, seat, events)


def _reach_summit(state: State, seat: Seat, events: Events) -> None:
    events.append(CameHome(seat))
    if state.ruleset.mode == "race":  # R6
        state.finish(seat)
    elif all(map(state.is_home, range(state.ruleset.players))):  # R23
        state.finish("won")
    if state.result is not None:
        events.append(Ended(state.result, "summit"))
