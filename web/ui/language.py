"""One language's catalogue, from `texts/`."""

import json
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import Any


class Language:
    def __init__(self, code: str, plural_form: Callable[[int], str]) -> None:
        self.code = code
        self._plural_form = plural_form
        path = Path(__file__).parent.parent / "texts" / f"{code}.json"
        loader: Any = __spec__.loader  # It can read from the zip that this module is in.
        self.catalogue: dict[str, dict[str, Any]] = json.loads(loader.get_data(str(path)))

    def __call__(self, key: str, **blanks: object) -> str:
        """`key` is `section.entry`. An entry with plural forms is chosen by `count`."""
        section, _, name = key.partition(".")
        entry = self.catalogue[section][name]
        if isinstance(entry, dict):
            assert isinstance(blanks["count"], int)
            entry = entry.get(self._plural_form(blanks["count"])) or entry["other"]
        text: str = entry.format(**blanks)
        return text

    def has(self, key: str) -> bool:
        section, _, name = key.partition(".")
        return name in self.catalogue.get(section, ())

    def of(self, cause: Enum, **blanks: object) -> str:
        """The engine's causes carry their own English, which the command line prints too."""
        key = f"{type(cause).__name__}.{cause.name}"
        return self(key, **blanks) if self.has(key) else str(cause.value).format(**blanks)


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}" + "." * (clause[-1:] not in ".?!")
