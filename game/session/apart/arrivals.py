"""What a game that comes in a link or a file means for this device: which save it belongs to, and who plays here."""

from typing import Literal, NamedTuple

from game.formats.record import Record, fresh_id
from game.rules.moves import NOBODY, Seat
from game.rules.notation import seat_name
from game.session.apart.joining import has_lost_turns, joined
from game.session.apart.post import Post
from game.session.storage.saves import Save, versions_of
from game.session.storage.store import Store
from game.session.storage.versions import compare, is_same_deal
from game.session.table.session import Session

# What the arrival is to this device. `overtaken`: turns that were played here give way to it. `outrun`: its own do.
Verdict = Literal["new", "same", "later", "earlier", "parted", "overtaken", "outrun"]


class Arrival(NamedTuple):
    record: Record  # Its moves have been checked, and are spelt as a session writes them.
    is_over: bool
    to: Seat = NOBODY  # whom it is for
    fragment: str = ""  # its link, if it came as one
    is_reload: bool = False
    asks_who: bool = False  # The player has said that they are not who this device takes them for.
    picked: Seat = NOBODY  # who the player has said that they are

    @classmethod
    def of(cls, record: Record, up_to_bad_move: bool = False) -> "Arrival":
        """The arrival of a record, with its moves checked.

        A bad move raises an error, unless the game is wanted up to there.
        """
        session = Session(record, up_to_bad_move=up_to_bad_move)
        to = next((seat for seat in session.seats.people if seat_name(seat) == record.to), NOBODY)
        return cls(session.record._replace(id=record.id or fresh_id()), session.result is not None, to)


class Reception(NamedTuple):
    verdict: Verdict
    session: Session
    save: Save | None = None  # the one that the game goes on in
    post: Post = Post()
    moves_seen: int = 0  # how many of the session's moves this device knew already


def receive(arrival: Arrival, store: Store) -> Reception | None:
    """What the arrival means for this device: a verdict, the session to open, and the save that it belongs to.

    It is None if the player must first say who they are.
    """
    record = arrival.record
    if arrival.asks_who and arrival.picked == NOBODY:
        return None
    kind, save, shared = compare(record, versions_of(store, record.id))
    known = save.trusted_record() if save else None
    if save and known and is_same_deal(record, known) and (save.here or arrival.picked != NOBODY):
        return _joined_to(save, known, arrival)
    has_gone_apart = record.table.apart and not arrival.is_over
    if save and known and (kind == "earlier" or arrival.is_reload or (kind == "same" and not has_gone_apart)):
        return Reception(kind, save.session(known), save, save.post, save.moves)
    save = None if kind == "parted" else save
    seat = arrival.picked if arrival.picked != NOBODY else arrival.to
    if not has_gone_apart and arrival.picked == NOBODY:
        return Reception(kind, Session(record), save, moves_seen=shared)
    if seat == NOBODY:
        return None
    session = _seated(record, (seat,))
    session.curtain.meets_stranger = arrival.picked == NOBODY
    sent = len(record.moves) if arrival.fragment else None
    return Reception(kind, session, save, Post(len(record.moves), sent, came=True), session.news_from(seat))


def _joined_to(save: Save, known: Record, arrival: Arrival) -> Reception:
    here = save.here or ()
    if arrival.picked not in (NOBODY, *here):
        here = (arrival.picked,)
        if save.here:  # Whatever was played from the wrong seat, and has not left the device, is dropped.
            known = known._replace(moves=known.moves[: save.post.sealed])
    standing = joined(known, arrival.record)
    standing = standing._replace(table=standing.table._replace(apart=True))
    if standing.moves == known.moves:
        verdict: Verdict = "same" if standing.moves == arrival.record.moves else "earlier"
        if has_lost_turns(arrival.record, standing):
            verdict = "outrun"
        session = Session(standing, here)
        session.seal(save.post.sealed)
        return Reception(verdict, session, save, save.post, len(known.moves))
    # The others know of this version only if it is the very one that came, and it came as a link.
    moves = len(standing.moves)
    sent = moves if standing.moves == arrival.record.moves and arrival.fragment else None
    verdict = "overtaken" if has_lost_turns(known, standing) else "later"
    seen = compare(standing, [save]).moves_shared
    return Reception(verdict, _seated(standing, here), save, Post(moves, sent, came=True), seen)


def _seated(record: Record, here: tuple[Seat, ...]) -> Session:
    session = Session(record, here)
    session.seal()
    return session
