"""It bursts, and throws bomblets to both sides."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell, Touch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.bursts import FIRE, Bursts
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import WHITE, Colour, Pen, theme


@dataclass(frozen=True)
class Numbers(Ammunition):
    bomblets: Annotated[int, bounds(1, 9)]
    spread: Annotated[float, bounds(0, 100)]
    """Units a second at which one bomblet leaves the next."""
    leap: Annotated[float, bounds(0, 600)]
    heights: Annotated[int, bounds(1, 9)]
    height_step: Annotated[float, bounds(0, 0.125)]
    """The bomblets leap at so many speeds, this share apart, to land one after another."""


def scatter(game: State, shell: Shell, touch: Touch, numbers: Numbers) -> None:
    harm.explode(game, shell, touch, numbers)
    if shell.contacts:  # This shell is a bomblet.
        return
    for number in range(numbers.bomblets):
        vx = (number - (numbers.bomblets - 1) / 2) * numbers.spread
        vy = -numbers.leap * (1 - number % numbers.heights * numbers.height_step)
        bomblet = replace(shell, y=shell.y - numbers.radius, vx=vx, vy=vy, contacts=1)
        game.shells.append(bomblet)


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 5, 5.5, colour)
    for x, y in ((-9, -2), (-3.6, -8), (3.6, -8), (9, -2)):
        pen.circle(x, y, 2.7, colour)


def show(effects: Bursts, event: Event, colour: Colour) -> None:
    effects.boom(event, (FIRE[1], colour, WHITE))
    effects.sparks(event.x, event.y, colour, count=8, speed=260)


CLUSTER = Weapon(
    "cluster",
    "Cluster",
    "Bursts into {bomblets} bomblets where it lands.",
    numbers=Numbers(
        Shelf.UNSURE_AIM,
        price=160,
        pack=2,
        radius=20,
        damage=13,
        bomblets=5,
        spread=30,
        leap=230,
        heights=3,
        height_step=0.125,
    ),
    on_landing=scatter,
    colour=theme.AMBER,
    icon=icon,
    falling_icon=trails.spark,
    trail=trails.Trail(trails.spark, 8),
    cues=(Cue("cluster", show, sound="cluster"),),
)
