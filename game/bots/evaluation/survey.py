"""What a bot works out once about a cliff: its distances now, and what the marked hazards will do to it."""

from functools import lru_cache

from game.bots.evaluation.distances import Distances
from game.rules.agenda import MoveHazard
from game.rules.cards import Mode
from game.rules.cliff import Cliff, Piece
from game.rules.climbing import landing, ride
from game.rules.dry_runs import outcome, ways_to_move
from game.rules.events import Events, HazardMoved, Removed
from game.rules.grid import Cell, Cells
from game.rules.moves import Seat
from game.rules.state import Ruleset, State

REMEMBERED = 3_000  # cliffs; a turn's later moves meet those of its first again


class Sweep:
    """What one hazard's next move will strike. The rules run it on an empty cliff, and with one climber in `leaves`."""

    def __init__(self, empty: State, hazard: Piece, mode: Mode) -> None:
        self.owner: Seat = hazard.owner
        self._empty = empty
        self._ways: list[tuple[MoveHazard, Cells]] = []
        self._falls: dict[Cell, Cell] = {}
        self.struck: Cells = 0
        self.is_hunter = hazard.card.moves == "hunts"
        ways = [] if self.is_hunter else ways_to_move(empty, hazard)
        self.is_steered = len(ways) > 1
        self.spares_owner = self.is_steered or (self.is_hunter and mode == "race")
        self.after = empty  # Nobody knows where a steered one will go, or a hunter.
        if self.is_hunter:
            self.struck = empty.cliff.grid.within(hazard.corner, hazard.card.steps) & empty.cliff.grid.exposed
        for way in ways:
            events: Events = []
            after = outcome(empty, way, events)
            struck = _struck_cells(events) & empty.cliff.grid.exposed
            self._ways.append((way, struck))
            self.struck |= struck
            if not self.is_steered:
                self.after = after

    def leaves(self, cell: Cell) -> Cell:
        """The lowest cell on which the hazard can leave a climber who stays on this one."""
        if self.is_hunter:
            return ride(self._empty.cliff, landing(self._empty.cliff, cell))[0][-1]
        if cell not in self._falls:
            state = self._empty.copy()
            state.at = (cell,)
            ends = [outcome(state, way, []).at[0] if struck >> cell & 1 else cell for way, struck in self._ways]
            self._falls[cell] = min(ends)
        return self._falls[cell]


class Survey:
    def __init__(self, now: Distances, later: Distances, cliff_later: Cliff, sweeps: list[Sweep]) -> None:
        self.cliff_later = cliff_later
        self.now = now
        self.later = later  # once the marked hazards have moved
        self.sweeps = sweeps
        self.danger: Cells = 0
        for sweep in sweeps:
            self.danger |= sweep.struck

    def after_falls(self, cell: Cell, seat: Seat, owners: int) -> Cell:
        """Where the seat's climber ends up by staying put, once the hazards of these owners (a bit each) have moved."""
        if self.danger >> cell & 1:
            for sweep in self.sweeps:
                is_spared = sweep.spares_owner and sweep.owner == seat
                if owners >> sweep.owner & 1 and sweep.struck >> cell & 1 and not is_spared:
                    cell = sweep.leaves(cell)
        return cell


class Surveyor:
    """Makes surveys and caches them. The cache only saves work, and never changes an answer."""

    def __init__(self, ruleset: Ruleset) -> None:
        paths = [card for card in ruleset.deck.cards.values() if card.kind == "path" and card.is_in(ruleset.mode)]
        by_shape = {card.cells: card for path in paths for card, _ in path.cuts}
        self._shapes = tuple(sorted(by_shape.values(), key=lambda card: len(card.offsets)))
        self._empty = State(Ruleset(ruleset.deck, "race", 2), 0)  # A hazard moves alike in both modes.
        self._empty.at = ()
        self._mode = ruleset.mode
        self._surveys: dict[object, Survey] = {}
        self._distances: dict[object, Distances] = {}

    def survey(self, cliff: Cliff) -> Survey:
        survey = self._surveys.get(cliff)
        if survey is None:
            if len(self._surveys) > REMEMBERED:
                self._surveys.clear()
                self._distances.clear()
            content = (frozenset(cliff.fixtures), cliff.hazards)
            survey = self._surveys.get(content) or self._new_survey(cliff)
            self._surveys[cliff] = self._surveys[content] = survey
        return survey

    def _new_survey(self, cliff: Cliff) -> Survey:
        state = self._empty.copy()
        state.cliff = cliff
        sweeps = []
        for hazard in cliff.marked:
            sweeps.append(Sweep(state, hazard, self._mode))
            state = sweeps[-1].after
        now = self._distances_on(cliff)
        return Survey(now, now if state.cliff is cliff else self._distances_on(state.cliff), state.cliff, sweeps)

    def _distances_on(self, cliff: Cliff) -> Distances:
        content = (frozenset(cliff.fixtures), cliff.covered, tuple([hazard.cells for hazard in cliff.marked]))
        distances = self._distances.get(content)
        if distances is None:
            distances = self._distances[content] = Distances(cliff, self._shapes)
        return distances


@lru_cache(maxsize=1)
def surveyor_for(ruleset: Ruleset) -> Surveyor:
    return Surveyor(ruleset)


def _struck_cells(events: Events) -> Cells:
    cells = 0
    for event in events:
        if isinstance(event, HazardMoved):
            cells |= event.after.cells
        elif isinstance(event, Removed) and event.why == "wrecked":
            cells |= event.piece.cells
    return cells
