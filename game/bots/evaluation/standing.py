"""How each climber stands on the cliff, whatever cards they hold."""

from game.bots.evaluation.prizes import lure
from game.bots.evaluation.survey import Survey
from game.rules.climbing import landing, ride
from game.rules.grid import Cell, Cells, each_cell
from game.rules.moves import Seat
from game.rules.state import ACTIONS_PER_TURN, State


class Standing:
    """One climber's distance from the summit, in actions: as things are, and once the hazards have moved."""

    def __init__(self, state: State, survey: Survey, seat: Seat, ropes: Cells, actions: int) -> None:
        players, now, later = len(state.at), survey.now, survey.later
        self.seat = seat
        self.wait = (seat - state.turn - 1) % players + 1  # turns until the seat's next one begins
        # The hazards of the owners in `moved` strike before the climber can take `steps` out of the others' way.
        steps, moved = actions, 0
        if not (seat == state.turn and actions):
            steps = ACTIONS_PER_TURN - state.actions_lost(seat)
            # A race's hazards move before their owner's actions, and co-op's traps after them.
            first = state.turn + 1 if state.ruleset.mode == "race" else state.turn
            moved = (1 << self.wait) - 1 << first
            moved = (moved | moved >> players) & (1 << players) - 1
        self.steps = steps
        cell = state.at[seat]
        self.distance = now.by_rope(cell, ropes)  # as the cliff is
        self.lure = lure(state, cell) if state.prizes else 0.0
        # The actions that the next turn gains from a long fall. A turn that is under way has had them.
        self.second_wind = state.second_wind(seat) if seat != state.turn else 0
        self.drop = 0  # what a Slip would add
        if state.is_exposed(seat):
            self.drop = now.by_rope(ride(state.cliff, landing(state.cliff, cell))[0][-1], ropes) - self.distance
        self.cell: Cell = survey.after_falls(cell, seat, moved)  # where its next actions start from
        self.staying = self.escaping = self.distance  # once all hazards have moved
        if not survey.sweeps or state.is_home(seat):
            return
        self.staying = self.escaping = later.by_rope(survey.after_falls(self.cell, seat, ~moved), ropes)
        if self.staying > self.distance:
            reached = 1 << self.cell
            for taken in range(1, steps + 1):
                front = now.step_from(reached) & ~reached
                reached |= front
                for refuge in each_cell(front):
                    way = taken + later.by_rope(survey.after_falls(refuge, seat, ~moved), ropes)
                    self.escaping = min(self.escaping, way)


def standings(state: State, survey: Survey, actions: int) -> list[Standing]:
    """Each seat's standing, if the player whose turn it is uses this many more actions."""
    ropes = _ropes_by_seat(state) if survey.now.ropes else [0] * len(state.at)
    return [Standing(state, survey, seat, own, actions) for seat, own in enumerate(ropes)]


def _ropes_by_seat(state: State) -> list[Cells]:
    """The rope cells that each seat can count on.

    A rope is for the climbers on it, or else for the nearest who has not passed it. A tie goes to whoever acts sooner.
    """
    grid, players = state.cliff.grid, len(state.at)
    ropes = [0] * players
    for piece in state.cliff.fixtures:
        if piece.card.pulled_up:
            holders = [seat for seat, cell in enumerate(state.at) if piece.cells >> cell & 1]
            if not holders:
                top, least = grid.row(piece.corner) + piece.card.height, grid.rows + grid.columns
                for wait in range(1, players + 1):
                    seat = (state.turn + wait) % players
                    cell = state.at[seat]
                    if grid.row(cell) < top and (gap := grid.steps_between(cell, piece.corner)) < least:
                        holders, least = [seat], gap
            for seat in holders:
                ropes[seat] |= piece.cells
    return ropes
