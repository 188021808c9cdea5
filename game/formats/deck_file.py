"""A deck as a tidy TOML file, with a line for each card."""

import json
import re
from collections.abc import Mapping
from typing import Any

ORDER = [
    "kind",
    "count",
    "shape",
    "cost",
    "moves",
    "steps",
    "wrecks",
    "effect",
    "leg_up",
    "pulled_up",
    "trims",
    "from_behind",
    "late",
    "reach",
    "only",
    "trap",
    "picture",
    "name",
    "text",
]
WIDEST_ID = 20  # A longer id sticks out, and does not widen the column of ids.


def deck_toml(data: Mapping[str, Any]) -> str:
    lines = [f"{field} = {_value(value)}" for field, value in data.items() if field not in ("cards", "cliff")]
    if "cliff" in data:
        lines += ['cliff = """', *data["cliff"], '"""']
    cards = {_key(id): {field: card[field] for field in ORDER if field in card} for id, card in data["cards"].items()}
    width = min(max(map(len, cards), default=0), WIDEST_ID)
    lines += ["", "[cards]", *(f"{id:<{width}} = {_value(card)}" for id, card in cards.items())]
    return "\n".join(lines) + "\n"


def well_formed(text: str) -> str:
    """The text with each half of an emoji (a surrogate) turned into the replacement character.

    A browser's text field can hold such a half, which no file or link can.
    """
    return re.sub(r"[\ud800-\udfff]", "\ufffd", text)


def _key(name: str) -> str:
    return name if re.fullmatch("[A-Za-z0-9_-]+", name) else _value(name)


def _value(value: object) -> str:
    """Write a value as TOML. That is the same as JSON, except for tables and the DEL character."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{_key(field)} = {_value(inner)}" for field, inner in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
