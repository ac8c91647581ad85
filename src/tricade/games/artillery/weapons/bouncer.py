from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.rules import ShellKind
from tricade.games.artillery.state import State, Weapon
from tricade.games.artillery.state.advice import Fireworks, Hint
from tricade.games.artillery.state.things import Shell, Surface, Tank, Target, Touch
from tricade.kit import Event, bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class Numbers:
    bounces: Annotated[int, bounds(0, 20)] = 3
    rebound: Annotated[float, bounds(0, 1)] = 0.35
    """The share of its speed into a surface with which it leaves that."""
    skid: Annotated[float, bounds(0, 1)] = 0.7
    """The share of its speed along the surface that it keeps: it skips low, like a flat stone."""


def bounce(game: State, shell: Shell, touch: Touch, numbers: Numbers) -> bool:
    if isinstance(touch.thing, Tank | Target) or shell.contacts >= numbers.bounces:
        return False
    _, nx, ny = touch.contact
    outward = shell.vx * nx + shell.vy * ny
    shell.vx = (shell.vx - outward * nx) * numbers.skid + abs(outward) * numbers.rebound * nx
    shell.vy = (shell.vy - outward * ny) * numbers.skid + abs(outward) * numbers.rebound * ny
    game.announce("bounce", shell.x, shell.y, shell.contacts)
    return True


def icon(pen: Pen, colour: Colour) -> None:
    unit = pen.width / 24
    pen.arc(0, 0, 8 * unit, 3 * unit, colour)
    pen.circle(0, 0, 3.5 * unit, colour)


def feedback(show: Fireworks, event: Event) -> None:
    show.wave(event.x, event.y, 16, theme.MINT)
    show.sparks(event.x, event.y, theme.MINT, count=6)


BOUNCER = Weapon(
    ShellKind.BOUNCER,
    "Bouncer",
    "Skips on off the ground and blocks.",
    numbers=Numbers(),
    on_contact=bounce,
    # The last shot dropped short on open ground, from where it could have skipped on.
    hint=Hint(lambda now: bool(now.missed_by) and now.fell_short_on is Surface.GROUND, priority=30),
    colour=theme.MINT,
    icon=icon,
    feedback=feedback,
    sound="bounce",
)
