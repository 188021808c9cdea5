"""Running a pydantic model, and turning its first complaint into an error that a player can act on."""

import json
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.errors import BadFile, GameError, excerpt
from game.formats.problems import Problem

LineFinder = Callable[[Sequence[str | int]], tuple[int, str] | None]

_PROBLEMS = {
    "int_type": Problem.NOT_A_NUMBER,
    "int_parsing": Problem.NOT_A_NUMBER,
    "int_from_float": Problem.NOT_A_NUMBER,
    "finite_number": Problem.NOT_A_NUMBER,
    "bool_type": Problem.NOT_A_FLAG,
    "bool_parsing": Problem.NOT_A_FLAG,
    "string_type": Problem.NOT_A_STRING,
    "list_type": Problem.NOT_A_LIST,
    "dict_type": Problem.NOT_A_TABLE,
    "model_type": Problem.NOT_A_TABLE,
    "greater_than_equal": Problem.TOO_SMALL,
    "less_than_equal": Problem.TOO_BIG,
    "too_short": Problem.TOO_SHORT,
    "too_long": Problem.TOO_LONG,
    "string_too_long": Problem.TOO_LONG,
}


class BadPart(ValueError):
    """An error that a validator raises to blame one part of its value, such as a line of a cliff.

    `path` leads to that part.
    """

    def __init__(self, path: Sequence[str | int], cause: Enum, **details: object) -> None:
        super().__init__()
        self.path = path
        self.error = BadFile(cause, **details)


def validated(model: type[BaseModel], data: Any, line_of: LineFinder | None = None) -> dict[str, Any]:
    """Validate the data, and return it cleaned up, with only the fields that it gave."""
    try:
        return model.model_validate(data).model_dump(exclude_unset=True, exclude_none=True)
    except ValidationError as error:
        # A mistyped field is also reported as a missing one; the mistyping is the cause.
        first = min(error.errors(include_url=False), key=lambda complaint: complaint["type"] != "extra_forbidden")
        if isinstance(part := first.get("ctx", {}).get("error"), BadPart):
            first["loc"], first["ctx"] = (*first["loc"], *part.path), {"error": part.error}
        explained = _explained(model, first)
        if line_of:
            explained.line = line_of(first["loc"][:-1] if first["type"] == "missing" else first["loc"])
        raise explained from None


def _explained(model: type[BaseModel], complaint: ErrorDetails) -> GameError:
    kind, path, context = complaint["type"], complaint["loc"], complaint.get("ctx", {})
    value = excerpt(json.dumps(complaint["input"], ensure_ascii=False, default=str))
    error: GameError
    if kind == "extra_forbidden" and len(path) == 1 and "cards" in model.model_fields and _is_card(complaint["input"]):
        error = BadFile(Problem.CARD_ASTRAY, word=excerpt(path[0]))
        path = ()
    elif kind == "extra_forbidden":
        path, field = path[:-1], str(path[-1])
        error = BadFile(Problem.UNKNOWN_FIELD, word=excerpt(field)).suggest(field, _fields_at(model, path))
    elif kind == "missing":
        path, field = path[:-1], str(path[-1])
        error = BadFile(Problem.MISSING_FIELD, word=field)
    elif kind == "literal_error":
        choices = context["expected"].split("'")[1::2]
        error = BadFile(Problem.NOT_A_CHOICE, value=value, choices=", ".join(choices)).suggest(value, choices)
    elif kind in _PROBLEMS:
        limit = next((context[key] for key in ("ge", "le", "min_length", "max_length") if key in context), None)
        error = BadFile(_PROBLEMS[kind], value=value, limit=limit)
    elif isinstance(context.get("error"), GameError):
        error = context["error"]
    else:
        error = BadFile(Problem.INVALID, reason=complaint["msg"])
    match path:
        case ("moves", int(index)):
            error.move_number = index + 1
        case [_, *_]:
            error.at("".join(f"[{part}]" if isinstance(part, int) else f".{excerpt(part)}" for part in path)[1:])
    return error


def _is_card(value: object) -> bool:
    return isinstance(value, dict) and "kind" in value


def _fields_at(model: type[BaseModel], path: tuple[int | str, ...]) -> list[str]:
    parts = iter(path)
    for part in parts:
        annotation = model.model_fields[str(part)].annotation
        if getattr(annotation, "__origin__", None) in (list, dict):
            next(parts)
        model = next(inner for inner in (annotation, *get_args(annotation)) if hasattr(inner, "model_fields"))  # type: ignore[assignment]
    return list(model.model_fields)
