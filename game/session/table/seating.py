"""Who sits where, and by which options they play: in a new game, and in a rematch."""

import zlib
from collections.abc import Mapping
from enum import Enum
from itertools import pairwise
from typing import get_args

from game.decks import NEW_GAME_DECK, gentle, shipped_deck
from game.decks.cliffs import next_cliff, on_cliff
from game.errors import BadFile
from game.formats.record import TABLE_OPTIONS, CharacterName, Record, Table, fresh_id
from game.rules.cards import Mode
from game.rules.deck import Deck, Difficulty
from game.rules.moves import Move, Seat
from game.rules.notation import seat_name
from game.rules.shuffle import roll
from game.session.modes.counting import is_tallied
from game.session.storage.people import Person, chosen
from game.session.storage.store import Store
from game.session.table.characters import CHARACTERS, character_with_face, robot
from game.session.table.history import STAND_IN
from game.session.table.seats import AWAY
from game.session.table.session import Session

Form = Mapping[str, str]  # the start screen's fields by name; a switch that is off is left out

# The start screen has a switch for each, in the modes where it counts.
SWITCHES: dict[str, tuple[Mode, ...]] = {
    **TABLE_OPTIONS,
    "gentle": ("race", "coop"),
    "no_reshuffle": ("race",),
}
ON_AT_FIRST = ("auto_end",)
HEAD_STARTS = (0, 4, 6, 8, 10)
SEEDS = 1 << 48
ROBOT = "robot"  # in the form, where the seat's face says which


class Misseating(Enum):
    NOBODY_HERE = "somebody has to play on this device: choose a person for one seat"


def field_name(switch: str) -> str:
    return switch.replace("_", "-")


def chosen_deck(form: Form, own_deck: Deck | None) -> Deck:
    """The deck that the form asks for, on its cliff.

    An own deck has a choice of its own among the cliffs, since the first of them is the one that it was made for.
    """
    if own_deck:
        deck = on_cliff(own_deck, form.get("own-cliff") or None)
    else:
        deck = on_cliff(shipped_deck(NEW_GAME_DECK), form["cliff"])
    return gentle(deck) if _is_on(form, "gentle") else deck


def new_session(form: Form, own_deck: Deck | None, seed: int) -> Session:
    record = new_record(form, own_deck, seed)
    away = [form[f"climber-{seat}"] for seat in range(1, int(form["players"]) + 1) if form[f"bot-{seat}"] == AWAY]
    if not away:
        return Session(record)
    players = record.table.players
    here = tuple(seat for seat, player in enumerate(players) if not player.bot and player.climber not in away)
    if not here:
        raise BadFile(Misseating.NOBODY_HERE)
    return Session(record._replace(table=record.table._replace(apart=True)), here)


def new_record(form: Form, own_deck: Deck | None, seed: int) -> Record:
    mode, count = form["mode"], int(form["players"])
    players = [
        {
            "climber": form[f"climber-{seat}"],
            "name": form[f"name-{seat}"].strip(),
            "head_start": int(form[f"head-start-{seat}"]),
            "if_attacked": form["if-attacked"],
            **(_robot_fields(form[f"climber-{seat}"]) if form[f"bot-{seat}"] == ROBOT else {}),
        }
        for seat in range(1, count + 1)
    ]
    table = Table.from_data({"players": players} | {option: _is_on(form, option) for option in TABLE_OPTIONS}, count)
    first = int(form["first"]) or roll(~seed, count)[0] + 1
    setup = _setup(mode, count, not _is_on(form, "no_reshuffle"), form["difficulty"])
    return Record(chosen_deck(form, own_deck), setup, seed, _starting_with(table, first - 1), id=fresh_id())


def tallied(session: Session, table: Table) -> Table:
    """The table with this game counted, if it is over and counts."""
    if session.result is None or not is_tallied(session.record):
        return table
    end = session.view()
    players = [it._replace(wins=it.wins + 1) if end.has_won(seat) else it for seat, it in enumerate(table.players)]
    return table._replace(players=tuple(players), games_played=table.games_played + 1)


def solo_table(form: Form, store: Store) -> Table:
    """A table of one: for the chosen person or, where there are no people, for the first on the start screen."""
    seat = next((seat for seat in range(1, int(form["players"]) + 1) if not form[f"bot-{seat}"]), 1)
    person = chosen(store) or Person(form[f"name-{seat}"].strip(), form[f"climber-{seat}"])
    options = {option: field_name(option) in form for option, modes in TABLE_OPTIONS.items() if "coop" in modes}
    return Table.from_data({"players": [{"climber": person.climber, "name": person.name}]} | options, 1)


