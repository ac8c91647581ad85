"""The evolutions. Two upgrades at their top become one, and the ball turns into something else.

Both upgrades go on acting, so an evolution's hooks only add what is new.
"""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.rules import (
    BlastUpgradeNumbers,
    Distance,
    Speed,
    Ticks,
    UpgradeNumbers,
)
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause, PendingDamage, UpgradeMissile
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import score
from tricade.kit import Cue, Event, Rng, bounds, maths
from tricade.kit.art import (
    INK,
    WHITE,
    Canvas,
    Colour,
    Effects,
    Pen,
    Point,
    add_light,
    heading,
    mix,
    star,
    theme,
    turned,
)


@dataclass(frozen=True, kw_only=True)
class AuraUpgradeNumbers(UpgradeNumbers):
    """The numbers of an evolution that acts round the ball as it flies."""

    reach: Distance
    period_ticks: Ticks


def balls_due(game: RunState, numbers: AuraUpgradeNumbers) -> list[Ball]:
    """Return the balls in flight, in the ticks in which their aura acts."""
    if game.tick % numbers.period_ticks:
        return []
    return [ball for ball in game.balls if ball.held_at is None]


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
        outline = looks.mirrored([(0, -15), (3.5, -10), *wing, *tail])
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


@dataclass(frozen=True, kw_only=True)
class HydraUpgradeNumbers(AuraUpgradeNumbers):
    heads: Annotated[int, bounds(1, 8)]
    neck: Distance
    degrees_per_tick: Annotated[float, bounds(0, 30)]


def head_angles(game: RunState, numbers: HydraUpgradeNumbers) -> list[float]:
    first = game.tick * numbers.degrees_per_tick
    return [first + 360 * head / numbers.heads for head in range(numbers.heads)]


def bite(game: RunState, numbers: HydraUpgradeNumbers) -> None:
    amount = int(numbers.amount) + game.run.powers.small_damage
    for ball in balls_due(game, numbers):
        for degrees in head_angles(game, numbers):
            x = ball.x + numbers.neck * maths.sin(degrees)
            y = ball.y - numbers.neck * maths.cos(degrees)
            if near := abilities.bricks_within(game, x, y, numbers.reach):
                abilities.queue_damage(game, near[0].cell, amount, DamageCause.SMALL_BALL, "hydra")
                game.announce("bite", x, y)


def paint_hydra(pen: Pen, degrees: int, heads: int) -> None:
    pen, dark = pen.zoomed(76), mix(theme.MINT, INK, 0.45)
    for head in range(heads):
        angle = degrees + 360 * head / heads
        neck = turned([(0, 0), (-5, -6), (-7, -13), (-5, -21), (0, -26)], angle)
        jaws = [(-5, -30), (2, -34), (12, -33), (4, -27), (12, -21), (2, -20), (-5, -24)]
        pen.line(neck, 5.5, dark)
        pen.line(neck, 3, theme.MINT)
        pen.polygon(turned(jaws, angle), theme.MINT)
        pen.circle(*turned([(0.5, -30)], angle)[0], 1.5, INK)


def draw_hydra(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: HydraUpgradeNumbers
) -> None:
    degrees = round(head_angles(game, numbers)[0] % (360 / numbers.heads) / 6) * 6
    add_light(field, [place], 24, theme.MINT)
    size = 76 * numbers.neck / 27
    field.stamp(paint_hydra, *place, size, size, degrees, numbers.heads)


