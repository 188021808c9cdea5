"""The pictures on the start screen. They are drawn when the site is built, so they are there before Python is."""

from game.decks import NEW_GAME_DECK, shipped_deck
from game.formats.position import read_position
from game.formats.record import CLIMBERS
from game.rules.deck import Deck
from ui.board.brush import INK, LIGHT, stroke, wash
from ui.board.cards import piece_art
from ui.board.climbers import Pose, body
from ui.board.scenery import landmark, surroundings
from ui.board.terrain import terrain_picture
from ui.board.units import CELL, use
from ui.core.html import Html, joined, tag

CLIFF = ["......", "......", "......", "....##", "......", "______"]
CARDS = ["ladder e4", "ladder d2"]
SKY = 70  # above the board, for the landmark
LIANA = "M-116-800L-70-300Q-44-20 8 100q10 26 4 76"


def standing_climbers() -> Html:
    return joined(*[tag("g", body(climber, "wave"), id=f"standing-{climber}") for climber in CLIMBERS])


def title_scene() -> Html:
    """The box of the picture is the cliff, and the jungle reaches far beyond it."""
    deck = Deck({"cliff": CLIFF, "cards": shipped_deck(NEW_GAME_DECK).data["cards"]})
    position = {"mode": "race", "players": [{"at": "a1"}, {"at": "b1"}], "board": CARDS}
    cliff = read_position(position, deck, 0).cliff
    grid = cliff.grid
    width, height = grid.columns * CELL, grid.rows * CELL
    drawn = joined(
        surroundings(grid, "temple", "title"),
        tag("g", landmark("temple"), transform=f"translate({width / 2 - 100} {CELL - 102})"),
        terrain_picture(grid.lines, "temple"),
        *[piece_art(grid, piece) for piece in cliff.pieces],
        use("banana", 112, 58, 28, 28),
        _climber("parrot", "climb", 180, 62, 1.1, -6),
        _climber("frog", "climb", 140, 140, 1.1, 6),
        _climber("jaguar", "wave", 218, 128, 1.05, 0),
        _swinging_monkey(),
    )
    return tag(
        "svg", drawn, viewBox=f"0 {-SKY} {width} {height + SKY}", preserveAspectRatio="xMidYMax", aria_hidden=True
    )


def _swinging_monkey() -> Html:
    """She swings toward the viewer, and so is the largest."""
    leaves = [
        tag("use", href="#leaf", transform=f"translate({x} {y}) rotate({turn}) scale(.8)")
        for x, y, turn in ((-48, -100, 50), (-32, -24, -80), (-16, 30, 50), (14, 156, 120), (12, 174, 190))
    ]
    return joined(
        wash("halo", -36, 36, 180, 180, 0.5),
        stroke("M-30 130q10 30 34 48M-18 118q6 20 22 34", LIGHT, 3, 0.7),
        tag("g", *leaves, fill="#3fae3a", stroke=INK, stroke_width=1.6),
        stroke(LIANA, "#123d1e", 9),
        stroke(LIANA, "#62c844", 6),
        stroke(LIANA, "#2f8f34", 6, dashes="2 6"),
        _climber("monkey", "ride", 56, 118, 2.4, -14),
    )


def _climber(climber: str, pose: Pose, x: int, y: int, size: float, tilt: int) -> Html:
    place = f"translate({x} {y}) rotate({tilt}) scale({size}) translate(-20 -25)"
    return tag("g", body(climber, pose), transform=place)
