"""The words for cliffs, their terrain and their prizes."""

from game.rules.events import Prize
from game.rules.terrain import LEDGE, ROCK
from ui.core.language import Language

_KINDS = {LEDGE: "ledge", ROCK: "rock", "v": "waterfall", "^": "updraught", "<": "wind", ">": "wind"}


def terrain_kind(mark: str) -> str:
    return _KINDS[mark]


def about_terrain(say: Language, mark: str) -> str:
    kind = terrain_kind(mark)
    return f"{say(f'terrain.{kind}')}: {say(f'terrain.{kind}_note')}"


def about_prize(say: Language, prize: Prize) -> str:
    return f"{say(f'prize.{prize}')}: {say(f'prize.{prize}_note')}"
