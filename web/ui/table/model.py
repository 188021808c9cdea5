"""All that the table knows. Commands change it, and the view is made from it alone."""

from typing import NamedTuple

from game.rules.events import Events
from game.rules.moves import NOBODY, Seat
from game.rules.view import View
from game.session.apart.post import Post
from game.session.storage.people import owner_of
from game.session.storage.progress import hat_worn
from game.session.storage.slot import Slot
from game.session.table.draft import Draft
from game.session.table.feats import Shown
from game.session.table.session import Session
from game.session.table.sources import Source, source_of
from game.session.table.suggestion import Suggestion
from ui.board.climbers import Pose
from ui.core.context import Context
from ui.table.log import LatestLines
from ui.table.mode import Captions, Outcome, PlayMode
from ui.table.setting import Setting, setting_of
from ui.table.transcript import Transcript
from ui.words.events import Line
from ui.words.wording import Wording


class Playback(NamedTuple):
    """Moves have been made and saved, and their events are being animated one after another."""

    before: View
    moves_seen: int  # how many moves had been made before them
    captions: Captions  # as they were before them
    to_come: tuple[Shown, ...]
    is_same_turn: bool  # The same player goes on, and their next tap need not wait.
    told: Line = Line(NOBODY, "", is_heading=False)  # what is happening now
    close_up: tuple[Seat, Pose] = NOBODY, "stand"  # who is shown beside those words
    moving: int | None = None  # the serial of the hazard that has been said to move
    has_begun: bool = False  # Animations have changed the board, so it is no longer as in `before`.


class Model:
    wording: Wording
    log: LatestLines

    # These are made anew for each question.
    draft: Draft
    news: Events  # what the holder has yet to read
    captions: Captions
    is_over: bool

    def __init__(self, context: Context, mode: PlayMode, session: Session, slot: Slot | None) -> None:
        self.context = context
        self.mode = mode
        self.session = session
        self.slot = slot  # None for a game that is not saved
        self.playback: Playback | None = None
        self.transcript = Transcript()
        self.plans: dict[Seat, Suggestion] = {}  # what a bot means to do next, or what a hint has shown
        self.is_hurried = False  # A tap has asked the bots to be quick, until a person is next asked.
        self.has_read_briefing = False
        self._setting: tuple[View, Setting] | None = None
        self.outcome = Outcome("", ())  # once the game is over
        self.is_judged = False  # The worker's verdict has taken the outcome's place.
        self.put_hats_on()

    def put_hats_on(self) -> None:
        store, own = self.context.store, self.session.seats.own
        owners = [owner_of(store, it) if seat in own else None for seat, it in enumerate(self.session.table.players)]
        self.hats = tuple([hat_worn(store, owner) for owner in owners])

    @property
    def source(self) -> Source | None:
        """Where the next move comes from. There is none once the game is over, or while a stranger has it."""
        if self.is_over or self.session.curtain.meets_stranger:
            return None
        return source_of(self.session.to_act, self.session, self.post, self.mode.scripts)

    def setting(self, shown: View, moves_made: int) -> Setting:
        """The cliff, the seats and the piles. They are slow to make, and do not change within a question."""
        if not self._setting or self._setting[0] is not shown:
            self._setting = shown, setting_of(self.wording, self.session, shown, moves_made, self.log.nodes(moves_made))
        return self._setting[1]

    @property
    def post(self) -> Post:
        return self.slot.post if self.slot else Post()

    @property
    def is_watching(self) -> bool:
        """Whether the screen is given over to a playback, and the next question is not yet on it."""
        return self.playback is not None and not self.playback.is_same_turn

    @property
    def defends_by_itself(self) -> bool:
        """Whether a defence is played for the person whose hand is on show, without their being asked."""
        session, viewer = self.session, self.session.curtain.viewer
        return session.seats.pass_device and viewer != NOBODY and session.table.players[viewer].if_attacked == "defends"

    @property
    def can_give_up(self) -> bool:
        return self.mode.layout == "game" and self.source is not None and bool(self.session.seats.people)

    @property
    def can_undo(self) -> bool:
        return self.mode.has_undo and not self.is_over and self.session.can_undo

    @property
    def can_redo(self) -> bool:
        return self.mode.has_undo and not self.is_over and self.session.can_redo

    @property
    def can_hint(self) -> bool:
        return self.mode.hint is not None and not self.is_over and self.session.curtain.shows_mover
