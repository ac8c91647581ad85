"""The Saucer, Paddle's evolution: each hit fires lasers along its row."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.run.rules import Distance, UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Effects, Pen, Point, add_light, mix, theme


@dataclass(frozen=True, kw_only=True)
class SaucerUpgradeNumbers(UpgradeNumbers):
    reach: Distance
    ticks_per_unit: Annotated[float, bounds(0, 5)]


def fire_lasers(game: RunState, ball: Ball, brick: Brick, numbers: SaucerUpgradeNumbers) -> None:
    if ball.is_small:
        return
    (x, y), amount = brick.box.centre, int(numbers.amount) + game.run.powers.ball_damage
    game.announce("laser", x, y, value=numbers.reach)
    for each in game.bricks.near(x - numbers.reach, y, x + numbers.reach, y):
        delay = round(abs(each.box.centre[0] - x) * numbers.ticks_per_unit)
        abilities.queue_damage(game, each.cell, amount, DamageCause.SHOT, "saucer", delay)


def paint_saucer(pen: Pen, blink: int) -> None:
    pen = pen.zoomed(44)
    pen.circle(0, -1, 9, (*theme.SKY, 150))
    pen.ellipse(0, 6.5, 22, 10, mix(theme.VIOLET, INK, 0.5))
    pen.ellipse(0, 4, 42, 11, theme.VIOLET)
    pen.ellipse(0, 2.4, 32, 5, mix(theme.VIOLET, WHITE, 0.45))
    for lamp in range(5):
        colour = looks.GOLD if (lamp + blink) % 3 == 0 else mix(theme.VIOLET, INK, 0.6)
        pen.circle(7.5 * (lamp - 2), 7.4 - 0.5 * (lamp - 2) ** 2, 1.6, colour)


def draw_saucer(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    add_light(field, [place], 30, theme.VIOLET)
    field.stamp(paint_saucer, *place, 44, 44, game.tick // 10 % 3)


def show_lasers(effects: Effects, event: Event, colour: Colour) -> None:
    effects.beam([(event.x - event.value, event.y), (event.x + event.value, event.y)], colour, 4.5)


SAUCER = Upgrade(
    "saucer",
    "Saucer",
    "Each hit fires lasers both ways along its row, for {amount:g} more damage than the ball.",
    numbers=SaucerUpgradeNumbers(14, levels=1, reach=180, ticks_per_unit=0.08),
    family=UpgradeFamily.PADDLE,
    evolves_from=("turrets", "wide"),
    makes=(Synergy.SHOT,),
    on_hit=fire_lasers,
    icon=lambda pen, colour: paint_saucer(pen, 0),
    draw_ball=draw_saucer,
    ball_colour=theme.VIOLET,
    cues=(Cue("laser", show_lasers, sound="laser"),),
)
