"""A deck being edited. It is stored at each change, with the steps that undo needs."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import TypedDict, cast

from game.errors import BadFile
from game.formats import limits
from game.formats.problems import Problem
from game.rules.cards import ARROWS, NEEDED_FIELDS, OPTIONAL_FIELDS, Card, Kind
from game.rules.deck import Deck
from game.rules.effects import EFFECTS
from game.session.storage.own_decks import UNDO_KEY
from game.session.storage.store import Store

Value = str | int | bool | list[str]
Fields = dict[str, Value]  # of a card

STORED_UNDOS = 20
_FOR_ANY_KIND = ("kind", "count", "cost", "only", "name", "text")
_RANGES = {
    "columns": (1, limits.COLUMNS),
    "rows": (2, limits.ROWS),
    "rounds": (1, limits.ROUNDS),
    "count": (0, limits.COPIES),
    "cost": (0, limits.ACTIONS),
    "steps": (1, limits.HAZARD_STEPS),
    "leg_up": (0, limits.ROWS),
}
_STARTERS: dict[Kind, Fields] = {
    "path": {"shape": ["#", "#"]},
    "obstacle": {"shape": ["##"]},
    "hazard": {"shape": ["#"], "moves": "down", "steps": 2},
    "event": {"effect": "machete"},
    "interrupt": {"effect": "charm"},
}


class DeckData(TypedDict, total=False):
    name: str
    board: dict[str, int | list[int]]
    rounds: int
    head_start: list[int]
    cards: dict[str, Fields]


def empty_deck() -> DeckData:
    return {"name": "", "board": {"columns": 7, "rows": 12}, "cards": {}}


class Workshop:
    def __init__(self, store: Store, key: str, data: DeckData) -> None:
        self._store = store
        self.key = key
        self.data = data
        self._past: list[DeckData] = []
        self._future: list[DeckData] = []
        self._typing: object = None  # A run of keys in one field is one change.
        with suppress(ValueError, TypeError, RecursionError):
            edited, latest, past = json.loads(store.get(UNDO_KEY) or "")
            if edited == key and latest == data:  # Otherwise the steps are another deck's, or it has changed elsewhere.
                self._past = past
        self.is_stored = True  # False once a change could not be stored. A deck that is only looked at is not stored.
        self._deck = Deck(data)

    @property
    def text(self) -> str:
        return json.dumps(self.data)

    @property
    def cards(self) -> dict[str, Fields]:
        return self.data["cards"]

    @property
    def deck(self) -> Deck:
        if self._deck.data is not self.data:
            self._deck = Deck(self.data)
        return self._deck

    def card_at(self, place: int) -> Card:
        return list(self.deck.cards.values())[place]

    def fields_at(self, place: int) -> Fields:
        return list(self.cards.values())[place]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._future.append(self.data)
        self.data, self._typing = self._past.pop(), None
        self.keep()

    def redo(self) -> None:
        self._past.append(self.data)
        self.data, self._typing = self._future.pop(), None
        self.keep()

    def rename_deck(self, name: str) -> None:
        with self._change("name"):
            self.data["name"] = name

    def number(self, field: str, place: int | None = None) -> int:
        """A number of the card at this place or, with no place, of the deck."""
        if place is not None:
            return int(getattr(self.card_at(place), field))
        return self.deck.rounds if field == "rounds" else cast(int, self.data["board"][field])

    def set_number(self, field: str, number: int, place: int | None = None) -> None:
        """A side of the cliff is set for every mode and number of players."""
        least, most = _RANGES[field]
        if place is not None and field == "count":
            most = min(most, self._room() + cast(int, self.fields_at(place)["count"]))
        number = max(least, min(number, most))
        if place is not None:
            self.set_field(place, field, number)
            return
        with self._change(field):
            if field == "rounds":
                self.data["rounds"] = number
            else:
                board = {name: it for name, it in self.data["board"].items() if not name.endswith(f"_{field}")}
                self.data["board"] = board | {field: number}

    def add_card(self, name: str, like: Fields | None = None, place: int | None = None) -> int:
        """Returns the new card's place in the deck."""
        if len(self.cards) >= limits.CARD_KINDS:
            raise BadFile(Problem.TOO_MANY_KINDS, limit=limits.CARD_KINDS)
        fields: Fields = {**(like or {"kind": "path", "count": 4, **_STARTERS["path"]}), "name": name[: limits.TEXT]}
        fields = _tidy(fields | {"count": min(cast(int, fields["count"]), self._room())})
        with self._change():
            cards, place = list(self.cards.items()), len(self.cards) if place is None else place
            self.data["cards"] = dict([*cards[:place], (self._id_for(name), deepcopy(fields)), *cards[place:]])
        return place

    def remove_card(self, place: int) -> None:
        with self._change():
            del self.cards[list(self.cards)[place]]

    def rename_card(self, place: int, name: str, picture: str | None) -> None:
        """The card's id follows its name. It keeps its picture, which may have come from the old id."""
        with self._change((place, "name")):
            cards = list(self.cards.items())
            id, fields = cards[place]
            fields = fields | {"name": name} | ({"picture": picture} if picture else {})
            cards[place] = self._id_for(name, but=id), _tidy(fields)
            self.data["cards"] = dict(cards)

    def set_field(self, place: int, field: str, value: Value) -> None:
        with self._change((place, field) if field in ("text", "count", "cost", "steps", "leg_up") else None):
            id = list(self.cards)[place]
            fields = self.cards[id]
            if field == "kind" and value != fields["kind"]:
                fields = _as_kind(fields, cast(Kind, value))
            self.cards[id] = _tidy(fields | {field: value})

    def _room(self) -> int:
        return limits.CARDS - sum(card.count for card in self.deck.cards.values())

    def _id_for(self, name: str, but: str = "") -> str:
        stem = "-".join(re.findall(r"\w+", name.casefold()))[:40] or "card"
        taken = {id.casefold() for id in self.cards if id != but}
        id, number = stem, 1
        while id in taken:
            number += 1
            id = f"{stem}-{number}"
        return id

    @contextmanager
    def _change(self, typing: object = None) -> Iterator[None]:
        before, self.data = self.data, deepcopy(self.data)
        yield
        if json.dumps(before) != self.text:
            if typing is None or typing != self._typing:
                self._past.append(before)
            self._future, self._typing = [], typing
            self.keep()

    def keep(self) -> None:
        self._store.remove(UNDO_KEY)  # The deck comes first, if there is little room.
        self.is_stored = self._store.set(self.key, self.text)
        if self.is_stored and len(self.text) * STORED_UNDOS < limits.TOML_CHARACTERS:
            self._store.set(UNDO_KEY, json.dumps([self.key, self.data, self._past[-STORED_UNDOS:]]))


