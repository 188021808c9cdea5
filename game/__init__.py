"""Jungle Ascent. The names here are the public API (docs/api.md); every submodule is internal."""

from game.api import Game, load_deck
from game.decks.cliffs import CLIFFS
from game.errors import BadArgument, BadFile, GameError, IllegalMove, UnreadableMove

__all__ = ["CLIFFS", "BadArgument", "BadFile", "Game", "GameError", "IllegalMove", "UnreadableMove", "load_deck"]
