"""A climber from head to foot, in any pose. Each limb is a group of its own, for the styles to move."""

from functools import lru_cache
from typing import Literal, NamedTuple

from ui.board.brush import stamp
from ui.board.units import use
from ui.core.html import Html, joined, tag

Pose = Literal["stand", "hold", "climb", "ride", "afraid", "fall", "dazed", "gloat", "cheer", "wave", "sad"]
FUR = {
    "parrot": "#ee3a2e", "frog": "#4cc93f", "jaguar": "#ffb624", "monkey": "#9458dc", "gecko": "#22b0f5",
    "goat": "#efe6d6",
}  # fmt: skip


class Stance(NamedTuple):
    """A limb's angle is in degrees, outward from hanging down."""

    face: str
    arms: tuple[int, int]
    legs: tuple[int, int]
    sits: bool = False
    tilt: int = 0  # of the head


STANCES: dict[Pose, Stance] = {
    "stand": Stance("calm", (42, 42), (6, 6)),
    "hold": Stance("keen", (142, 128), (48, 8), tilt=-4),
    "climb": Stance("keen", (140, 110), (50, 10)),
    "ride": Stance("glad", (128, 128), (55, 55)),
    "afraid": Stance("scared", (156, 156), (-6, -6)),
    "fall": Stance("scream", (112, 134), (75, 45)),
    "dazed": Stance("dazed", (52, 40), (86, 86), sits=True, tilt=11),
    "gloat": Stance("smug", (20, 132), (6, 24), tilt=-7),
    "cheer": Stance("joy", (136, 136), (22, 22)),
    "wave": Stance("glad", (36, 122), (8, 8), tilt=6),
    "sad": Stance("sad", (8, 8), (84, 84), sits=True, tilt=-6),
}


def head_in_hat(climber: str, hat: str) -> Html:
    return tag(
        "svg", use(f"climber-{climber}"), use(f"hat-{hat}") if hat else "", viewBox="0 0 40 40", aria_hidden=True
    )


@lru_cache(maxsize=128)
def figure(climber: str, pose: Pose = "stand", hat: str = "") -> Html:
    """The whole climber, for use among HTML."""
    return tag("svg", body(climber, pose, hat), class_=f"figure {pose}", viewBox="0 0 40 50", aria_hidden=True)


def body(climber: str, pose: Pose, hat: str = "") -> Html:
    """The climber in a box of 40 by 50, with their feet at the bottom."""
    stance = STANCES[pose]
    parts = [f"skull-{climber}", f"face-{stance.face}", f"snout-{climber}"]
    head = tag(
        "g",
        *[tag("use", href=f"#{part}") for part in parts],
        use(f"hat-{hat}") if hat else "",
        transform=f"translate(2.6 1) scale(.87) rotate({stance.tilt} 20 32)",
    )
    arms = _pair(climber, "arm", 6.6, 35, stance.arms)
    return tag(
        "g",
        tag("use", href=f"#tail-{climber}"),
        _pair(climber, "leg", 3.4, 42, stance.legs),
        tag("use", href=f"#torso-{climber}"),
        arms + head if climber == "parrot" else head + arms,  # Wings would hide the face.
        stamp("dizzy", 22, 2) if pose == "dazed" else "",
        color=FUR[climber],
        transform="translate(0 4)" if stance.sits else None,
    )


def _pair(climber: str, limb: str, apart: float, y: float, angles: tuple[int, int]) -> Html:
    left, right = (tag("use", href=f"#{limb}-{climber}", class_=f"{limb} {side}") for side in ("left", "right"))
    return joined(
        tag("g", left, transform=f"translate({20 - apart:g} {y}) rotate({angles[0]})"),
        tag("g", right, transform=f"translate({20 + apart:g} {y}) scale(-1 1) rotate({angles[1]})"),
    )
