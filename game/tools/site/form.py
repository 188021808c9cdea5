"""The start screen's choices, from the Python that defines them."""

import sys
from collections.abc import Iterable
from importlib import import_module
from types import ModuleType
from typing import get_args

from game.decks.cliffs import NEW_GAME_CLIFF, OFFERED_CLIFFS, lines_on_offer
from game.formats.record import CLIMBERS
from game.rules.cards import Mode
from game.rules.deck import MOST_PLAYERS, PLAYER_COUNTS, Difficulty
from game.rules.moves import StandingChoice
from game.session.table.characters import CHARACTERS, character_with_face
from game.session.table.seating import HEAD_STARTS, ON_AT_FIRST, ROBOT, SWITCHES, field_name
from game.session.table.seats import AWAY
from game.tools.site.archives import WEB

USUAL_PLAYERS = 2
LEVELS = ("easy", "normal", "expert")


def form_blanks() -> dict[str, str]:
    return {
        "player-counts": "".join(map(_player_count, range(1, MOST_PLAYERS + 1))),
        "difficulties": _options(get_args(Difficulty), selected="rulebook"),
        "standing-choices": _options(get_args(StandingChoice)),
        "cliffs": _cliffs(),
        "title-scene": str(_of_the_page("title").title_scene()),
        "standing-climbers": str(_of_the_page("title").standing_climbers()),
        "robot": ROBOT,
        "away": AWAY,
        "switches": "".join(_switch(switch, modes) for switch, modes in SWITCHES.items()),
        "head-starts": "".join(
            f'<option value="{turns}" data-text="{"turns" if turns else "no_head_start"}" data-count="{turns}">'
            "</option>"
            for turns in HEAD_STARTS
        ),
        "climbers": "".join(map(_climber, CLIMBERS)),
    }


def _climber(climber: str) -> str:
    """A face to choose. In a robot's seat it is that of a character, and shows how strong they are."""
    name = character_with_face(climber)
    stars = "★" * (LEVELS.index(CHARACTERS[name].level) + 1)
    return (
        f'<label><input type="radio" name="climber" value="{climber}" data-label="{climber}" data-character="{name}">'
        f'<svg class="picture" aria-hidden="true"><use href="#climber-{climber}"/></svg><i>{stars}</i></label>'
    )


def _cliffs() -> str:
    cliff_option = _of_the_page("cliff_picker").cliff_option
    return "".join(cliff_option("cliff", name, lines_on_offer(name), name == NEW_GAME_CLIFF) for name in OFFERED_CLIFFS)


def _of_the_page(name: str) -> ModuleType:
    """A module of the start screen. Its pictures are drawn by the page's own code, to look the same without Python."""
    if str(WEB) not in sys.path:
        sys.path.append(str(WEB))
    return import_module(f"ui.features.start.{name}")


def _switch(switch: str, modes: Iterable[Mode]) -> str:
    checked = " checked" if switch in ON_AT_FIRST else ""
    return (
        f'<label class="check {_only_in(modes)}"><input type="checkbox" name="{field_name(switch)}"{checked}><span>'
        f'<b data-text="{switch}"></b> <small data-text="{switch}_note"></small></span></label>'
    )


def _player_count(count: int) -> str:
    only = _only_in([mode for mode, counts in PLAYER_COUNTS.items() if count in counts])
    checked = " checked" if count == USUAL_PLAYERS else ""
    return f'<label class="{only}"><input type="radio" name="players" value="{count}"{checked}>{count}</label>'


def _only_in(modes: Iterable[Mode]) -> str:
    first, *others = modes
    return "" if others else f"{first}-only"


def _options(values: Iterable[str], selected: str = "") -> str:
    return "".join(
        f'<option value="{value}" data-text="{value}"{" selected" if value == selected else ""}></option>'
        for value in values
    )
