"""Whatever happens to the page, a tap, a key, a timer or a bot's answer, reaches a screen as a command.

Every command is in this folder. A button names its own by `data-action`, which is the class's name in kebab case, and
`data-value`.
"""

import re
from typing import ClassVar, Protocol, dataclass_transform


@dataclass_transform(frozen_default=True)
class Command:
    """Its annotations are its fields. It is no dataclass, as the browser takes 4 ms to compile each of those."""

    action: ClassVar[str]
    field_types: ClassVar[dict[str, object]] = {}
    # These two are for `ui.stray_taps`.
    may_repeat: ClassVar[bool] = False  # Two quick taps are meant as two, as on a button that counts up.
    is_weighty: ClassVar[bool] = False  # It makes a move, shows a hand, or begins, leaves or deletes something.

    def __init_subclass__(cls) -> None:
        cls.action = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()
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


class Dispatch(Protocol):
    def __call__(self, *given: Command) -> None: ...
