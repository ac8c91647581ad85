"""The Cluster weapon, which explodes and throws bomblets to both sides."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import WHITE, Canvas, Colour, Pen, Point, add_light, theme, tinted, turned


@dataclass(frozen=True)
class ClusterWeaponNumbers(Ammunition):
    bomblets: Annotated[int, bounds(1, 30)]
    spread: Annotated[float, bounds(0, 100)]
    """The difference in sideways speed from one bomblet to the next, in units a second."""
    leap: Annotated[float, bounds(0, 600)]
    heights: Annotated[int, bounds(1, 30)]
    height_step: Annotated[float, bounds(0, 0.125)]
    """Bomblets land in turn: they rise at `heights` speeds, `height_step` times `leap` apart."""
    stride: Annotated[int, bounds(1, 30)]
    """The number of heights from one bomblet's to the next one's, so that they form no rows."""


def scatter(game: State, shell: Shell, touch: ShellTouch, numbers: ClusterWeaponNumbers) -> None:
    harm.explode(game, shell, touch, numbers)
    if shell.contacts:  # This shell is a bomblet.
        return
    for number in range(numbers.bomblets):
        vx = (number - (numbers.bomblets - 1) / 2) * numbers.spread
        vy = -numbers.leap * (1 - number * numbers.stride % numbers.heights * numbers.height_step)
        bomblet = replace(shell, y=shell.y - numbers.radius, vx=vx, vy=vy, contacts=1)
        game.shells.append(bomblet)


def icon(pen: Pen, colour: Colour) -> None:
    for degrees in range(-75, 76, 30):
        start, end = turned([(0, -5), (0, -13 - 3 * (abs(degrees) < 50))], degrees)
        pen.line([(0.75 * x, y + 7) for x, y in (start, end)], 1.2, colour)
        pen.circle(0.75 * end[0], end[1] + 7, 2.1, colour)
    pen.circle(0, 8, 3, colour)


def draw_bomblet(canvas: Canvas, shell: Shell, place: Point) -> None:
    x, y = place
    canvas.line((x - 0.16 * shell.vx, y - 0.16 * shell.vy), place, theme.PINK, 3)
    add_light(canvas, [place], 10 if shell.contacts else 26, theme.PINK)
    canvas.circle(x, y, 3 if shell.contacts else 6, WHITE)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show a firework: a small blast, from which glittering sparks fly up."""
    effects.boom(event, tinted(colour))
    effects.sparks(event.x, event.y, theme.AMBER, count=9, speed=190, jet=(0, -170))


CLUSTER = Weapon(
    "cluster",
    "Cluster",
    "Bursts into {bomblets} bomblets where it lands.",
    numbers=ClusterWeaponNumbers(
        Shelf.UNSURE_AIM,
        price=170,
        pack=1,
        radius=19,
        damage=9,
        bomblets=25,
        spread=10,
        leap=320,
        stride=8,
        heights=21,
        height_step=0.02,
    ),
    on_landing=scatter,
    bot_sees_blast=(90, 50),
    colour=theme.PINK,
    draw_shell=draw_bomblet,
    icon=icon,
    trail=trails.ShellTrail(trails.spark, 8),
    cues=(Cue("cluster", show, sound="cluster"),),
)
