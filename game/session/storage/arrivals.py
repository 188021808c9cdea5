"""What a game that comes in a link or a file means for this device: which save it belongs to, and who plays here."""

from typing import NamedTuple

from game.formats.record import Record, fresh_id
from game.rules.moves import NOBODY, Seat
from game.rules.notation import seat_name
from game.session.storage.saves import Save, seats_once_here, versions_of
from game.session.storage.store import Store
from game.session.storage.versions import Comparison, compare
from game.session.table.apart import Apart
from game.session.table.session import Session


class Arrival(NamedTuple):
    record: Record  # Its moves have been checked, and are spelt as a session writes them.
    is_over: bool
    to: Seat = NOBODY  # whom it is for
    fragment: str = ""  # its link, if it came as one
    is_reload: bool = False
    picked: Seat = NOBODY  # who the player says that they are, if the game was for nobody

    @classmethod
    def of(cls, record: Record, up_to_bad_move: bool = False) -> "Arrival":
        """A bad move raises an error, unless the game is wanted up to there."""
        session = Session(record, up_to_bad_move=up_to_bad_move)
        to = next((seat for seat in session.people if seat_name(seat) == record.to), NOBODY)
        return cls(session.record._replace(id=record.id or fresh_id()), session.result is not None, to)


class Reception(NamedTuple):
    comparison: Comparison
    session: Session | None  # None if the player must first say who they are
    is_first_look: bool = False  # This device has only now been given a seat.


def receive(arrival: Arrival, store: Store) -> Reception:
    record, versions = arrival.record, versions_of(store, arrival.record.id)
    comparison = _with_resignation_standing(compare(record, versions), arrival)
    known_seats = _known_seats(arrival, versions, store)
    if known_seats and known_seats.is_guess and arrival.picked != NOBODY:
        session = Session(record, Apart((arrival.picked,), len(record.moves), len(record.moves), is_guess=True))
        return Reception(comparison._replace(kind="later"), session, is_first_look=True)
    apart = known_seats or _new_seats(arrival)
    kind, save, _ = comparison
    known = save.trusted_record() if save else None
    if save and known:
        has_gone_apart = record.table.apart and not save.apart
        if kind == "earlier" or ((kind == "same" or arrival.is_reload) and not has_gone_apart):
            return Reception(comparison, Session(known, save.apart))
    if not apart:
        must_ask = record.table.apart and not arrival.is_over
        return Reception(comparison, None if must_ask else Session(record))
    if known:
        record = _with_own_choices(record, known, apart.here)
    moves = len(record.moves)
    is_guess = apart.is_guess and arrival.to not in apart.here
    session = Session(record, Apart(apart.here, sealed=moves, sent=moves, is_guess=is_guess))
    return Reception(comparison, session, is_first_look=not known_seats)


def _known_seats(arrival: Arrival, versions: list[Save], store: Store) -> Apart | None:
    """Once a device has a seat in a game, no link gives it another."""
    here = seats_once_here(store, arrival.record.id, len(arrival.record.table.players))
    return next((save.apart for save in versions if save.apart), Apart(here) if here else None)


def _new_seats(arrival: Arrival) -> Apart | None:
    if arrival.picked != NOBODY:
        return Apart((arrival.picked,), is_guess=True)
    return Apart((arrival.to,)) if arrival.to != NOBODY and arrival.record.table.apart else None


def _with_resignation_standing(comparison: Comparison, arrival: Arrival) -> Comparison:
    """One player may give up while another is moving. The game is then over, and has not become two."""
    kind, save, shared = comparison
    if kind != "parted" or not (save and save.apart and (known := save.trusted_record())):
        return comparison
    if _resigns_at(arrival.record, shared) and not save.is_over:
        return comparison._replace(kind="later")
    if _resigns_at(known, shared) and not arrival.is_over:
        return comparison._replace(kind="earlier")
    return comparison


def _resigns_at(record: Record, move: int) -> bool:
    return any(written.startswith("resign") for written in record.moves[move:])


def _with_own_choices(record: Record, known: Record, here: tuple[Seat, ...]) -> Record:
    """The people here may have changed their standing choice, or left their seat to a bot, since their last link."""
    players = list(record.table.players)
    for seat, (player, ours) in enumerate(zip(players, known.table.players, strict=False)):
        if seat in here:
            players[seat] = player._replace(saves_cards=ours.saves_cards, bot=ours.bot or player.bot)
    return record._replace(table=record.table._replace(players=tuple(players)))
