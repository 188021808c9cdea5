"""A plan, drawn over the board: each card where it will lie, the way that the climber will go, and numbered steps."""

from game.rules.events import Events, Laid, Petrified, PickedUp, Played, Removed, Went
from game.rules.grid import NOWHERE, Cell, Grid
from game.rules.moves import NOBODY
from ui.drawing.cards import card_art, footprint
from ui.drawing.prizes import prize_ring
from ui.drawing.units import CELL, HALF, centre

BADGE = 26
CORNERS = ((13, -12), (-13, -12), (13, 12), (-13, 12))  # for the numbers of steps that end on one cell


def plan_picture(grid: Grid, at: tuple[Cell, ...], steps: list[Events], first_number: int) -> str:
    cards = lines = numbers = ""
    numbered: list[Cell] = []
    for number, events in enumerate(steps, first_number):
        where = NOWHERE
        for event in events:
            match event:
                case Laid(_, piece):
                    x, y = centre(grid, piece.corner)
                    card, left, top = piece.card, x - HALF, y + HALF - piece.card.height * CELL
                    cards += (
                        f'<g class="planned">{card_art(card, left, top, card.width * CELL, card.height * CELL)}</g>'
                    )
                    cards += f'<path class="plan-edge" transform="translate({left} {top})" d="{footprint(card)}"/>'
                    where = piece.corner + min(card.offsets)
                case Went(_, how, route) if how != "push":
                    line = "M" + "L".join("{} {}".format(*centre(grid, cell)) for cell in route)
                    lines += f'<path class="track-rim" d="{line}"/><path class="plan-way" d="{line}"/>'
                    where = route[-1]
                case Played(_, card, victim) if victim != NOBODY:
                    where = at[victim]
                    x, y = centre(grid, where)
                    cards += f'<circle class="plan-spot" cx="{x}" cy="{y - CELL}" r="17"/>'
                    cards += card_art(card, x - BADGE / 2, y - CELL - BADGE / 2, BADGE, BADGE)
                case PickedUp(_, _, cell):
                    lines += prize_ring(grid, cell)
                case Removed(piece, "cut") | Petrified(piece):
                    where = piece.corner + min(piece.card.offsets)
        if where != NOWHERE:
            (x, y), (right, down) = centre(grid, where), CORNERS[numbered.count(where) % len(CORNERS)]
            numbered.append(where)
            numbers += f'<g class="plan-step" transform="translate({x + right} {y + down})"><circle r="10"/>'
            numbers += f'<text dy=".35em">{number}</text></g>'
    return cards + lines + numbers
