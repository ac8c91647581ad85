"""Gamble: each gives much, and asks something."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.run.rules import Powers, Reach, Share, Steps
from tricade.games.breakout.run.state import Family, RunState, Thing, Upgrade
from tricade.games.breakout.run.systems import forces
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.kit import bounds
from tricade.kit.art import ERASE, Colour, Pen, theme


@dataclass(frozen=True, kw_only=True)
class Needle(Steps):
    paddle_scale: Share
    points_factor: Annotated[int, bounds(1, 10)]


def narrow(powers: Powers, numbers: Needle) -> Powers:
    return replace(
        powers,
        paddle_scale=powers.paddle_scale * numbers.paddle_scale,
        points_factor=numbers.points_factor * powers.points_factor,
        ball_damage=powers.ball_damage + int(numbers.amount),
    )


def needle(pen: Pen, colour: Colour) -> None:
    pen.line([(-3, 7), (3, 7)], 5, colour)
    for side in (-1, 1):
        pen.line([(side * 10, -9), (side * 4, -4), (side * 10, 1)], 2.4, colour)


NEEDLE = Upgrade(
    "needle",
    "Needle",
    "A narrower paddle. Points count twice, and the ball deals {amount:g} more damage.",
    numbers=Needle(1, step=3, paddle_scale=0.85, points_factor=2),
    family=Family.GAMBLE,
    makes=(Thing.HARD_HIT,),
    on_powers=narrow,
    bot_worth=1.5,
    icon=needle,
)


@dataclass(frozen=True, kw_only=True)
class Rush(Steps):
    ball_speed: Share


def hurry(powers: Powers, numbers: Rush) -> Powers:
    return replace(powers, ball_speed=powers.ball_speed * numbers.ball_speed, combo_drains=False)


def rush(pen: Pen, colour: Colour) -> None:
    pen.circle(5, 0, 6.5, colour)
    for x, y in ((-8, -5.5), (-11, 0), (-8, 5.5)):
        pen.line([(x, y), (x + 6, y)], 2, colour)


RUSH = Upgrade(
    "rush",
    "Rush",
    "A faster ball, and a combo that never drains.",
    numbers=Rush(1, levels=1, ball_speed=1.08),
    family=Family.GAMBLE,
    makes=(Thing.LONG_COMBO,),
    on_powers=hurry,
    bot_worth=1,
    icon=rush,
    ball_colour=theme.AMBER,
)


@dataclass(frozen=True, kw_only=True)
class Pact(Steps):
    picks: Annotated[int, bounds(0, 9)]


def sign(game: RunState, numbers: Pact) -> None:
    game.lives -= 1
    game.run.picks += numbers.picks


def pact(pen: Pen, colour: Colour) -> None:
    looks.heart(pen, 0, 0, 1, colour)
    pen.line([(1, -7), (-2, -1), (2, 3), (0, 10)], 1.6, ERASE)


PACT = Upgrade(
    "pact",
    "Pact",
    "Give up a heart, and take two more upgrades now.",
    numbers=Pact(1, picks=2),
    family=Family.GAMBLE,
    makes=(Thing.LOST_HEART,),
    on_offer=lambda game: game.lives > 1,
    on_take=sign,
    bot_worth=1.5,
    icon=pact,
)


def rage(game: RunState, ball: Ball, brick: Brick, numbers: Steps) -> int:
    return int(game.run.combo // max(1, numbers.amount))


def fever(pen: Pen, colour: Colour) -> None:
    for place, height in enumerate((6, 12, 21)):
        pen.rect(-10.5 + 7.5 * place, 10.5 - height, 6, height, colour, 1.5)


FEVER = Upgrade(
    "fever",
    "Fever",
    "Balls deal 1 more damage for every {amount:g} of combo.",
    numbers=Steps(9, step=-2),
    family=Family.GAMBLE,
    uses={Thing.LONG_COMBO: "the fever never falls", Thing.BROKEN_BRICK: "it climbs faster"},
    on_hit=rage,
    bot_worth=2.5,
    icon=fever,
    ball_colour=theme.AMBER,
)


@dataclass(frozen=True, kw_only=True)
class Dice(Steps):
    radius: Reach
    extra_damage: Annotated[int, bounds(0, 100)]
    """Over that of the ball."""


def roll(game: RunState, ball: Ball, brick: Brick, numbers: Dice) -> None:
    if game.rng.chance(numbers.amount / 100):
        damage = numbers.extra_damage + game.run.powers.ball_damage
        forces.blast(game, *brick.box.centre, numbers.radius, damage)


def dice(pen: Pen, colour: Colour) -> None:
    pen.rect(-10, -10, 20, 20, colour, 4)
    for x, y in ((-5, -5), (5, -5), (0, 0), (-5, 5), (5, 5)):
        pen.circle(x, y, 2, ERASE)


DICE = Upgrade(
    "dice",
    "Dice",
    "A hit has a {amount:g}% chance to be a great blast.",
    numbers=Dice(10, step=12, radius=30, extra_damage=1),
    family=Family.GAMBLE,
    makes=(Thing.BLAST, Thing.BROKEN_BRICK),
    uses={
        Thing.HARD_HIT: "its blasts hit harder",
        Thing.SMALL_BALL: "small balls roll too",
    },
    on_hit=roll,
    bot_worth=3,
    feat=feats.caught(20),
    icon=dice,
)


def desperation(game: RunState, ball: Ball, brick: Brick, numbers: Steps) -> int:
    return int(numbers.amount) * (game.measures.max_lives - game.lives)


def brink(pen: Pen, colour: Colour) -> None:
    looks.heart(pen, 0, 0, 1, colour)
    looks.heart(pen, 0, -0.3, 0.74, ERASE)
    pen.line([(0, -3.5), (0, 0.6)], 2.2, colour)
    pen.circle(0, 3.8, 1.2, colour)


BRINK = Upgrade(
    "brink",
    "Brink",
    "Balls deal {amount:g} more damage for each heart that you lack.",
    numbers=Steps(2, step=2),
    family=Family.GAMBLE,
    uses={Thing.LOST_HEART: "a lost heart pays"},
    on_hit=desperation,
    bot_worth=2,
    feat=feats.cleared(15, "Win a run"),
    icon=brink,
    ball_colour=theme.CORAL,
)
