"""A climber from head to foot. Each limb is a group of its own, for the styles to move."""

from ui.drawing.units import use

_LIMBS = "".join(
    f'<g class="{side}"><g class="{limb}"><use href="#{limb}"/></g></g>'
    for limb in ("leg", "arm")
    for side in ("left", "right")
)


def head_in_hat(climber: str, hat: str) -> str:
    worn = use(f"hat-{hat}") if hat else ""
    return f'<svg viewBox="0 0 40 40" aria-hidden="true">{use(f"climber-{climber}")}{worn}</svg>'


def figure(climber: str, placing: str = 'aria-hidden="true"') -> str:
    return (
        f'<svg class="figure {climber}" viewBox="0 0 40 50" {placing}><use href="#tail-{climber}"/>{_LIMBS}'
        f'<use href="#torso"/>{use(f"climber-{climber}", 4, 0, 32, 32)}'
        '<use class="hat" x="4" width="32" height="32"/></svg>'
    )
