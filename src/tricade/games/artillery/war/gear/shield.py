"""The Shield gear: a bubble that takes damage in its tank's place."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import sparkle
from tricade.games.artillery.war.rules import Shelf, ShopItemNumbers
from tricade.games.artillery.war.state import State, TankGear
from tricade.games.artillery.war.state.things import Tank
from tricade.kit import Cue, bounds
from tricade.kit.art import WHITE, Canvas, Colour, Pen, theme

BUBBLE_RADIUS = 36


@dataclass(frozen=True)
class ShieldGearNumbers(ShopItemNumbers):
    points: Annotated[int, bounds(1, 500)]


def raise_shield(game: State, tank: Tank, numbers: ShieldGearNumbers) -> bool:
    if tank.shield >= numbers.points:
        return False
    tank.shield = numbers.points
    game.announce("shield", *tank.centre)
    return True


def icon(pen: Pen, colour: Colour) -> None:
    outline = [(0, -11), (9, -7.5), (9, 1), (6, 7), (0, 11.5), (-6, 7), (-9, 1), (-9, -7.5)]
    pen.polygon(outline, colour)


def paint_bubble(pen: Pen) -> None:
    pen.circle(0, 0, BUBBLE_RADIUS, (*WHITE, 210))
    pen.circle(0, 0, BUBBLE_RADIUS - 1.3, (*theme.PINK, 46))
    pen.arc(0, 0, BUBBLE_RADIUS - 6, 2, (*WHITE, 170), -62, -22)


def draw_bubble(canvas: Canvas, tank: Tank) -> None:
    if tank.shield:
        canvas.stamp(paint_bubble, *tank.pivot, 2 * BUBBLE_RADIUS, 2 * BUBBLE_RADIUS)


SHIELD = TankGear(
    "shield",
    "Shield",
    "Takes the next {points} damage for you.",
    numbers=ShieldGearNumbers(Shelf.GEAR, price=80, pack=1, points=30),
    on_use=raise_shield,
    bot_wants=lambda tank, is_in_danger: not tank.shield,
    colour=theme.PINK,
    icon=icon,
    draw_on_tank=draw_bubble,
    cues=(Cue("shield", sparkle, sound="shield"),),
)
