"""The errors that bad input raises. Each keeps its cause apart from its wording, so that the page can translate it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum


class GameError(ValueError):
    """Bad input. The value of `cause` is an English sentence with a blank for each of the `details`."""

    def __init__(self, cause: Enum, **details: object) -> None:
        super().__init__()
        self.cause = cause
        self.details = details
        self.file: str | None = None
        self.place: str | None = None
        self.line: tuple[int, str] | None = None  # the line's number and its text
        self.move_number: int | None = None
        self.suggestion: str | None = None

    def suggest(self, mistyped: str, known: Iterable[str]) -> "GameError":
        from difflib import get_close_matches  # Slow to import in the browser, and seldom needed.

        self.suggestion = next(iter(get_close_matches(mistyped[:100].casefold(), sorted(known), n=1)), None)
        return self

    def at(self, place: str) -> "GameError":
        self.place = f"{place}.{self.place}" if self.place else place
        return self

    def __str__(self) -> str:
        move = f"move {self.move_number}" if self.move_number else None
        line = "line {}, `{}`".format(*self.line) if self.line else None
        text = ": ".join(filter(None, [self.file, line, move, self.place, self.cause.value.format(**self.details)]))
        return f'{text} (did you mean "{self.suggestion}"?)' if self.suggestion else text

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.cause,), self.__dict__


class UnreadableMove(GameError):
    """The text is not a move in the notation."""


class IllegalMove(GameError):
    """The rules do not allow the move now."""


class BadFile(GameError):
    """A deck file, record or link cannot be used."""


class BadArgument(GameError, TypeError):
    """A function was given something of the wrong type, or a name that it does not know."""


@contextmanager
def naming(file: str | None) -> Iterator[None]:
    """Put the file's name on any error raised within."""
    try:
        yield
    except GameError as error:
        if file and not error.file:
            error.file = excerpt(file, 200)
        raise


def excerpt(text: object, length: int = 60) -> str:
    """Make input fit to quote in an error: short, on one line, and safe to print."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() or _is_joining(letter) else " " for letter in whole[:length])
    return f"{shown}…" if len(whole) > length else shown


def _is_joining(letter: str) -> bool:
    """Whether it is a joiner, a non-joiner or a flag's tag: invisible, but part of Persian words and emoji."""
    return letter in "\u200c\u200d" or "\U000e0020" <= letter <= "\U000e007f"
