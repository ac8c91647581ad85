"""The Bouncer shell, which skips off the ground and blocks."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import (
    BalloonTarget,
    LandingSurface,
    Shell,
    ShellTouch,
    Tank,
)
from tricade.games.artillery.duel.state import State, Weapon
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class BouncerShellNumbers:
    bounces: Annotated[int, bounds(0, 20)]
    rebound: Annotated[float, bounds(0, 1)]
    """The share of the shell's speed into a surface with which it bounces off."""
    skid: Annotated[float, bounds(0, 1)]
    """The share of the shell's speed along a surface that it keeps."""


def bounce(game: State, shell: Shell, touch: ShellTouch, numbers: BouncerShellNumbers) -> bool:
    if isinstance(touch.thing, Tank | BalloonTarget) or shell.contacts >= numbers.bounces:
        return False
    _, nx, ny = touch.contact
    outward = shell.vx * nx + shell.vy * ny
    shell.vx = (shell.vx - outward * nx) * numbers.skid + abs(outward) * numbers.rebound * nx
    shell.vy = (shell.vy - outward * ny) * numbers.skid + abs(outward) * numbers.rebound * ny
    game.announce("bounce", shell.x, shell.y, value=shell.contacts)
    return True


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 0, 8, 3, colour)
    pen.circle(0, 0, 3.5, colour)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.wave(event.x, event.y, 16, colour)
    effects.sparks(event.x, event.y, colour, count=6)


BOUNCER = Weapon(
    ShellKind.BOUNCER,
    "Bouncer",
    "Skips on off the ground and blocks.",
    numbers=BouncerShellNumbers(bounces=3, rebound=0.35, skid=0.7),
    on_contact=bounce,
    # The last shot dropped short on open ground, from where it could have skipped on.
    bot_wants=lambda info: bool(info.missed_by) and info.fell_short_on is LandingSurface.GROUND,
    bot_priority=30,
    colour=theme.MINT,
    icon=icon,
    cues=(Cue("bounce", show, sound="bounce"),),
)
