"""The Swarm upgrades: small balls, which cost no heart and set off upgrades with a first hit."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.run.rules import (
    BlastUpgradeNumbers,
    Distance,
    PlayerPowers,
    Ticks,
    UpgradeNumbers,
)
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import physics
from tricade.kit import bounds
from tricade.kit.art import ERASE, WHITE, Colour, Pen, mix, star


@dataclass(frozen=True, kw_only=True)
class BroodUpgradeNumbers(UpgradeNumbers):
    min_degrees: Annotated[float, bounds(0, 70)]
    """The smallest angle from straight up at which a small ball leaves its brick."""


def add_two_balls(
    game: RunState, brick: Brick, cause: DamageCause, numbers: BroodUpgradeNumbers
) -> None:
    if game.run.count_to("brood", numbers.amount):
        for side in (-1, 1):
            degrees = game.rng.uniform(numbers.min_degrees, game.rules.forces.fan_degrees)
            abilities.add_small_ball(game, *brick.box.centre, side * degrees, "brood")


def brood_icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((0, -5.5), (-6, 5), (6, 5)):
        pen.circle(x, y, 5, colour)


BROOD = Upgrade(
    "brood",
    "Brood",
    "One brick in {amount:g} hatches two small balls.",
    numbers=BroodUpgradeNumbers(5, step=-1, min_degrees=10),
    family=UpgradeFamily.SWARM,
    makes=(Synergy.SMALL_BALL,),
    on_break=add_two_balls,
    bot_worth=2.5,
    icon=brood_icon,
)


def fan_out(game: RunState, x: float, count: int, by: str) -> None:
    """Launch a fan of small balls from just above the paddle."""
    for number in range(count):
        degrees = game.rules.forces.fan_degrees * (2 * (number + game.rng.random()) / count - 1)
        abilities.add_small_ball_at_paddle(game, x, degrees, by)


def prism_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-8, 10), (8, 10)], 3, colour)
    for x, y in ((-8.5, -4), (0, -8.5), (8.5, -4)):
        pen.line([(0.2 * x, 5), (0.7 * x, y + 4)], 1.2, colour)
        pen.circle(x, y, 3, mix(colour, WHITE, 0.4))


PRISM = Upgrade(
    "prism",
    "Prism",
    "Each return splits off {amount:g} small ball{s}.",
    numbers=UpgradeNumbers(2, step=1),
    family=UpgradeFamily.SWARM,
    makes=(Synergy.SMALL_BALL,),
    on_return=lambda game, ball, numbers: fan_out(game, ball.x, int(numbers.amount), "prism"),
    bot_worth=3,
    icon=prism_icon,
)


@dataclass(frozen=True, kw_only=True)
class SeekerUpgradeNumbers(UpgradeNumbers):
    steer_ticks: Ticks
    """The ticks between two turns of a small ball."""
    sight: Distance


def steer(game: RunState, numbers: SeekerUpgradeNumbers) -> None:
    """Turn small balls towards the nearest brick, each in its own tick to spread the work."""
    steering = game.rules.steering
    assert steering is not None
    for ball in game.run.small_balls:
        if (game.tick + ball.id) % numbers.steer_ticks:
            continue
        near = abilities.bricks_within(game, ball.x, ball.y, numbers.sight)
        nearest = min(near, key=lambda brick: brick.box.distance(ball.x, ball.y), default=None)
        x, y = nearest.box.centre if nearest else (game.measures.width / 2, 0)
        is_clockwise = ball.vx * (y - ball.y) > ball.vy * (x - ball.x)
        degrees = numbers.amount * numbers.steer_ticks / game.tick_rate
        physics.turn(ball, degrees if is_clockwise else -degrees)


def seeker_icon(pen: Pen, colour: Colour) -> None:
    pen.arc(3, 3, 11, 2, colour, 215, 340)
    pen.rect(2, -11, 10, 7, mix(colour, WHITE, 0.5), 1.5)
    pen.circle(-2, 8, 3.8, colour)


SEEKER = Upgrade(
    "seeker",
    "Seeker",
    "Small balls hunt bricks, turning by {amount:g}° a second.",
    numbers=SeekerUpgradeNumbers(240, step=140, steer_ticks=12, sight=70),
    family=UpgradeFamily.SWARM,
    needs=Synergy.SMALL_BALL,
    uses={Synergy.SMALL_BALL: "its small balls seek"},
    on_tick=steer,
    bot_worth=2.5,
    icon=seeker_icon,
)


def teeth_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 10.5, colour)
    mouth = [(-2, 0), (3, -1), (4, -5), (8, -3), (12, -8), (12, 8), (8, 3), (4, 5), (3, 1)]
    pen.polygon(mouth, ERASE)
    pen.circle(-2, -5.5, 1.6, ERASE)


@dataclass(frozen=True, kw_only=True)
class TeethUpgradeNumbers(UpgradeNumbers):
    extra_hits: Annotated[int, bounds(0, 20)]


def strengthen(powers: PlayerPowers, numbers: TeethUpgradeNumbers) -> PlayerPowers:
    return replace(
        powers,
        small_damage=powers.small_damage + int(numbers.amount),
        small_hits=powers.small_hits + numbers.extra_hits,
    )


TEETH = Upgrade(
    "teeth",
    "Teeth",
    "Small balls grow jaws: {amount:g} more damage, and one more hit.",
    numbers=TeethUpgradeNumbers(1, step=1, extra_hits=1),
    family=UpgradeFamily.SWARM,
    needs=Synergy.SMALL_BALL,
    uses={Synergy.SMALL_BALL: "its small balls bite"},
    on_powers=strengthen,
    bot_worth=3,
    icon=teeth_icon,
)


def burst(game: RunState, ball: Ball, numbers: BlastUpgradeNumbers) -> None:
    abilities.blast(game, ball.x, ball.y, numbers.radius, int(numbers.amount), "popcorn")


def popcorn_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon(star(9, 11.5, 6.8), colour)
    pen.circle(0, 0, 5, ERASE)
    pen.circle(0, 0, 3.2, mix(colour, WHITE, 0.5))


POPCORN = Upgrade(
    "popcorn",
    "Popcorn",
    "A small ball bursts with its last hit, for {amount:g} damage.",
    numbers=BlastUpgradeNumbers(1, step=1, radius=13),
    family=UpgradeFamily.SWARM,
    needs=Synergy.SMALL_BALL,
    makes=(Synergy.BLAST,),
    uses={Synergy.SMALL_BALL: "its small balls burst"},
    on_pop=burst,
    bot_worth=2.5,
    feat=feats.broken(100, DamageCause.SMALL_BALL, "with small balls"),
    icon=popcorn_icon,
)


def hail_icon(pen: Pen, colour: Colour) -> None:
    looks.cloud(pen, colour)
    for x, y in ((-7, 4), (0, 5), (7, 4), (-3.5, 10), (3.5, 10)):
        pen.circle(x, y, 2, mix(colour, WHITE, 0.5))


HAIL = Upgrade(
    "hail",
    "Hail",
    "The storm also sends {amount:g} small balls from the paddle.",
    numbers=UpgradeNumbers(9, step=4),
    family=UpgradeFamily.SWARM,
    makes=(Synergy.SMALL_BALL,),
    on_storm=lambda game, numbers: fan_out(game, game.paddle.x, int(numbers.amount), "hail"),
    bot_worth=2.5,
    feat=feats.cleared(5, "Beat the first boss"),
    icon=hail_icon,
)
