"""Spark: lightning that reaches what the ball does not."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.events import Kind
from tricade.games.breakout.run.rules import Steps, Ticks
from tricade.games.breakout.run.state import Family, RunState, Thing, Upgrade
from tricade.games.breakout.run.systems import forces, storm
from tricade.games.breakout.run.things import Cause
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball, Surface
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Box, bounds
from tricade.kit.art import ERASE, WHITE, Canvas, Colour, Pen, mix, theme


def arc(pen: Pen, colour: Colour) -> None:
    looks.lightning(pen, 0, 0, 1, colour)


ARC = Upgrade(
    "arc",
    "Arc",
    "Lightning leaps from each hit to {amount:g} more brick{s}.",
    numbers=Steps(1, step=2),
    family=Family.SPARK,
    makes=(Thing.BOLT,),
    uses={Thing.SMALL_BALL: "small balls spark too"},
    on_hit=lambda game, ball, brick, numbers: forces.zap(game, brick, int(numbers.amount)),
    bot_worth=3,
    icon=arc,
)


def charge(game: RunState, ball: Ball, surface: Surface, numbers: Steps) -> None:
    if not ball.is_charged:
        ball.is_charged = True
        game.announce(Kind.CHARGED, ball.x, ball.y)


def draw_rails(field: Canvas, game: RunState, paddle: Box, numbers: Steps) -> None:
    for x in (0, game.measures.width - 0.8):
        field.fill(Box(x, 8, 0.8, game.paddle.y - 8), theme.SKY)


def live_rails(pen: Pen, colour: Colour) -> None:
    for x in (-10, 10):
        pen.line([(x, -10), (x, 10)], 2.6, colour)
    pen.line([(-9, -2), (-4, -5), (-1, 4), (3, -3), (5, 4), (9, 1)], 1.8, mix(colour, WHITE, 0.5))


LIVE_RAILS = Upgrade(
    "live_rails",
    "Live rails",
    "The walls charge a ball. Its next hit sends lightning to {amount:g} bricks.",
    numbers=Steps(2, step=3),
    family=Family.SPARK,
    makes=(Thing.BOLT,),
    uses={Thing.SMALL_BALL: "small balls charge too"},
    on_powers=lambda powers, numbers: replace(powers, charge_bolts=int(numbers.amount)),
    on_bounce=charge,
    bot_worth=2.5,
    icon=live_rails,
    draw_held=draw_rails,
)


@dataclass(frozen=True, kw_only=True)
class Echo(Steps):
    delay_ticks: Ticks


def echo(pen: Pen, colour: Colour) -> None:
    looks.cloud(pen, colour)
    for x in (-4.5, 4.5):
        looks.lightning(pen, x, 6, 0.52, mix(colour, WHITE, 0.5))


ECHO = Upgrade(
    "echo",
    "Echo",
    "The storm strikes a second time, with {amount:g} bolts.",
    numbers=Echo(6, step=6, delay_ticks=90),
    family=Family.SPARK,
    uses={Thing.BROKEN_BRICK: "storms come sooner"},
    on_storm=lambda game, n: storm.strike(game, game.run, int(n.amount), n.delay_ticks),
    bot_worth=2.5,
    icon=echo,
)


def catch_fire(game: RunState, brick: Brick, cause: Cause, numbers: Steps) -> None:
    if cause in (Cause.BOLT, Cause.SHOT) and game.rng.chance(numbers.amount / 100):
        is_standing = game.bricks.at(brick.cell) is not None
        for each in [brick] if is_standing else forces.beside(game, brick)[:1]:
            forces.ignite(game, each)


def flint(pen: Pen, colour: Colour) -> None:
    looks.lightning(pen, -5, -2, 0.8, colour)
    looks.flame(pen, 5.5, 3.5, 0.68, theme.CORAL)


FLINT = Upgrade(
    "flint",
    "Flint",
    "Lightning and shots start a fire {amount:g}% of the time.",
    numbers=Steps(50, step=25),
    family=Family.SPARK,
    needs=Thing.BOLT,
    makes=(Thing.BURNING,),
    uses={Thing.BOLT: "lightning starts fires", Thing.SHOT: "shots start fires"},
    on_damage=catch_fire,
    on_break=catch_fire,
    bot_worth=2.5,
    icon=flint,
)


@dataclass(frozen=True, kw_only=True)
class Fork(Steps):
    leaps: Annotated[int, bounds(0, 20)]


def branch(game: RunState, brick: Brick, cause: Cause, numbers: Fork) -> None:
    if cause in (Cause.BOLT, Cause.STORM) and game.rng.chance(numbers.amount / 100):
        forces.zap(game, brick, numbers.leaps)


def fork(pen: Pen, colour: Colour) -> None:
    pen.line([(1, -11), (-2, -5), (1, -1)], 2.6, colour)
    for side in (-1, 1):
        pen.line([(1, -1), (side * 7, 2), (side * 4, 6), (side * 9, 11)], 2.2, colour)


FORK = Upgrade(
    "fork",
    "Fork",
    "Lightning that breaks a brick forks to three more, {amount:g}% of the time.",
    numbers=Fork(60, step=20, leaps=3),
    family=Family.SPARK,
    needs=Thing.BOLT,
    uses={Thing.BOLT: "its lightning forks"},
    on_break=branch,
    bot_worth=3,
    feat=feats.storms(15),
    icon=fork,
)


def voltage(pen: Pen, colour: Colour) -> None:
    pen.rect(-3, -11.5, 6, 4, colour, 1)
    pen.rect(-7.5, -9, 15, 20.5, colour, 2.5)
    pen.polygon([(x * 2, y * 2 + 1) for x, y in looks.bolt(0, 0)], ERASE)


VOLTAGE = Upgrade(
    "voltage",
    "Voltage",
    "Lightning deals {amount:g} damage.",
    numbers=Steps(2, step=2),
    family=Family.SPARK,
    needs=Thing.BOLT,
    uses={Thing.BOLT: "lightning hits harder"},
    on_powers=lambda powers, numbers: replace(powers, bolt_damage=int(numbers.amount)),
    bot_worth=3,
    feat=feats.broken(100, Cause.BOLT, "by lightning"),
    icon=voltage,
)
