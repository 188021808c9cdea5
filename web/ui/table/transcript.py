"""What a screen reader hears. Lines that only the holder may know are taken off the page with their hand."""

from itertools import count

from ui.core.buttons import Node
from ui.core.html import joined

KEPT_LINES = 30

_serials = count()


class Transcript:
    def __init__(self) -> None:
        self.nodes: tuple[Node, ...] = ()
        self._goal = ""

    def add(self, text: str, is_public: bool = False) -> None:
        if not text:
            return
        self.nodes += (Node(next(_serials), "p", {} if is_public else {"class": "secret"}, joined(text)),)
        # Counted by public lines alone, so that what stays does not depend on how many secrets there were.
        public = [index for index, node in enumerate(self.nodes) if not node.attributes]
        if len(public) > KEPT_LINES:
            self.nodes = self.nodes[public[-KEPT_LINES] :]

    def add_goal(self, goal: str) -> None:
        """Add the goal, if it has changed."""
        if goal != self._goal:
            self._goal = goal
            self.add(goal)

    def forget_secrets(self) -> None:
        self.nodes = tuple([node for node in self.nodes if not node.attributes])

    def forget_all(self) -> None:
        self.nodes = ()
