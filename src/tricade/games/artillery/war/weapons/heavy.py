"""The Heavy weapon: a shell so massive that the wind's force hardly moves it."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Pen, Point, mix

IRON: Colour = (0x9F, 0xB0, 0xD8)


@dataclass(frozen=True)
class HeavyWeaponNumbers(Ammunition):
    weight: Annotated[float, bounds(1, 100)]
    """The shell's mass, as a multiple of a plain shell's."""


def add_mass(game: State, shell: Shell, numbers: HeavyWeaponNumbers) -> None:
    shell.mass *= numbers.weight


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, -7, 3.2, 2, colour)
    pen.polygon([(-7, -4), (7, -4), (11, 10), (-11, 10)], colour)


def paint_weight(pen: Pen) -> None:
    pen = pen.zoomed(28)
    pen.arc(0, -7, 3.2, 3.6, INK)
    pen.polygon([(-7.8, -5), (7.8, -5), (12.4, 11), (-12.4, 11)], INK)
    icon(pen, mix(IRON, INK, 0.35))
    pen.polygon([(-7, -4), (-4, -4), (-7, 10), (-11, 10)], IRON)
    pen.text("9t", 1, 3.4, 9, WHITE)


def draw_weight(canvas: Canvas, shell: Shell, place: Point) -> None:
    size = 26 if shell.rising else 46
    canvas.stamp(paint_weight, *place, size, size)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show a huge weight that slams into the ground, with dust and cracks but no fire."""
    x, y = event.x, event.y

    def draw(canvas: Canvas, age: float) -> None:
        sunk = y - 20 + (effects.ground_y(x) - 4 - y) * min(1.0, age / 0.08)
        canvas.stamp(paint_weight, x, sunk, 72, 72, opacity=4 * (1.5 - age))

    for way in (-1, 1):
        effects.dust(x + way * event.value, y, way, 210)
        effects.crack(x + way * 18, way * 0.9, 70)
        effects.sparks(x, y, WHITE, count=10, speed=120, jet=(way * 360, -150))
    effects.animate(1.5, draw)
    effects.throw_rocks(x, y, 1.5 * event.value)
    effects.shake(13)
    effects.camera.punch(x, y, 0.1)


HEAVY = Weapon(
    "heavy",
    "Heavy",
    "A crushing iron weight. The wind barely moves it.",
    numbers=HeavyWeaponNumbers(Shelf.DAMAGE, price=100, pack=1, radius=44, damage=48, weight=8),
    on_fire=add_mass,
    on_landing=harm.explode,
    colour=IRON,
    draw_shell=draw_weight,
    icon=icon,
    trail=trails.ShellTrail(trails.dot, 8, every=2),
    cues=(Cue("heavy", show, sound="heavy"),),
)
