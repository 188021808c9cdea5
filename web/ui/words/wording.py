"""What the players, cards, moves and cells of one game are called."""

import unicodedata
from collections.abc import Sequence
from copy import copy
from functools import cached_property, lru_cache

from game.formats.record import Player
from game.rules.cards import Card
from game.rules.cliff import named_piece
from game.rules.grid import NOWHERE, Cell, Cells, each_cell
from game.rules.moves import NOBODY, Move
from game.rules.prizes import prizes_on
from game.rules.state import Result
from game.rules.view import View
from ui.core.language import Language
from ui.core.letters import cut_to
from ui.words.cards import card_name
from ui.words.cliffs import terrain_kind
from ui.words.places import place_text

LONGEST_NAME = 22  # as `width_of` counts
_card_name = lru_cache(maxsize=256)(card_name)


def player_name(say: Language, player: Player) -> str:
    """The player's name, cut to fit in a sentence, and unable to turn the rest of that sentence right to left."""
    name = cut_to(" ".join(player.name.split()), LONGEST_NAME) or say(f"page.{player.character or player.climber}")
    turns_text = any(unicodedata.bidirectional(letter) in ("R", "AL", "RLO", "RLE", "RLI") for letter in name)
    return f"\u2068{name}\u2069" if turns_text else name


def players_text(say: Language, players: Sequence[Player]) -> str:
    return ", ".join(player_name(say, player) for player in players)


class Wording:
    def __init__(self, say: Language, players: tuple[Player, ...], view: View) -> None:
        self.say = say
        self.names = [player_name(say, player) for player in players]
        self.climbers: tuple[str, ...] = tuple([player.climber for player in players])
        self.grid = grid = view.cliff.grid
        self.is_team = view.ruleset.mode == "coop"
        self.names_cells = False
        self.bare_cells = {cell: grid.name(cell) for cell in each_cell(grid.board)}
        for cell in each_cell(grid.foot | grid.summit):
            self.bare_cells[cell] += f", {say('cell.summit' if grid.row(cell) else 'cell.foot')}"

    def card(self, card: Card) -> str:
        return _card_name(self.say, card)

    def result(self, result: Result) -> str:
        return result_text(self.say, self.names, result)

    @cached_property
    def exact(self) -> "Wording":
        """The same, but naming cells such as c8, for the log and for a screen reader."""
        twin = copy(self)
        twin.names_cells = True
        return twin

    def key(self, section: str, name: str) -> str:
        """The key of an entry, or of its twin that names no cell if cells are not to be named."""
        plain = f"plain_{section}.{name}"
        return plain if not self.names_cells and self.say.has(plain) else f"{section}.{name}"

    def move(self, move: Move, view: View) -> str:
        """A move as a button or a hint names it."""
        kind: str = move.verb
        if move.verb == "play":
            kind = "lay" if move.card.cells else move.card.effect
        elif move.verb == "grip" and move.direction != "up":
            kind = "grip_aside"
        cells = _cells_named(view, move)
        way: str | None = move.direction
        if (
            move.cell != NOWHERE
            and view.question != "start"
            and self.grid.steps_between(view.at[view.to_act], move.cell) == 1
        ):
            way = self.grid.heading(view.at[view.to_act], move.cell)
        return self.say(
            self.key("move", kind),
            card=self.card(move.card),
            target=self.card(move.target),
            cell=self.grid.name(move.cell) if move.cell != NOWHERE else "",
            place=place_text(self.say, self.names, view, cells) if cells else "",
            name=self.names[move.seat] if move.seat != NOBODY else "",
            way=self.say(f"way.{way}") if way else "",
        )

    def cells(self, view: View, threatened: set[Cell]) -> dict[Cell, str]:
        """For a screen reader: what is on each cell that is not bare."""
        say, found = self.say, dict[Cell, list[str]]()
        for seat, cell in enumerate(view.at):
            if not view.is_out(seat):
                found.setdefault(cell, []).append(self.names[seat])
        for piece in reversed(view.cliff.pieces):
            name: str = self.card(piece.card)
            if piece.owner != NOBODY:
                name = say("cell.marked", card=name, name=self.names[piece.owner])
            elif piece.card.kind == "hazard":
                name = say("cell.petrified", card=name)
            for offset in piece.card.offsets:
                found.setdefault(piece.corner + offset, []).append(name)
        for cell, mark in self.grid.marks.items():
            found.setdefault(cell, []).append(say(f"terrain.{terrain_kind(mark)}"))
        for cell, arrow in view.cliff.arrows.items():
            found[cell].append(say("cell.carries", way=say(f"way.{arrow}")))
        for cell, prize in prizes_on(view).items():
            found.setdefault(cell, []).append(say(f"prize.{prize}"))
        for cell in threatened:
            found.setdefault(cell, []).append(say("cell.threatened"))
        return {cell: ", ".join(words) for cell, words in found.items()}


def _cells_named(view: View, move: Move) -> Cells:
    """The cells of the card that the move lays or is used on. Either may have been cut to fit."""
    if move.cell == NOWHERE:
        return 0
    if move.target.cells:
        return named_piece(move, list(view.cliff.pieces)).cells
    return view.cliff.laid(move.card, move.cell).cells


def result_text(say: Language, names: Sequence[str], result: Result) -> str:
    if isinstance(result, int):
        return say("event.wins", name=names[result])
    return say("event.solo_won", name=names[0]) if (result, len(names)) == ("won", 1) else say(f"event.team_{result}")
