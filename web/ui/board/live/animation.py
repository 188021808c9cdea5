"""Events in motion. Only transforms and opacity are animated, so the browser needs no Python between frames."""

from collections.abc import Callable, Mapping

from pyscript import document

from game.rules import events
from game.rules.cliff import Piece
from game.rules.grid import Cell
from game.rules.moves import NOBODY, Seat
from ui.board.live.cliff import LiveCliff
from ui.board.units import translation
from ui.browser import dom
from ui.browser.dom import Element, JsObject, by_id
from ui.core.html import NOTHING, Html, picture, tag

LONGEST_MS = 560
READING_MS = 1300
CHEER_MS = 900
PRIZE_MS = 620
CONFETTI = 18


class Animator:
    def __init__(self, cliff: LiveCliff, place_of: Callable[[Seat], Element]) -> None:
        self._cliff = cliff
        self._place_of = place_of  # where a player's cards and prizes fly to; for NOBODY, the deck
        self._running: list[JsObject] = []
        self._leftovers: list[Element] = []
        self._posed: Element | None = None
        self._held_up: Element | None = None

    def start(self, event: events.Event, card_held_up: Html) -> int:
        """Put the board as it is after the event, and animate the change. Returns how long that takes, in ms."""
        cliff = self._cliff
        self._rest()
        match event:
            case events.Went(seat, "start", route):
                sprite = cliff.climbers.put(seat, route[0])
                return self._animate(sprite.firstChild, {"scale": [0, 1.25, 1]}, 220)
            case events.Went(seat, "ride" | "push" as how, route):
                self._pose(seat, "riding" if how == "ride" else "tumbling")
                return self._travel(seat, route, min(130 * len(route) - 40, LONGEST_MS), "linear")
            case events.Went(seat, "pull", route):
                self._pose(seat, "riding")
                return self._travel(seat, route, 420, "ease-out")
            case events.Went(seat, _, route):
                self._pose(seat, "climbing")
                return self._travel(seat, route, min(170 * len(route) - 40, LONGEST_MS), "ease-in-out")
            case events.Fell(seat, origin, landing):
                self._pose(seat, "tumbling")
                return self._travel(seat, (origin, landing), 480, "cubic-bezier(.5, 0, .9, .6)")
            case events.Laid(_, piece):
                return self._animate(cliff.add(piece).firstChild, {"scale": [1.25, 1], "opacity": [0.4, 1]}, 180)
            case events.HazardMoved(before, after):
                frames = [translation(cliff.grid, before.corner), translation(cliff.grid, after.corner)]
                return self._animate(cliff.move(before, after), {"transform": frames}, 210, "ease-in-out")
            case events.Removed(piece, why):
                return self._vanish(piece, why)
            case events.Petrified(piece):
                return self._animate(cliff.petrify(piece).firstChild, {"scale": [1, 1.2, 1]}, 350)
            case events.PickedUp(seat, prize, cell):
                return self._collect(cliff.pick(cell), seat, prize)
            case _ if card_held_up:
                return self._hold_up(card_held_up)
            case events.Drew(seat, cards):
                return self._fly(self._place_of(NOBODY), seat, len(cards))
            case events.Stole(seat, victim, _):
                return self._fly(self._place_of(victim), seat, 1)
            case events.Troubled(seat) | events.CameHome(seat) | events.Spurred(seat):
                hops = ["0 0", "0 -35%", "0 0", "0 -20%", "0 0"]
                return self._animate(cliff.climbers.sprites[seat].firstChild, {"translate": hops}, 420)
            case events.Ended(result, _) if result != "lost":
                return self._confetti()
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

    def _pose(self, seat: Seat, pose: str) -> None:
        self._posed = self._cliff.climbers.sprites[seat]
        self._posed.setAttribute("data-pose", pose)

    def _rest(self) -> None:
        """End the last event: its climber is still again, and the card that it held up is put down."""
        if self._posed:
            self._posed.removeAttribute("data-pose")
        if self._held_up:
            self._held_up.remove()
        self._posed = self._held_up = None

    def _travel(self, seat: Seat, route: tuple[Cell, ...], ms: int, easing: str) -> int:
        frames = [translation(self._cliff.grid, cell) for cell in route]
        return self._animate(self._cliff.climbers.put(seat, route[-1]), {"transform": frames}, ms, easing)

    def _vanish(self, piece: Piece, why: events.Removal) -> int:
        sprite = self._cliff.take(piece)
        self._leftovers.append(sprite)
        if why == "pulled_up":
            coil = {"opacity": [1, 1, 0], "translate": ["0 0", "0 -50%"], "scale": ["1 1", "1 0"]}
            return self._animate(sprite.firstChild, coil, 300, "ease-in")
        is_violent = why in ("wrecked", "cut")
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
        self._animate(self._held_up, {"opacity": [0.4, 1], "scale": [0.6, 1]}, 160)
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

    def _confetti(self) -> int:
        for index in range(CONFETTI):
            flight = f"rotate({index * 360 / CONFETTI}deg) translateY({{}}vmin) rotate({index * 50}deg)"
            frames = {"transform": [flight.format(0), flight.format(-30 - index % 3 * 9)], "opacity": [1, 1, 0]}
            self._animate(self._effect("confetti"), frames, LONGEST_MS)
        return LONGEST_MS


def _translation_to(element: Element) -> str:
    box = element.getBoundingClientRect()
    return f"translate({box.left + box.width / 2}px, {box.top + box.height / 2}px)"
