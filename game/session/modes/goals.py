"""Judging a climb of the expedition from what happened in it. The rules know nothing of stars."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, get_args

from game.rules.events import Drew, Event, Fell, Handled, Laid, PickedUp, Played, TurnBegan, Went
from game.rules.goal import may_reach_goal
from game.rules.grid import Cell, each_cell
from game.rules.state import State
from game.session.modes.expedition import LEARNER, Climb
from game.session.table.news import with_true_falls
from game.session.table.session import Session

Star = Literal["top", "quick", "feat"]
STARS: tuple[Star, ...] = get_args(Star)


class Ascent(NamedTuple):
    """A game of a climb, as far as it has got."""

    climb: Climb
    events: Sequence[Event]
    state: State

    @classmethod
    def of(cls, climb: Climb, session: Session) -> "Ascent":
        events = [event for made in range(session.moves_made) for event in session.events(made, LEARNER)]
        return cls(climb, events, session.view())

    @property
    def gems_left(self) -> list[Cell]:
        return list(each_cell(self.state.gems_for(LEARNER)))

    @property
    def stars(self) -> set[Star]:
        if self.state.result is None or not may_reach_goal(self.state, LEARNER):
            return set()
        return {star for star in STARS if self._holds(star)}

    def has_missed(self, star: Star) -> bool:
        """Whether the star can no longer be won in this game."""
        name, argument = self.climb.feat_and_argument
        if star == "feat" and name == "spare" and self.state.ruleset.ends_with_deck:
            # Only the deck adds to a hand: a Thief or a Backpack takes one card in place of itself.
            return _cards_left(self) + len(self.state.deck) < int(argument)
        if star == "feat" and name not in FEATS_TO_KEEP:
            return False
        return not self._holds(star)

    def is_safe(self, star: Star) -> bool:
        """Whether nothing more is needed for the star but to reach the goal."""
        return star == "feat" and self.climb.feat_and_argument[0] in FEATS_DONE_ONCE and self._holds(star)

    def _holds(self, star: Star) -> bool:
        if star == "feat":
            name, argument = self.climb.feat_and_argument
            return FEATS[name](self, argument)
        return star == "top" or self.state.round <= self.climb.par

    def is_ours(self, seat: int) -> bool:
        return seat == LEARNER or not self.climb.rival

    def has_played(self, card: str) -> bool:
        laid = [it.piece.card.id for it in self.events if isinstance(it, Laid) and self.is_ours(it.seat)]
        return card in laid + [it.card.id for it in self.events if isinstance(it, Played) and self.is_ours(it.seat)]


def _longest_leap(ascent: Ascent) -> int:
    """The most rows that one of ours has climbed in one turn."""
    row, longest, this_turn = ascent.state.cliff.grid.row, 0, 0
    for event in ascent.events:
        if isinstance(event, TurnBegan):
            this_turn = 0
        elif isinstance(event, Went) and ascent.is_ours(event.seat):
            this_turn += row(event.route[-1]) - row(event.route[0])
            longest = max(longest, this_turn)
    return longest


def _falls(ascent: Ascent) -> list[Fell]:
    """Those from which no ride brought the climber straight back."""
    return [it for it in with_true_falls(list(ascent.events), ascent.state.cliff.grid) if isinstance(it, Fell)]


def _has_fallen(ascent: Ascent) -> bool:
    return any(ascent.is_ours(fall.seat) for fall in _falls(ascent))


def _has_knocked_rival(ascent: Ascent) -> bool:
    return any(fall.seat != LEARNER and fall.by == LEARNER for fall in _falls(ascent))


def _draws(ascent: Ascent) -> int:
    return sum(isinstance(it, Drew) and it.seat == LEARNER for it in ascent.events)


def _cards_left(ascent: Ascent) -> int:
    return sum(len(hand) for seat, hand in enumerate(ascent.state.hands) if ascent.is_ours(seat))


def _bananas(ascent: Ascent) -> int:
    return sum(isinstance(it, PickedUp) and it.prize == "banana" and ascent.is_ours(it.seat) for it in ascent.events)


def _has_gripped(ascent: Ascent) -> bool:
    return any(isinstance(it, Handled) and it.how == "gripped" and ascent.is_ours(it.seat) for it in ascent.events)


# Each has words under `deed` in the catalogues. The argument is a number or a card's id.
FEATS: dict[str, Callable[[Ascent, str], bool]] = {
    "leap": lambda ascent, rows: _longest_leap(ascent) >= int(rows),
    "spare": lambda ascent, cards: _cards_left(ascent) >= int(cards),
    "draws": lambda ascent, most: _draws(ascent) <= int(most),
    "bananas": lambda ascent, least: _bananas(ascent) >= int(least),
    "no_grip": lambda ascent, _: not _has_gripped(ascent),
    "play": lambda ascent, card: ascent.has_played(card),
    "without": lambda ascent, card: not ascent.has_played(card),
    "no_fall": lambda ascent, _: not _has_fallen(ascent),
    "knock": lambda ascent, _: _has_knocked_rival(ascent),
}
FEATS_TO_KEEP = ("draws", "without", "no_fall", "no_grip")  # They hold at the start, and one slip loses them for good.
FEATS_DONE_ONCE = ("leap", "bananas", "play", "knock")  # Nothing that follows can lose them.
