"""The Gamble upgrades: large gains that have a cost or depend on luck."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.run.rules import Distance, Factor, PlayerPowers, UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.kit import bounds
from tricade.kit.art import ERASE, Colour, Pen, theme


@dataclass(frozen=True, kw_only=True)
class NeedleUpgradeNumbers(UpgradeNumbers):
    paddle_scale: Factor
    points_factor: Annotated[int, bounds(1, 10)]


def narrow_paddle(powers: PlayerPowers, numbers: NeedleUpgradeNumbers) -> PlayerPowers:
    return replace(
        powers,
        paddle_scale=powers.paddle_scale * numbers.paddle_scale,
        points_factor=numbers.points_factor * powers.points_factor,
        ball_damage=powers.ball_damage + int(numbers.amount),
    )


def needle_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-3, 7), (3, 7)], 5, colour)
    for side in (-1, 1):
        pen.line([(side * 10, -9), (side * 4, -4), (side * 10, 1)], 2.4, colour)


NEEDLE = Upgrade(
    "needle",
    "Needle",
    "A narrower paddle. Points count twice, and the ball deals {amount:g} more damage.",
    numbers=NeedleUpgradeNumbers(1, step=3, paddle_scale=0.85, points_factor=2),
    family=UpgradeFamily.GAMBLE,
    makes=(Synergy.HARD_HIT,),
    on_powers=narrow_paddle,
    bot_worth=1.5,
    icon=needle_icon,
)


@dataclass(frozen=True, kw_only=True)
class RushUpgradeNumbers(UpgradeNumbers):
    ball_speed: Factor


def speed_up_ball(powers: PlayerPowers, numbers: RushUpgradeNumbers) -> PlayerPowers:
    return replace(powers, ball_speed=powers.ball_speed * numbers.ball_speed, combo_drains=False)


def rush_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(5, 0, 6.5, colour)
    for x, y in ((-8, -5.5), (-11, 0), (-8, 5.5)):
        pen.line([(x, y), (x + 6, y)], 2, colour)


RUSH = Upgrade(
    "rush",
    "Rush",
    "A faster ball, and a combo that never drains.",
    numbers=RushUpgradeNumbers(1, levels=1, ball_speed=1.08),
    family=UpgradeFamily.GAMBLE,
    makes=(Synergy.LONG_COMBO,),
    on_powers=speed_up_ball,
    bot_worth=1,
    icon=rush_icon,
    ball_colour=theme.AMBER,
)


@dataclass(frozen=True, kw_only=True)
class PactUpgradeNumbers(UpgradeNumbers):
    picks: Annotated[int, bounds(0, 9)]


def trade_life(game: RunState, numbers: PactUpgradeNumbers) -> None:
    game.lives -= 1
    game.run.picks += numbers.picks


def pact_icon(pen: Pen, colour: Colour) -> None:
    looks.heart(pen, 0, 0, 1, colour)
    pen.line([(1, -7), (-2, -1), (2, 3), (0, 10)], 1.6, ERASE)


PACT = Upgrade(
    "pact",
    "Pact",
    "Give up a heart, and take two more upgrades now.",
    numbers=PactUpgradeNumbers(1, picks=2),
    family=UpgradeFamily.GAMBLE,
    makes=(Synergy.LOST_HEART,),
    on_offer=lambda game: game.lives > 1,
    on_take=trade_life,
    bot_worth=1.5,
    icon=pact_icon,
)


def combo_damage(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> int:
    return int(game.run.combo // max(1, numbers.amount))


def fever_icon(pen: Pen, colour: Colour) -> None:
    for place, height in enumerate((6, 12, 21)):
        pen.rect(-10.5 + 7.5 * place, 10.5 - height, 6, height, colour, 1.5)


FEVER = Upgrade(
    "fever",
    "Fever",
    "Balls deal 1 more damage for every {amount:g} of combo.",
    numbers=UpgradeNumbers(9, step=-2),
    family=UpgradeFamily.GAMBLE,
    uses={Synergy.LONG_COMBO: "the fever never falls", Synergy.BROKEN_BRICK: "it climbs faster"},
    on_hit=combo_damage,
    bot_worth=2.5,
    icon=fever_icon,
    ball_colour=theme.AMBER,
)


@dataclass(frozen=True, kw_only=True)
class DiceUpgradeNumbers(UpgradeNumbers):
    radius: Distance
    extra_damage: Annotated[int, bounds(0, 100)]
    """The damage that the blast deals on top of the ball's own."""


def maybe_blast(game: RunState, ball: Ball, brick: Brick, numbers: DiceUpgradeNumbers) -> None:
    if game.rng.chance(numbers.amount / 100):
        damage = numbers.extra_damage + game.run.powers.ball_damage
        abilities.blast(game, *brick.box.centre, numbers.radius, damage)


def dice_icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-10, -10, 20, 20, colour, 4)
    for x, y in ((-5, -5), (5, -5), (0, 0), (-5, 5), (5, 5)):
        pen.circle(x, y, 2, ERASE)


DICE = Upgrade(
    "dice",
    "Dice",
    "A hit has a {amount:g}% chance to be a great blast.",
    numbers=DiceUpgradeNumbers(10, step=12, radius=30, extra_damage=1),
    family=UpgradeFamily.GAMBLE,
    makes=(Synergy.BLAST, Synergy.BROKEN_BRICK),
    uses={Synergy.HARD_HIT: "its blasts hit harder", Synergy.SMALL_BALL: "small balls roll too"},
    on_hit=maybe_blast,
    bot_worth=3,
    feat=feats.caught(20),
    icon=dice_icon,
)


def lost_life_damage(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> int:
    return int(numbers.amount) * (game.measures.max_lives - game.lives)


def brink_icon(pen: Pen, colour: Colour) -> None:
    looks.heart(pen, 0, 0, 1, colour)
    looks.heart(pen, 0, -0.3, 0.74, ERASE)
    pen.line([(0, -3.5), (0, 0.6)], 2.2, colour)
    pen.circle(0, 3.8, 1.2, colour)


BRINK = Upgrade(
    "brink",
    "Brink",
    "Balls deal {amount:g} more damage for each heart that you lack.",
    numbers=UpgradeNumbers(2, step=2),
    family=UpgradeFamily.GAMBLE,
    uses={Synergy.LOST_HEART: "a lost heart pays"},
    on_hit=lost_life_damage,
    bot_worth=2,
    feat=feats.cleared(15, "Win a run"),
    icon=brink_icon,
    ball_colour=theme.CORAL,
)
