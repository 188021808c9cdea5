"""A deck in the editor: what it was when it was opened, and the fields that have been set since.

The deck is made afresh from these two. So what one setting rules out, as an effect may a reach, is only left out, and
comes back when the setting does.
"""

import re
import unicodedata
from itertools import count, groupby
from typing import NamedTuple, TypedDict, cast

from game.rules.cards import HANDHOLD, NEEDED_FIELDS, OPTIONAL_FIELDS, PICTURES, Kind, named_picture
from game.rules.effects import EFFECTS
from game.rules.terrain import EMPTY, FOOT, bare_lines

Value = str | int | bool | list[str]
Fields = dict[str, Value]

LONGEST_ID = 40
SIDES = ("columns", "rows")
STARTERS: dict[Kind, Fields] = {
    "path": {"shape": ["#", "#"]},
    "obstacle": {"shape": ["##"]},
    "hazard": {"shape": ["#"], "moves": "down", "steps": 2},
    "event": {"effect": "machete"},
    "interrupt": {"effect": "charm"},
}
_FOR_ANY_KIND = ("kind", "count", "cost", "only", "name", "text")


class DeckData(TypedDict, total=False):
    name: str
    board: dict[str, int | list[int]]
    cliff: list[str]
    rounds: int
    bananas: int
    chests: int
    second_wind: int
    handholds: bool
    rain: int
    head_start: list[int]
    cards: dict[str, Fields]


class CardDraft(NamedTuple):
    id: str  # as it was, like `original`
    original: Fields
    changes: Fields

    def fields(self) -> Fields:
        if not self.changes:
            return self.original
        kind = cast(Kind, self.changes.get("kind", self.original["kind"]))
        fields: Fields = {}
        for field, value in [*self.original.items(), *sorted(self.changes.items())]:
            if _suits(kind, field, value):
                fields[field] = value
        for field, value in STARTERS[kind].items():
            fields.setdefault(field, value)
        if kind != "path" and "shape" in fields:
            fields["shape"] = [re.sub("[v^<>]", "#", row) for row in shape_of(fields)]
        if "name" in self.changes and "picture" not in fields:  # The new id may not name the picture, as the old did.
            fields["picture"] = named_picture(self.id, kind) or ""
        return tidy(fields)


class Draft(NamedTuple):
    original: DeckData
    changes: Fields  # of the name, the numbers, and the cliff's sides and terrain
    cards: tuple[CardDraft, ...]

    @classmethod
    def of(cls, data: DeckData) -> "Draft":
        return cls(data, {}, tuple(CardDraft(id, fields, {}) for id, fields in data["cards"].items()))

    def data(self) -> DeckData:
        others = {field: value for field, value in sorted(self.changes.items()) if field not in (*SIDES, "cliff")}
        cards = {id: card.fields() for id, card in zip(self._ids(), self.cards, strict=True)}
        data = cast(DeckData, {**self.original, **others, "cards": cards})
        sides = {side: cast(int, self.changes[side]) for side in SIDES if side in self.changes}
        if lines := cast(list[str] | None, self.changes.get("cliff", data.get("cliff"))):
            return with_cliff(data, resized(lines, sides.get("columns"), sides.get("rows")))
        board = data["board"]
        for side, length in sides.items():  # A side is set for every mode and number of players.
            board = {name: size for name, size in board.items() if not name.endswith(f"_{side}")} | {side: length}
        return {**data, "board": board}

    def whole_cliff(self) -> list[str]:
        """All that has been painted, even where fewer rows or columns now cut it off."""
        return cast(list[str], self.changes.get("cliff")) or lines_of(self.original)

    def with_painting(self, whole: list[str], columns: int, rows: int) -> "Draft":
        """The draft with `whole` as its painted cliff, of which so many columns and rows are used.

        A painting that the deck would have anyway is forgotten.
        """
        changes = {field: value for field, value in self.changes.items() if field not in (*SIDES, "cliff")}
        lines = lines_of(self.original)
        if whole != resized(lines, len(whole[0]), len(whole)):
            lines = changes["cliff"] = whole
        if columns != len(lines[0]):
            changes["columns"] = columns
        if rows != len(lines):
            changes["rows"] = rows
        return self._replace(changes=changes)

    def changes_at(self, place: int | None) -> Fields:
        """The changes of the card at this place or, with no place, of the deck itself."""
        return self.changes if place is None else self.cards[place].changes

    def with_changes(self, place: int | None, changes: Fields) -> "Draft":
        if place is None:
            return self._replace(changes=changes)
        cards = list(self.cards)
        cards[place] = cards[place]._replace(changes=changes)
        return self._replace(cards=tuple(cards))

    def with_card(self, place: int, fields: Fields) -> "Draft":
        id = _free_id(str(fields["name"]), [*self._ids(), *(card.id for card in self.cards)])
        return self._replace(cards=(*self.cards[:place], CardDraft(id, fields, {}), *self.cards[place:]))

    def without_card(self, place: int) -> "Draft":
        return self._replace(cards=self.cards[:place] + self.cards[place + 1 :])

    def _ids(self) -> list[str]:
        """The cards' ids, in order.

        A card's id follows its name. Its old id is kept free, in case the name is changed back.
        """
        ids: list[str] = []
        for card in self.cards:
            if "name" in card.changes:
                others = [other.id for other in self.cards if other is not card]
                ids.append(_free_id(str(card.changes["name"]), ids + others))
            else:
                ids.append(card.id)
        return ids


