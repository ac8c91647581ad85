"""The Homing weapon: a shell that steers for the nearest rival as it comes down."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.fixed import TICK_SECONDS
from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import Colour, Pen, theme, tinted, turned


@dataclass(frozen=True)
class HomingWeaponNumbers(Ammunition):
    seconds: Annotated[float, bounds(0, 3)]
    thrust: Annotated[float, bounds(0, 2000)]
    """The shell's greatest sideways acceleration, in units a second each second."""
    gain: Annotated[float, bounds(0, 10)]
    """The strength of the shell's steering. At 2 the shell would only just arrive."""


def steer(game: State, shell: Shell, numbers: HomingWeaponNumbers) -> None:
    rivals = harm.rivals_of(game, game.turn)
    if shell.rising or not rivals:
        return
    tank = min(rivals, key=lambda tank: abs(_miss(game, shell, tank)))
    seconds = _seconds_until(game, shell, tank)
    if TICK_SECONDS < seconds <= numbers.seconds:
        needed = numbers.gain * _miss(game, shell, tank) / (seconds * seconds)
        shell.add_force(shell.mass * maths.clamp(needed, -numbers.thrust, numbers.thrust), 0)
        shell.ticks += 1
        if shell.ticks == 1:
            game.announce("homing_lock", *tank.centre)


def _seconds_until(game: State, shell: Shell, tank: Tank) -> float:
    """Return the seconds until a shell has fallen to a tank's height, ignoring the air."""
    drop = max(0.0, tank.centre[1] - shell.y)
    return (math.sqrt(shell.vy * shell.vy + 2 * game.gravity * drop) - shell.vy) / game.gravity


def _miss(game: State, shell: Shell, tank: Tank) -> float:
    return tank.x - shell.x - shell.vx * _seconds_until(game, shell, tank)


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 0, 7.5, 2, colour)
    pen.circle(0, 0, 2.2, colour)
    for degrees in range(0, 360, 90):
        pen.line(turned([(0, 5.5), (0, 11)], degrees), 2, colour)


def show_lock(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    for side in (-1, 1):
        corners = [(16, -24), (26, -24), (26, 20), (16, 20)]
        effects.beam([(event.x + side * x, event.y + y) for x, y in corners], colour, 5)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, tinted(colour))
    effects.wave(event.x, event.y, event.value, colour)


HOMING = Weapon(
    "homing",
    "Homing",
    "Steers for a rival in its last second.",
    numbers=HomingWeaponNumbers(
        Shelf.UNSURE_AIM, price=200, pack=2, radius=20, damage=29, seconds=1, thrust=250, gain=3
    ),
    on_tick=steer,
    on_landing=harm.explode,
    colour=theme.CORAL,
    icon=icon,
    trail=trails.ShellTrail(trails.puff, 8),
    cues=(
        Cue("homing", show, sound="homing"),
        Cue("homing_lock", show_lock, sound="homing_lock"),
    ),
)
