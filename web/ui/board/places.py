"""What sets one cliff's look apart from another's. Its light and its stone are colours, in `places.css`."""

from typing import NamedTuple


class Place(NamedTuple):
    """Each field is the end of a symbol's id, but for the wall, which `walls.py` draws."""

    summit: str
    far: str
    near: str
    plant: str
    tree: str
    carving: str
    wall: str = "layers"


PLACES = {
    "temple": Place("temple", "peaks", "hills", "fern", "palm", "mask"),
    "fork": Place("arch", "mesas", "mesas", "agave", "cactus", "hunt"),
    "cascade": Place("shrine", "towers", "towers", "broadleaf", "giant", "fish", "cobbles"),
    "spire": Place("beacon", "needles", "clouds", "heather", "pine", "shell", "shards"),
    "gusts": Place("windmill", "clouds", "hills", "reeds", "bent", "swirl"),
    "caves": Place("crystals", "towers", "needles", "mushrooms", "toadstool", "hunt", "columns"),
    "hill": Place("treehouse", "hills", "hills", "flowers", "blossom", "frond", "cobbles"),
    "bare": Place("cairn", "isles", "isles", "agave", "palm", "shell"),
    "foothills": Place("hut", "peaks", "clouds", "flowers", "giant", "frond"),
    "river": Place("boat", "hills", "isles", "reeds", "palm", "fish", "cobbles"),
    "ruins": Place("idol", "pyramids", "hills", "broadleaf", "bent", "mask", "masonry"),
    "peaks": Place("nest", "needles", "peaks", "heather", "pine", "swirl", "shards"),
    "volcano": Place("brazier", "cones", "mesas", "agave", "burnt", "bones", "cobbles"),
}
# The old cliffs look like the new ones that took their place.
_OLD_CLIFFS = {
    "terraces": "temple", "gorge": "fork", "waterfall": "cascade", "ruin": "ruins", "chimney": "gusts",
    "overhang": "caves", "knoll": "hill",
}  # fmt: skip


def place_name(cliff: str) -> str:
    """The place at which a cliff or a region lies. A cliff that somebody has painted is at the temple."""
    return cliff if cliff in PLACES else _OLD_CLIFFS.get(cliff, "temple")
