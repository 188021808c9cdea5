"""A climber from head to foot. Each limb is a group of its own, for the styles to move."""

from ui.board.units import use
from ui.core.html import Html, tag

_LIMBS = [
    tag("g", tag("g", tag("use", href=f"#{limb}"), class_=limb), class_=side)
    for limb in ("leg", "arm")
    for side in ("left", "right")
]


def head_in_hat(climber: str, hat: str) -> Html:
    return tag(
        "svg", use(f"climber-{climber}"), use(f"hat-{hat}") if hat else "", viewBox="0 0 40 40", aria_hidden=True
    )


def figure(climber: str, **placing: float) -> Html:
    """The whole climber. Inside another SVG it needs an `x`, a `y`, a `width` and a `height`."""
    body = [tag("use", href=f"#tail-{climber}"), *_LIMBS, tag("use", href="#torso")]
    face = use(f"climber-{climber}", 4, 0, 32, 32) + tag("use", class_="hat", x=4, width=32, height=32)
    return tag("svg", *body, face, class_=f"figure {climber}", viewBox="0 0 40 50", aria_hidden=True, **placing)
