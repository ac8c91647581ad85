"""Weight: hard hits, and what they shake loose."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout.run.rules import BlastSteps, Powers, Reach, Speed, Steps
from tricade.games.breakout.run.state import Family, RunState, Thing, Upgrade
from tricade.games.breakout.run.systems import forces
from tricade.games.breakout.run.things import Blow, Cause, Missile
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball, Surface
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import WHITE, Colour, Effects, Pen, mix, star, theme, turned


@dataclass(frozen=True, kw_only=True)
class Boulder(Steps):
    radius_per_level: Annotated[float, bounds(0, 2)]


def enlarge(powers: Powers, numbers: Boulder) -> Powers:
    radius = powers.ball_radius + numbers.radius_per_level * numbers.level
    return replace(powers, ball_radius=radius, ball_damage=powers.ball_damage + int(numbers.amount))


def boulder(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 11, colour)
    for x, y, radius in ((-4, -4, 2.6), (4.5, 0, 1.8), (-1, 5.5, 1.5)):
        pen.circle(x, y, radius, mix(colour, theme.INK, 0.45))


BOULDER = Upgrade(
    "boulder",
    "Boulder",
    "A bigger ball, which deals {amount:g} more damage.",
    numbers=Boulder(1, step=3, radius_per_level=0.9),
    family=Family.WEIGHT,
    makes=(Thing.HARD_HIT,),
    on_powers=enlarge,
    bot_worth=2.5,
    icon=boulder,
    ball_colour=theme.PINK,
)


@dataclass(frozen=True, kw_only=True)
class Lance(Steps):
    extra_damage: Annotated[int, bounds(0, 100)]


def lance(pen: Pen, colour: Colour) -> None:
    for y in (-1, 6):
        pen.rect(-11, y, 7.5, 5, mix(colour, theme.INK, 0.35), 1)
        pen.rect(3.5, y, 7.5, 5, mix(colour, theme.INK, 0.35), 1)
    pen.line([(0, 11), (0, -4)], 2.6, colour)
    pen.polygon([(0, -12), (5.5, -3), (-5.5, -3)], colour)


def is_fresh(game: RunState, ball: Ball, brick: Brick, numbers: Steps) -> bool:
    return not ball.is_small and ball.hits <= numbers.amount


LANCE = Upgrade(
    "lance",
    "Lance",
    "A return's first {amount:g} hits deal {extra_damage} more damage, and pierce what they break.",
    numbers=Lance(2, step=4, extra_damage=1),
    family=Family.WEIGHT,
    uses={Thing.HARD_HIT: "it pierces more"},
    on_hit=lambda game, ball, brick, n: n.extra_damage * is_fresh(game, ball, brick, n),
    on_pierce=is_fresh,
    bot_worth=2.5,
    icon=lance,
    ball_colour=theme.PINK,
)


def pound(game: RunState, ball: Ball, brick: Brick, numbers: BlastSteps) -> None:
    if ball.hits == 1 and not ball.is_small:
        forces.blast(game, *brick.box.centre, numbers.radius, int(numbers.amount))


def hammer(pen: Pen, colour: Colour) -> None:
    pen.line([(-8, 10), (3, -2)], 3, mix(colour, WHITE, 0.5))
    pen.polygon(
        [(x + 3, y - 3.5) for x, y in turned([(-8, -4), (8, -4), (8, 4), (-8, 4)], 42)], colour
    )


HAMMER = Upgrade(
    "hammer",
    "Hammer",
    "The first hit after a return blasts all around it, for {amount:g} damage.",
    numbers=BlastSteps(1, step=3, radius=17),
    family=Family.WEIGHT,
    makes=(Thing.BLAST, Thing.BROKEN_BRICK),
    on_hit=pound,
    bot_worth=3,
    icon=hammer,
)


@dataclass(frozen=True, kw_only=True)
class Rubble(Steps):
    speed: Speed
    spread: Reach
    """The most that a stone flies sideways, in units a second."""
    gravity: Speed


def toss(game: RunState, brick: Brick, cause: Cause, numbers: Rubble) -> None:
    if cause in (Cause.BALL, Cause.BLAST):
        vx = game.rng.uniform(-numbers.spread, numbers.spread)
        forces.throw(
            game, Missile("rubble", *brick.box.centre, vx, -numbers.speed, numbers.gravity)
        )


def crash(game: RunState, stone: Missile, brick: Brick, numbers: Rubble) -> None:
    forces.send(game, Blow(game.tick, brick.cell, int(numbers.amount), Cause.STONE))


def paint_stone(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-3, -1), (-1, -3), (2.6, -2), (3, 1.6), (-1, 3)], mix(colour, theme.DIM, 0.5))


def rubble(pen: Pen, colour: Colour) -> None:
    pen.rect(-10, 5, 20, 6.5, colour, 1.5)
    for x, y, size in ((-6, -3, 1.2), (3, -7, 1.4), (7, 0, 0.8)):
        corners = [(-3, -1), (-1, -3), (2.6, -2), (3, 1.6), (-1, 3)]
        pen.polygon([(x + size * a, y + size * b) for a, b in corners], mix(colour, WHITE, 0.4))


RUBBLE = Upgrade(
    "rubble",
    "Rubble",
    "Bricks that a ball or a blast breaks fly off, and fall on others for {amount:g} damage.",
    numbers=Rubble(2, step=4, speed=130, spread=55, gravity=300),
    family=Family.WEIGHT,
    makes=(Thing.BROKEN_BRICK,),
    uses={Thing.BLAST: "its blasts throw rubble", Thing.HARD_HIT: "more rubble flies"},
    on_break=toss,
    on_land=crash,
    bot_worth=2,
    icon=rubble,
    paint_missile=paint_stone,
)


@dataclass(frozen=True, kw_only=True)
class Tremor(Steps):
    reach: Reach
    ticks_per_unit: Annotated[float, bounds(0, 5)]


def quake(game: RunState, ball: Ball, surface: Surface, numbers: Tremor) -> None:
    """The wave runs along the ceiling, and strikes the first thing under each stretch."""
    if surface is not Surface.CEILING or ball.is_small:
        return
    game.announce("tremor", ball.x, 0.0)
    amount = int(numbers.amount) + game.run.powers.blast_damage
    for offset in range(-numbers.reach, numbers.reach + 1, round(game.measures.cell_width)):
        x, tick = ball.x + offset, game.tick + round(abs(offset) * numbers.ticks_per_unit)
        if column := game.bricks.near(x, 0, x, game.bricks.bottom):
            top = min(column, key=lambda brick: brick.y)
            forces.send(game, Blow(tick, top.cell, amount, Cause.BLAST))


def show_tremor(effects: Effects, event: Event, colour: Colour) -> None:
    for way in (-1, 1):
        drift = (way * 260, 30)
        effects.burst(event.x, 3, colour, count=10, speed=90, size=3.4, gravity=200, drift=drift)
    effects.shake(2)


def tremor(pen: Pen, colour: Colour) -> None:
    pen.line([(-11, -10), (11, -10)], 2.6, colour)
    pen.circle(0, -5, 3.4, mix(colour, WHITE, 0.5))
    for radius in (8.5, 14):
        pen.arc(0, -5, radius, 2, colour, 130, 230)


TREMOR = Upgrade(
    "tremor",
    "Tremor",
    "The ceiling sends a shock wave along the top of the wall, for {amount:g} damage.",
    numbers=Tremor(1, step=3, reach=96, ticks_per_unit=0.35),
    family=Family.WEIGHT,
    makes=(Thing.BLAST,),
    on_bounce=quake,
    bot_worth=2.5,
    feat=feats.combo(60),
    icon=tremor,
    cues=(Cue("tremor", show_tremor, sound="tremor"),),
)


@dataclass(frozen=True, kw_only=True)
class Aftershock(Steps):
    widening_per_level: Annotated[float, bounds(0, 1)]


def swell(powers: Powers, numbers: Aftershock) -> Powers:
    return replace(
        powers,
        blast_damage=int(numbers.amount),
        blast_scale=1 + numbers.level * numbers.widening_per_level,
    )


def aftershock(pen: Pen, colour: Colour) -> None:
    pen.polygon(star(7, 6, 3), mix(colour, WHITE, 0.5))
    for start in (25, 115, 205, 295):
        pen.arc(0, 0, 10.4, 2.2, colour, start, start + 55)


AFTERSHOCK = Upgrade(
    "aftershock",
    "Aftershock",
    "Every blast is wider, and deals {amount:g} more damage.",
    numbers=Aftershock(2, step=3, widening_per_level=0.25),
    family=Family.WEIGHT,
    needs=Thing.BLAST,
    uses={Thing.BLAST: "its blasts grow"},
    on_powers=swell,
    bot_worth=3,
    feat=feats.broken(120, Cause.BLAST, "by blasts"),
    icon=aftershock,
)
