"""Working out a review. A seat's chance is the one that it could know, and a mark explains a step in that chance."""

from functools import cached_property, lru_cache
from time import monotonic

from game.bots.chances import chances
from game.bots.hints import Hint
from game.bots.redealing import redeal
from game.rules.events import Events
from game.rules.legal import legal_moves
from game.rules.moves import END, PASS, TABLE_VERBS, Move, Seat
from game.rules.play import after
from game.rules.refusals import checked_move
from game.rules.state import State
from game.rules.view import view_of
from game.session.jobs.replaying import replayed
from game.session.jobs.review import Finding, Reviewed
from game.session.jobs.suggesting import hint_at, written
from game.session.table.history import turns_up_card

# These three are in points of a chance.
MISTAKE = 10
BLUNDER = 25
SWING = 20  # Any larger step is explained.
DEALS = 6
SECONDS = 0.4  # for one batch, so that progress shows and a hint need not wait


def review(record_json: str, start: int, seat: Seat) -> list[Reviewed]:
    """The next few positions of the review, from the one after `start` moves."""
    batch: list[Reviewed] = []
    deadline = monotonic() + SECONDS
    for made in range(start, len(replayed(record_json)[1])):
        batch.append(
            (_charted(record_json, made, seat), _Judged(record_json, made - 1).finding(seat) if made else None)
        )
        if monotonic() > deadline:
            break
    return batch


def points_lost_since(record_json: str, start: int, seat: Seat) -> int:
    """How much of its chance the seat has thrown away after the first `start` moves. Luck does not count."""
    record, states = replayed(record_json)
    own_moves = [made for made in range(start, len(record.moves)) if states[made].to_act == seat]
    return sum([_Judged(record_json, made).points_lost() for made in own_moves])


@lru_cache(maxsize=8)
def _charted(record_json: str, made: int, seat: Seat) -> int:
    state = replayed(record_json)[1][made]
    return _per_cent(state, 0 if state.ruleset.mode == "coop" else seat)


def _per_cent(state: State, seat: Seat) -> int:
    return round(100 * chances(view_of(state, seat), seat)[seat])


class _Judged:
    """One move of a game, judged by what it did to a seat's chance."""

    def __init__(self, record_json: str, made: int) -> None:
        record, states = replayed(record_json)
        self._state, self._mover, self._seed, self._made = states[made], states[made].to_act, record.seed, made
        self._move: Move = checked_move(record.moves[made], self._state)
        events: Events = []
        after(self._state, self._move, events)
        self._has_luck = any(map(turns_up_card, events))
        self._record_json = record_json

    def finding(self, seat: Seat) -> Finding | None:
        if self._move.verb in TABLE_VERBS:
            return None
        if seat == self._mover or self._state.ruleset.mode == "coop":
            return self._for_mover(self._step(seat))
        return self._for_rival(self._step(seat))

    def points_lost(self) -> int:
        """The part of the mover's step down that is the move's own fault."""
        state, mover = self._state, self._mover
        if state.question == "start" or len(legal_moves(state)) == 1 or self._best.moves[0] == self._move:
            return 0
        if not self._has_luck:
            return -self._step(mover)
        worlds = [redeal(view_of(state, mover), rng)[0] for rng in range(DEALS)]
        before = _charted(self._record_json, self._made, mover)
        return before - sum([_per_cent(after(world, self._move), mover) for world in worlds]) // DEALS

    @cached_property
    def _best(self) -> Hint:
        return hint_at(self._state, self._seed, self._made, "expert")

    def _step(self, seat: Seat) -> int:
        return _charted(self._record_json, self._made + 1, seat) - _charted(self._record_json, self._made, seat)

    def _for_mover(self, step: int) -> Finding | None:
        if step <= -MISTAKE and self.points_lost() >= max(MISTAKE, -step / 2):
            return "blunder" if step <= -BLUNDER else "mistake", written(self._best, self._state)
        if abs(step) <= SWING:
            return None
        if step < 0:
            return "bad_luck", None
        return "good_luck" if self._has_luck or self._move in (END, PASS) else "good_move", None

    def _for_rival(self, step: int) -> Finding | None:
        if abs(step) <= SWING:
            return None
        if step > 0:
            own = self._for_mover(self._step(self._mover))
            return "rival_mistake" if own and own[1] else "good_luck", None
        return "bad_luck" if self._move in (END, PASS) else "rival_move", None
