"""What sets one cliff's look apart from another's. Its light and its stone are colours, in `places.css`."""

from typing import NamedTuple


class Place(NamedTuple):
    """Each field is the end of a symbol's id."""

    summit: str
    far: str
    near: str
    plant: str
    tree: str


PLACES = {
    "temple": Place("temple", "peaks", "hills", "fern", "palm"),
    "fork": Place("arch", "mesas", "mesas", "agave", "cactus"),
    "cascade": Place("shrine", "towers", "towers", "broadleaf", "giant"),
    "spire": Place("beacon", "needles", "clouds", "heather", "pine"),
    "gusts": Place("windmill", "clouds", "hills", "reeds", "bent"),
    "caves": Place("crystals", "towers", "needles", "mushrooms", "toadstool"),
    "hill": Place("treehouse", "hills", "hills", "flowers", "blossom"),
    "bare": Place("cairn", "isles", "isles", "agave", "palm"),
    "foothills": Place("hut", "peaks", "clouds", "flowers", "giant"),
    "river": Place("boat", "hills", "isles", "reeds", "palm"),
    "ruins": Place("idol", "pyramids", "hills", "broadleaf", "bent"),
    "peaks": Place("nest", "needles", "peaks", "heather", "pine"),
    "volcano": Place("brazier", "cones", "mesas", "agave", "burnt"),
}
# The old cliffs look like the new ones that took their place.
_OLD_CLIFFS = {
    "terraces": "temple", "gorge": "fork", "waterfall": "cascade", "ruin": "ruins", "chimney": "gusts",
    "overhang": "caves", "knoll": "hill",
}  # fmt: skip


def place_name(cliff: str) -> str:
    """The place at which a cliff or a region lies. A cliff that somebody has painted is at the temple."""
    return cliff if cliff in PLACES else _OLD_CLIFFS.get(cliff, "temple")
