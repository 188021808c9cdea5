"""Moves, cells, seats and cards as text. Reading forgives capitals and stray spaces."""

from enum import Enum
from typing import get_args

from game.errors import UnreadableMove, excerpt
from game.rules.cards import NO_CARD, Card
from game.rules.deck import Deck
from game.rules.effects import TRICKS
from game.rules.grid import COLUMN_NAMES, DIRECTIONS, NOWHERE, Cell, Direction, Grid
from game.rules.moves import NOBODY, Move, Seat, Seating, Verb
from game.rules.state import State

# The words that follow each verb. Those after `play CARD` are a cell, or what the card's effect says.
VERB_WORDS: dict[Verb, str] = {
    "start": "cell", "step": "cell", "stop": "cell", "trap": "cell", "draw": "", "end": "", "pass": "",
    "play": "card", "grip": "card direction", "offer": "card", "discard": "card", "steer": "direction",
    "retire": "target cell", "resign": "seat", "leave": "seat", "seat": "seat seating",
}  # fmt: skip
EXAMPLE_WORDS = {"cell": "c4", "card": "CARD", "target": "CARD", "seat": "p2", "direction": "left", "seating": "easy"}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
# Russian letters that look like Latin ones, in capitals or in small print.
_LOOK_ALIKES = str.maketrans("\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445", "abekmhopctyx")


class Misreading(Enum):
    EMPTY_MOVE = "the move is empty"
    UNKNOWN_VERB = 'no move begins with "{word}"'
    WRONG_FORM = 'this move is written like "{example}"'
    UNKNOWN_CARD = 'the deck has no card "{word}"'
    UNKNOWN_CELL = '"{word}" is not a cell of the board, which runs from a1 to {last}'
    NOT_LATIN = 'in "{word}", "{letter}" is not a Latin letter, as those of the columns are'
    UNKNOWN_SEAT = '"{word}" is not a seat of this game, which has p1 to {last}'
    UNKNOWN_DIRECTION = '"{word}" is not up, down, left or right'
    UNKNOWN_SEATING = '"{word}" is not one of: {choices}'


def words_of(text: str) -> list[str]:
    return text.translate(_INVISIBLE).casefold().split()


def seat_name(seat: Seat) -> str:
    return f"p{seat + 1}"


def write_move(move: Move, grid: Grid) -> str:
    cell = grid.name(move.cell) if move.cell != NOWHERE else ""
    seat = seat_name(move.seat) if move.seat != NOBODY else ""
    return " ".join(filter(None, [move.verb, move.card.id, move.target.id, cell, seat, move.direction, move.seating]))


def read_move(text: str, state: State) -> Move:
    """The move that the text names, legal or not."""
    words = words_of(text)
    if not words:
        raise UnreadableMove(Misreading.EMPTY_MOVE)
    verb = next((verb for verb in VERB_WORDS if verb == _latin(words[0])), None)
    if verb is None:
        raise UnreadableMove(Misreading.UNKNOWN_VERB, word=excerpt(words[0])).suggest(words[0], VERB_WORDS)
    deck = state.ruleset.deck
    form = VERB_WORDS[verb].split()
    card = read_card(words[1], deck) if form[:1] == ["card"] and len(words) > 1 else NO_CARD
    if verb == "play" and card is not NO_CARD:
        form += ["cell"] if card.cells else TRICKS[card.effect].words.split()
    if len(words) != 1 + len(form):
        example = [card.id if part == "card" and card.id else EXAMPLE_WORDS[part] for part in form]
        raise UnreadableMove(Misreading.WRONG_FORM, example=" ".join([verb, *example]))
    given = dict(zip(form, words[1:], strict=True))
    return Move(
        verb,
        card,
        read_cell(given["cell"], state.cliff.grid) if "cell" in given else NOWHERE,
        read_card(given["target"], deck) if "target" in given else NO_CARD,
        read_seat(given["seat"], state.ruleset.players) if "seat" in given else NOBODY,
        _read_direction(given["direction"]) if "direction" in given else None,
        _read_seating(given["seating"]) if "seating" in given else None,
    )


def read_card(text: str, deck: Deck) -> Card:
    word = " ".join(words_of(text))
    if not (card := deck.by_typed_id.get(word) or deck.by_typed_id.get(_latin(word))):
        raise UnreadableMove(Misreading.UNKNOWN_CARD, word=excerpt(word)).suggest(word, deck.cards)
    return card


def read_cell(text: str, grid: Grid) -> Cell:
    word = " ".join(words_of(text))
    column, row = COLUMN_NAMES.find(_latin(word[:1])), word[1:]
    if 0 <= column < grid.columns and row.isdecimal() and len(row) < 4 and 1 <= int(row) <= grid.rows:
        return grid.cell(column, int(row) - 1)
    last = grid.name(grid.cell(grid.columns - 1, grid.rows - 1))
    if column < 0 and word[:1].isalpha():
        raise UnreadableMove(Misreading.NOT_LATIN, word=excerpt(word), letter=word[0])
    raise UnreadableMove(Misreading.UNKNOWN_CELL, word=excerpt(word), last=last)


def read_seat(text: str, players: int) -> Seat:
    word = _latin(" ".join(words_of(text)))
    names = [seat_name(seat) for seat in range(players)]
    if word not in names:
        raise UnreadableMove(Misreading.UNKNOWN_SEAT, word=excerpt(word), last=names[-1])
    return names.index(word)


def _read_direction(word: str) -> Direction:
    for direction in DIRECTIONS:
        if direction == _latin(word):
            return direction
    raise UnreadableMove(Misreading.UNKNOWN_DIRECTION, word=excerpt(word)).suggest(word, DIRECTIONS)


def _read_seating(word: str) -> Seating:
    seatings: tuple[Seating, ...] = get_args(Seating)
    for seating in seatings:
        if seating == _latin(word):
            return seating
    error = UnreadableMove(Misreading.UNKNOWN_SEATING, word=excerpt(word), choices=", ".join(seatings))
    raise error.suggest(word, seatings)


def _latin(word: str) -> str:
    return word if word.isascii() else word.translate(_LOOK_ALIKES)
