"""A network with one hidden layer, in whole numbers, so that every Python gives the same score.

The hidden units lie side by side in one long integer, so adding a feature to all of them is one multiplication.
The first half count for the score, and the second half against it.
"""

from collections.abc import Mapping, Sequence

SCALE = 1 << 10  # the whole number that stands for a weight of 1
LANE = 32  # bits for each unit


class Network:
    def __init__(self, weights: Mapping[str, Sequence[int]], features: Sequence[str]) -> None:
        """Pack the weights into long integers. `weights` has a row of units for "bias" and for each of the features."""
        units = len(weights["bias"])
        self._rows = [_packed(weights[name]) for name in features]
        self._signs = _packed([1 << LANE - 1] * units)
        self._bias = _packed(weights["bias"]) + self._signs  # A unit's top bit stays set unless it is negative.
        self._half = LANE * units // 2
        self._first_half = (1 << self._half) - 1

    def weighed(self, values: list[int], first: int) -> int:
        """What the values add to the hidden units. They are those of consecutive features, from index `first` on."""
        total, rows = 0, self._rows
        for index, value in enumerate(values):
            if value:
                total += rows[first + index] * value
        return total

    def score(self, weighed: int) -> float:
        units = weighed + self._bias
        positive = units & self._signs
        units &= positive - (positive >> LANE - 1)
        # Dividing by this leaves the sum of the lanes, just as dividing by 9 leaves the sum of a number's digits.
        lane = (1 << LANE) - 1
        return ((units & self._first_half) % lane - (units >> self._half) % lane) / SCALE


def _packed(units: Sequence[int]) -> int:
    return sum([weight << LANE * index for index, weight in enumerate(units)])
