"""A slug that flies straight. It feels no force, and only thick ground stops it."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.rules import TICK_RATE, TICK_SECONDS, WIDTH, Ammunition, Shelf
from tricade.games.artillery.state import State, Weapon, trails, war_of
from tricade.games.artillery.state.bursts import Bursts, tinted
from tricade.games.artillery.state.things import Shell, Touch
from tricade.games.artillery.state.trails import Trail
from tricade.games.artillery.systems import collision
from tricade.games.artillery.systems.war import harm
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import WHITE, Colour, Pen

BEAM: Colour = (0x6C, 0xF0, 0xFF)
STRIDE = 4
STRIDES_PER_TICK = 8


@dataclass(frozen=True)
class Numbers(Ammunition):
    pierces: Annotated[float, bounds(0, 1000)]
    """So much ground, in all."""


def charge(game: State, shell: Shell, numbers: Numbers) -> None:
    share = STRIDE * STRIDES_PER_TICK * TICK_RATE / max(1.0, maths.length(shell.vx, shell.vy))
    shell.vx, shell.vy, shell.rising = shell.vx * share, shell.vy * share, False


def dart(game: State, shell: Shell, numbers: Numbers) -> bool:
    """`shell.ticks` counts its strides under the ground."""
    ground = war_of(game).ground
    dx, dy = (speed * TICK_SECONDS / STRIDES_PER_TICK for speed in (shell.vx, shell.vy))
    for _ in range(STRIDES_PER_TICK):
        for tank in harm.living(game):
            if contact := collision.sweep_hull(tank, shell.x, shell.y, dx, dy):
                return _end(game, shell, Touch(contact, tank))
        shell.x, shell.y = shell.x + dx, shell.y + dy
        shell.ticks += shell.y > ground.y_at(shell.x)
        is_gone = not -WIDTH / 4 < shell.x < 5 * WIDTH / 4 or shell.y < -WIDTH / 4
        if shell.ticks * STRIDE > numbers.pierces or is_gone:
            return _end(game, shell, collision.IN_THE_OPEN)
    return True


def _end(game: State, shell: Shell, touch: Touch) -> bool:
    x, y = game.tanks[game.turn].pivot
    game.announce("beam", shell.x, shell.y, detail=f"{x:.0f} {y:.0f}")
    collision.land(game, shell, touch)
    return False


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-11, 9), (-9, 11), (8, -4), (12, -12), (4, -8)], colour)
    for along in (-4, 1):
        pen.line([(along - 4, -along - 4), (along + 4, -along + 4)], 1.8, colour)


def show_beam(effects: Bursts, event: Event, colour: Colour) -> None:
    x, y = map(float, event.detail.split())
    effects.bolt([(x, y), (event.x, event.y)], colour)


def show(effects: Bursts, event: Event, colour: Colour) -> None:
    effects.boom(event, tinted(colour))
    effects.sparks(event.x, event.y, WHITE, count=16, speed=380)


RAIL = Weapon(
    "rail",
    "Rail",
    "Dead straight, through wind and thin ground.",
    numbers=Numbers(Shelf.DAMAGE, price=170, pack=2, radius=14, damage=36, pierces=110),
    on_fire=charge,
    on_tick=dart,
    on_landing=harm.explode,
    bot_fires_straight=True,
    colour=BEAM,
    icon=icon,
    trail=Trail(trails.spark, 12),
    sound="rail_fire",
    cues=(Cue("rail", show, sound="rail"), Cue("beam", show_beam)),
)
