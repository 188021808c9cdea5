"""The browser's Back button closes a dialog, then leaves a game, and only then leaves the site."""

from pyscript import window


class BackButton:
    """The history has an entry for each layer over the start screen, and its state is the entry's depth.

    An entry stays when its layer is closed in another way, since to remove one is slow and races with the next.
    """

    def __init__(self) -> None:
        self._layers = 0
        self._depth = _depth()

    def set_layers(self, layers: int) -> None:
        self._layers = layers
        while self._depth < layers:
            self._depth += 1
            window.history.pushState(self._depth, "")

    def was_pressed(self) -> bool:
        """Whether a `popstate` was Back. Going forward, and following a link, also raise one."""
        before, self._depth = self._depth, _depth()
        if self._depth >= before or window.location.hash:
            return False
        if not self._layers:
            window.history.go(-self._depth - 1)
        return self._layers > 0


def _depth() -> int:
    state = window.history.state
    return state if isinstance(state, int) else 0
