"""The pictures on the start screen. They are drawn when the site is built, so they are there before Python is."""

from game.decks import NEW_GAME_DECK, shipped_deck
from game.formats.position import read_position
from game.formats.record import CLIMBERS
from game.rules.deck import Deck
from game.rules.notation import read_cell
from ui.board.cards import piece_art
from ui.board.climbers import Pose, body
from ui.board.scenery import landmark, surroundings
from ui.board.terrain import terrain_picture
from ui.board.units import CELL, centre, use
from ui.core.html import Html, joined, tag

CLIFF = ["......", "......", "##..XX", "......", "...##.", "______"]
CARDS = ["ladder b5", "vine a2", "hoist-left c3"]
CAST: list[tuple[str, Pose, str]] = [
    ("parrot", "climb", "b5"),
    ("frog", "ride", "c4"),
    ("monkey", "hold", "a2"),
    ("jaguar", "afraid", "e2"),
]
SKY = 56  # above the board, for the landmark


def standing_climbers() -> Html:
    return joined(*[tag("g", body(climber, "wave"), id=f"standing-{climber}") for climber in CLIMBERS])


def title_scene() -> Html:
    """The box of the picture is the cliff, and the jungle reaches far beyond it."""
    deck = Deck({"cliff": CLIFF, "cards": shipped_deck(NEW_GAME_DECK).data["cards"]})
    position = {"mode": "race", "players": [{"at": "a1"}, {"at": "b1"}], "board": [*CARDS, "boulder e5 p1"]}
    cliff = read_position(position, deck, 0).cliff
    grid, climbers = cliff.grid, []
    for climber, pose, cell in CAST:
        x, y = centre(grid, read_cell(cell, grid))
        climbers.append(tag("g", body(climber, pose), transform=f"translate({x - 22} {y - 42}) scale(1.1)"))
    width, height = grid.columns * CELL, grid.rows * CELL
    drawn = joined(
        surroundings(grid, "temple", "title"),
        tag("g", landmark("temple"), transform=f"translate({width / 2 - 76} {CELL - 90}) scale(.88)"),
        terrain_picture(grid.lines, "temple"),
        *[piece_art(grid, piece) for piece in cliff.pieces],
        use("banana", 3 * CELL, CELL + 6, 28, 28),
        *climbers,
    )
    return tag(
        "svg", drawn, viewBox=f"0 {-SKY} {width} {height + SKY}", preserveAspectRatio="xMidYMax", aria_hidden=True
    )
