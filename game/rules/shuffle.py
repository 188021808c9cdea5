"""Random numbers. Python's `random` may shuffle differently in another version, and a record must replay for ever."""

import os
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")
_64_BITS = (1 << 64) - 1


def fresh_seed() -> int:
    """A random seed, small enough to survive a JSON tool that keeps numbers as floats."""
    return int.from_bytes(os.urandom(6))


def roll(rng: int, sides: int) -> tuple[int, int]:
    """A number below `sides`, and the generator's next state. This is SplitMix64, and any integer seeds it."""
    rng = (rng + 0x9E3779B97F4A7C15) & _64_BITS
    mixed = (rng ^ rng >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _64_BITS
    return (mixed ^ mixed >> 31) % sides, rng


def shuffled(rng: int, items: Iterable[T]) -> tuple[tuple[T, ...], int]:
    """The items in a fair random order, and the generator's next state."""
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        chosen, rng = roll(rng, last + 1)
        order[last], order[chosen] = order[chosen], order[last]
    return tuple(order), rng
