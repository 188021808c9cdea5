"""A deck being edited. It is stored at each change, with the steps that undo needs."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, cast

from game.errors import BadFile
from game.formats import limits
from game.formats.deck_file import ORDER, well_formed
from game.formats.problems import Problem
from game.rules.cards import Card
from game.rules.deck import DEFAULT_ROUNDS, Deck
from game.session.editor.canvas import painted, trimmed
from game.session.editor.drafts import (
    SIDES,
    STARTERS,
    DeckData,
    Draft,
    Fields,
    Value,
    lines_of,
    overlaid,
    shape_of,
    tidy,
)
from game.session.storage.own_decks import UNDO_KEY, is_same_deck, new_key
from game.session.storage.store import Store

STORED_UNDOS = 20
_RANGES = {
    "columns": (1, limits.COLUMNS),
    "rows": (2, limits.ROWS),
    "rounds": (1, limits.ROUNDS),
    "count": (0, limits.COPIES),
    "cost": (0, limits.ACTIONS),
    "steps": (1, limits.HAZARD_STEPS),
    "leg_up": (0, limits.ROWS),
    "reach": (1, limits.ROWS),
    "bananas": (0, limits.PRIZES),
    "chests": (0, limits.PRIZES),
    "second_wind": (0, limits.ROWS),
    "rain": (0, limits.COUNT),
}
_DECK_DEFAULTS: Fields = {
    "name": "",
    "rounds": DEFAULT_ROUNDS,
    "bananas": 0,
    "chests": 0,
    "second_wind": 0,
    "rain": 0,
    "handholds": False,
}
_TYPED = ("name", "text", *_RANGES)  # A run of keys in one of these fields is one step of undo.


class Spot(NamedTuple):
    """Where a deck has changed."""

    place: int | None = None  # of a card, or None for the deck itself
    field: str = ""


def empty_deck() -> DeckData:
    return {"name": "", "board": {"columns": 7, "rows": 12}, "cards": {}}


class Workshop:
    def __init__(self, store: Store, key: str, data: DeckData) -> None:
        self._store = store
        self.key = key
        self._last_stored = store.get(key)
        self.is_copy = False  # True once it has moved to a new key, because another tab changed the deck.
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._typing: Spot | None = None
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            edited, latest, past = json.loads(store.get(UNDO_KEY) or "")
            if edited == key and latest == data:  # Otherwise the steps are another deck's, or it has changed elsewhere.
                self._past = [Draft.of(step) for step in past]
        self._take(Draft.of(data))

    @property
    def text(self) -> str:
        return json.dumps(self.data)

    @property
    def cards(self) -> dict[str, Fields]:
        return self.data["cards"]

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

    def undo(self) -> Spot:
        self._future.append(self._draft)
        return self._go_to(self._past.pop())

    def redo(self) -> Spot:
        self._past.append(self._draft)
        return self._go_to(self._future.pop())

    def number(self, field: str, place: int | None = None) -> int:
        """A number of the card at this place or, with no place, of the deck."""
        return cast(int, _shown(self.data, Spot(place, field)))

    def set_number(self, field: str, number: int, place: int | None = None) -> None:
        least, most = _RANGES[field]
        if field == "count":
            most = min(most, self._room() + self.number("count", place))
        self.set_field(place, field, max(least, min(number, most)))

    def set_field(
        self, place: int | None, field: str, value: Value, shown_for: Callable[[Card], Value] | None = None
    ) -> None:
        """Set a field of the card at this place or, with no place, of the deck.

        If the field would show this value had it never been set, the setting is forgotten instead. `shown_for` says
        what a card shows in a field whose default the page chooses: its name or its picture.
        """
        spot = Spot(place, field)
        if isinstance(value, str):
            value = _storable(value)
        others = {name: it for name, it in self._draft.changes_at(place).items() if name != field}
        draft = self._draft.with_changes(place, others)
        unset = draft.data()
        shown = shown_for(_card_in(unset, place)) if shown_for and place is not None else _shown(unset, spot)
        if shown != value:
            draft = draft.with_changes(place, others | {field: value})
        self._change(draft, typing=spot if field in _TYPED else None)

    @property
    def cliff_lines(self) -> list[str]:
        return lines_of(self.data)

    @property
    def sizes_differ(self) -> bool:
        """Whether the cliff's size depends on the number of players."""
        return bool(self.data.get("board", {}).keys() - set(SIDES))

    def set_cliff(self, lines: list[str]) -> None:
        self._change(self._draft.with_painting(lines, len(lines[0]), len(lines)))

    def paint_cliff(self, column: int, line: int, mark: str) -> None:
        lines = painted(self.cliff_lines, column, line, mark)
        whole = overlaid(self._draft.whole_cliff(), lines)
        self._change(self._draft.with_painting(whole, len(lines[0]), len(lines)))

    def add_card(self, name: str, like: Fields | None = None, place: int | None = None) -> int:
        """Add a card, like the given one or else a plain path, and return its place in the deck."""
        if len(self.cards) >= limits.CARD_KINDS:
            raise BadFile(Problem.TOO_MANY_KINDS, limit=limits.CARD_KINDS)
        fields: Fields = {**(like or {"kind": "path", "count": 4, **STARTERS["path"]}), "name": _storable(name)}
        fields["count"] = min(cast(int, fields["count"]), self._room())
        if place is None:
            place = len(self.cards)
        self._change(self._draft.with_card(place, tidy(fields)))
        return place

    def remove_card(self, place: int) -> None:
        self._change(self._draft.without_card(place))

    def keep(self) -> None:
        """Store the deck. If another tab has changed it meanwhile, that tab's work stays, and this gets a new key."""
        stored = self._store.get(self.key)
        if stored and not any(is_same_deck(stored, ours) for ours in (self._last_stored or "", self.text)):
            self.key, self.is_copy = new_key(), True
        self._store.set(self.key, self.text)
        self._last_stored = self.text
        if len(self.text) * STORED_UNDOS < limits.TOML_CHARACTERS:
            steps = [draft.data() for draft in self._past[-STORED_UNDOS:]]
            self._store.set(UNDO_KEY, json.dumps([self.key, self.data, steps]))

    def _room(self) -> int:
        return limits.CARDS - sum(card.count for card in self.deck.cards.values())

    def _take(self, draft: Draft) -> None:
        self._draft = draft
        self.data = draft.data()
        self.deck = Deck(self.data)

    def _change(self, draft: Draft, typing: Spot | None = None) -> None:
        before, text_before = self._draft, self.text
        self._take(draft)
        if self.text == text_before:
            return
        if typing is None or typing != self._typing:
            self._past.append(before)
        elif self.data == self._past[-1].data():  # The run has come back to its start, so there is nothing to undo.
            self._past.pop()
            typing = None
        self._future, self._typing = [], typing
        self.keep()

    def _go_to(self, draft: Draft) -> Spot:
        before = self.data
        self._take(draft)
        self._typing = None
        self.keep()
        return _changed_spot(before, self.data)