def duel(solo: Table, rival: CharacterName, cliff: str, seed: int) -> Session:
    """A race against one character, in which the person begins."""
    table = solo._replace(players=(solo.players[0]._replace(wins=0), robot(rival)), games_played=0)
    deck = on_cliff(shipped_deck(NEW_GAME_DECK), cliff)
    return Session(Record(deck, _setup("race", 2, True, "rulebook"), seed, table, id=fresh_id()))


def replay_from(session: Session, moves: int) -> Session:
    """A game for practice, all at this device, that begins as the old one did."""
    record = session.record
    table = tallied(session, record.table)._replace(apart=False)
    return Session(record._replace(table=table, moves=record.moves[:moves], id=fresh_id(), practice=True))


def seat_alone_at(session: Session, moves: int, seat: Seat) -> Session:
    """The game as it once stood, with a person in this seat and bots in the others. What came before stands."""
    record = session.record
    players = [it._replace(bot=None if other == seat else STAND_IN) for other, it in enumerate(record.table.players)]
    table = record.table._replace(players=tuple(players), apart=False, auto_end=False)
    # A hand-over keeps its place among the moves, but must not change these players.
    so_far = [f"seat {seat_name(seat)} person" if it.startswith("seat ") else it for it in record.moves[:moves]]
    alone = Session(record._replace(table=table, moves=tuple(so_far), practice=True))
    alone.seal()
    return alone


def next_level(session: Session) -> Difficulty | None:
    """What a team that has won should try next. Apart there is none, since both must make the same rematch."""
    setup = session.record.start.get("setup")
    if not setup or session.result != "won" or session.is_apart or not is_tallied(session.record):
        return None
    following: dict[object, Difficulty] = dict(pairwise(get_args(Difficulty)))
    return following.get(setup.get("difficulty", "rulebook"))


def rematch(session: Session, seed: int, moves_on: bool = False, level: Difficulty | None = None) -> Session:
    """A new game at the same table, where whoever gave up plays again.

    Apart, every device makes the same one from the old game.
    """
    record, leavers = session.record, session.view().leavers
    players = [it._replace(bot=None) if seat in leavers else it for seat, it in enumerate(session.table.players)]
    table = _starting_with(tallied(session, session.table._replace(players=tuple(players))), 1)
    deck = on_cliff(record.deck, next_cliff(record.deck.terrain.name)) if moves_on else record.deck
    start = record.start.get("setup") or record.start["position"]
    difficulty = level or start.get("difficulty", "rulebook")
    setup = _setup(start["mode"], len(table.players), start.get("reshuffle", True), difficulty)
    if session.seats.here is None:
        return Session(Record(deck, setup, seed, table._replace(apart=False), id=fresh_id()))
    seed, rng = roll(record.seed + zlib.crc32(record.id.encode()), SEEDS)
    id = f"{roll(rng, SEEDS)[0]:012x}"
    here = tuple(sorted((seat - 1) % len(table.players) for seat in session.seats.here))
    return Session(Record(deck, setup, seed, table, id=id), here)


def giving_up(session: Session, seat: Seat) -> Move:
    """The move by which this player gives up. It ends the game unless other people still have one to play."""
    leavers = session.view().leavers
    staying = [other for other in range(len(session.table.players)) if other not in (seat, *leavers)]
    people = [other for other in staying if not session.table.players[other].bot]
    if session.ruleset.mode == "coop":  # Those who sit at one device give up together.
        goes_on = any(map(session.seats.is_away, people))
    else:
        goes_on = len(staying) > 1 and bool(people)
    return Move("leave" if goes_on else "resign", seat=seat)


def _robot_fields(climber: str) -> dict[str, str]:
    name = character_with_face(climber)
    return {"bot": CHARACTERS[name].level, "character": name}


def _is_on(form: Form, switch: str) -> bool:
    return field_name(switch) in form and form["mode"] in SWITCHES[switch]


def _setup(mode: object, players: int, reshuffle: object, difficulty: object) -> dict[str, dict[str, object]]:
    setup: dict[str, object] = {"mode": mode, "players": players}
    if mode == "race" and not reshuffle:
        setup["reshuffle"] = False
    if mode == "coop" and difficulty != "rulebook":
        setup["difficulty"] = difficulty
    return {"setup": setup}


def _starting_with(table: Table, first: Seat) -> Table:
    """The table with its players turned round until `first` is `p1`, who always starts."""
    return table._replace(players=table.players[first:] + table.players[:first])
