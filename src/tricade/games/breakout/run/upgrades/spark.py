"""The Spark upgrades: lightning that reaches bricks that the ball does not."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.rules import Ticks, UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities, storm
from tricade.games.breakout.run.things import DamageCause
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball, BounceSurface
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Box, bounds
from tricade.kit.art import ERASE, WHITE, Canvas, Colour, Pen, mix, theme


def leap(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> None:
    abilities.chain_lightning(game, brick, int(numbers.amount), "arc")


ARC = Upgrade(
    "arc",
    "Arc",
    "Lightning leaps from each hit to {amount:g} more brick{s}.",
    numbers=UpgradeNumbers(2, step=2),
    family=UpgradeFamily.SPARK,
    makes=(Synergy.BOLT,),
    uses={Synergy.SMALL_BALL: "small balls spark too"},
    on_hit=leap,
    bot_worth=3,
    icon=lambda pen, colour: looks.lightning(pen, 0, 0, 1, colour),
)


def charge(game: RunState, ball: Ball, surface: BounceSurface, numbers: UpgradeNumbers) -> None:
    if not ball.charged_by:
        ball.charged_by = "live_rails"
        game.announce(EventKind.CHARGED, ball.x, ball.y)


def draw_rails(field: Canvas, game: RunState, paddle: Box, numbers: UpgradeNumbers) -> None:
    width, height = game.measures.width, game.paddle.y
    for x in (0, width - 1):
        field.fill(Box(x, 8, 1, height - 8), theme.SKY)
    for step in range(3):  # Pulses run up both rails.
        y = height - (1.7 * game.tick + step * height / 3) % height
        for x in (0, width):
            field.glow(x, y, 9, theme.SKY)


def live_rails_icon(pen: Pen, colour: Colour) -> None:
    for x in (-10, 10):
        pen.line([(x, -10), (x, 10)], 2.6, colour)
    pen.line([(-9, -2), (-4, -5), (-1, 4), (3, -3), (5, 4), (9, 1)], 1.8, mix(colour, WHITE, 0.5))


LIVE_RAILS = Upgrade(
    "live_rails",
    "Live rails",
    "The walls charge a ball. Its next hit sends lightning to {amount:g} bricks.",
    numbers=UpgradeNumbers(4, step=3),
    family=UpgradeFamily.SPARK,
    makes=(Synergy.BOLT,),
    uses={Synergy.SMALL_BALL: "small balls charge too"},
    on_powers=lambda powers, numbers: replace(powers, charge_bolts=int(numbers.amount)),
    on_bounce=charge,
    bot_worth=2.5,
    icon=live_rails_icon,
    draw_held=draw_rails,
)


@dataclass(frozen=True, kw_only=True)
class EchoUpgradeNumbers(UpgradeNumbers):
    delay_ticks: Ticks


def echo_icon(pen: Pen, colour: Colour) -> None:
    looks.cloud(pen, colour)
    for x in (-4.5, 4.5):
        looks.lightning(pen, x, 6, 0.52, mix(colour, WHITE, 0.5))


ECHO = Upgrade(
    "echo",
    "Echo",
    "After the storm, {amount:g} bolts from the sky each break a brick.",
    numbers=EchoUpgradeNumbers(10, step=8, delay_ticks=90),
    family=UpgradeFamily.SPARK,
    on_storm=lambda game, n: storm.strike(game, int(n.amount), "echo", n.delay_ticks),
    bot_worth=2.5,
    icon=echo_icon,
)


def catch_fire(game: RunState, brick: Brick, cause: DamageCause, numbers: UpgradeNumbers) -> None:
    if cause in (DamageCause.BOLT, DamageCause.SHOT) and game.rng.chance(numbers.amount / 100):
        is_standing = game.bricks.at(brick.cell) is not None
        for each in [brick] if is_standing else abilities.touching_bricks(game, brick)[:1]:
            abilities.ignite(game, each, "flint")


def flint_icon(pen: Pen, colour: Colour) -> None:
    looks.lightning(pen, -5, -2, 0.8, colour)
    looks.flame(pen, 5.5, 3.5, 0.68, theme.CORAL)


FLINT = Upgrade(
    "flint",
    "Flint",
    "Lightning and shots start a fire {amount:g}% of the time.",
    numbers=UpgradeNumbers(50, step=25),
    family=UpgradeFamily.SPARK,
    needs=Synergy.BOLT,
    makes=(Synergy.BURNING,),
    uses={Synergy.BOLT: "lightning starts fires", Synergy.SHOT: "shots start fires"},
    on_damage=catch_fire,
    on_break=catch_fire,
    bot_worth=2.5,
    icon=flint_icon,
)


@dataclass(frozen=True, kw_only=True)
class ForkUpgradeNumbers(UpgradeNumbers):
    leaps: Annotated[int, bounds(0, 20)]


def fork_bolt(
    game: RunState, brick: Brick, cause: DamageCause, numbers: ForkUpgradeNumbers
) -> None:
    if cause in (DamageCause.BOLT, DamageCause.STORM) and game.rng.chance(numbers.amount / 100):
        abilities.chain_lightning(game, brick, numbers.leaps, "fork")


def fork_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(1, -11), (-2, -5), (1, -1)], 2.6, colour)
    for side in (-1, 1):
        pen.line([(1, -1), (side * 7, 2), (side * 4, 6), (side * 9, 11)], 2.2, colour)


FORK = Upgrade(
    "fork",
    "Fork",
    "Lightning that breaks a brick forks to three more, {amount:g}% of the time.",
    numbers=ForkUpgradeNumbers(60, step=20, leaps=3),
    family=UpgradeFamily.SPARK,
    needs=Synergy.BOLT,
    uses={Synergy.BOLT: "its lightning forks"},
    on_break=fork_bolt,
    bot_worth=3,
    feat=feats.storms(15),
    icon=fork_icon,
)


def voltage_icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-3, -11.5, 6, 4, colour, 1)
    pen.rect(-7.5, -9, 15, 20.5, colour, 2.5)
    pen.polygon([(x * 2, y * 2 + 1) for x, y in looks.bolt(0, 0)], ERASE)


VOLTAGE = Upgrade(
    "voltage",
    "Voltage",
    "Lightning is thicker, and deals {amount:g} damage.",
    numbers=UpgradeNumbers(2, step=1),
    family=UpgradeFamily.SPARK,
    needs=Synergy.BOLT,
    uses={Synergy.BOLT: "lightning hits harder"},
    on_powers=lambda powers, numbers: replace(powers, bolt_damage=int(numbers.amount)),
    bot_worth=3,
    feat=feats.broken(100, DamageCause.BOLT, "by lightning"),
    icon=voltage_icon,
)
