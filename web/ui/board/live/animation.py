"""Events in motion. Only transforms and opacity are animated, so the browser needs no Python between frames."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice, pairwise

from pyscript import document

from game.rules import events
from game.rules.cliff import Piece
from game.rules.grid import HEADINGS, Cell, cells_of, each_cell
from game.rules.moves import NOBODY, Seat
from ui.board.cards import is_swing, picture_of
from ui.board.climbers import Pose
from ui.board.live.bursts import Bursts
from ui.board.live.cliff import LiveCliff
from ui.board.swings import branch_place
from ui.board.units import translation
from ui.browser import dom
from ui.browser.dom import Element, JsObject, by_id
from ui.core.html import NOTHING, Html, picture, tag

LONGEST_MS = 560
FALL_MS = 520
HIT_SHARE = 0.2  # of a fall, for which the hit is held
READING_MS = 1100
CHEER_MS = 900
PRIZE_MS = 620
CONFETTI = 18
LEAN = 24  # degrees
LONG_FALL = 2  # rows


class Animator:
    def __init__(self, cliff: LiveCliff, place_of: Callable[[Seat], Element]) -> None:
        self._cliff = cliff
        self._place_of = place_of  # where a player's cards and prizes fly to; for NOBODY, the deck
        self._running: list[JsObject] = []
        self._leftovers: list[Element] = []
        self._bursts = Bursts(cliff.grid)
        self._settle: Callable[[], object] | None = None  # It ends the pose or the motion of the last event.
        self._held_up: Element | None = None

    def start(self, event: events.Event, card_held_up: Html, chain: int) -> int:
        """Put the board as it is after the event, and animate the change. Returns how long that takes, in ms.

        `chain` is how many rides have led up to this event. Each is quicker than the last.
        """
        cliff = self._cliff
        self._rest()
        match event:
            case events.Went(seat, "start", route):
                sprite = cliff.climbers.put(seat, route[0])
                self._bursts.add("dust", route[0])
                return self._animate(sprite.firstChild, {"scale": ["0.6 1.4", "1.3 0.7", "1 1"]}, 220)
            case events.Went(seat, "ride", route):
                ms = min(130 * len(route) - 40, LONGEST_MS) * 4 // (4 + min(chain, 4))
                self._bursts.add("splash" if cliff.grid.currents.get(route[0]) == "down" else "sparks", route[0])
                self._sway(seat, route, ms)
                return self._travel(seat, "ride", route, ms, "cubic-bezier(.5, 0, .7, 1)")
            case events.Went(seat, "push", route):
                self._bursts.add("hit", route[0])
                return self._travel(seat, "fall", route, 240, "cubic-bezier(.7, 0, .2, 1)")
            case events.Went(seat, "pull", route):
                return self._travel(seat, "ride", route, 420, "cubic-bezier(.4, -.3, .3, 1.2)")
            case events.Went(seat, _, route):
                return self._travel(seat, "climb", route, min(170 * len(route) - 40, LONGEST_MS), "ease-in-out")
            case events.Fell(seat, origin, landing):
                return self._fall(seat, origin, landing)
            case events.Laid(_, piece):
                self._bursts.add("dust", piece.corner + min(piece.card.offsets))
                frames = {"scale": [1.35, 0.94, 1], "opacity": [0.3, 1, 1], "offset": [0, 0.65, 1]}
                return self._animate(cliff.add(piece).firstChild, frames, 180, "ease-in")
            case events.HazardMoved(before, after):
                return self._move_hazard(before, after)
            case events.Removed(piece, why):
                return self._vanish(piece, why)
            case events.Played(seat, card) if card.kind == "interrupt":
                self._bursts.add("shield", cliff.climbers.at[seat])
                cliff.climbers.pose(seat, "gloat")
                return self._hold_up(card_held_up)
            case events.Petrified(piece):
                return self._animate(cliff.petrify(piece).firstChild, {"scale": [1, 1.2, 1]}, 350)
            case events.PickedUp(seat, prize, cell):
                self._bursts.add("sparks", cell)
                return self._collect(cliff.pick(cell), seat, prize)
            case _ if card_held_up:
                return self._hold_up(card_held_up)
            case events.Drew(seat, cards):
                return self._fly(self._place_of(NOBODY), seat, len(cards))
            case events.Stole(seat, victim, _):
                return self._fly(self._place_of(victim), seat, 1)
            case events.CameHome(seat) | events.Ended(int(seat)):
                self._bursts.add("sparks", cliff.climbers.at[seat])
                return self._animate(cliff.climbers.sprites[seat].firstChild, {"scale": [1, 1.5, 1]}, 420)
            case events.Troubled(seat) | events.Spurred(seat):
                hops = ["0 0", "0 -35%", "0 0", "0 -20%", "0 0"]
                return self._animate(cliff.climbers.sprites[seat].firstChild, {"translate": hops}, 420)
        return 0

    def stop(self) -> None:
        self._rest()
        for animation in self._running:
            animation.cancel()
        for element in self._leftovers:
            element.remove()
        self._running.clear()
        self._leftovers.clear()

    def _animate(self, element: Element, frames: Mapping[str, object], ms: int, easing: str = "ease-out") -> int:
        timing = {"duration": ms * dom.pace(), "easing": easing, "fill": "forwards"}
        self._running.append(element.animate(*dom.as_js([frames, timing])))
        return ms

    def _rest(self) -> None:
        """End the last event: what moved is still again, and the card that it held up is put down."""
        if self._settle:
            self._settle()
        if self._held_up:
            self._held_up.remove()
        self._settle = self._held_up = None

    def _travel(self, seat: Seat, pose: Pose, route: tuple[Cell, ...], ms: int, easing: str) -> int:
        self._cliff.climbers.pose(seat, pose)
        self._settle = partial(self._cliff.settle, seat)
        frames = [translation(self._cliff.grid, cell) for cell in route]
        return self._animate(self._cliff.climbers.put(seat, route[-1]), {"transform": frames}, ms, easing)

    def _sway(self, seat: Seat, route: tuple[Cell, ...], ms: int) -> None:
        """A rider's feet trail behind them, and each liana on the way swings from its branch."""
        cliff = self._cliff
        headings = [HEADINGS[cliff.grid.heading(*step)] for step in pairwise(route)]
        frames = {
            "rotate": ["0deg", *[f"{LEAN * right}deg" for right, _ in headings], "0deg"],
            "scale": ["1 1", *["0.85 1.2" if up else "1 1" for _, up in headings], "1 1"],
        }
        self._animate(cliff.climbers.sprites[seat].firstChild, frames, ms, "ease-in")
        for piece, sprite in cliff.pieces_on(cells_of(route)):
            if is_swing(piece.card):
                sprite.firstChild.style.transformOrigin = branch_place(piece.card)
                self._animate(sprite.firstChild, {"rotate": ["0deg", "12deg", "-10deg", "4deg", "0deg"]}, ms)

    def _fall(self, seat: Seat, origin: Cell, landing: Cell) -> int:
        """The hit is held for a moment. Then the climber drops, spins if it is far, and lands in the dust."""
        grid, climbers = self._cliff.grid, self._cliff.climbers
        rows, sprite = grid.row(origin) - grid.row(landing), climbers.put(seat, landing)
        climbers.pose(seat, "fall")
        self._settle = partial(climbers.pose, seat, "dazed")
        self._bursts.add("hit", origin)
        self._bursts.add("landing", landing)
        when = [0, HIT_SHARE, 1]
        turn = "360deg" if rows >= LONG_FALL else "0deg"
        self._animate(
            sprite.firstChild, {"rotate": ["-14deg", "-14deg", turn], "scale": [1.45, 1.3, 1], "offset": when}, FALL_MS
        )
        jolt = min(1 + rows, 6)
        self._animate(by_id("board"), {"translate": ["0 0", f"0 {jolt}px", f"0 -{jolt / 2}px", "0 0"]}, 160)
        top, bottom = translation(grid, origin), translation(grid, landing)
        frames = {
            "transform": [top, top, bottom],
            "offset": when,
            "easing": ["linear", "cubic-bezier(.4, -.25, .9, .5)"],
        }
        return self._animate(sprite, frames, FALL_MS, "linear")

    def _move_hazard(self, before: Piece, after: Piece) -> int:
        sprite = self._cliff.move(before, after)
        sprite.classList.add("moving")
        self._settle = partial(sprite.classList.remove, "moving")
        if picture_of(after.card) in ("boulder", "coconut", "golem"):
            self._bursts.add("dust", before.corner)
        frames = [translation(self._cliff.grid, before.corner), translation(self._cliff.grid, after.corner)]
        return self._animate(sprite, {"transform": frames}, 210, "cubic-bezier(.3, .1, .7, .9)")

    def _vanish(self, piece: Piece, why: events.Removal) -> int:
        sprite = self._cliff.take(piece)
        self._leftovers.append(sprite)
        if why == "pulled_up":
            coil = {"opacity": [1, 1, 0], "translate": ["0 0", "0 -50%"], "scale": ["1 1", "1 0"]}
            return self._animate(sprite.firstChild, coil, 300, "ease-in")
        is_violent = why in ("wrecked", "cut", "warded")
        if is_violent:
            for cell in islice(each_cell(piece.cells), 3):
                self._bursts.add("splinters", cell)
        crumble = {"translate": ["0 0", "0 30%"], "rotate": ["0deg", "14deg"]} if is_violent else {"scale": [1, 0.8]}
        return self._animate(sprite.firstChild, {"opacity": [1, 0], **crumble}, 340 if is_violent else 220, "ease-in")

    def _effect(self, css_class: str, html: Html = NOTHING) -> Element:
        element = document.createElement("div")
        element.className, element.innerHTML = css_class, str(html)
        by_id("effects").append(element)
        self._leftovers.append(element)
        return element

    def _hold_up(self, card: Html) -> int:
        """Show the card over the cliff, for long enough to be read."""
        self._held_up = self._effect("held-up", card)
        self._animate(self._held_up, {"opacity": [0.4, 1, 1], "scale": [0.5, 1.1, 1]}, 220)
        return READING_MS

    def cheer(self, words: Html, shakes: bool) -> int:
        self._rest()
        self._held_up = self._effect("held-up", words)
        self._animate(self._held_up, {"scale": [0.3, 1.25, 1], "rotate": ["-14deg", "4deg", "-3deg"]}, 320)
        if shakes:
            self._animate(by_id("board"), {"translate": ["0 0", "0 9px", "-5px -4px", "4px 3px", "0 0"]}, 320)
        else:
            self._confetti()
        return CHEER_MS

    def _fly(self, source: Element, seat: Seat, cards: int) -> int:
        frames = [_translation_to(source), _translation_to(self._place_of(seat))]
        element = self._effect("flying", picture("card-back") * cards)
        self._animate(element, {"opacity": [1, 1, 0], "offset": [0, 0.85, 1]}, 340, "linear")
        return self._animate(element, {"transform": frames}, 340, "ease-in-out")

    def _collect(self, cell: Element, seat: Seat, prize: events.Prize) -> int:
        """Make the prize jump up over its cell, where it is seen, and then fly to its player."""
        here, there = _translation_to(cell), _translation_to(self._place_of(seat))
        raised = f"{here} translateY(-28px)"
        frames = {
            "transform": [f"{here} scale(.7)", f"{raised} scale(1.6)", f"{raised} scale(1.4)", f"{there} scale(.6)"],
            "opacity": [1, 1, 1, 0],
            "offset": [0, 0.25, 0.55, 1],
        }
        badge = tag("b", "+1") if prize == "banana" else ""
        return self._animate(self._effect("collected", picture(prize) + badge), frames, PRIZE_MS, "ease-in-out")

    def _confetti(self) -> None:
        for index in range(CONFETTI):
            flight = f"rotate({index * 360 / CONFETTI}deg) translateY({{}}vmin) rotate({index * 50}deg)"
            frames = {"transform": [flight.format(0), flight.format(-30 - index % 3 * 9)], "opacity": [1, 1, 0]}
            self._animate(self._effect("confetti"), frames, LONGEST_MS)


def _translation_to(element: Element) -> str:
    box = element.getBoundingClientRect()
    return f"translate({box.left + box.width / 2}px, {box.top + box.height / 2}px)"
