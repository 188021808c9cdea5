"""One language's catalogue, from `texts/`."""

import json
from collections.abc import Callable
from enum import Enum
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import cast


class Language:
    def __init__(self, code: str, plural_form: Callable[[str, int], str]) -> None:
        self.code = code
        self._plural_form = cache(plural_form)
        path = Path(__file__).parents[2] / "texts" / f"{code}.json"
        # In the browser, the loader reads from this module's bundle.
        loader = cast(SourceFileLoader, __spec__.loader)
        catalogue = json.loads(loader.get_data(str(path)))
        self._sections: dict[str, dict[str, str | dict[str, str]]] = catalogue
        self.rules: dict[str, list[str]] = catalogue["rules"]  # a heading, and then paragraphs

    def __call__(self, key: str, **blanks: object) -> str:
        """The entry `section.name` with its blanks filled. One with plural forms is chosen by `count`."""
        section, _, name = key.partition(".")
        entry = self._sections.get(section, {}).get(name)
        if entry is None:
            raise KeyError(f'texts/{self.code}.json has no "{name}" under "{section}"')
        if isinstance(entry, dict):
            entry = entry.get(self._plural_form(self.code, blanks["count"])) or entry["other"]
        return entry.format(**blanks)

    def has(self, key: str) -> bool:
        section, _, name = key.partition(".")
        return name in self._sections.get(section, ())

    def of(self, cause: Enum, **blanks: object) -> str:
        """The words for one of the engine's causes. Its English is its value, and is in no catalogue."""
        key = f"{type(cause).__name__}.{cause.name}"
        return self(key, **blanks) if self.has(key) else str(cause.value).format(**blanks)


def sentence(clause: str) -> str:
    full_stop = "" if clause[-1:] in ".?!" else "."
    return f"{clause[:1].upper()}{clause[1:]}{full_stop}"
