"""The people who each have their own stars, hats, streak and puzzles. There are none until a second one is added."""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from game.formats.record import CLIMBERS, Player
from game.session.storage.facts import CLIMB_KEY, DONE_KEY, Fact, add_fact, add_fields, facts
from game.session.storage.store import DEVICE_KEY, Store

PERSON_KEY = "person:"
HAT_KEY = "hat"
CHOSEN_KEY = f"{DEVICE_KEY}person"
ALONE = ""  # the owner of all that is won while there are no people


class Person(NamedTuple):
    name: str = ""
    climber: str = ""
    joined_at: int = 0  # milliseconds since 1970

    @property
    def id(self) -> str:
        return person_id(self.name, self.climber)

    @property
    def player(self) -> Player:
        return Player(next(it for it in CLIMBERS if it == self.climber), self.name)


def person_id(name: str, climber: str) -> str:
    """What tells people apart, on any device. Whoever gave no name goes by their climber."""
    known_as = " ".join(name.casefold().split()) or f" {climber}"
    return f"{zlib.crc32(known_as.encode(errors='replace')):08x}"


def people(*stores: Store) -> list[Person]:
    """Everybody whom the stores know, in the order in which they came."""
    found = [it for store in stores for _, it in facts(store, PERSON_KEY, Person()) if it.climber in CLIMBERS]
    by_id: dict[str, Person] = {}
    for person in sorted(found, key=lambda it: (it.joined_at, it)):
        by_id.setdefault(person.id, person)
    return list(by_id.values())


def chosen(store: Store) -> Person | None:
    """Whose turn it is to play alone."""
    everybody = people(store)
    return next((it for it in everybody if it.id == store.get(CHOSEN_KEY)), everybody[0] if everybody else None)


def chosen_owner(store: Store) -> str:
    return person.id if (person := chosen(store)) else ALONE


def choose(store: Store, id: str) -> None:
    store.set(CHOSEN_KEY, id)


def owner_of(store: Store, player: Player) -> str | None:
    """Who gets what this player wins. A guest is nobody."""
    ids, id = [person.id for person in people(store)], person_id(player.name, player.climber)
    if not ids:
        return ALONE
    return id if id in ids else None


def leader_of(store: Store, player: Player) -> str:
    """The same, for whoever begins a climb. One that was begun before there were people is the first person's."""
    owner = owner_of(store, player)
    return people(store)[0].id if owner is None else owner


def add_person(store: Store, new: Player, so_far: Player, now: float) -> None:
    """Add somebody, and choose them. If they are the second, `so_far` becomes the first, with all that has been won."""
    if not people(store):
        first = Person(so_far.name, so_far.climber, int(now) - 1)
        add_fact(store, f"{PERSON_KEY}{first.id}", first)
        give_out(store, [first])
    person = Person(new.name, new.climber, int(now))
    if person.id not in [known.id for known in people(store)]:
        add_fact(store, f"{PERSON_KEY}{person.id}", person)
    choose(store, person.id)


def can_be_removed(store: Store, id: str) -> bool:
    """Whether this person has nothing to lose, as when their name was mistyped."""
    is_first = id in [person.id for person in people(store)[:1]]
    return not is_first and not any(id in text for key in (DONE_KEY, CLIMB_KEY) for _, text in store.texts(key))


def remove_person(store: Store, id: str) -> None:
    if can_be_removed(store, id):
        for key, _ in store.texts(f"{PERSON_KEY}{id}:"):
            store.remove(key)


def give_out(store: Store, among: Iterable[Person]) -> None:
    """Give each fact that has no owner to the person whom it names, or else to the first."""
    if not (ids := [person.id for person in among]):
        return
    for key, text in [*store.texts(DONE_KEY), *store.texts(CLIMB_KEY)]:
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            fields = json.loads(text)
            if not fields.get("owner"):
                named = person_id(fields.get("name", ""), fields.get("climber", ""))
                add_fields(store, key.rpartition(":")[0], fields | {"owner": named if named in ids else ids[0]})
                store.remove(key)
    if hat := store.get(HAT_KEY):
        store.set(hat_key(ids[0]), store.get(hat_key(ids[0])) or hat)
        store.remove(HAT_KEY)


def hat_key(owner: str) -> str:
    return f"{HAT_KEY}:{owner}" if owner else HAT_KEY


def owned(store: Store, prefix: str, blank: Fact, owner: str | None) -> Iterator[tuple[str, Fact]]:
    """The facts of one owner, or with None of whoever is chosen. Those of no owner are the first person's."""
    owner = chosen_owner(store) if owner is None else owner
    first = next((person.id for person in people(store)), ALONE)
    return ((subject, it) for subject, it in facts(store, prefix, blank) if (it._asdict()["owner"] or first) == owner)
