"""Whether a game counts, and for what: a win or a loss, a day's stars, or those of a climb.

Solved puzzles, and a hint in a daily climb, are stored by the page's own modes.
"""

from datetime import date

from game.formats.record import Record, Table
from game.session.modes import daily
from game.session.modes.daily import Attempt
from game.session.modes.daily_deals import DailyClimb, climb_of, plain_climb_of
from game.session.storage.people import hat_key, leader_of, owner_of
from game.session.storage.progress import tick
from game.session.storage.results import note_results
from game.session.storage.saves import Save
from game.session.storage.store import Store
from game.session.storage.versions import is_same_deal
from game.session.table.session import Session


def note_progress(store: Store, session: Session, today: date, now: float) -> None:
    """Store what the game has earned so far. It is called after every move."""
    record = session.record
    if is_tallied(record):
        note_results(store, session, now)
    elif record.daily:
        _note_attempt(store, session, today, now)
    elif record.climb and not record.practice:
        _note_stars(store, session)


def is_tallied(record: Record) -> bool:
    """Whether it is an ordinary game, whose win or loss always counts."""
    return not (record.practice or record.daily or record.climb)


def deal_of_day(record: Record) -> tuple[date, DailyClimb] | None:
    """The day and the climb that the record is a game of. A file may name a day, and yet begin in some other way."""
    if day := daily.read_day(record.daily):
        for climb in (climb_of(day), plain_climb_of(day)):
            if is_same_deal(record, climb.record(Table.from_data({}, 1))):
                return day, climb
    return None


def attempt_of(store: Store, session: Session, today: date) -> Attempt | None:
    """The first attempt that this game is, or is about to be. To look at a climb is no attempt yet."""
    record = session.record
    if record.practice or not session.seats.own or not (dealt := deal_of_day(record)):
        return None
    day, climb = dealt
    if known := daily.attempt_in(store, day, record.id):
        return known
    player = record.table.players[0]
    owner = leader_of(store, player)
    if session.moves_made > 1 or day > today or climb != climb_of(day) or daily.attempt_at(store, day, owner):
        return None
    return Attempt(record.id, day == today, par=climb.par, name=player.name, climber=player.climber, owner=owner)


def is_first_try_under_way(store: Store, save: Save) -> bool:
    day = daily.read_day(save.daily)
    attempt = daily.attempt_in(store, day, save.id) if day and save.is_intact and not save.is_over else None
    return attempt is not None and not attempt.is_over


def _note_attempt(store: Store, session: Session, today: date, now: float) -> None:
    """Record the attempt at its start and at its end."""
    if session.moves_made > 1 and session.result is None:
        return
    attempt = attempt_of(store, session, today)
    if not attempt or attempt.is_over:
        return
    if session.result is not None:
        attempt = attempt.ended(session.view().round if session.result == "won" else 0)
        note_results(store, session, now)
    daily.note_attempt(store, date.fromisoformat(session.record.daily), attempt)


def _note_stars(store: Store, session: Session) -> None:
    """Store the stars that a finished climb has won, and put on any hat that they win.

    Each star is a fact of its own, so they can be won in different games.
    """
    from game.session.modes.expedition import LEARNER, climb_in  # The start screen has no need of these.
    from game.session.modes.goals import Ascent
    from game.session.modes.journey import Journey

    if session.result is None or LEARNER not in session.seats.own or not (climb := climb_in(session.record)):
        return
    stars, players = Ascent.of(climb, session).stars, session.table.players
    partners = [it for it in players[1:] if not (it.bot or climb.rival) and owner_of(store, it)]
    for player in (players[LEARNER], *partners):
        owner = leader_of(store, player)
        hats = Journey(store, owner).hats()
        for star in stars:
            tick(store, "stars", f"{climb.id}:{star}", player)
        if Journey(store, owner).hats() != hats:
            store.set(hat_key(owner), climb.region)
