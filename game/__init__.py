"""Jungle Ascent. The names here are the public API (docs/api.md); every submodule is internal."""

from game.api import Game, load_deck
from game.errors import BadFile, GameError, IllegalMove, UnreadableMove

__all__ = ["BadFile", "Game", "GameError", "IllegalMove", "UnreadableMove", "load_deck"]
