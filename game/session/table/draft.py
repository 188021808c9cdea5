"""The move in the making: the card in the fingers, the place aimed at, and what each tap means."""

from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from game.errors import GameError
from game.rules.cards import NO_CARD, Card
from game.rules.cliff import Piece
from game.rules.climbing import ride
from game.rules.entrances import entrance
from game.rules.events import Prize
from game.rules.grid import NOWHERE, Cell
from game.rules.moves import END, NOBODY, Move, Seat
from game.rules.notation import read_move, write_move
from game.rules.previews import threats
from game.rules.prizes import prizes_on
from game.rules.refusals import why_illegal
from game.rules.state import CARDS_PER_DRAW
from game.rules.terrain import ROCK
from game.rules.variants import variant
from game.rules.view import View
from game.session.table.choices import choices, placed_at
from game.session.table.defence import wasted_dodges
from game.session.table.placing import good_places
from game.session.table.suggestion import Suggestion

LAST_VERBS = ("grip", "end", "pass")  # Their buttons come after the others.


class Cue(Enum):
    """What a tap is answered with, when it makes no move."""

    CONFIRM_PLACE = auto()
    NO_LEG_UP = auto()
    WHOM = auto()
    WHICH_WAY = auto()
    WHICH = auto()
    NOT_THERE = auto()
    NEEDS_CARD = auto()
    CARRIED_DOWN = auto()
    CARRIED_BACK = auto()
    WASTED_DODGE = auto()
    UNUSED_ACTIONS = auto()
    STAYS_IN_DANGER = auto()
    LAST_DRAW = auto()
    HINT_COMING = auto()
    TURN_ENDS = auto()
    NO_WAY = auto()
    NOT_FOUND = auto()
    NEXT_IN_SOLUTION = auto()


@variant
class TerrainMark(NamedTuple):
    mark: str


@variant
class PrizeMark(NamedTuple):
    prize: Prize


@variant
class Held(NamedTuple):
    """A card of the hand that has been pressed for long."""

    card: Card


# What the page says in place of the question. For a piece, a prize or terrain on the cliff, it says what that does.
Remark = Cue | GameError | Piece | TerrainMark | PrizeMark | Suggestion | Held


