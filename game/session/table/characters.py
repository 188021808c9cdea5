"""The robots that have a name: the rivals of ordinary games, and the rivals and friends of the expedition."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formats.record import CharacterName, Climber, Player
from game.rules.moves import Level, Style


class Character(NamedTuple):
    climber: Climber
    level: Level
    style: Style


# The weakest first. There is one for each climber.
CHARACTERS: dict[CharacterName, Character] = {
    "lulu": Character("frog", "easy", "peaceful"),
    "gus": Character("goat", "easy", "walls"),
    "zip": Character("gecko", "normal", "peaceful"),
    "momo": Character("monkey", "normal", "tricks"),
    "pip": Character("parrot", "expert", "prizes"),
    "rex": Character("jaguar", "expert", "hazards"),
}


def strength(name: str) -> int:
    """From 1 for the weakest character. It is 0 for anybody else."""
    return next((place for place, known in enumerate(CHARACTERS, 1) if known == name), 0)


def character_with_face(climber: str) -> CharacterName:
    return next(name for name, character in CHARACTERS.items() if character.climber == climber)


def robot(name: CharacterName) -> Player:
    return Player(CHARACTERS[name].climber, bot=CHARACTERS[name].level, character=name)


def style_of(player: Player) -> Style | None:
    return CHARACTERS[player.character].style if player.character else None


def strongest(players: Iterable[Player]) -> CharacterName | None:
    """The strongest character who still plays as that character does."""
    names = [it.character for it in players if it.character and it.bot == CHARACTERS[it.character].level]
    return max(names, key=strength, default=None)


def next_rival(beaten: int, own_climber: str) -> CharacterName:
    """The weakest character who is stronger than any that was beaten. Nobody races their own face."""
    others = [name for name, character in CHARACTERS.items() if character.climber != own_climber]
    return next((name for name in others if strength(name) > beaten), others[-1])
