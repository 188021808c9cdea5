"""A deck being edited. It is stored at each change, with the way back."""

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
from game.session.storage.store import Store

Value = str | int | bool | list[str]
Fields = dict[str, Value]  # of a card

UNDO_KEY = "undo-deck"  # of the deck that was edited last
STORED_UNDOS = 20
BLANK = "."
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
            edited, latest, self._past = json.loads(store.get(UNDO_KEY) or "")
            self._past *= [edited, latest] == [key, data]
        self.is_stored = True  # A deck that is only looked at is not kept.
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

    def set_number(self, field: str, number: int, place: int | None = None) -> None:
        """Of a card, or else of the deck. A side of the cliff is set for every mode and number of players."""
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
        """Returns its place."""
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
        """Its id follows its name. It keeps its picture, which may have come from the old id."""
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
        return next(
            id for number in range(1, len(taken) + 2) if (id := f"{stem}-{number}" if number > 1 else stem) not in taken
        )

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


def painted(canvas: list[str], column: int, line: int, mark: str) -> list[str]:
    """To paint a cell with its own mark rubs it out."""
    row = canvas[line]
    mark = BLANK if row[column] == mark else mark
    return [*canvas[:line], row[:column] + mark + row[column + 1 :], *canvas[line + 1 :]]


def grown(canvas: list[str]) -> list[str]:
    """With a spare column on the right and a spare row at the bottom, so that no cell moves from under the finger."""
    if len(canvas[0]) < limits.COLUMNS and any(row[-1] != BLANK for row in canvas):
        canvas = [row + BLANK for row in canvas]
    return canvas + [BLANK * len(canvas[0])] * (len(canvas) < limits.ROWS and bool(canvas[-1].strip(BLANK)))


def trimmed(canvas: list[str]) -> list[str]:
    cells = [(x, y) for y, row in enumerate(canvas) for x, mark in enumerate(row) if mark != BLANK]
    if not cells:
        return [BLANK]
    columns, lines = zip(*cells, strict=True)
    return [row[min(columns) : max(columns) + 1] for row in canvas[min(lines) : max(lines) + 1]]


def canvas_for(shape: list[str], least: int) -> list[str]:
    """With room to grow: the shape starts in the second row and the second column, unless it is very large."""
    rows = trimmed(shape)
    rows = [BLANK * (len(row) < limits.COLUMNS) + row for row in [""] * (len(rows) < limits.ROWS) + rows]
    return grown([row.ljust(max(len(rows[-1]), least), BLANK) for row in rows + [""] * (least - len(rows))])


def fields_of(card: Fields) -> list[str]:
    """Those that this card can have."""
    kind, effect = cast(Kind, card["kind"]), EFFECTS.get(str(card.get("effect")))
    fields = [*_FOR_ANY_KIND, *NEEDED_FIELDS[kind], *OPTIONAL_FIELDS[kind]]
    fields += ["picture"] * ("shape" in fields) + ["trap"] * bool(effect and effect.may_be_trap)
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
    """Without what it cannot have, or what says nothing."""
    allowed = fields_of(card)
    return {field: it for field, it in card.items() if field in allowed and (it or field in ("count", "cost", "steps"))}
