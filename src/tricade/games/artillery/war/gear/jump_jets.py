"""The Jump jets gear, which makes a tank leap the way that its barrel points."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.war.rules import Shelf, ShopItemNumbers
from tricade.games.artillery.war.state import State, TankGear
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import FIRE, Canvas, Colour, Pen, theme


@dataclass(frozen=True)
class JumpJetsGearNumbers(ShopItemNumbers):
    speed: Annotated[float, bounds(0, 900)]
    min_lift: Annotated[float, bounds(0.1, 1)]
    """The minimum upward speed of a jump, as a share of `speed`."""


def leap(game: State, tank: Tank, numbers: JumpJetsGearNumbers) -> bool:
    """Launch a tank along its barrel, first lifting it out of any earth on top of it."""
    along_x, along_y = tank.direction(tank.elevation)
    tank.y = min(tank.y, game.ground.y_at(tank.x))
    tank.vx, tank.vy = along_x * numbers.speed, min(along_y, -numbers.min_lift) * numbers.speed
    tank.carried_by = "jump_jets"
    game.announce("jump_jets", tank.x, tank.y)
    harm.start_settling(game)
    return True


def icon(pen: Pen, colour: Colour) -> None:
    for x in (-5.5, 5.5):
        pen.rect(x - 4, -11, 8, 13, colour, 4)
        pen.polygon([(x - 3, 3.5), (x + 3, 3.5), (x, 12)], colour)


def paint_jets(pen: Pen) -> None:
    for x in (-11, 11):
        for size, colour in zip((1, 0.7, 0.4), FIRE, strict=True):
            pen.polygon([(x - 5 * size, -11), (x + 5 * size, -11), (x, 22 * size - 11)], colour)


def draw_jets(canvas: Canvas, tank: Tank) -> None:
    if tank.carried_by == "jump_jets":
        canvas.stamp(paint_jets, tank.x, tank.y + 11, 34, 22)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.smoke(event.x, event.y, 0, 12, 10, 40)


JUMP_JETS = TankGear(
    "jump_jets",
    "Jump jets",
    "Leap the way that your barrel points.",
    numbers=JumpJetsGearNumbers(Shelf.GEAR, price=50, pack=1, speed=290, min_lift=0.5),
    on_use=leap,
    bot_wants=lambda tank, is_in_danger: is_in_danger,
    colour=theme.SKY,
    icon=icon,
    draw_on_tank=draw_jets,
    cues=(Cue("jump_jets", show, sound="jump_jets"),),
)
