"""How far a player has come on the expedition: their stars, the climbs that are open, and their hats."""

from collections.abc import Iterable

from game.session.modes.expedition import Climb, climbs, regions
from game.session.modes.goals import STARS, Star
from game.session.storage.progress import finished
from game.session.storage.store import Store

MAY_SKIP = 2  # So many climbs can be left for later, and nobody is stuck behind one.


class Journey:
    def __init__(self, store: Store, owner: str | None = None) -> None:
        """With no owner, it is the chosen person's."""
        self._won = finished(store, "stars", owner)

    def stars(self, climb: Climb) -> list[Star]:
        return [star for star in STARS if f"{climb.id}:{star}" in self._won]

    def count(self, among: Iterable[Climb]) -> int:
        return sum(len(self.stars(climb)) for climb in among)

    def open_climbs(self) -> list[Climb]:
        unwon = [climb for climb in climbs().values() if not self.stars(climb)]
        return [climb for climb in climbs().values() if climb not in unwon[MAY_SKIP + 1 :]]

    def next_climb(self, after: Climb | None = None) -> Climb | None:
        """The next open climb that has not been won. From the last, it goes back to any that were left."""
        ids = list(climbs())
        unwon = [climb for climb in self.open_climbs() if not self.stars(climb) and climb != after]
        later = [climb for climb in unwon if after and ids.index(climb.id) > ids.index(after.id)]
        return next(iter(later or unwon), None)

    def hats(self) -> list[str]:
        """The hats that have been won.

        Each region has a hat, of its own name, for whoever has won all its climbs but one.
        """
        return [name for name, listed in regions().items() if sum(not self.stars(climb) for climb in listed) <= 1]

    def next_hat(self) -> tuple[str, int] | None:
        """The first hat that is still to be won, and how many more climbs it takes."""
        left = [(name, sum(not self.stars(climb) for climb in listed) - 1) for name, listed in regions().items()]
        return next((it for it in left if it[1] > 0), None)