def _storable(typed: str) -> str:
    """The typed text, cut to the limit and well formed.

    A text field's own limit does not hold while a phone's keyboard is composing a word.
    """
    return well_formed(typed[: limits.TEXT])


def _card_in(data: DeckData, place: int) -> Card:
    id, fields = list(data["cards"].items())[place]
    return Deck({**data, "cards": {id: fields}}).cards[id]


def _shown(data: DeckData, spot: Spot) -> Value:
    """What the editor shows in a field, which is its default if the deck does not give it."""
    place, field = spot
    if place is None:
        lines = lines_of(data)
        if field in (*SIDES, "cliff"):
            return {"columns": len(lines[0]), "rows": len(lines)}.get(field, lines)
        return cast(Value, data.get(field, _DECK_DEFAULTS[field]))
    if field == "shape":
        return trimmed(shape_of(list(data["cards"].values())[place]))
    shown: Value | None = getattr(_card_in(data, place), "is_trap" if field == "trap" else field)
    return "" if shown is None else shown


def _changed_spot(before: DeckData, after: DeckData) -> Spot:
    """Where the one edit between two decks is seen. A card that has gone is seen to be gone from the deck."""
    old, new = list(before["cards"].values()), list(after["cards"].values())
    if len(new) < len(old):
        return Spot()
    for place, fields in enumerate(new):
        if place == len(old) or fields != old[place]:
            if len(new) > len(old):
                return Spot(place)
            # A change of name, kind or shape brings others with it, and those come later in this order.
            return Spot(place, next(it for it in ("name", *ORDER) if fields.get(it) != old[place].get(it)))
    for field in (*SIDES, "cliff", *_DECK_DEFAULTS):
        if _shown(before, Spot(None, field)) != _shown(after, Spot(None, field)):
            return Spot(None, field)
    return Spot()
