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
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import (
    ERASE,
    INK,
    Canvas,
    Colour,
    Effects,
    Pen,
    Point,
    heading,
    star,
    theme,
    turned,
)


@dataclass(frozen=True, kw_only=True)
class NeedleUpgradeNumbers(UpgradeNumbers):
    paddle_scale: Factor
    points_factor: Annotated[int, bounds(1, 10)]
    smash_per_level: Annotated[float, bounds(0, 0.25)]
    """The share of the paddle's width that each level adds to the part that smashes."""


def narrow_paddle(powers: PlayerPowers, numbers: NeedleUpgradeNumbers) -> PlayerPowers:
    return replace(
        powers,
        paddle_scale=powers.paddle_scale * numbers.paddle_scale,
        smash_share=powers.smash_share + numbers.level * numbers.smash_per_level,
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
    "A narrow paddle, with {smash_per_level:.0%} more that smashes. Double points, and "
    "{amount:g} more damage.",
    numbers=NeedleUpgradeNumbers(
        3, step=3, paddle_scale=0.95, points_factor=2, smash_per_level=0.15
    ),
    family=UpgradeFamily.GAMBLE,
    makes=(Synergy.HARD_HIT,),
    on_powers=narrow_paddle,
    bot_worth=2.5,
    icon=needle_icon,
)


@dataclass(frozen=True, kw_only=True)
class RushUpgradeNumbers(UpgradeNumbers):
    ball_speed: Factor
    extra_sparks: Annotated[int, bounds(0, 10)]


def speed_up_ball(powers: PlayerPowers, numbers: RushUpgradeNumbers) -> PlayerPowers:
    speed, sparks = powers.ball_speed * numbers.ball_speed, powers.sparks + numbers.extra_sparks
    return replace(powers, ball_speed=speed, sparks=sparks, combo_drains=False)


def rush_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(5, 0, 6.5, colour)
    for x, y in ((-8, -5.5), (-11, 0), (-8, 5.5)):
        pen.line([(x, y), (x + 6, y)], 2, colour)


def paint_speed_lines(pen: Pen, degrees: int) -> None:
    for x, length in ((-6, 14), (0, 21), (6, 14)):
        pen.line(turned([(x, 7 - abs(x)), (x, length)], degrees), 1.1, (*theme.AMBER, 200))


