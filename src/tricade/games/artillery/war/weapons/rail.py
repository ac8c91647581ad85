"""The Rail weapon: a slug that flies straight, feels no force, and pierces thin ground."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.fixed import TICK_RATE, TICK_SECONDS, WIDTH
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import contacts, harm
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import WHITE, Canvas, Colour, Pen, add_light, tinted

BEAM: Colour = (0x6C, 0xF0, 0xFF)
BEAM_SECONDS, RING_PITCH = 1.0, 46


@dataclass(frozen=True)
class RailWeaponNumbers(Ammunition):
    pierces: Annotated[float, bounds(0, 1000)]
    """The total thickness of ground, in units, that the slug can pass through."""
    stride: Annotated[int, bounds(1, 20)]
    strides: Annotated[int, bounds(1, 20)]
    """The moves of `stride` units that the slug makes in a tick, checking the ground after each."""
    overshoot: Annotated[float, bounds(0, 1000)]
    """The distance outside the field, in units, at which the slug ends."""


def set_speed(game: State, shell: Shell, numbers: RailWeaponNumbers) -> None:
    shell.set_speed(numbers.stride * numbers.strides * TICK_RATE)
    shell.rising = False


def fly_straight(game: State, shell: Shell, numbers: RailWeaponNumbers) -> bool:
    """Move the slug for one tick. `shell.ticks` counts its strides under the ground."""
    ground, beyond = game.ground, numbers.overshoot
    dx, dy = (speed * TICK_SECONDS / numbers.strides for speed in (shell.vx, shell.vy))
    for _ in range(numbers.strides):
        if touch := contacts.touch_of_any_tank(game, shell.x, shell.y, dx, dy):
            return _end(game, shell, touch)
        shell.x, shell.y = shell.x + dx, shell.y + dy
        shell.ticks += shell.y > ground.y_at(shell.x)
        is_gone = not -beyond < shell.x < WIDTH + beyond or shell.y < -beyond
        if shell.ticks * numbers.stride > numbers.pierces or is_gone:
            return _end(game, shell, collision.GROUND_TOUCH)
    return True


def _end(game: State, shell: Shell, touch: ShellTouch) -> bool:
    x, y = game.tanks[game.turn].pivot
    game.announce("beam", shell.x, shell.y, detail=f"{x:.0f} {y:.0f}")
    collision.land(game, shell, touch)
    return False


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-11, 9), (-9, 11), (8, -4), (12, -12), (4, -8)], colour)
    for along in (-4, 1):
        pen.line([(along - 4, -along - 4), (along + 4, -along + 4)], 1.8, colour)


def show_beam(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show a straight beam from the gun, with rings that spread out from it."""
    (x, y), end = map(float, event.detail.split()), (event.x, event.y)
    count = max(2, round(maths.length(end[0] - x, end[1] - y) / RING_PITCH))
    rings = [(x + (end[0] - x) * n / count, y + (end[1] - y) * n / count) for n in range(1, count)]

    def draw(canvas: Canvas, age: float) -> None:
        left = 1 - age / BEAM_SECONDS
        add_light(canvas, rings, 34 * left + 4, colour)
        canvas.line((x, y), end, colour, 12 * left)
        canvas.line((x, y), end, WHITE, 5 * left)
        for place in rings:
            canvas.live_circle(*place, 22 - 14 * left * left, colour, 2.5 * left, smooth=False)

    effects.animate(BEAM_SECONDS, draw)
    effects.shake(6)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, tinted(colour))
    effects.sparks(event.x, event.y, WHITE, count=24, speed=420)


RAIL = Weapon(
    "rail",
    "Rail",
    "A dead straight beam, through wind and thin ground.",
    numbers=RailWeaponNumbers(
        Shelf.DAMAGE,
        price=100,
        pack=1,
        radius=18,
        damage=55,
        pierces=160,
        stride=4,
        strides=8,
        overshoot=240,
    ),
    on_fire=set_speed,
    on_tick=fly_straight,
    on_landing=harm.explode,
    bot_fires_straight=True,
    colour=BEAM,
    icon=icon,
    trail=trails.ShellTrail(trails.spark, 12),
    sound="rail_fire",
    cues=(Cue("rail", show, sound="rail"), Cue("beam", show_beam)),
)
