"""The Phoenix, Fire's evolution: a ball whose wings set fire to the bricks that it passes."""

from tricade.games.breakout import looks
from tricade.games.breakout.run.rules import UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.upgrades.evolutions.aura import AuraUpgradeNumbers, balls_due
from tricade.games.breakout.state.things import Ball
from tricade.kit.art import Canvas, Pen, Point, add_light, heading, mirrored, turned


def spread_wings(game: RunState, numbers: AuraUpgradeNumbers) -> None:
    for ball in balls_due(game, numbers):
        for brick in abilities.bricks_within(game, ball.x, ball.y, numbers.reach):
            abilities.ignite(game, brick, "phoenix")


def paint_phoenix(pen: Pen, degrees: int, beat: int) -> None:
    pen, lift = pen.zoomed(72), 4 * beat
    for size, colour in ((1, (0xE0, 0x38, 0x28)), (0.84, looks.FLAME), (0.58, looks.GOLD)):
        wing = [(4, -5), (13, -11 + lift), (32, -13 + 2 * lift), (23, -3 + lift), (28, 1 + lift)]
        wing += [(17, 3 + 2 * beat), (19, 10), (6, 7)]
        tail = [(4, 12), (11, 29), (3, 21), (0, 34)]
        outline = mirrored([(0, -15), (3.5, -10), *wing, *tail])
        pen.polygon(turned([(size * x, size * y) for x, y in outline], degrees), colour)


def draw_phoenix(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    add_light(field, [place], 34, looks.FLAME)
    beat = (0, 1, 2, 1)[game.tick // 7 % 4]
    field.stamp(paint_phoenix, *place, 64, 64, heading(ball.vx, ball.vy), beat)


PHOENIX = Upgrade(
    "phoenix",
    "Phoenix",
    "Its wings set fire to all that they pass. It deals {amount:g} more damage, and flies on.",
    numbers=AuraUpgradeNumbers(8, levels=1, reach=26, period_ticks=10),
    family=UpgradeFamily.FIRE,
    evolves_from=("ember", "wildfire"),
    makes=(Synergy.BURNING,),
    on_tick=spread_wings,
    on_hit=lambda game, ball, brick, numbers: 0 if ball.is_small else int(numbers.amount),
    on_pierce=lambda game, ball, brick, numbers: not ball.is_small,
    icon=lambda pen, colour: paint_phoenix(pen.zoomed(24, share=1.15), 0, 0),
    draw_ball=draw_phoenix,
    ball_colour=looks.FLAME,
)
