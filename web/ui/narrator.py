"""The game in words, by the players' names: events, moves, and what is on a cell."""

import unicodedata

from game.formats.record import Player
from game.rules import events
from game.rules.cards import NO_CARD, UNKNOWN, Card
from game.rules.cliff import Piece
from game.rules.grid import NOWHERE, Cell, Grid, each_cell
from game.rules.moves import NOBODY, Move
from game.rules.state import Result
from game.rules.view import View
from ui.card_words import card_name
from ui.language import Language

LONGEST_NAME = 24


def player_name(say: Language, player: Player) -> str:
    """Short enough for a sentence, and unable to turn the rest of it right to left."""
    name = " ".join(player.name.split()) or say(f"page.{player.climber}")
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME - 1] + "…"
    turns_text = any(unicodedata.bidirectional(letter) in ("R", "AL", "RLO", "RLE", "RLI") for letter in name)
    return f"\u2068{name}\u2069" if turns_text else name


class Narrator:
    def __init__(self, say: Language, players: tuple[Player, ...], grid: Grid) -> None:
        self.say = say
        self.names = [player_name(say, player) for player in players]
        self.climbers: list[str] = [player.climber for player in players]
        self._grid = grid
        self.bare_cells = {cell: grid.name(cell) for cell in each_cell(grid.board)}
        for cell in each_cell(grid.foot | grid.summit):
            self.bare_cells[cell] += f", {say('cell.summit' if grid.row(cell) else 'cell.foot')}"

    def card(self, card: Card) -> str:
        return card_name(self.say, card)

    def event(self, event: events.Event) -> str:
        key, blanks = self._story(event)
        if (seat := getattr(event, "seat", NOBODY)) != NOBODY:
            blanks["name"] = self.names[seat]
        if piece := getattr(event, "piece", None):
            blanks |= {"card": self.card(piece.card), "cell": self._place(piece)}
        elif card := getattr(event, "card", None):
            blanks["card"] = self.card(card)
        return self.say(f"event.{key}", **blanks)

    def result(self, result: Result) -> str:
        if isinstance(result, int):
            return self.say("event.wins", name=self.names[result])
        return self.say(f"event.team_{result}")

    def move(self, move: Move) -> str:
        """A move as a button or a hint names it."""
        kind = (move.card.effect if not move.card.cells else "lay") if move.verb == "play" else move.verb
        return self.say(
            f"move.{kind}",
            card=self.card(move.card) if move.card is not NO_CARD else "",
            target=self.card(move.target) if move.target is not NO_CARD else "",
            cell=self._grid.name(move.cell) if move.cell != NOWHERE else "",
            name=self.names[move.seat] if move.seat != NOBODY else "",
            way=self.say(f"way.{move.direction}") if move.direction else "",
        )

    def cells(self, view: View, threatened: set[Cell]) -> dict[Cell, str]:
        """For a screen reader: what is on each cell that is not bare."""
        say, found = self.say, dict[Cell, list[str]]()
        for seat, cell in enumerate(view.at):
            found.setdefault(cell, []).append(self.names[seat])
        for piece in reversed(view.cliff.pieces):
            name = self.card(piece.card)
            if piece.owner != NOBODY:
                name = say("cell.marked", card=name, name=self.names[piece.owner])
            elif piece.card.kind == "hazard":
                name = say("cell.petrified", card=name)
            for offset in piece.card.offsets:
                found.setdefault(piece.corner + offset, []).append(name)
        for cell, arrow in view.cliff.arrows.items():
            found[cell].append(say("cell.carries", way=say(f"way.{arrow}")))
        for cell in threatened:
            found.setdefault(cell, []).append(say("cell.threatened"))
        return {cell: ", ".join(words) for cell, words in found.items()}

    def _place(self, piece: Piece) -> str:
        return self._grid.name(piece.corner) if self._grid.holds(piece.corner) else ""

    def _story(self, event: events.Event) -> tuple[str, dict[str, object]]:
        name_of = self._grid.name
        match event:
            case events.TurnBegan(_, round, _):
                return "turn", {"round": round}
            case events.Went(_, how, route):
                return how, {"cell": name_of(route[-1])}
            case events.Fell(_, _, landing, cause, by):
                blanks: dict[str, object] = {"cell": name_of(landing), "card": self.card(cause)}
                return ("fell", blanks) if by == NOBODY else ("knocked", blanks | {"by": self.names[by]})
            case events.HazardMoved(before, after):
                way = next(way for way, offset in self._grid.offsets.items() if before.corner + offset == after.corner)
                return "hazard", {
                    "by": self.names[after.owner],
                    "card": self.card(after.card),
                    "way": self.say(f"way.{way}"),
                }
            case events.Removed(_, why) | events.Handled(_, why, _):
                return why, {}
            case events.Played(_, _, victim):
                return ("played", {}) if victim == NOBODY else ("aimed", {"victim": self.names[victim]})
            case events.Drew(_, cards):
                if UNKNOWN in cards:
                    return "drew", {"count": len(cards)}
                return "drew_seen", {"cards": ", ".join(map(self.card, cards))}
            case events.Stole(_, victim, card):
                return "stole" if card is UNKNOWN else "stole_seen", {"victim": self.names[victim]}
            case events.Reshuffled(pile):
                return f"reshuffled_{pile}", {}
            case events.Ended(result, by_nightfall):
                return "nightfall" if by_nightfall else "ended", {"result": self.result(result)}
        return type(event).__name__, {}
