"""Bringing what earlier releases stored up to date. It runs on the device's store, and on each backup that is restored.

No other module knows the old forms. Running it again changes nothing.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from game.errors import GameError
from game.session.modes import daily
from game.session.modes.journey import note_stars
from game.session.storage.facts import RESULT_KEY, read_fact
from game.session.storage.own_decks import CHOICE_KEY, UNDO_KEY, choose, key_for
from game.session.storage.progress import tick
from game.session.storage.results import Outcome, note_outcome, note_result
from game.session.storage.saves import GAME_KEY, Save, relist_unfinished, versions_of
from game.session.storage.store import SETTINGS_KEY, Store, stored_words
from game.session.table.apart import Apart

SHORT_CLIFF = "knoll"
ONLY_DECK_KEY = "deck"  # Format 1 kept one deck.
ATTEMPT_KEY = "daily:"  # Format 2 kept one attempt for each date, and changed it as the game went on.
PUZZLES_KEY, LESSONS_KEY = "puzzles", "lessons"
CLIMBS_OF_LESSON = {
    "paths": ("up-we-go",),
    "cards": ("empty-hands",),
    "conveyors": ("free-rides",),
    "hazards": ("look-out-below", "push-and-shove"),
    "interrupts": ("sticky-fingers",),
    "traps": ("trap-trail", "old-gus"),
}


def migrate(store: Store) -> None:
    _move_only_deck(store)
    _choose_short_cliff(store)
    for key, text in store.texts(GAME_KEY):
        if '"moves":' not in text.partition("\n")[0]:
            _complete_heading(store, Save.read(key, text))
    relist_unfinished(store)
    _split_puzzles(store)
    _credit_lessons(store)
    _make_facts_of_results(store)
    _make_facts_of_attempts(store)


def _move_only_deck(store: Store) -> None:
    if not (text := store.get(ONLY_DECK_KEY)):
        return
    key = key_for(store, text)
    is_stored = store.set(key, text)
    if store.get(CHOICE_KEY) in (None, ONLY_DECK_KEY):
        choose(store, key)
    with suppress(ValueError, TypeError, RecursionError):
        edited, *steps = json.loads(store.get(UNDO_KEY) or "")
        if edited == ONLY_DECK_KEY:
            store.set(UNDO_KEY, json.dumps([key, *steps]))
    if is_stored:
        store.remove(ONLY_DECK_KEY)


def _choose_short_cliff(store: Store) -> None:
    """It was a switch, before there were cliffs to choose from."""
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        settings = json.loads(store.get(SETTINGS_KEY) or "")
        if settings.pop("short-cliff", False):
            store.set(SETTINGS_KEY, json.dumps({"cliff": SHORT_CLIFF} | settings))


def _complete_heading(store: Store, save: Save) -> None:
    if not save.mode:  # The heading is damaged, and the save is left as it is for its owner to download.
        return
    old = json.loads(save.text.partition("\n")[0])
    if "to_act" not in old:
        save = _with_standing(store, save)
    moves, is_practice = 0, False
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        record = json.loads(save.record_text)
        moves, is_practice = len(record["moves"]), bool(record.get("practice"))
    apart = None
    if old.get("here") is not None:
        # Format 2 took a turn for sent once it was sealed, and let the player pick any seat.
        sealed = old.get("sealed") or 0
        apart = Apart(old["here"], sealed, sent=sealed or None, is_guess=bool(sealed))._asdict()
    store.set(save.key, save.with_heading(moves=moves, practice=is_practice, apart=apart).text)


def _with_standing(store: Store, save: Save) -> Save:
    """Format 1's heading has no id, and does not say who must move or who has won. Nor was a result kept for it."""
    # Results and links already carry the id that is made from the key in this way.
    id = save.id or f"{zlib.crc32(save.key.encode(errors='replace')):08x}"
    with suppress(GameError):
        if record := save.trusted_record():
            state = record.last_state()
            if state.result is not None:
                people = [seat for seat, player in enumerate(save.table.players) if not player.bot]
                note_result(store, id, save.mode, save.table, people, state.result)
            return save.with_heading(id=id, to_act=state.to_act, result=state.result)
    return save.with_heading(id=id, to_act=None)


def _split_puzzles(store: Store) -> None:
    """The puzzles that were solved stood in one text."""
    are_stored = [tick(store, "puzzles", id) for id in stored_words(store, PUZZLES_KEY)]
    if are_stored and all(are_stored):
        store.remove(PUZZLES_KEY)


def _credit_lessons(store: Store) -> None:
    """A lesson that was done is worth the first star of the climbs that now teach the same."""
    done = [climb for lesson in stored_words(store, LESSONS_KEY) for climb in CLIMBS_OF_LESSON.get(lesson, ())]
    are_stored = [note_stars(store, climb, ["top"]) for climb in done]
    if are_stored and all(are_stored):
        store.remove(LESSONS_KEY)


def _make_facts_of_results(store: Store) -> None:
    """A result's key was `result:GAME:SEAT`, and that of a daily climb had the game's id in place of the date."""
    names = {attempt.game: daily.result_name(day) for _, day, attempt in _old_attempts(store)}
    for key, text in store.texts(RESULT_KEY):
        game, _, seat = key.removeprefix(RESULT_KEY).partition(":")
        outcome = read_fact(text, Outcome()) if seat in ("0", "1", "2", "3") else None
        if outcome and note_outcome(store, names.get(game, game), int(seat), outcome):
            store.remove(key)


def _make_facts_of_attempts(store: Store) -> None:
    """A climb that was only looked at was stored as an attempt, and is one no longer."""
    for key, day, attempt in _old_attempts(store):
        is_begun = attempt.is_over or attempt.had_hint or any(save.moves for save in versions_of(store, attempt.game))
        if not is_begun or daily.note_attempt(store, day, attempt):
            store.remove(key)


def _old_attempts(store: Store) -> Iterator[tuple[str, date, daily.Attempt]]:
    for key, text in store.texts(ATTEMPT_KEY):
        day, attempt = daily.read_day(key.removeprefix(ATTEMPT_KEY)), read_fact(text, daily.Attempt())
        if day and attempt:
            yield key, day, attempt
