"""The Weight upgrades: hard hits, blasts and falling stones."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout.run.rules import (
    BlastUpgradeNumbers,
    Distance,
    PlayerPowers,
    Speed,
    UpgradeNumbers,
)
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause, UpgradeMissile
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball, BounceSurface
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import (
    INK,
    WHITE,
    Canvas,
    Colour,
    Effects,
    Pen,
    Point,
    heading,
    mirrored,
    mix,
    star,
    theme,
    turned,
)

STONE = [(-3, -1), (-1, -3), (2.6, -2), (3, 1.6), (-1, 3)]


@dataclass(frozen=True, kw_only=True)
class BoulderUpgradeNumbers(UpgradeNumbers):
    radius_per_level: Annotated[float, bounds(0, 2)]


def enlarge(powers: PlayerPowers, numbers: BoulderUpgradeNumbers) -> PlayerPowers:
    radius = powers.ball_radius + numbers.radius_per_level * numbers.level
    return replace(powers, ball_radius=radius, ball_damage=powers.ball_damage + int(numbers.amount))


def boulder_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 11, colour)
    for x, y, radius in ((-4, -4, 2.6), (4.5, 0, 1.8), (-1, 5.5, 1.5)):
        pen.circle(x, y, radius, mix(colour, theme.INK, 0.45))


def paint_rock(pen: Pen, spin: int) -> None:
    pen = pen.zoomed(24)
    reaches = (11.5, 10, 11.8, 10.4, 11.2, 9.8, 11.8, 10.6)
    outline = [turned([(0, reach)], 45 * n + spin)[0] for n, reach in enumerate(reaches)]
    pen.polygon(outline, theme.PINK)
    pen.gradient(mix(theme.PINK, WHITE, 0.2), mix(theme.PINK, INK, 0.6))


def draw_rock(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    size = 2 * ball.radius + 11
    field.stamp(paint_rock, *place, size, size, game.tick // 5 % 12 * 30)


BOULDER = Upgrade(
    "boulder",
    "Boulder",
    "A bigger ball, which deals {amount:g} more damage.",
    numbers=BoulderUpgradeNumbers(2, step=3, radius_per_level=0.9),
    family=UpgradeFamily.WEIGHT,
    makes=(Synergy.HARD_HIT,),
    on_powers=enlarge,
    bot_worth=2.5,
    icon=boulder_icon,
    draw_ball=draw_rock,
    ball_colour=theme.PINK,
)


@dataclass(frozen=True, kw_only=True)
class LanceUpgradeNumbers(UpgradeNumbers):
    extra_damage: Annotated[int, bounds(0, 100)]


def lance_icon(pen: Pen, colour: Colour) -> None:
    for y in (-1, 6):
        pen.rect(-11, y, 7.5, 5, mix(colour, theme.INK, 0.35), 1)
        pen.rect(3.5, y, 7.5, 5, mix(colour, theme.INK, 0.35), 1)
    pen.line([(0, 11), (0, -4)], 2.6, colour)
    pen.polygon([(0, -12), (5.5, -3), (-5.5, -3)], colour)


def is_early_hit(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> bool:
    return not ball.is_small and ball.hits <= numbers.amount


def paint_spearhead(pen: Pen, degrees: int) -> None:
    pen.polygon(turned(mirrored([(0, -17), (5, -5), (2, -6), (2, 0)]), degrees), theme.PINK)
    pen.line(turned([(0, -14), (0, -4)], degrees), 1, mix(theme.PINK, WHITE, 0.7))


def draw_spearhead(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    if ball.hits < numbers.amount:
        field.stamp(paint_spearhead, *place, 36, 36, heading(ball.vx, ball.vy))


LANCE = Upgrade(
    "lance",
    "Lance",
    "A return's first {amount:g} hits deal {extra_damage} more damage, and pierce what they break.",
    numbers=LanceUpgradeNumbers(2, step=4, extra_damage=3),
    family=UpgradeFamily.WEIGHT,
    uses={Synergy.HARD_HIT: "it pierces more"},
    on_hit=lambda game, ball, brick, n: n.extra_damage * is_early_hit(game, ball, brick, n),
    on_pierce=is_early_hit,
    bot_worth=2.5,
    icon=lance_icon,
    draw_ball=draw_spearhead,
    ball_colour=theme.PINK,
)


def blast_once(game: RunState, ball: Ball, brick: Brick, numbers: BlastUpgradeNumbers) -> None:
    if ball.hits == 1 and not ball.is_small:
        abilities.blast(game, *brick.box.centre, numbers.radius, int(numbers.amount), "hammer")


def hammer_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-8, 10), (3, -2)], 3, mix(colour, WHITE, 0.5))
    head = turned([(-8, -4), (8, -4), (8, 4), (-8, 4)], 42)
    pen.polygon([(x + 3, y - 3.5) for x, y in head], colour)


HAMMER = Upgrade(
    "hammer",
    "Hammer",
    "The first hit after a return blasts all around it, for {amount:g} damage.",
    numbers=BlastUpgradeNumbers(2, step=3, radius=19),
    family=UpgradeFamily.WEIGHT,
    makes=(Synergy.BLAST, Synergy.BROKEN_BRICK),
    on_hit=blast_once,
    bot_worth=3,
    icon=hammer_icon,
)


@dataclass(frozen=True, kw_only=True)
class RubbleUpgradeNumbers(UpgradeNumbers):
    speed: Speed
    spread: Distance
    """The top sideways speed of a stone, in units a second."""
    gravity: Speed


def throw_stone(
    game: RunState, brick: Brick, cause: DamageCause, numbers: RubbleUpgradeNumbers
) -> None:
    if cause in (DamageCause.BALL, DamageCause.BLAST):
        vx = game.rng.uniform(-numbers.spread, numbers.spread)
        stone = UpgradeMissile("rubble", *brick.box.centre, vx, -numbers.speed, numbers.gravity)
        abilities.launch(game, stone)


def paint_stone(pen: Pen, colour: Colour) -> None:
    for size, shade in ((1.7, INK), (1.4, mix(colour, theme.DIM, 0.3))):
        pen.polygon([(size * x, size * y) for x, y in STONE], shade)


def rubble_icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-10, 5, 20, 6.5, colour, 1.5)
    for x, y, size in ((-6, -3, 1.2), (3, -7, 1.4), (7, 0, 0.8)):
        pen.polygon([(x + size * a, y + size * b) for a, b in STONE], mix(colour, WHITE, 0.4))


RUBBLE = Upgrade(
    "rubble",
    "Rubble",
    "Bricks that a ball or a blast breaks fly off, and fall on others for {amount:g} damage.",
    numbers=RubbleUpgradeNumbers(4, step=4, speed=130, spread=55, gravity=300),
    family=UpgradeFamily.WEIGHT,
    makes=(Synergy.BROKEN_BRICK,),
    uses={Synergy.BLAST: "its blasts throw rubble"},
    on_break=throw_stone,
    on_land=abilities.land_stone,
    bot_worth=2,
    icon=rubble_icon,
    paint_missile=paint_stone,
)


@dataclass(frozen=True, kw_only=True)
class TremorUpgradeNumbers(UpgradeNumbers):
    reach: Distance
    ticks_per_unit: Annotated[float, bounds(0, 5)]


def shock_wave(
    game: RunState, ball: Ball, surface: BounceSurface, numbers: TremorUpgradeNumbers
) -> None:
    """Send a shock wave along the ceiling, which damages the top brick of each column."""
    if surface is not BounceSurface.CEILING or ball.is_small:
        return
    game.announce("tremor", ball.x, 0.0)
    amount = int(numbers.amount) + game.run.powers.blast_damage
    for offset in range(-numbers.reach, numbers.reach + 1, round(game.measures.cell_width)):
        x, delay = ball.x + offset, round(abs(offset) * numbers.ticks_per_unit)
        if column := game.bricks.near(x, 0, x, game.bricks.bottom):
            top = min(column, key=lambda brick: brick.y)
            abilities.queue_damage(game, top.cell, amount, DamageCause.BLAST, "tremor", delay)


def show_tremor(effects: Effects, event: Event, colour: Colour) -> None:
    for way in (-1, 1):
        drift = (way * 260, 30)
        effects.burst(event.x, 3, colour, count=10, speed=90, size=3.4, gravity=200, drift=drift)
    effects.shake(2)


def tremor_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-11, -10), (11, -10)], 2.6, colour)
    pen.circle(0, -5, 3.4, mix(colour, WHITE, 0.5))
    for radius in (8.5, 14):
        pen.arc(0, -5, radius, 2, colour, 130, 230)


TREMOR = Upgrade(
    "tremor",
    "Tremor",
    "The ceiling sends a shock wave along the top of the wall, for {amount:g} damage.",
    numbers=TremorUpgradeNumbers(4, step=4, reach=96, ticks_per_unit=0.35),
    family=UpgradeFamily.WEIGHT,
    makes=(Synergy.BLAST,),
    on_bounce=shock_wave,
    bot_worth=2.5,
    feat=feats.combo(60),
    icon=tremor_icon,
    cues=(Cue("tremor", show_tremor, sound="tremor"),),
)


@dataclass(frozen=True, kw_only=True)
class AftershockUpgradeNumbers(UpgradeNumbers):
    widening_per_level: Annotated[float, bounds(0, 1)]


def widen_blasts(powers: PlayerPowers, numbers: AftershockUpgradeNumbers) -> PlayerPowers:
    scale = 1 + numbers.level * numbers.widening_per_level
    return replace(powers, blast_damage=int(numbers.amount), blast_scale=scale)


def aftershock_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon(star(7, 6, 3), mix(colour, WHITE, 0.5))
    for start in (25, 115, 205, 295):
        pen.arc(0, 0, 10.4, 2.2, colour, start, start + 55)


AFTERSHOCK = Upgrade(
    "aftershock",
    "Aftershock",
    "Every blast is wider, and deals {amount:g} more damage.",
    numbers=AftershockUpgradeNumbers(2, step=3, widening_per_level=0.25),
    family=UpgradeFamily.WEIGHT,
    needs=Synergy.BLAST,
    uses={Synergy.BLAST: "its blasts grow"},
    on_powers=widen_blasts,
    bot_worth=3,
    feat=feats.broken(120, DamageCause.BLAST, "by blasts"),
    icon=aftershock_icon,
)