def fields_of(card: Fields) -> list[str]:
    """The names of the fields that this card can have."""
    kind, effect = cast(Kind, card["kind"]), EFFECTS.get(str(card.get("effect")))
    fields = [*_FOR_ANY_KIND, *NEEDED_FIELDS[kind], *OPTIONAL_FIELDS[kind]]
    if "shape" in fields:
        fields.append("picture")
    if effect and effect.may_be_trap:
        fields.append("trap")
    has_arrows = not ARROWS.keys().isdisjoint("".join(shape_of(card)))
    return [field for field in fields if not (has_arrows and field in ("leg_up", "pulled_up"))]


def shape_of(card: Fields) -> list[str]:
    return cast(list[str], card.get("shape", []))


def _as_kind(card: Fields, kind: Kind) -> Fields:
    kept = {field: value for field, value in card.items() if field in _FOR_ANY_KIND} | _STARTERS[kind]
    if "shape" in kept and "shape" in card:
        kept["shape"] = [re.sub("[v^<>]", "#", row) for row in shape_of(card)]
    return kept


def _tidy(card: Fields) -> Fields:
    """The card without the fields that it cannot have, and without those that are empty."""
    allowed = fields_of(card)
    return {field: it for field, it in card.items() if field in allowed and (it or field in ("count", "cost", "steps"))}
