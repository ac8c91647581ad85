"""The Homing weapon: a shell that steers for the nearest rival as it comes down."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.fixed import TICK_SECONDS
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import FIRE, INK, WHITE, Canvas, Colour, Pen, Point, theme, tinted, turned

ALERT: Colour = (0xFF, 0x2C, 0x3C)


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


def paint_missile(pen: Pen, degrees: int) -> None:
    pen.polygon(turned([(-5, -12), (0, -24), (5, -12)], degrees), FIRE[2])
    pen.polygon(turned([(-11, -15), (0, 0), (11, -15)], degrees), theme.CORAL)
    pen.line(turned([(0, -10), (0, 10)], degrees), 11.5, INK)
    pen.line(turned([(0, -10), (0, 10)], degrees), 9, WHITE)
    pen.polygon(turned([(-5, 9), (0, 21), (5, 9)], degrees), theme.CORAL)


def draw_missile(canvas: Canvas, shell: Shell, place: Point) -> None:
    trails.stamp_along(canvas, paint_missile, shell, place, 50)


def paint_sights(pen: Pen) -> None:
    pen.arc(0, 0, 0.36 * pen.width, 3, ALERT)
    for degrees in range(0, 360, 90):
        pen.line(turned([(0, 0.25 * pen.width), (0, 0.47 * pen.width)], degrees), 3, ALERT)


def show_lock(effects: WarEffects, event: Event, colour: Colour) -> None:
    def draw(canvas: Canvas, age: float) -> None:
        size = 92 + 24 * max(0, 3 - int(age / 0.05))
        canvas.stamp(paint_sights, event.x, event.y, size, size)

    effects.animate(1.1, draw)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, tinted(colour))
    effects.sparks(event.x, event.y, WHITE, count=26, speed=430)


HOMING = Weapon(
    "homing",
    "Homing",
    "A missile that locks on to a rival as it comes down.",
    numbers=HomingWeaponNumbers(
        Shelf.UNSURE_AIM, price=110, pack=1, radius=36, damage=40, seconds=1, thrust=250, gain=3
    ),
    on_tick=steer,
    on_landing=harm.explode,
    colour=theme.CORAL,
    draw_shell=draw_missile,
    icon=icon,
    trail=trails.ShellTrail(trails.puff, 8),
    cues=(
        Cue("homing", show, sound="homing"),
        Cue("homing_lock", show_lock, sound="homing_lock"),
    ),
)
