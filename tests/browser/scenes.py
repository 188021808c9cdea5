"""Positions that several tests open."""

from tests.games import asking, position

CROWDED = position(
    "c5 ladder vine lift boulder club charm stairs-left offering-place",
    "e4 ladder dodge",
    "e4 slip",
    "b3",
    round=6,
    board=[
        *("ladder c2", "ladder c4", "vine e2", "bridge d6", "lift e7", "wheel f9", "stairs-right a2", "ledge d5"),
        *("offering-place b8", "wild-growth a10", "boulder c7 p2", "fireball g2 p3", "snake d9"),
    ],
    deck=["ladder"] * 9,
    discard=["vine", "slip"],
)
SIMPLE = position("c1 ladder ledge charm", "e1 vine", deck=["vine", "bridge", "lift", "wheel"])
ONE_STEP_LEFT = position("c11", "e3", board=["ladder c11", "ladder e2"], round=9)
BLUNDERED = (position("c10 lift", "e11 snake", board=["ledge c10", "ladder e11"], deck=["vine"] * 9), "end", "step e12")


def ambush(held="charm"):
    return position("c2 slip ladder", f"e3 {held}", board=["ladder c2", "ladder e2"], deck=["vine", "ledge", "lift"])


def with_questions(start):
    """The position as a record in which a victim is asked whether to defend."""
    return {"position": start, "table": asking(len(start["players"]))}
