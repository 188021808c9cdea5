"""Temporal-difference learning: each moment's chance is drawn towards that of the moments after it, and the result."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.bots.evaluation.network import SCALE
from game.tools.fitting.selfplay import Story, Weights

Floats = NDArray[np.float32]

UNITS = 64
SIGNS = np.repeat([1, -1], UNITS // 2).astype(np.float32)
TRACE = 0.6  # TD's lambda: how much of a target comes from further on than the next moment
DECAY = 2e-3  # the pull of the weights towards nought, which leaves the rules of thumb
BATCH = 512
RATE = 1e-3


class Moments:
    """The moments of several stories, as arrays. The stories must have the same number of sides."""

    def __init__(self, stories: Sequence[Story]) -> None:
        sides = stories[0].sides
        self.thumbs = np.concatenate([story.thumbs for story in stories]).reshape(-1, sides).astype(np.float32)
        self.features = np.concatenate([story.features for story in stories]).reshape(*self.thumbs.shape, -1)
        lengths = [len(story.thumbs) // sides for story in stories]
        self.results = np.repeat([story.has_won for story in stories], lengths).astype(np.float32)
        self.to_go = np.concatenate([np.arange(length)[::-1] for length in lengths])


class Learner:
    def __init__(self, names: Sequence[str], seed: int, weights: Weights) -> None:
        """Start from the given weights. A feature that has no weights yet starts from next to nothing."""
        self._names = names
        self._chance = np.random.default_rng(seed)
        self._weights = self._chance.normal(0, 0.002, (len(self._names) + 1, UNITS)).astype(np.float32)
        for row, name in enumerate((*self._names, "bias")):
            if name in weights:
                self._weights[row] = np.array(weights[name]) / SCALE

    @property
    def weights(self) -> Weights:
        return dict(zip((*self._names, "bias"), np.rint(self._weights * SCALE).astype(int).tolist(), strict=True))

    def error(self, stories: Sequence[Story]) -> float:
        """The mean squared difference between chance and result."""
        errors = [(self._chances(it.features, it.thumbs)[0] - it.results) ** 2 for it in _grouped(stories)]
        return float(np.concatenate(errors).mean())

    def learn(self, stories: Sequence[Story], epochs: int) -> None:
        """Train with Adam, on features that are centred and scaled alike. The learning rate falls to nought."""
        groups = _grouped(stories)
        rows = np.concatenate([it.features[::7].reshape(-1, len(self._names)) for it in groups]).astype(np.float32)
        centre, spread = rows.mean(0), np.maximum(rows.std(0), 0.5)[:, None]
        first, second = np.zeros_like(self._weights), np.zeros_like(self._weights)
        steps, total = 0, epochs * sum(-(-len(it.results) // BATCH) for it in groups)
        for _ in range(epochs):
            batches = [
                (it, targets, order[start : start + BATCH])
                for it in groups
                for targets, order in [(self._targets(it), self._chance.permutation(len(it.results)))]
                for start in range(0, len(order), BATCH)
            ]
            for index in self._chance.permutation(len(batches)):
                moments, targets, chosen = batches[index]
                features = moments.features[chosen].astype(np.float32)
                pull = self._pull(features, moments.thumbs[chosen], targets[chosen])
                scaled = (features.reshape(-1, len(self._names)) - centre) / spread.T
                slope = np.vstack([scaled.T @ pull + DECAY * self._weights[:-1] * spread, pull.sum(0)])
                steps += 1
                first += 0.1 * (slope - first)
                second += 0.01 * (slope * slope - second)
                step = RATE * min(steps / 100, 1 - steps / total) * first / (np.sqrt(second) + 1e-8)
                step[:-1] /= spread
                step[-1] -= centre @ step[:-1]
                self._weights -= step

    def _chances(self, features: NDArray[np.generic], thumbs: Floats) -> tuple[Floats, Floats, Floats]:
        """The viewer's chance, the slope of its log-odds by each player's score, and the hidden units' values."""
        units = np.maximum(
            features.reshape(-1, len(self._names)).astype(np.float32) @ self._weights[:-1] + self._weights[-1], 0
        )
        scores = thumbs + (units @ SIGNS).reshape(thumbs.shape)
        if thumbs.shape[1] == 1:  # A team's score is its log-odds.
            return _sigmoid(scores[:, 0]), np.ones_like(scores), units
        rivals = np.logaddexp.reduce(scores[:, 1:], axis=1)
        odds, shares = scores[:, 0] - rivals, -np.exp(np.minimum(scores - rivals[:, None], 0))
        shares[:, 0] = 1
        return _sigmoid(odds), shares, units

    def _pull(self, features: Floats, thumbs: Floats, targets: Floats) -> Floats:
        """The slope of the cross-entropy at each unit of each player."""
        chances, shares, units = self._chances(features, thumbs)
        at_scores = ((chances - targets)[:, None] * shares).reshape(-1, 1)
        pull: Floats = np.where(units > 0, at_scores * SIGNS / BATCH, 0)
        return pull

    def _targets(self, moments: Moments) -> Floats:
        chances = self._chances(moments.features, moments.thumbs)[0]
        targets = moments.results.copy()
        order = np.argsort(moments.to_go, kind="stable")
        for now in np.split(order, np.cumsum(np.bincount(moments.to_go)))[1:]:
            targets[now] = TRACE * targets[now + 1] + (1 - TRACE) * chances[now + 1]
        return targets


def _sigmoid(odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(odds, -30, 30)))
    return chances


def _grouped(stories: Sequence[Story]) -> list[Moments]:
    told = [story for story in stories if story.thumbs]
    sizes = sorted({story.sides for story in told})
    return [Moments([story for story in told if story.sides == sides]) for sides in sizes]