def draw_speed_lines(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    if ball.held_at is None:
        field.stamp(paint_speed_lines, *place, 46, 46, heading(ball.vx, ball.vy))


RUSH = Upgrade(
    "rush",
    "Rush",
    "A faster ball, {extra_sparks} more sparks a brick, and a combo that never drains.",
    numbers=RushUpgradeNumbers(1, levels=1, ball_speed=1.04, extra_sparks=3),
    family=UpgradeFamily.GAMBLE,
    makes=(Synergy.LONG_COMBO,),
    on_powers=speed_up_ball,
    bot_worth=2.5,
    icon=rush_icon,
    draw_ball=draw_speed_lines,
    ball_colour=theme.AMBER,
)


@dataclass(frozen=True, kw_only=True)
class PactUpgradeNumbers(UpgradeNumbers):
    picks: Annotated[int, bounds(0, 9)]


def trade_life(game: RunState, numbers: PactUpgradeNumbers) -> None:
    game.lives -= 1


def pact_icon(pen: Pen, colour: Colour) -> None:
    looks.heart(pen, 0, 0, 1, colour)
    pen.line([(1, -7), (-2, -1), (2, 3), (0, 10)], 1.6, ERASE)


PACT = Upgrade(
    "pact",
    "Pact",
    "Give up a heart, and take {picks} more upgrades now.",
    numbers=PactUpgradeNumbers(1, levels=1, picks=3),
    family=UpgradeFamily.GAMBLE,
    makes=(Synergy.LOST_HEART,),
    extra_picks=lambda numbers: numbers.picks,
    on_offer=lambda game: game.lives > 1,
    on_take=trade_life,
    bot_worth=1.5,
    icon=pact_icon,
)


def combo_damage(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> int:
    return int(game.run.combo // max(1, numbers.amount))


def paint_corona(pen: Pen, spin: int) -> None:
    pen.polygon(turned(star(8, pen.width / 2, 0.27 * pen.width), spin), theme.AMBER)
    pen.polygon(turned(star(8, pen.width / 3, 0.22 * pen.width), spin + 22), looks.GOLD)


def draw_corona(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    """Draw a corona that grows with the damage that the combo adds."""
    size = 2 * ball.radius + 6 + 2 * min(8, game.run.combo // max(1, numbers.amount))
    field.stamp(paint_corona, *place, size, size, game.tick // 6 % 3 * 15)


def fever_icon(pen: Pen, colour: Colour) -> None:
    for place, height in enumerate((6, 12, 21)):
        pen.rect(-10.5 + 7.5 * place, 10.5 - height, 6, height, colour, 1.5)


FEVER = Upgrade(
    "fever",
    "Fever",
    "Balls deal 1 more damage for every {amount:g} of combo.",
    numbers=UpgradeNumbers(9, step=-2),
    family=UpgradeFamily.GAMBLE,
    uses={Synergy.LONG_COMBO: "the fever never falls"},
    on_hit=combo_damage,
    bot_worth=2.5,
    icon=fever_icon,
    draw_ball=draw_corona,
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
        abilities.blast(game, *brick.box.centre, numbers.radius, damage, "dice")
        game.announce("dice", *brick.box.centre)


def show_die(effects: Effects, event: Event, colour: Colour) -> None:
    def draw(field: Canvas, age: float) -> None:
        y = event.y + 26 - 70 * age + 190 * age * age
        field.stamp(paint_die, event.x, y, 22, 22, int(24 * age) % 6 * 15)

    effects.animate(0.7, draw)


def paint_die(pen: Pen, spin: int) -> None:
    pen.polygon(turned([(-7, -7), (7, -7), (7, 7), (-7, 7)], spin), looks.GOLD)
    for x, y in turned([(-3.6, -3.6), (3.6, -3.6), (0, 0), (-3.6, 3.6), (3.6, 3.6)], spin):
        pen.circle(x, y, 1.5, INK)


def dice_icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-10, -10, 20, 20, colour, 4)
    for x, y in ((-5, -5), (5, -5), (0, 0), (-5, 5), (5, 5)):
        pen.circle(x, y, 2, ERASE)


DICE = Upgrade(
    "dice",
    "Dice",
    "A hit has a {amount:g}% chance to be a great blast.",
    numbers=DiceUpgradeNumbers(20, step=12, radius=30, extra_damage=1),
    family=UpgradeFamily.GAMBLE,
    makes=(Synergy.BLAST, Synergy.BROKEN_BRICK),
    uses={Synergy.HARD_HIT: "its blasts hit harder", Synergy.SMALL_BALL: "small balls roll too"},
    on_hit=maybe_blast,
    bot_worth=3,
    feat=feats.caught(20),
    icon=dice_icon,
    cues=(Cue("dice", show_die),),
)


def lost_life_damage(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> int:
    return int(numbers.amount) * (game.measures.max_lives - game.lives)


def draw_heartbeat(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    if lacking := game.measures.max_lives - game.lives:
        size = 2 * ball.radius + 8 + 4 * lacking + 3 * (game.tick % 60 < 14)
        field.stamp(paint_heart, place[0], place[1] + 1, size, size)


def paint_heart(pen: Pen) -> None:
    looks.heart(pen.zoomed(24), 0, 0, 1, theme.CORAL)


def brink_icon(pen: Pen, colour: Colour) -> None:
    looks.heart(pen, 0, 0, 1, colour)
    looks.heart(pen, 0, -0.3, 0.74, ERASE)
    pen.line([(0, -3.5), (0, 0.6)], 2.2, colour)
    pen.circle(0, 3.8, 1.2, colour)


BRINK = Upgrade(
    "brink",
    "Brink",
    "Balls deal {amount:g} more damage for each heart that you lack.",
    numbers=UpgradeNumbers(4, step=4),
    family=UpgradeFamily.GAMBLE,
    uses={Synergy.LOST_HEART: "a lost heart pays"},
    on_hit=lost_life_damage,
    bot_worth=2,
    feat=feats.cleared(15, "Win a run"),
    icon=brink_icon,
    draw_ball=draw_heartbeat,
    ball_colour=theme.CORAL,
)