class Draft:
    """The move in the making, for one question. Each question gets a new draft.

    With no moves on offer, the cards in the hand and on the cliff can still be read. The methods that take a tap return
    the move that it makes, if it makes one.
    """

    def __init__(self, view: View, moves: list[Move]) -> None:
        self.view = view
        self.moves = moves
        self.wasted = wasted_dodges(view, moves)
        self.hinted: Move | None = None
        self.plan: Suggestion | None = None  # of which the hinted move is the next step
        self.choose(None)

    def choose(self, card: Card | None) -> None:
        self.card = card
        self.choices = choices(self.view, self.moves, card)
        self.misfit: Piece | None = None  # the card, where it cannot be laid
        self.doubted: Move | None = None  # Its button has been pressed once, and must be pressed again.
        self._meant: list[Move] = []  # what the last tap could mean
        self.remark: Remark | None = None  # said in place of the question, until the next tap
        self.good_places: list[Move] = []
        self._obvious: Move | None = None  # where the ghost is until the player moves it
        if laying := self.choices.laying:
            self.good_places = good_places(self.view, laying, self.choices.places)
            self._obvious = self.hinted if self.hinted in self.choices.places else next(iter(self.good_places), None)
        self.aimed = self._obvious
        if self._misses_leg_up:
            self.remark = Cue.NO_LEG_UP

    def drag(self, card: Card) -> None:
        """Lift a card that follows the finger, and so has no ghost until it is over the cliff."""
        self.choose(card)
        self.aimed = self._obvious = self.remark = None

    @property
    def ghost(self) -> Piece | None:
        """The card as it would lie at the place that is aimed at."""
        laying, view = self.choices.laying, self.view
        return view.cliff.laid(laying, self.aimed.cell, view.to_act) if laying and self.aimed else None

    @property
    def dots(self) -> list[Cell]:
        """For each other good place, a cell that moves the ghost there. A tap on the ghost itself would lay it."""
        laying, ghost, cells = self.choices.laying, self.ghost, self.choices.cells
        if not laying:
            return []
        dots = []
        for move in [place for place in self.good_places if place != self.aimed]:
            own = [move.cell + offset for offset in (entrance(laying), *sorted(laying.footprint))]
            dots += [it for it in own if cells.get(it) == [move] and not (ghost and ghost.cells >> it & 1)][:1]
        return dots

    @property
    def _misses_leg_up(self) -> bool:
        """Whether the ghost is of a card that lifts its player, but not from where it lies."""
        view, ghost = self.view, self.ghost
        above = view.at[view.to_act] + view.cliff.grid.stride
        return bool(ghost and ghost.card.leg_up and not ghost.cells >> above & 1)

    def suggest(self, move: Move, remark: Remark) -> None:
        """Mark the move, and lift its card, as if the player had begun to make it."""
        self.hinted = move
        needs_card = move.card is not NO_CARD and self.view.question != "interrupt"
        self.choose(move.card if needs_card else None)
        self.remark = remark

    def show_plan(self, plan: Suggestion) -> None:
        self.plan = plan
        self.suggest(read_move(plan.rest[0], self.view), plan)

    @property
    def large_card(self) -> Piece | Card | None:
        """What lies open over the cliff, to be read."""
        if isinstance(self.remark, Piece):
            return self.remark
        if isinstance(self.remark, Held):
            return self.remark.card
        has_use = any(move.card is self.card for move in self.moves)
        return None if has_use else self.card

    def close_large_card(self) -> None:
        if self.large_card:
            self.choose(self.card if any(move.card is self.card for move in self.moves) else None)

    @property
    def buttons(self) -> list[Move]:
        offered = [self.aimed] if self.aimed and self.choices.laying else []
        shown = [move for move in self.choices.buttons if move not in self.handholds_as_one[1:]]
        return self._meant or offered + sorted(shown, key=lambda move: move.verb in LAST_VERBS)

    @property
    def handholds_as_one(self) -> list[Move]:
        """Several handholds share the button of the first, which asks which way, so that the hand stays in sight."""
        grips = [move for move in self.choices.buttons if move.verb == "grip"]
        return grips if len(grips) > 1 and not self._meant and self.hinted not in grips else []

    @cached_property
    def is_in_danger(self) -> bool:
        """Whether the climber of the seat to act is sure to be hit where they stand."""
        return any(threat.is_sure and threat.seat == self.view.to_act for threat in threats(self.view))

    def nearest_target(self) -> Cell:
        """The ghost's entrance; or of the cells that can be tapped, the nearest to the one above the climber."""
        if self.choices.laying and self.aimed:
            return self.aimed.cell + entrance(self.choices.laying)
        grid = self.view.cliff.grid
        above = self.view.at[self.view.to_act] + grid.offsets["up"]
        return min(self.choices.cells, key=lambda cell: grid.steps_between(cell, above), default=NOWHERE)

    def aim(self, cell: Cell) -> None:
        """Aim at the cell under the pointer or the keyboard's cursor, and note a card that does not fit there."""
        moves, laying = self._moves_at(cell), self.choices.laying
        self.aimed = moves[0] if len(moves) == 1 else None
        if cell == NOWHERE:
            self.aimed = self._obvious
        if self.remark is Cue.NO_LEG_UP and not self._misses_leg_up:
            self.remark = None
        is_misfit = not moves and cell != NOWHERE and self.view.question == "action"
        self.misfit = Piece(laying, placed_at(self.view, laying, cell), 0) if laying and is_misfit else None

    def landing(self, under_finger: Cell, above_finger: Cell) -> Cell:
        """The cell that a dragged card points at.

        A dragged shape rides above the finger, to be seen; any other card goes where the finger is.
        """
        if not self.choices.laying or above_finger == NOWHERE:
            return under_finger
        fits_only_under_finger = self._moves_at(under_finger) and not self._moves_at(above_finger)
        return under_finger if fits_only_under_finger else above_finger

    def tap_card(self, card: Card) -> None:
        """Lift the tapped card, or put it back if it is lifted already.

        A card that a hint has lifted stays up: the player is then following the hint.
        """
        was_lifted_by_hint = isinstance(self.remark, Suggestion)
        self.choose(None if card is self.card and not was_lifted_by_hint else card)

    def hold_card(self, card: Card) -> None:
        """Open a card that is pressed for long, to be read.

        It is lifted too, since a slow tap is still meant as a tap.
        """
        self.choose(card)
        self.remark = Held(card)

    def hold_cell(self, cell: Cell) -> None:
        if not self.card and (piece := self._piece_at(cell)):
            self.remark = piece

    def tap_cell(self, cell: Cell, was_previewed: bool) -> Move | None:
        """Take a tap on a cell, and return the move that it makes, if any.

        A card is laid only where its ghost has been seen. So a finger lays it by a tap on the ghost, and moves the
        ghost by a tap elsewhere.
        """
        moves, was_aimed = self._moves_at(cell), self.aimed
        if not was_previewed and (ghost := self.ghost) and ghost.cells >> cell & 1:
            return was_aimed
        if not moves and self.large_card not in (None, self._piece_at(cell)):
            self.close_large_card()  # The tap may have been on the large card itself.
            return None
        self.aim(cell)
        self.doubted, self._meant = None, []
        if not moves:
            self.remark = self._about(cell)
        elif len(moves) > 1:
            self._ask_among(moves)
        elif was_previewed or moves[0] == was_aimed:
            return moves[0]
        elif self.choices.laying:
            self.remark = Cue.NO_LEG_UP if self._misses_leg_up else Cue.CONFIRM_PLACE
        elif warning := self._warning_of(moves[0]):
            self.remark = warning
        else:
            return moves[0]
        return None

    def can_aim_at(self, seat: Seat) -> bool:
        return seat != NOBODY and any(move.seat == seat for move in self.choices.buttons)

    def tap_seat(self, seat: Seat) -> Move | None:
        moves = [move for move in self.choices.buttons if move.seat == seat]
        if len(moves) > 1:
            self._ask_among(moves)
        return moves[0] if len(moves) == 1 else None

    def press(self, written: str) -> Move | None:
        move = next((move for move in self.buttons if write_move(move, self.view.cliff.grid) == written), None)
        if move in (grips := self.handholds_as_one):
            # The card is no longer to be laid, so a tap on a square means the handhold there.
            self.choices, self.aimed, self._obvious = choices(self.view, grips, self.card), None, None
            self._ask_among(grips)
            return None
        if move and (doubt := self._doubt(move)):
            self.doubted, self.remark = move, doubt
            return None
        return move

    def _moves_at(self, cell: Cell) -> list[Move]:
        """What a tap on the cell could mean. Near an edge a card is moved inwards, and may then miss the cell."""
        if cell in self.choices.cells:
            return self.choices.cells[cell]
        if not self.choices.laying or cell == NOWHERE:
            return []
        corner = placed_at(self.view, self.choices.laying, cell)
        return next((moves for moves in self.choices.cells.values() if moves[0].cell == corner), [])

    def _piece_at(self, cell: Cell) -> Piece | None:
        return next((piece for piece in reversed(self.view.cliff.pieces) if piece.cells >> cell & 1), None)

    def _warning_of(self, move: Move) -> Cue | None:
        """What is wrong with a Dodge that saves nothing, or a step into a ride that gains nothing."""
        view, cliff = self.view, self.view.cliff
        if move in self.wasted:
            return Cue.WASTED_DODGE
        if move.cell not in cliff.arrows or not (move.verb == "step" or move.card.effect == "dodge"):
            return None
        route, ring = ride(cliff, move.cell)
        here, end = view.at[view.to_act], route[-1]
        if end == here and not ring:
            return Cue.CARRIED_BACK
        is_washed_down = move.cell in cliff.grid.currents and cliff.grid.row(end) < cliff.grid.row(here)
        return Cue.CARRIED_DOWN if is_washed_down and view.question == "action" else None

    def _ask_among(self, moves: list[Move]) -> None:
        self._meant = moves
        if len({move.seat for move in moves}) > 1:
            self.remark = Cue.WHOM
        else:
            self.remark = Cue.WHICH_WAY if moves[0].direction else Cue.WHICH

    def _doubt(self, move: Move) -> Cue | None:
        """Why the move deserves a second press."""
        view = self.view
        if move == self.doubted:
            return None
        could_do_more = view.actions and len(self.moves) > 1 and not view.is_home(view.turn)
        if move == END and self.hinted != END and could_do_more:
            return Cue.STAYS_IN_DANGER if self.is_in_danger else Cue.UNUSED_ACTIONS
        if move.verb == "draw" and view.ruleset.ends_with_deck and len(view.deck) <= CARDS_PER_DRAW:
            return Cue.LAST_DRAW
        return None

    def _about(self, cell: Cell) -> Remark | None:
        """What to say about a tap on a cell that means no legal move."""
        view, card = self.view, self.card
        if card and self.choices.laying and view.question == "action":
            return why_illegal(view, Move("play", card, placed_at(view, card, cell)))
        if card and self.choices.cells:
            return Cue.NOT_THERE
        here, offsets = view.at[view.turn], view.cliff.grid.offsets
        if not card and any(
            it.verb == "grip" and it.direction and here + offsets[it.direction] == cell for it in self.moves
        ):
            return Cue.NEEDS_CARD
        piece = self._piece_at(cell)
        if (prize := prizes_on(view).get(cell)) and not (piece and piece.card.kind == "hazard"):
            return PrizeMark(prize)
        may_step = bool(self.moves) and view.question == "action" and not card
        is_step = may_step and view.cliff.grid.adjacent[view.at[view.turn]] >> cell & 1
        if piece and not (is_step and piece.card.kind == "path"):
            return piece
        if not piece and (mark := view.cliff.grid.marks.get(cell)) and (not is_step or mark == ROCK):
            return TerrainMark(mark)
        if (may_step and cell not in view.at) or is_step:
            return why_illegal(view, Move("step", cell=cell))
        return why_illegal(view, Move("start", cell=cell)) if self.moves and view.question == "start" else None
