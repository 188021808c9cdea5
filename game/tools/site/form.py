"""The start screen's choices, from the Python that defines them."""

from collections.abc import Iterable
from typing import get_args

from game.decks import NAMED_DECKS
from game.formats.record import CLIMBERS, Level
from game.rules.cards import Mode
from game.rules.deck import MOST_PLAYERS, PLAYER_COUNTS, Difficulty
from game.session.table.seating import HEAD_STARTS, ON_AT_FIRST, SWITCHES, field_name
from game.session.table.session import AWAY

USUAL_PLAYERS = 2


def form_blanks() -> dict[str, str]:
    return {
        "player-counts": "".join(map(_player_count, range(1, MOST_PLAYERS + 1))),
        "difficulties": _options(get_args(Difficulty), selected="rulebook"),
        "decks": _options(NAMED_DECKS, text_prefix="deck_"),
        "levels": _options(sorted(get_args(Level), key=lambda level: level == "random")),
        "away": AWAY,
        "switches": "".join(_switch(switch, modes) for switch, modes in SWITCHES.items()),
        "head-starts": "".join(
            f'<option value="{turns}" data-text="{"turns" if turns else "no_head_start"}" data-count="{turns}">'
            "</option>"
            for turns in HEAD_STARTS
        ),
        "climbers": "".join(
            f'<label><input type="radio" name="climber" value="{climber}" data-label="{climber}">'
            f'<svg class="picture" aria-hidden="true"><use href="#climber-{climber}"/></svg></label>'
            for climber in CLIMBERS
        ),
    }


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


def _options(values: Iterable[str], selected: str = "", text_prefix: str = "") -> str:
    return "".join(
        f'<option value="{value}" data-text="{text_prefix}{value}"{" selected" if value == selected else ""}></option>'
        for value in values
    )
