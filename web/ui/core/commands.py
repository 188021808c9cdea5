"""Whatever happens to the page, a tap, a key, a timer or a bot's answer, reaches a screen as a command.

A button names its own by `data-action`, which is the class's name in kebab case, and `data-value`.
"""

import re
from typing import ClassVar, Protocol, dataclass_transform

KINDS: dict[str, type["Command"]] = {}  # by action, every command whose module has been imported


@dataclass_transform(frozen_default=True)
class Command:
    """A value whose annotations are its fields. It is no dataclass, as the browser takes 4 ms to compile one."""

    action: ClassVar[str]
    field_types: ClassVar[dict[str, object]] = {}
    # These two are for `ui.core.stray_taps`.
    may_repeat: ClassVar[bool] = False  # Two quick taps are meant as two, as on a button that counts up.
    is_risky: ClassVar[bool] = False  # It makes a move, shows a hand, or begins, leaves or deletes something.

    def __init_subclass__(cls) -> None:
        cls.action = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()
        if KINDS.setdefault(cls.action, cls) is not cls:
            raise TypeError(f"there is a command called {cls.__name__} already")
        cls.field_types = cls.field_types | cls.__annotations__
        cls.__match_args__ = tuple(cls.field_types)  # type: ignore[attr-defined, misc]

    def __init__(self, *in_order: object, **by_name: object) -> None:
        kind, fields = type(self), list(self.field_types)
        if len(in_order) > len(fields):
            raise TypeError(f"{kind.__name__} has only the fields {fields}")
        if unknown := by_name.keys() - fields[len(in_order) :]:
            raise TypeError(f"{kind.__name__} cannot take {sorted(unknown)}: its fields are {fields}")
        given = dict(zip(fields, in_order, strict=False), **by_name)
        for name in fields:
            if name not in given and not hasattr(kind, name):
                raise TypeError(f"{kind.__name__} needs its field {name}")
            vars(self)[name] = given[name] if name in given else getattr(kind, name)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{name} cannot be set, as a command never changes")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.action, *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"

    @property
    def value(self) -> str:
        return " ".join(map(str, vars(self).values())).rstrip(" ")


class Route(Command):
    """A command that means the same on every screen. It goes to the feature that follows it."""


class Dispatch(Protocol):
    def __call__(self, *given: Command) -> None: ...


def read_command(action: str, value: str = "") -> Command:
    """The command that a button's attributes name. Its fields are numbers and words, and the last may have spaces."""
    kind = KINDS[action]
    wanted = kind.field_types.values()
    words = value.split(" ", len(wanted) - 1) if value else []
    return kind(*(int(word) if wanted_type is int else word for wanted_type, word in zip(wanted, words, strict=False)))
