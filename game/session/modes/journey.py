"""How far a player has come on the expedition: their stars, the climbs that are open, and their hats."""

from collections.abc import Iterable
from itertools import pairwise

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
        """The open climb that follows `after` on the map, or else the first that has not been won."""
        opened = self.open_climbs()
        following = [climb for before, climb in pairwise(opened) if after and before.id == after.id]
        unwon = [climb for climb in opened if not self.stars(climb) and climb != after]
        return next(iter(following or unwon), None)

    @property
    def is_whole(self) -> bool:
        return all(map(self.stars, climbs().values()))

    def hats(self) -> list[str]:
        """The hats that have been won.

        Each region has a hat, of its own name, for whoever has won all its climbs but one.
        """
        return [name for name, listed in regions().items() if sum(not self.stars(climb) for climb in listed) <= 1]

    def next_hat(self) -> tuple[str, int] | None:
        """The first hat that is still to be won, and how many more climbs it takes."""
        left = [(name, sum(not self.stars(climb) for climb in listed) - 1) for name, listed in regions().items()]
        return next((it for it in left if it[1] > 0), None)
