"""The Dirt ball weapon, which drops earth to bury a rival or to raise a hill."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import earth, harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, Canvas, Colour, Pen, Point, add_puffs, turned

DIRT: Colour = (0xD9, 0xA5, 0x6B)


@dataclass(frozen=True)
class DirtBallWeaponNumbers(Ammunition):
    core_share: Annotated[float, bounds(0, 1)]
    """The share of the ball's radius within which it also hurts a tank."""


def drop_earth(
    game: State, shell: Shell, touch: ShellTouch, numbers: DirtBallWeaponNumbers
) -> None:
    game.announce("dirt_ball", shell.x, shell.y, value=numbers.radius)
    for tank in harm.living_tanks(game):
        if tank.distance(shell.x, shell.y) < numbers.radius * numbers.core_share:
            harm.hurt(game, tank, numbers.damage, shell.kind, game.turn)
    earth.add_heap(game, shell.x, shell.y, numbers.radius)
    harm.start_settling(game)


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-12, 9), (-8, -1), (-4, -7), (0, -8), (4, -5), (8, 0), (12, 9)], colour)
    for x, y in ((-4, 3), (1, -2), (5, 5)):
        pen.circle(x, y, 1.3, ERASE)


def draw_ball(canvas: Canvas, shell: Shell, place: Point) -> None:
    x, y = place
    add_puffs(canvas, [(x - 7, y + 3, 11, DIRT), (x + 7, y + 4, 10, DIRT), (x, y - 5, 12, DIRT)])


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    x, y, radius, earth = event.x, event.y, event.value, effects.earth_colours

    def draw(canvas: Canvas, age: float) -> None:
        reach = 0.62 * radius * min(1.0, age / 0.12)
        lumps = [turned([(0, -reach)], degrees)[0] for degrees in range(-100, 101, 40)]
        puffs = [(x + a, y + b, 0.42 * radius, earth[1]) for a, b in [*lumps, (0, 0)]]
        add_puffs(canvas, puffs, min(1.0, 3 * (0.7 - age)))

    effects.animate(0.7, draw)
    effects.throw_earth(x, y - radius / 2, radius / 2)
    effects.shake(5)


DIRT_BALL = Weapon(
    "dirt_ball",
    "Dirt ball",
    "Buries a tank, which must dig or shoot its way out.",
    numbers=DirtBallWeaponNumbers(
        Shelf.GROUND, price=60, pack=1, radius=70, damage=20, core_share=0.5
    ),
    on_landing=drop_earth,
    bot_waits_to_settle=True,
    colour=DIRT,
    draw_shell=draw_ball,
    icon=icon,
    trail=trails.ShellTrail(trails.square, 6, every=2),
    cues=(Cue("dirt_ball", show, sound="dirt_ball"),),
)
