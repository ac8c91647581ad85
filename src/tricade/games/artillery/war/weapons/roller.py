"""The Roller weapon: a ball that rolls on from where it lands, and so finds a tank in a hollow."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS, TICK_RATE, TICK_SECONDS, WIDTH
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import INK, WHITE, Canvas, Colour, Pen, Point, mix, star, theme, tinted, turned

TICKS_PER_RUMBLE = 24
SPIKES = 8


@dataclass(frozen=True)
class RollerWeaponNumbers(Ammunition):
    first_speed: Annotated[float, bounds(0, 400)]
    """The greatest speed, in units a second, that the ball keeps from its flight."""
    seconds: Annotated[float, bounds(0, 5)]
    stall_speed: Annotated[float, bounds(0, 400)]
    stall_slope: Annotated[float, bounds(0, 2)]
    """The ball explodes when it is slower than `stall_speed` on a slope below `stall_slope`."""
    clearance: Annotated[float, bounds(0.5, 10)]
    """The gap, in units, between the rolling ball and the ground."""


def start_rolling(
    game: State, shell: Shell, touch: ShellTouch, numbers: RollerWeaponNumbers
) -> bool:
    if touch.thing is not None:
        return False
    shell.vx, shell.rising = maths.clamp(shell.vx, -numbers.first_speed, numbers.first_speed), False
    return True


def roll(game: State, shell: Shell, numbers: RollerWeaponNumbers) -> bool | None:
    if not shell.contacts:
        return None
    ground = game.ground
    slope = ground.slope_at(shell.x, SHELL_RADIUS)
    shell.vx += game.gravity * slope / (1 + slope * slope) * TICK_SECONDS
    x = shell.x + shell.vx * TICK_SECONDS
    y = ground.y_at(x) - SHELL_RADIUS - numbers.clearance
    touch = game.first_touch(shell.x, shell.y, x - shell.x, y - shell.y)
    shell.x, shell.y, shell.vy = x, y, shell.vx * slope
    if shell.ticks % TICKS_PER_RUMBLE == 0:
        game.announce("rolling", x, y)
    shell.ticks += 1
    has_stalled = abs(shell.vx) < numbers.stall_speed and abs(slope) < numbers.stall_slope
    if touch and touch.thing:
        collision.land(game, shell, touch)
    elif has_stalled or shell.ticks >= numbers.seconds * TICK_RATE or not 0 <= x <= WIDTH:
        collision.land(game, shell)
    else:
        return True
    return False


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(2, -4, 5.6, 2.4, colour)
    pen.circle(2, -4, 1.8, colour)
    pen.line([(-10.5, 1), (10.5, 10)], 2.4, colour)


def paint_ball(pen: Pen, degrees: int) -> None:
    pen.polygon(turned(star(SPIKES, 21, 13), degrees), INK)
    pen.polygon(turned(star(SPIKES, 18, 11.5), degrees), theme.TEXT)
    pen.circle(0, 0, 14.5, INK)
    pen.circle(0, 0, 13, theme.MINT)
    pen.circle(-4, -5, 4.5, mix(theme.MINT, WHITE, 0.6))


def draw_ball(canvas: Canvas, shell: Shell, place: Point) -> None:
    degrees = 9 * (int(shell.x / 3) % 5)
    canvas.stamp(paint_ball, place[0], place[1] - 11 * bool(shell.contacts), 44, 44, degrees)


def show_rolling(effects: WarEffects, event: Event, colour: Colour) -> None:
    effects.debris(event.x, event.y, effects.earth_colours[0], count=6)
    effects.smoke(event.x, event.y, 0, 3, 10)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, tinted(colour))
    effects.burst(event.x, event.y, theme.TEXT, count=SPIKES, speed=420, size=12, gravity=300)


ROLLER = Weapon(
    "roller",
    "Roller",
    "A spiked ball that rolls on until it meets something.",
    numbers=RollerWeaponNumbers(
        Shelf.RIVAL_IN_COVER,
        price=90,
        pack=1,
        radius=40,
        damage=45,
        first_speed=90,
        seconds=1.6,
        stall_speed=12,
        stall_slope=0.1,
        clearance=1,
    ),
    on_contact=start_rolling,
    on_tick=roll,
    on_landing=harm.explode,
    bot_aims_at=lambda game, info: game.ground.point_before(info.target.x, info.own.x, 30),
    colour=theme.MINT,
    draw_shell=draw_ball,
    icon=icon,
    trail=trails.ShellTrail(trails.ring, 7, every=2),
    cues=(
        Cue("roller", show, sound="roller"),
        Cue("rolling", show_rolling, sound="rolling"),
    ),
)
