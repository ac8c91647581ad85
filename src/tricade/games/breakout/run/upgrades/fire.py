"""The Fire upgrades: slow damage that spreads by itself."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.rules import BlastUpgradeNumbers, Speed, UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause, UpgradeMissile
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import (
    ERASE,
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


def _cold_neighbours(game: RunState, brick: Brick) -> list[Brick]:
    touching = abilities.touching_bricks(game, brick)
    return [other for other in touching if other.cell not in game.run.burning]


def ignite_bricks(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> None:
    cold = _cold_neighbours(game, brick)
    game.rng.shuffle(cold)
    survives = brick.hits > game.run.powers.ball_damage
    for each in ([brick] * survives + cold)[: int(numbers.amount)]:
        abilities.ignite(game, each, "ember")


def paint_flame_tail(pen: Pen, degrees: int, flicker: int) -> None:
    for size, colour in ((1, theme.CORAL), (0.78, looks.FLAME), (0.52, looks.GOLD)):
        tongues = [
            (0, -6.5),
            (5.5, -3),
            (6.5, 3),
            (5 - flicker, 11),
            (2.4, 7.5),
            (0, 15 - 2 * flicker),
        ]
        pen.polygon(turned([(size * x, size * y) for x, y in mirrored(tongues)], degrees), colour)


def draw_flame_tail(
    field: Canvas, game: RunState, ball: Ball, place: Point, numbers: UpgradeNumbers
) -> None:
    look = heading(ball.vx, ball.vy), game.tick // 8 % 2
    field.stamp(paint_flame_tail, *place, 32, 32, *look)


EMBER = Upgrade(
    "ember",
    "Ember",
    "Each hit sets {amount:g} brick{s} alight.",
    numbers=UpgradeNumbers(1, step=2),
    family=UpgradeFamily.FIRE,
    makes=(Synergy.BURNING,),
    uses={Synergy.SMALL_BALL: "small balls kindle too"},
    on_hit=ignite_bricks,
    bot_worth=3,
    icon=lambda pen, colour: looks.flame(pen, 0, 0, 1, colour),
    draw_ball=draw_flame_tail,
    ball_colour=looks.FLAME,
)


def spread_fire(game: RunState, brick: Brick, cause: DamageCause, numbers: UpgradeNumbers) -> None:
    spreads = cause is DamageCause.FIRE and game.rng.chance(numbers.amount / 100)
    if spreads and (cold := _cold_neighbours(game, brick)):
        abilities.ignite(game, game.rng.choice(cold), "wildfire")


def wildfire_icon(pen: Pen, colour: Colour) -> None:
    for x, y, size in ((-7.5, 4, 0.55), (7.5, 4, 0.55), (0, -1, 0.8)):
        looks.flame(pen, x, y, size, colour)


WILDFIRE = Upgrade(
    "wildfire",
    "Wildfire",
    "Each time that it burns, a fire spreads {amount:g}% of the time.",
    numbers=UpgradeNumbers(40, step=20),
    family=UpgradeFamily.FIRE,
    needs=Synergy.BURNING,
    uses={Synergy.BURNING: "its fires spread"},
    on_damage=spread_fire,
    on_break=spread_fire,
    bot_worth=3,
    icon=wildfire_icon,
)


def explode(game: RunState, brick: Brick, cause: DamageCause, numbers: BlastUpgradeNumbers) -> None:
    if brick.cell in game.run.burning:
        abilities.blast(game, *brick.box.centre, numbers.radius, int(numbers.amount), "powder")


def powder_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(-1.5, 3, 8, colour)
    pen.line([(2, -3), (5, -7), (8, -7)], 2, colour)
    pen.polygon([(x + 8.5, y - 7.5) for x, y in star(6, 3.5, 1.5)], theme.AMBER)
    pen.arc(-1.5, 3, 4.6, 1.4, ERASE, 280, 340)


POWDER = Upgrade(
    "powder",
    "Powder",
    "A burning brick explodes as it breaks, for {amount:g} damage.",
    numbers=BlastUpgradeNumbers(2, step=2, radius=15),
    family=UpgradeFamily.FIRE,
    needs=Synergy.BURNING,
    makes=(Synergy.BLAST,),
    uses={Synergy.BURNING: "what it lights explodes"},
    on_break=explode,
    bot_worth=3,
    icon=powder_icon,
)


@dataclass(frozen=True, kw_only=True)
class DragonUpgradeNumbers(BlastUpgradeNumbers):
    speed: Speed


def throw_fireball(game: RunState, ball: Ball, numbers: DragonUpgradeNumbers) -> None:
    if game.run.count_to("dragon", numbers.amount):
        abilities.launch(game, UpgradeMissile("dragon", ball.x, ball.y, 0.0, -numbers.speed))
        game.announce("fireball", ball.x, ball.y)


def ignite_area(
    game: RunState, fireball: UpgradeMissile, brick: Brick, numbers: DragonUpgradeNumbers
) -> None:
    game.announce(EventKind.BLAST, fireball.x, fireball.y, value=numbers.radius, detail="dragon")
    for each in abilities.bricks_within(game, fireball.x, fireball.y, numbers.radius):
        abilities.ignite(game, each, "dragon")


def paint_fireball(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-4, -1), (-2, 5), (0, 3), (2, 6), (4, -1)], colour)
    pen.circle(0, -1.5, 4.2, looks.FLAME)
    pen.circle(0, -2, 2.2, theme.AMBER)


def show_fireball(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(event.x, event.y, looks.FLAME, count=6, speed=60, size=2.5, drift=(0, -60))


DRAGON = Upgrade(
    "dragon",
    "Dragon",
    "One return in {amount:g} throws a fireball straight up.",
    numbers=DragonUpgradeNumbers(3, step=-1, radius=24, speed=230),
    family=UpgradeFamily.FIRE,
    makes=(Synergy.BURNING,),
    on_return=throw_fireball,
    on_land=ignite_area,
    bot_worth=2.5,
    icon=lambda pen, colour: paint_fireball(pen.zoomed(12), colour),
    paint_missile=paint_fireball,
    cues=(Cue("fireball", show_fireball, sound="fireball"),),
)


def is_burning(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> bool:
    return brick.cell in game.run.burning


def cut(game: RunState, ball: Ball, brick: Brick, numbers: UpgradeNumbers) -> int:
    if not is_burning(game, ball, brick, numbers):
        return 0
    game.announce("cut", *brick.box.centre)
    return int(numbers.amount)


def show_cut(effects: Effects, event: Event, colour: Colour) -> None:
    effects.beam([(event.x - 17, event.y + 11), (event.x + 17, event.y - 11)], looks.FLAME, 2.6)


def hot_knife_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-3, 5), (10, -10), (8, 0), (1, 8)], colour)
    pen.line([(-3, 5), (-9, 10)], 3.4, mix(colour, WHITE, 0.5))
    looks.flame(pen, -5, -5, 0.5, colour)


HOT_KNIFE = Upgrade(
    "hot_knife",
    "Hot knife",
    "Balls deal {amount:g} more damage to what burns, and fly on through it.",
    numbers=UpgradeNumbers(4, step=4),
    family=UpgradeFamily.FIRE,
    needs=Synergy.BURNING,
    uses={Synergy.BURNING: "balls cut through"},
    on_hit=cut,
    on_pierce=is_burning,
    bot_worth=2,
    feat=feats.broken(60, DamageCause.FIRE, "by fire"),
    icon=hot_knife_icon,
    cues=(Cue("cut", show_cut),),
)


@dataclass(frozen=True, kw_only=True)
class FurnaceUpgradeNumbers(UpgradeNumbers):
    beats: Annotated[int, bounds(1, 100)]


def furnace_icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-10, -10, 20, 21, colour, 4)
    pen.rect(-6.5, -5, 13, 13, ERASE, 5)
    looks.flame(pen, 0, 1.6, 0.52, colour)


FURNACE = Upgrade(
    "furnace",
    "Furnace",
    "Fire burns violet, for longer, and deals {amount:g} damage.",
    numbers=FurnaceUpgradeNumbers(3, step=1, beats=3),
    family=UpgradeFamily.FIRE,
    needs=Synergy.BURNING,
    uses={Synergy.BURNING: "its fires are hotter"},
    on_powers=lambda powers, n: replace(powers, fire_damage=int(n.amount), fire_beats=n.beats),
    bot_worth=3,
    feat=feats.broken(200, DamageCause.FIRE, "by fire"),
    icon=furnace_icon,
)
