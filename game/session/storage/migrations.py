"""Bringing what earlier releases stored up to date, on the device and in each backup. Doing it again changes nothing.

The first two formats are only ever met in memory, on their way to being merged, so there a key may be removed safely.
What the third left in the database is changed in place, a key at a time.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import get_args

from game.formats.record import CLIMBERS
from game.rules.deck import MOST_PLAYERS
from game.rules.moves import Level
from game.session.apart.post import Post
from game.session.modes import daily
from game.session.modes.daily_deals import climb_of, plain_climb_of
from game.session.storage.facts import CLIMB_KEY, RESULT_KEY, add_fact, read_fact
from game.session.storage.own_decks import CHOICE_KEY, UNDO_KEY, choose, key_for
from game.session.storage.progress import tick
from game.session.storage.results import PersonalResult, note_results
from game.session.storage.saves import GAME_KEY, Save, apart_heading, relist_open_games, versions_of
from game.session.storage.store import SETTINGS_KEY, Store, stored_words
from game.session.table.characters import CHARACTERS
from game.session.table.seating import ROBOT
from game.session.table.session import Session

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)  # what reading damaged JSON raises
SHORT_CLIFF = "hill"
# For each cliff that is no longer offered, the nearest that is.
NEWER_CLIFFS = {
    "terraces": "temple",
    "gorge": "fork",
    "waterfall": "cascade",
    "ruin": "spire",
    "chimney": "gusts",
    "overhang": "caves",
    "knoll": "hill",
}
ONLY_DECK_KEY = "deck"  # Format 1 kept one deck.
ATTEMPT_KEY = "daily:"  # Format 2 kept one attempt for each date, and changed it as the game went on.
SEATS_KEY = "seats:"  # Format 3 kept the seats of a deleted game. The page now asks.
PUZZLES_KEY, LESSONS_KEY = "puzzles", "lessons"
CLIMBS_OF_LESSON = {
    "paths": ("up-we-go",),
    "cards": ("empty-hands",),
    "conveyors": ("free-rides",),
    "hazards": ("look-out-below", "push-and-shove"),
    "interrupts": ("sticky-fingers",),
    "traps": ("trap-trail", "old-gus"),
}


def is_outdated(store: Store) -> bool:
    """Whether the database or the settings need `migrate`. It is quick, since every visit asks."""
    has_old_settings = "short-cliff" in (store.get(SETTINGS_KEY) or "") or bool(_newer_settings(store))
    return has_old_settings or any(_old_attempts(store, CLIMB_KEY))


def migrate(store: Store) -> None:
    _move_only_deck(store)
    _choose_short_cliff(store)
    _choose_newer_settings(store)
    for key, text in store.texts(GAME_KEY):
        if '"moves":' not in text.partition("\n")[0]:
            _complete_heading(store, Save.read(key, text))
    relist_open_games(store)
    _split_puzzles(store)
    _credit_lessons(store)
    _make_facts_of_results(store)
    _make_facts_of_attempts(store)
    _score_attempts(store)
    for key, _ in store.texts(SEATS_KEY):
        store.remove(key)


def _move_only_deck(store: Store) -> None:
    if not (text := store.get(ONLY_DECK_KEY)):
        return
    key = key_for(store, text)
    store.set(key, text)
    if store.get(CHOICE_KEY) in (None, ONLY_DECK_KEY):
        choose(store, key)
    with suppress(*DAMAGE):
        edited, *steps = json.loads(store.get(UNDO_KEY) or "")
        if edited == ONLY_DECK_KEY:
            store.set(UNDO_KEY, json.dumps([key, *steps]))
    store.remove(ONLY_DECK_KEY)


def _choose_short_cliff(store: Store) -> None:
    """Turn the setting `short-cliff` into a choice of cliff.

    It was a switch, before there were cliffs to choose from.
    """
    with suppress(*DAMAGE):
        settings = json.loads(store.get(SETTINGS_KEY) or "")
        if settings.pop("short-cliff", False):
            store.set(SETTINGS_KEY, json.dumps({"cliff": SHORT_CLIFF} | settings))


def _choose_newer_settings(store: Store) -> None:
    if newer := _newer_settings(store):
        store.set(SETTINGS_KEY, json.dumps(json.loads(store.get(SETTINGS_KEY) or "") | newer))


def _newer_settings(store: Store) -> dict[str, str]:
    """The settings that name a cliff or a robot which is no longer offered, each with what to name instead."""
    with suppress(*DAMAGE):
        settings = json.loads(store.get(SETTINGS_KEY) or "")
        cliffs = {it: NEWER_CLIFFS[settings[it]] for it in ("cliff", "own-cliff") if settings.get(it) in NEWER_CLIFFS}
        return cliffs | _robots_by_face(settings)
    return {}


def _robots_by_face(settings: dict[str, str]) -> dict[str, str]:
    """A seat had a level of robot, and now has the face of a character of that level. People keep their faces."""
    seats = range(1, MOST_PLAYERS + 1)
    levels = {seat: level for seat in seats if (level := settings.get(f"bot-{seat}")) in get_args(Level)}
    taken = [settings.get(f"climber-{seat}", CLIMBERS[seat - 1]) for seat in seats if seat not in levels]
    newer: dict[str, str] = {}
    for seat, level in levels.items():
        free = [it for it in CHARACTERS.values() if it.climber not in taken]
        taken.append(next((it for it in free if it.level == level), free[-1 if level == "expert" else 0]).climber)
        newer |= {f"bot-{seat}": ROBOT, f"climber-{seat}": taken[-1]}
    return newer


def _complete_heading(store: Store, save: Save) -> None:
    if not save.mode:  # The heading is damaged, and the save is left as it is for its owner to download.
        return
    old = json.loads(save.text.partition("\n")[0])
    if "to_act" not in old:
        save = _with_standing(store, save)
    moves, is_practice = 0, False
    with suppress(*DAMAGE):
        record = json.loads(save.record_text)
        moves, is_practice = len(record["moves"]), bool(record.get("practice"))
    apart = None
    if old.get("here") is not None:
        sealed = old.get("sealed") or 0  # Format 2 took a turn for sent once it was sealed.
        apart = apart_heading(old["here"], Post(sealed, sent=sealed or None))
    store.set(save.key, save.with_heading(moves=moves, practice=is_practice, apart=apart).text)


def _with_standing(store: Store, save: Save) -> Save:
    """The save with an id, the seat to act and the result in its heading. Its results are stored too.

    Format 1's heading has no id, and does not say who must move or who has won. Nor was a result kept for it.
    """
    # Results and links already carry the id that is made from the key in this way.
    id = save.id or f"{zlib.crc32(save.key.encode(errors='replace')):08x}"
    with suppress(*DAMAGE):
        if record := save.trusted_record():
            session = Session(record._replace(id=id))
            note_results(store, session, now=0)
            return save.with_heading(id=id, to_act=session.to_act, result=session.result)
    return save.with_heading(id=id, to_act=None)


def _split_puzzles(store: Store) -> None:
    """Make a fact of each solved puzzle. They used to stand in one text."""
    if solved := stored_words(store, PUZZLES_KEY):
        for id in solved:
            tick(store, "puzzles", id)
        store.remove(PUZZLES_KEY)


def _credit_lessons(store: Store) -> None:
    """For each lesson that was done, give the first star of the climbs that now teach the same."""
    if done := stored_words(store, LESSONS_KEY):
        for lesson in done:
            for climb in CLIMBS_OF_LESSON.get(lesson, ()):
                tick(store, "stars", f"{climb}:top")
        store.remove(LESSONS_KEY)


def _make_facts_of_results(store: Store) -> None:
    """Turn the results that were stored as `result:GAME:SEAT` into facts.

    A daily climb's is named as format 3 did, or it would count twice.
    """
    names = {attempt.game: f"daily-{day}" for _, day, attempt in _old_attempts(store, ATTEMPT_KEY)}
    for key, text in store.texts(RESULT_KEY):
        game, _, seat = key.removeprefix(RESULT_KEY).partition(":")
        if seat in ("0", "1", "2", "3") and (outcome := read_fact(text, PersonalResult())):
            add_fact(store, f"{RESULT_KEY}{names.get(game, game)}:{seat}", outcome)
            store.remove(key)


def _make_facts_of_attempts(store: Store) -> None:
    """Turn format 2's daily attempts into facts.

    A climb that was only looked at was stored as an attempt, and is one no longer.
    """
    for key, day, attempt in _old_attempts(store, ATTEMPT_KEY):
        if attempt.is_over or attempt.had_hint or any(save.moves for save in versions_of(store, attempt.game)):
            daily.note_attempt(store, day, _scored(attempt, plain_climb_of(day).par))
        store.remove(key)


def _score_attempts(store: Store) -> None:
    """Give format 3's attempts their par, stars and player.

    Format 3 kept neither the par nor the player. The game, if it is still there, says which deal it was.
    """
    unscored = list(_old_attempts(store, CLIMB_KEY))
    games = [Save.read(key, text) for key, text in store.texts(GAME_KEY) if '"daily":"' in text] if unscored else []
    by_id = {save.id: save for save in games if save.table.players}
    for key, day, attempt in unscored:
        climb = climb_of(day)
        if save := by_id.get(attempt.game):
            attempt = attempt._replace(name=save.table.players[0].name, climber=save.table.players[0].climber)
            if f'"seed":{plain_climb_of(day).seed},' in save.text:
                climb = plain_climb_of(day)
        store.set(key, json.dumps(_scored(attempt, climb.par)._asdict(), sort_keys=True))


def _scored(attempt: daily.Attempt, par: int) -> daily.Attempt:
    attempt = attempt._replace(par=par)
    return attempt.ended(attempt.rounds) if attempt.is_over else attempt


def _old_attempts(store: Store, prefix: str) -> Iterator[tuple[str, date, daily.Attempt]]:
    for key, text in store.texts(prefix):
        if '"par":' not in text:
            day, attempt = daily.read_day(key.split(":")[1]), read_fact(text, daily.Attempt())
            if day and attempt:
                yield key, day, attempt