def show_bite(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(event.x, event.y, colour, count=6, speed=130, size=3, look="spark")


HYDRA = Upgrade(
    "hydra",
    "Hydra",
    "Three heads circle the ball, and bite all that they reach for {amount:g} more damage.",
    numbers=HydraUpgradeNumbers(
        2, levels=1, reach=10, period_ticks=8, heads=3, neck=27, degrees_per_tick=3
    ),
    family=UpgradeFamily.SWARM,
    evolves_from=("brood", "prism"),
    makes=(Synergy.SMALL_BALL,),
    on_tick=bite,
    icon=lambda pen, colour: paint_hydra(pen, 0, 3),
    draw_ball=draw_hydra,
    ball_colour=theme.MINT,
    cues=(Cue("bite", show_bite),),
)


def always_smash(game: RunState, ball: Ball, numbers: UpgradeNumbers) -> None:
    if not ball.smash:
        ball.smash = game.run.powers.smash_bricks
        game.announce(EventKind.SMASH, ball.x, ball.y)


def make_crater(game: RunState, ball: Ball, brick: Brick, numbers: BlastUpgradeNumbers) -> None:
    if ball.smash:
        abilities.blast(game, *brick.box.centre, numbers.radius, int(numbers.amount), "meteor")


def paint_meteor(pen: Pen, degrees: int, flicker: int) -> None:
    pen = pen.zoomed(80)
    for size, colour in ((1, (0xB0, 0x30, 0x90)), (0.84, theme.PINK), (0.62, (0xFF, 0xD0, 0xEC))):
        tail = [(0, -17), (12, -12), (17, 0), (15, 20 - 4 * flicker), (9, 14), (7, 30), (3, 24)]
        outline = looks.mirrored([*tail, (0, 38 - 5 * flicker)])
        pen.polygon(turned([(size * x, size * y) for x, y in outline], degrees), colour)
    pen.polygon(turned(star(7, 14, 12), degrees), (0x48, 0x2C, 0x50))
    for x, y in turned([(-9, -5), (8, 7), (7, -8), (-5, 10)], degrees):
        pen.circle(x, y, 1.9, theme.PINK)


def draw_meteor(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    add_light(field, [place], 34, theme.PINK)
    field.stamp(paint_meteor, *place, 76, 76, heading(ball.vx, ball.vy), game.tick // 8 % 2)


METEOR = Upgrade(
    "meteor",
    "Meteor",
    "Every return is a smash, and each brick that it strikes explodes, for {amount:g} damage.",
    numbers=BlastUpgradeNumbers(10, levels=1, radius=24),
    family=UpgradeFamily.WEIGHT,
    evolves_from=("boulder", "hammer"),
    makes=(Synergy.BLAST, Synergy.HARD_HIT),
    on_return=always_smash,
    on_hit=make_crater,
    icon=lambda pen, colour: paint_meteor(pen.zoomed(24, share=1.3), 225, 1),
    draw_ball=draw_meteor,
    ball_colour=theme.PINK,
)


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


@dataclass(frozen=True, kw_only=True)
class JackpotUpgradeNumbers(UpgradeNumbers):
    max_coins: Annotated[int, bounds(1, 24)]
    speed: Speed
    lift: Speed
    """The upward pull on a coin, which brings it back to the wall."""
    fan_degrees: Annotated[float, bounds(0, 90)]
    heart_combo: Annotated[int, bounds(1, 1000)]


def pay_out(game: RunState, ball: Ball, brick: Brick, numbers: JackpotUpgradeNumbers) -> None:
    """Spill a random number of coins from the ball. They drop, and swing back up at the wall."""
    if ball.is_small:
        return
    game.announce("coins", ball.x, ball.y)
    for _ in range(game.rng.between(1, numbers.max_coins)):
        degrees = game.rng.uniform(-numbers.fan_degrees, numbers.fan_degrees)
        vx, vy = numbers.speed * maths.sin(degrees), numbers.speed * maths.cos(degrees)
        abilities.launch(game, UpgradeMissile("jackpot", ball.x, ball.y, vx, vy, -numbers.lift))


def coin_hits(
    game: RunState, coin: UpgradeMissile, brick: Brick, numbers: JackpotUpgradeNumbers
) -> None:
    abilities.queue_damage(game, brick.cell, int(numbers.amount), DamageCause.STONE, "jackpot")


def win_heart(
    game: RunState, brick: Brick, cause: DamageCause, numbers: JackpotUpgradeNumbers
) -> None:
    if game.run.combo % numbers.heart_combo == 0:
        score.gain_life(game)


def paint_coin(pen: Pen, turn: int) -> None:
    pen, width = pen.zoomed(24), (1, 0.85, 0.55, 0.85)[turn]
    pen.ellipse(0, 0, 23.5 * width, 23.5, (0xA8, 0x68, 0x10))
    pen.ellipse(0, 0, 21 * width, 21, looks.GOLD)
    pen.ellipse(0, 0, 16 * width, 16, theme.AMBER)
    pen.polygon([(width * x, y) for x, y in star(5, 7, 3)], (0xA8, 0x68, 0x10))


def draw_jackpot(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    add_light(field, [place], 32, theme.AMBER)
    field.stamp(paint_coin, *place, 30, 30, game.tick // 8 % 4)


def show_coins(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(event.x, event.y, looks.GOLD, count=10, speed=150, size=3, look="spark")


JACKPOT = Upgrade(
    "jackpot",
    "Jackpot",
    "Hits spill coins, which swing back for {amount:g} damage. Every {heart_combo} of combo wins "
    "a heart back.",
    numbers=JackpotUpgradeNumbers(
        9, levels=1, max_coins=7, speed=150, lift=420, fan_degrees=55, heart_combo=150
    ),
    family=UpgradeFamily.GAMBLE,
    evolves_from=("needle", "fever"),
    makes=(Synergy.BROKEN_BRICK,),
    on_hit=pay_out,
    on_land=coin_hits,
    on_break=win_heart,
    icon=lambda pen, colour: paint_coin(pen, 0),
    paint_missile=lambda pen, colour: paint_coin(pen.zoomed(24, share=0.85), 0),
    draw_ball=draw_jackpot,
    ball_colour=theme.AMBER,
    cues=(Cue("coins", show_coins, sound="coins"),),
)
