"""A plan, drawn over the board: each card where it will lie, the way that the climber will go, and numbered steps."""

from game.rules.events import Events, Laid, Petrified, PickedUp, Played, Removed, Went
from game.rules.grid import NOWHERE, Cell, Grid
from game.rules.moves import NOBODY
from ui.board.brush import through
from ui.board.cards import card_art, piece_art, piece_outline
from ui.board.prizes import prize_ring
from ui.board.units import CELL, centre, circle, path
from ui.core.html import NOTHING, Html, tag

BADGE = 26
CORNERS = ((13, -12), (-13, -12), (13, 12), (-13, 12))  # for the numbers of steps that end on one cell


def plan_picture(grid: Grid, at: tuple[Cell, ...], steps: list[Events], first_number: int) -> Html:
    cards = lines = numbers = NOTHING
    numbered: list[Cell] = []
    for number, events in enumerate(steps, first_number):
        where = NOWHERE
        for event in events:
            match event:
                case Laid(_, piece):
                    cards += tag("g", piece_art(grid, piece), class_="planned") + piece_outline(
                        grid, piece, "plan-edge"
                    )
                    where = piece.corner + min(piece.card.offsets)
                case Went(_, how, route) if how != "push":
                    line = through([centre(grid, cell) for cell in route])
                    lines += path("track-rim", line) + path("plan-way", line)
                    where = route[-1]
                case Played(_, card, victim) if victim != NOBODY:
                    where = at[victim]
                    x, y = centre(grid, where)
                    cards += circle("plan-spot", x, y - CELL, 17)
                    cards += card_art(card, x - BADGE / 2, y - CELL - BADGE / 2, BADGE, BADGE)
                case PickedUp(_, _, cell):
                    lines += prize_ring(grid, cell)
                case Removed(piece, "cut") | Petrified(piece):
                    where = piece.corner + min(piece.card.offsets)
        if where != NOWHERE:
            (x, y), (right, down) = centre(grid, where), CORNERS[numbered.count(where) % len(CORNERS)]
            numbered.append(where)
            numbers += numbered_spot("plan-step", x + right, y + down, number)
    return cards + lines + numbers


def numbered_spot(css_class: str, x: float, y: float, number: int) -> Html:
    spot = tag("circle", r=10) + tag("text", str(number), dy=".35em")
    return tag("g", spot, class_=css_class, transform=f"translate({x} {y})")