def lines_of(data: DeckData) -> list[str]:
    """The deck's cliff as it is painted. One that has only a size is bare."""
    return data.get("cliff") or bare_lines(cast(int, data["board"]["columns"]), cast(int, data["board"]["rows"]))


def with_cliff(data: DeckData, lines: list[str]) -> DeckData:
    """The deck with this painted cliff. It takes the place of `board`, since it has its own size."""
    fields = {"cliff" if field == "board" else field: value for field, value in data.items()}
    return cast(DeckData, fields | {"cliff": lines})


def resized(lines: list[str], columns: int | None, rows: int | None) -> list[str]:
    """The cliff at a new size, where None keeps a side as it is. It grows and shrinks at its top and on its right."""
    columns, rows = columns or len(lines[0]), rows or len(lines)
    above_foot = ([""] * rows + lines[:-1])[1 - rows :]
    return [line[:columns].ljust(columns, EMPTY) for line in above_foot] + [FOOT * columns]


def overlaid(under: list[str], lines: list[str]) -> list[str]:
    """The lines, with whatever of the cliff under them sticks out at the top or on the right."""
    whole = resized(under, max(len(under[0]), len(lines[0])), max(len(under), len(lines)))
    covered = zip(lines, whole[-len(lines) :], strict=True)
    return whole[: -len(lines)] + [line + old[len(line) :] for line, old in covered]


def fields_of(card: Fields) -> list[str]:
    """The names of the fields that this card can have."""
    kind, effect = cast(Kind, card["kind"]), EFFECTS.get(str(card.get("effect")))
    fields = [*_FOR_ANY_KIND, *NEEDED_FIELDS[kind], *OPTIONAL_FIELDS[kind]]
    if "shape" in fields:
        fields.append("picture")
    if effect and effect.may_be_trap:
        fields.append("trap")
    return [field for field in fields if field != "reach" or (effect and effect.has_reach)]


def shape_of(card: Fields) -> list[str]:
    return cast(list[str], card.get("shape", []))


def tidy(card: Fields) -> Fields:
    """The card without the fields that it cannot have, and without those that are empty."""
    allowed = fields_of(card)
    return {field: it for field, it in card.items() if field in allowed and (it or field in ("count", "cost", "steps"))}


def hyphenated(name: str) -> str:
    """The name's words with hyphens between them, fit for an id or a file's name."""
    return "-".join("".join(letters) for is_word, letters in groupby(name, _is_in_word) if is_word)


def _is_in_word(letter: str) -> bool:
    """Whether the character can be part of a word: a letter, a digit, `_` or a mark.

    Many scripts write vowels as marks, which a regular expression's `\\w` leaves out.
    """
    is_mark = unicodedata.category(letter).startswith("M") and not "\ufe00" <= letter <= "\ufe0f"  # an emoji's style
    return letter.isalnum() or letter == "_" or is_mark


def _suits(kind: Kind, field: str, value: Value) -> bool:
    """Whether a card of this kind can have this value. Each kind has effects and pictures of its own."""
    if field == "effect":
        return EFFECTS[str(value)].kind == kind if value else kind == "path"
    if field == "picture":
        return value in PICTURES[kind]
    return True


def _free_id(name: str, taken: list[str]) -> str:
    stem = hyphenated(name.casefold())[:LONGEST_ID] or "card"
    folded = {HANDHOLD.id, *map(str.casefold, taken)}
    if stem not in folded:
        return stem
    return next(id for number in count(2) if (id := f"{stem}-{number}") not in folded)
