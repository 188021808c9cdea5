"""The pydantic models of deck files and records. The JSON Schemas in docs/schemas are made from them."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, create_model, field_validator, model_validator

from game.decks import DECK_NAMES
from game.decks.cliffs import CLIFFS
from game.errors import BadFile, excerpt
from game.formats import limits
from game.formats.backup import BACKUP_VERSION
from game.formats.deck_file import well_formed
from game.formats.drawn_cliff import cliff_lines
from game.formats.problems import Problem
from game.formats.record import FORMAT_VERSION, RETIRED_OPTIONS, TABLE_OPTIONS, CharacterName, Climber
from game.formats.validation import BadPart
from game.rules.cards import HANDHOLD, NEEDED_FIELDS, OPTIONAL_FIELDS, PICTURES, Course, Kind, Mode, Wrecks
from game.rules.deck import DEFAULT_ROUNDS, Difficulty
from game.rules.effects import EFFECTS
from game.rules.moves import Level, StandingChoice
from game.rules.notation import words_of
from game.rules.state import ACTIONS_PER_TURN
from game.rules.terrain import ARROWS


def _tidy_word(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value


def _refuse_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise BadFile(Problem.NOT_A_NUMBER, value=str(value).lower())
    return value


def _with_dots(typed: list[str]) -> list[str]:
    """A shape's rows, with dots for the spaces that are gaps, and without the stray ones.

    Spaces round a row are only stray where the shape has dots for its gaps, or would fall apart with them.
    """
    stripped = [row.strip() for row in typed]
    if "." in "".join(typed) or not re.search(r"\s", "".join(typed)):
        return stripped
    width = max(len(row.rstrip()) for row in typed)
    dotted = [re.sub(r"\s", ".", row.rstrip()).ljust(width, ".") for row in typed]
    rows_touch = all(any("." not in marks for marks in zip(*pair, strict=True)) for pair in pairwise(dotted))
    differ_only_in_spaces = len(set(map(len, typed))) > 1 and len(set(map(len, stripped))) == 1
    is_stray = differ_only_in_spaces and not rows_touch
    has_gaps = len({len(row) - len(row.lstrip()) for row in typed}) > 1 or len(set(map(len, stripped))) > 1
    return dotted if (has_gaps and not is_stray) or re.search(r"\s", "".join(stripped)) else stripped


def _mend_text(value: Any) -> Any:
    return well_formed(value) if isinstance(value, str) else value


def _tables_in(deck: dict[str, Any]) -> Iterator[tuple[list[str], dict[str, Any]]]:
    """Each part of a deck that a [heading] can begin, with its path."""
    parts = [([name], deck.get(name)) for name in ("board", "coop", "cards")]
    if isinstance(cards := deck.get("cards"), dict):
        parts += [(["cards", id], card) for id, card in cards.items()]
    return ((path, part) for path, part in parts if isinstance(part, dict))


Word = BeforeValidator(_tidy_word)
Whole = BeforeValidator(_refuse_flag)
Text = Annotated[str, Field(max_length=limits.TEXT)]
Typed = Annotated[Text, BeforeValidator(_mend_text)]
Phrase = Annotated[str, Field(max_length=limits.PHRASE)]
Cards = Annotated[list[Phrase], Field(max_length=limits.CARDS, fail_fast=True)]
Columns = Annotated[int, Field(ge=1, le=limits.COLUMNS), Whole]
Rows = Annotated[int, Field(ge=2, le=limits.ROWS), Whole]
Actions = Annotated[int, Field(ge=0, le=limits.ACTIONS), Whole]
Count = Annotated[int, Field(ge=0, le=limits.COUNT), Whole]
PrizeCount = Annotated[int, Field(ge=0, le=limits.PRIZES), Whole]
Round = Annotated[int, Field(ge=1, le=limits.ROUNDS), Whole]
ByTeamSize = Annotated[list[Count], Field(min_length=4, max_length=4)]
Shape = Annotated[list[Annotated[str, Field(max_length=limits.COLUMNS)]], Field(max_length=limits.ROWS)]

Lines = Annotated[Shape, Field(min_length=2), BeforeValidator(cliff_lines)]

if TYPE_CHECKING:
    EffectName = str
    PictureName = str
    CliffName = str
else:
    EffectName = Literal[*EFFECTS]
    CliffName = Literal[*CLIFFS]
    PictureName = Literal[*(picture for pictures in PICTURES.values() for picture in pictures)]


class Model(BaseModel):
    # Building a validator is slow in the browser, so it waits for its first use.
    model_config = ConfigDict(extra="forbid", defer_build=True)


class CardModel(Model):
    kind: Annotated[Kind, Word]
    count: Annotated[int, Field(ge=0, le=limits.COPIES), Whole]
    shape: Shape | None = None
    cost: Actions = 1
    moves: Annotated[Course | None, Word] = None
    steps: Annotated[int, Field(ge=1, le=limits.HAZARD_STEPS), Whole] | None = None
    wrecks: Annotated[Wrecks | None, Word] = None
    effect: Annotated[EffectName | None, Word] = None
    pulled_up: bool | None = None
    leg_up: Annotated[int, Field(ge=0, le=limits.ROWS), Whole] | None = None
    trims: bool | None = None
    from_behind: bool | None = None
    late: bool | None = None
    reach: Annotated[int, Field(ge=1, le=limits.ROWS), Whole] | None = None
    only: Annotated[Mode | None, Word] = None
    trap: bool = False
    picture: Annotated[PictureName | None, Word] = None
    name: Typed | None = None
    text: Typed | None = None

    @field_validator("shape")
    @classmethod
    def _drawable(cls, shape: list[str] | None) -> list[str] | None:
        if shape is None:
            return None
        rows = _with_dots([row.lower() for row in shape])
        marks = "".join(rows)
        for mark in marks:
            if mark not in "#." and mark not in ARROWS:
                raise BadFile(Problem.BAD_SHAPE_MARK, word=excerpt(mark))
        if not marks.strip("."):
            raise BadFile(Problem.EMPTY_SHAPE)
        if len({len(row) for row in rows}) > 1:
            raise BadFile(Problem.RAGGED_SHAPE)
        return rows

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        needed = NEEDED_FIELDS[self.kind]
        for field in dict.fromkeys(chain(*NEEDED_FIELDS.values(), *OPTIONAL_FIELDS.values())):
            if getattr(self, field) is None:
                if field in needed:
                    raise BadFile(Problem.NEEDS_FIELD, kind=self.kind, word=field)
            elif field not in needed + OPTIONAL_FIELDS[self.kind]:
                raise BadFile(Problem.NEEDLESS_FIELD, kind=self.kind, word=field)
        if self.effect and self.kind != (kind := EFFECTS[self.effect].kind):
            raise BadFile(Problem.WRONG_EFFECT, word=self.effect, kind=kind)
        if self.reach and not (self.effect and EFFECTS[self.effect].has_reach):
            raise BadFile(Problem.NEEDLESS_REACH, word=self.effect)
        if self.picture and self.picture not in (pictures := PICTURES[self.kind]):
            if not pictures:
                raise BadFile(Problem.NEEDLESS_FIELD, kind=self.kind, word="picture")
            raise BadFile(Problem.NOT_A_CHOICE, value=self.picture, choices=", ".join(pictures))
        if self.trap and self.kind != "hazard" and not (self.effect and EFFECTS[self.effect].may_be_trap):
            raise BadFile(Problem.BAD_TRAP)
        if self.kind != "path" and not ARROWS.keys().isdisjoint("".join(self.shape or ())):
            raise BadFile(Problem.ARROWS_OFF_PATH)
        return self


class BoardModel(Model):
    columns: Columns
    rows: Rows
    race_columns: Annotated[list[Columns], Field(min_length=3, max_length=3)] | None = None
    race_rows: Annotated[list[Rows], Field(min_length=3, max_length=3)] | None = None
    coop_rows: Annotated[list[Rows], Field(min_length=4, max_length=4)] | None = None


class CoopModel(Model):
    easier: ByTeamSize | None = None
    harder: ByTeamSize | None = None


class DeckModel(Model):
    name: Typed = ""
    board: BoardModel | None = None
    cliff: Lines | None = None
    rounds: Round = DEFAULT_ROUNDS
    head_start: Annotated[list[Actions], Field(min_length=3, max_length=3)] | None = None
    bananas: PrizeCount = 0
    chests: PrizeCount = 0
    second_wind: Annotated[int, Field(ge=0, le=limits.ROWS), Whole] = 0
    handholds: bool = False
    rain: Count = 0
    coop: CoopModel | None = None
    cards: dict[Text, CardModel] = Field(min_length=1, max_length=limits.CARD_KINDS)

    @model_validator(mode="before")
    @classmethod
    def _has_no_field_astray(cls, deck: Any) -> Any:
        """In TOML, all that follows a [heading] belongs to it. A card may have a name, and may be called anything."""
        for path, table in _tables_in(deck) if isinstance(deck, dict) else ():
            for field in filter(table.__contains__, cls.model_fields):
                is_card = isinstance(table[field], dict) and not table[field].keys().isdisjoint(CardModel.model_fields)
                if not (is_card if path == ["cards"] else field == "name" and path[0] == "cards"):
                    raise BadPart([*path, field], Problem.FIELD_ASTRAY, word=field)
        return deck

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if self.board and self.cliff:
            raise BadFile(Problem.BOARD_AND_CLIFF)
        if not (self.board or self.cliff):
            raise BadFile(Problem.MISSING_FIELD, word="board")
        return self

    @model_validator(mode="after")
    def _leaves_the_handhold_its_id(self) -> Self:
        if self.handholds and HANDHOLD.id in map(str.casefold, self.cards):
            raise BadFile(Problem.REPEATED_CARD_ID, word=HANDHOLD.id)
        return self

    @field_validator("cards", mode="before")
    @classmethod
    def _not_too_many_to_check(cls, cards: Any) -> Any:
        if isinstance(cards, dict) and len(cards) > limits.CARD_KINDS:
            raise BadFile(Problem.TOO_MANY_KINDS, limit=limits.CARD_KINDS)
        return cards

    @field_validator("cards")
    @classmethod
    def _typable_and_bounded(cls, cards: dict[str, CardModel]) -> dict[str, CardModel]:
        seen = set()
        for id in cards:
            if words_of(id) != [id.casefold()] or not id.isprintable():
                raise BadFile(Problem.BAD_CARD_ID, word=excerpt(id))
            if id.casefold() in seen:
                raise BadFile(Problem.REPEATED_CARD_ID, word=excerpt(id))
            seen.add(id.casefold())
        if sum(card.count for card in cards.values()) > limits.CARDS:
            raise BadFile(Problem.TOO_MANY_CARDS, limit=limits.CARDS)
        return cards


class ClimberModel(Model):
    at: Text
    hand: Cards = []
    troubled: bool = False
    fallen: Annotated[int, Field(ge=0, le=limits.ROWS), Whole] = 0


class PositionModel(Model):
    mode: Annotated[Mode, Word]
    round: Round = 1
    turn: Text = "p1"
    actions: Actions = ACTIONS_PER_TURN
    offered: bool = False
    reshuffle: bool = True
    last_turns: Count | None = None
    players: list[ClimberModel] = Field(fail_fast=True)
    board: Cards = []
    prizes: Cards = []
    leavers: Cards = []
    deck: Cards = []
    discard: Cards = []
    traps: Cards = []
    trap_discard: Cards = []


class SetupModel(Model):
    mode: Annotated[Mode, Word]
    players: Annotated[int, Whole]
    reshuffle: bool = True
    difficulty: Annotated[Difficulty, Word] = "rulebook"


class PlayerModel(Model):
    name: Text = ""
    climber: Annotated[Climber | None, Word] = None
    bot: Annotated[Level | None, Word] = None
    wins: Count = 0
    head_start: Annotated[int, Field(ge=0, le=limits.ROUNDS), Whole] = 0
    if_attacked: Annotated[StandingChoice, Word] = "defends"
    character: Annotated[CharacterName | None, Word] = None
    saves_cards: bool = False


class _TableModel(Model):
    players: list[PlayerModel] = Field(default=[], fail_fast=True)
    games_played: Count = 0
    apart: bool = False


if TYPE_CHECKING:
    TableModel = _TableModel
else:
    _SWITCHES = dict.fromkeys((*TABLE_OPTIONS, *RETIRED_OPTIONS), (bool, False))
    TableModel = create_model("TableModel", __base__=_TableModel, **_SWITCHES)


class RecordModel(Model):
    format_version: Annotated[int, Field(ge=1, le=FORMAT_VERSION), Whole] = FORMAT_VERSION
    id: Annotated[str, Field(pattern="^[0-9A-Za-z]{0,32}$")] = ""
    daily: Annotated[str, Field(pattern="^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")] = ""
    climb: Annotated[str, Field(pattern="^[a-z-]{0,32}$")] = ""
    practice: bool = False
    to: Annotated[str, Field(pattern="^(p[1-4])?$"), Word] = ""
    setup: SetupModel | None = None
    position: PositionModel | None = None
    seed: Annotated[int, Whole] = 0
    moves: list[Phrase] = Field(default=[], max_length=limits.MOVES, fail_fast=True)
    table: TableModel | None = None
    deck: DeckModel | None = Field(default=None, description=f"Or a name: {', '.join(DECK_NAMES)}.")
    cliff: Annotated[CliffName | None, Word] = None
    name: Any = Field(default=None, exclude=True)
    expect: Any = Field(default=None, exclude=True)

    @model_validator(mode="after")
    def _has_one_start(self) -> Self:
        if (self.setup is None) == (self.position is None):
            raise BadFile(Problem.NO_START)
        return self


class BackupModel(Model):
    backup_version: Annotated[int, Field(ge=1, le=BACKUP_VERSION), Whole]
    checksum: Annotated[int, Whole]
    stored: dict[str, Any]  # Each entry is checked by itself, as it is restored.
