"""Named tuples that stand for the cases of one union, such as the events."""

from typing import TypeVar

T = TypeVar("T", bound=type)


def variant(kind: T) -> T:
    """Make a named tuple equal only its own kind, and be true even if it has no fields.

    A frozen dataclass would do the same, but is slower to make, both as a class and as a value.
    """

    def equals(self: tuple[object, ...], other: object) -> bool:
        return type(other) is kind and tuple.__eq__(self, other)

    methods = {"__eq__": equals, "__ne__": lambda self, other: not equals(self, other), "__bool__": lambda self: True}
    for name, method in methods.items():
        setattr(kind, name, method)
    return kind
