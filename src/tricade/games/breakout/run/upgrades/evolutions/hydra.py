"""The Hydra, Swarm's evolution: heads that circle the ball and bite."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.run.rules import Distance
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause
from tricade.games.breakout.run.upgrades.evolutions.aura import AuraUpgradeNumbers, balls_due
from tricade.games.breakout.state.things import Ball
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import INK, Canvas, Colour, Effects, Pen, Point, add_light, mix, theme, turned


@dataclass(frozen=True, kw_only=True)
class HydraUpgradeNumbers(AuraUpgradeNumbers):
    heads: Annotated[int, bounds(1, 8)]
    neck: Distance
    degrees_per_tick: Annotated[float, bounds(0, 30)]


def head_angles(game: RunState, numbers: HydraUpgradeNumbers) -> list[float]:
    first = game.tick * numbers.degrees_per_tick
    return [first + 360 * head / numbers.heads for head in range(numbers.heads)]


def bite(game: RunState, numbers: HydraUpgradeNumbers) -> None:
    amount = int(numbers.amount) + game.run.powers.small_damage
    for ball in balls_due(game, numbers):
        for degrees in head_angles(game, numbers):
            x = ball.x + numbers.neck * maths.sin(degrees)
            y = ball.y - numbers.neck * maths.cos(degrees)
            if near := abilities.bricks_within(game, x, y, numbers.reach):
                abilities.queue_damage(game, near[0].cell, amount, DamageCause.SMALL_BALL, "hydra")
                game.announce("bite", x, y)


def paint_hydra(pen: Pen, degrees: int, heads: int) -> None:
    pen, dark = pen.zoomed(76), mix(theme.MINT, INK, 0.45)
    for head in range(heads):
        angle = degrees + 360 * head / heads
        neck = turned([(0, 0), (-5, -6), (-7, -13), (-5, -21), (0, -26)], angle)
        jaws = [(-5, -30), (2, -34), (12, -33), (4, -27), (12, -21), (2, -20), (-5, -24)]
        pen.line(neck, 5.5, dark)
        pen.line(neck, 3, theme.MINT)
        pen.polygon(turned(jaws, angle), theme.MINT)
        pen.circle(*turned([(0.5, -30)], angle)[0], 1.5, INK)


def draw_hydra(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: HydraUpgradeNumbers
) -> None:
    degrees = round(head_angles(game, numbers)[0] % (360 / numbers.heads) / 6) * 6
    add_light(field, [place], 24, theme.MINT)
    size = 76 * numbers.neck / 27
    field.stamp(paint_hydra, *place, size, size, degrees, numbers.heads)


def show_bite(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(event.x, event.y, colour, count=6, speed=130, size=3, look="spark")


HYDRA = Upgrade(
    "hydra",
    "Hydra",
    "Three heads circle the ball, and bite all that they reach for {amount:g} more damage.",
    numbers=HydraUpgradeNumbers(
        2, levels=1, reach=10, period_ticks=8, heads=3, neck=27, degrees_per_tick=3
    ),
    family=UpgradeFamily.SWARM,
    evolves_from=("brood", "prism"),
    makes=(Synergy.SMALL_BALL,),
    on_tick=bite,
    icon=lambda pen, colour: paint_hydra(pen, 0, 3),
    draw_ball=draw_hydra,
    ball_colour=theme.MINT,
    cues=(Cue("bite", show_bite),),
)
