"""How wide a text is, and where it may be cut. One symbol may be many characters, as a flag or a family is."""

import unicodedata

JOINER = "\u200d"
WIDE = 2.5  # an emoji or a Chinese character, in Latin letters
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_SKIN_TONES = range(0x1F3FB, 0x1F400)


def cut_to(text: str, most: float) -> str:
    """The text, or as much of it as has room before an ellipsis."""
    if width_of(text) <= most:
        return text
    kept = ""
    for symbol in symbols(text):
        if width_of(kept + symbol) > most - 1:
            break
        kept += symbol
    return f"{kept}…"


def width_of(text: str) -> float:
    """About how many Latin letters would fill the same room."""
    return sum([WIDE if _is_wide(symbol) else 1 for symbol in symbols(text)])


def symbols(text: str) -> list[str]:
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _continues(symbol: str, character: str) -> bool:
    if ord(character) in _FLAG_LETTERS:
        return len(symbol) == 1 and ord(symbol) in _FLAG_LETTERS
    is_attached = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf") or ord(character) in _SKIN_TONES
    return is_attached or symbol.endswith(JOINER)


def _is_wide(symbol: str) -> bool:
    return unicodedata.east_asian_width(symbol[0]) in "WF" or unicodedata.category(symbol[0]) == "So"
