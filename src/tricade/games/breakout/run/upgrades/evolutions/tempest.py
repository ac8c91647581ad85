"""The Tempest, Spark's evolution: ball lightning, which strikes the lowest brick near it."""

from tricade.games.breakout.run.rules import UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause, PendingDamage
from tricade.games.breakout.run.upgrades.evolutions.aura import AuraUpgradeNumbers, balls_due
from tricade.games.breakout.state.things import Ball
from tricade.kit import Rng
from tricade.kit.art import WHITE, Canvas, Pen, Point, add_light, mix, theme, turned


def strike_lowest(game: RunState, numbers: AuraUpgradeNumbers) -> None:
    amount = int(numbers.amount) + game.run.powers.bolt_damage
    for ball in balls_due(game, numbers):
        if near := abilities.bricks_within(game, ball.x, ball.y, numbers.reach):
            cell, source = max(near, key=lambda brick: brick.box.bottom).cell, (ball.x, ball.y)
            bolt = PendingDamage(game.tick, cell, amount, DamageCause.BOLT, "tempest", source)
            abilities.queue(game, bolt)


def paint_tempest(pen: Pen, twist: int) -> None:
    pen = pen.zoomed(48)
    for radius, alpha in ((19, 50), (16, 110), (13, 220)):
        pen.circle(0, 0, radius, (0x20, 0x58, 0xE0, alpha))
    rng = Rng(twist)
    for reach, thickness, colour in ((19, 1.8, theme.SKY), (14, 1.2, mix(theme.SKY, WHITE, 0.8))):
        ring = [turned([(0, reach + rng.uniform(-4, 4))], 20 * step)[0] for step in range(18)]
        pen.line([*ring, ring[0]], thickness, colour)
    for spoke in range(3):
        zigzag = [(0, 4), (rng.uniform(-4, 4), 9), (rng.uniform(-4, 4), 14)]
        pen.line(turned(zigzag, 120 * spoke + 50 * twist), 1.2, mix(theme.SKY, WHITE, 0.8))


def draw_tempest(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    add_light(field, [place], 36, theme.SKY)
    field.stamp(paint_tempest, *place, 48, 48, game.tick // 6 % 7)


TEMPEST = Upgrade(
    "tempest",
    "Tempest",
    "Ball lightning. It never stops striking the lowest brick near it, for {amount:g} more damage.",
    numbers=AuraUpgradeNumbers(4, levels=1, reach=70, period_ticks=20),
    family=UpgradeFamily.SPARK,
    evolves_from=("arc", "live_rails"),
    makes=(Synergy.BOLT,),
    on_tick=strike_lowest,
    icon=lambda pen, colour: paint_tempest(pen, 0),
    draw_ball=draw_tempest,
    ball_colour=theme.SKY,
)
