"""Whatever happens to the page, a tap, a key, a timer or a bot's answer, reaches a screen as a command.

A button names its command by `data-action`, which is the class's name in kebab case, and `data-value`.
"""

import re
from typing import ClassVar, Protocol, dataclass_transform

_BY_ACTION: dict[str, type["Command"]] = {}


@dataclass_transform(frozen_default=True)
class Command:
    """Its annotations are its fields. It is no dataclass, as the browser takes 4 ms to compile each of those."""

    action: ClassVar[str]
    may_repeat: ClassVar[bool] = False  # whether two quick taps are meant as two
    field_types: ClassVar[dict[str, object]] = {}

    def __init_subclass__(cls) -> None:
        cls.action = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()
        cls.field_types = cls.field_types | cls.__annotations__
        cls.__match_args__ = tuple(cls.field_types)  # type: ignore[attr-defined, misc]
        assert cls.action not in _BY_ACTION
        _BY_ACTION[cls.action] = cls

    def __init__(self, *in_order: object, **by_name: object) -> None:
        given = dict(zip(self.field_types, in_order, strict=False), **by_name)
        for name in self.field_types:
            setattr(self, name, given[name] if name in given else getattr(self, name))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.action, *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"

    @property
    def value(self) -> str:
        return " ".join(map(str, vars(self).values())).rstrip(" ")


class Dispatch(Protocol):
    def __call__(self, *given: Command) -> None: ...


def read_command(action: str, value: str = "") -> Command | None:
    """Its fields are numbers and words, and the last may have spaces. None if its screen has never been loaded."""
    if not (kind := _BY_ACTION.get(action)):
        return None
    wanted = kind.field_types.values()
    words = value.split(" ", len(wanted) - 1) if value else []
    return kind(*(int(word) if wanted_type is int else word for wanted_type, word in zip(wanted, words, strict=False)))
