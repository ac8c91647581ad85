"""The Parachute gear, which opens by itself when a fall would hurt."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import sparkle
from tricade.games.artillery.war.rules import Shelf, ShopItemNumbers
from tricade.games.artillery.war.state import State, TankGear
from tricade.games.artillery.war.state.things import Tank
from tricade.kit import Cue, bounds
from tricade.kit.art import ERASE, Canvas, Colour, Pen, theme


@dataclass(frozen=True)
class ParachuteGearNumbers(ShopItemNumbers):
    sink_speed: Annotated[float, bounds(20, 500)]


def slow_fall(game: State, tank: Tank, numbers: ParachuteGearNumbers) -> None:
    would_hurt = tank.vy > game.rules.safe_landing_speed and not tank.carried_by
    if would_hurt and tank.health and tank.has("parachute"):
        tank.stock["parachute"] -= 1
        tank.carried_by = "parachute"
        game.announce("parachute", *tank.pivot)
    if tank.carried_by == "parachute":
        tank.vx, tank.vy = 0.0, min(tank.vy, numbers.sink_speed)


def icon(pen: Pen, colour: Colour) -> None:
    pen.ellipse(0, -1, 23, 21, colour)
    pen.rect(-12, -1, 24, 13, ERASE)
    for x in (-10.5, -3.5, 3.5, 10.5):
        pen.line([(x, -1.5), (0, 11)], 1.1, colour)


def paint_open(pen: Pen) -> None:
    icon(pen.zoomed(24), theme.TEXT)


def draw_open(canvas: Canvas, tank: Tank) -> None:
    if tank.carried_by == "parachute":
        canvas.stamp(paint_open, tank.x, tank.y - 62, 60, 60)


PARACHUTE = TankGear(
    "parachute",
    "Parachute",
    "Opens by itself when a fall would hurt.",
    numbers=ParachuteGearNumbers(Shelf.GEAR, price=30, pack=2, sink_speed=80),
    on_airborne=slow_fall,
    colour=theme.TEXT,
    icon=icon,
    draw_on_tank=draw_open,
    cues=(Cue("parachute", sparkle, sound="parachute"),),
)
