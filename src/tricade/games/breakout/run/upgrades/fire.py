"""Fire: slow damage that spreads by itself."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.events import Kind
from tricade.games.breakout.run.rules import BlastSteps, Reach, Speed, Steps
from tricade.games.breakout.run.state import Family, RunState, Thing, Upgrade
from tricade.games.breakout.run.systems import forces
from tricade.games.breakout.run.things import Cause, Missile
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, WHITE, Colour, Effects, Pen, mix, star, theme


def kindle(game: RunState, ball: Ball, brick: Brick, numbers: Steps) -> None:
    cold = [other for other in forces.beside(game, brick) if other.cell not in game.run.burning]
    game.rng.shuffle(cold)
    survives = brick.hits > game.run.powers.ball_damage
    for each in ([brick] * survives + cold)[: int(numbers.amount)]:
        forces.ignite(game, each)


def ember(pen: Pen, colour: Colour) -> None:
    looks.flame(pen, 0, 0, 1, colour)


EMBER = Upgrade(
    "ember",
    "Ember",
    "Each hit sets {amount:g} brick{s} alight.",
    numbers=Steps(1, step=2),
    family=Family.FIRE,
    makes=(Thing.BURNING,),
    uses={Thing.SMALL_BALL: "small balls kindle too"},
    on_hit=kindle,
    bot_worth=3,
    icon=ember,
    ball_colour=looks.FLAME,
)


def spread(game: RunState, brick: Brick, cause: Cause, numbers: Steps) -> None:
    if cause is Cause.FIRE and game.rng.chance(numbers.amount / 100):
        burning = game.run.burning
        if cold := [other for other in forces.beside(game, brick) if other.cell not in burning]:
            forces.ignite(game, game.rng.choice(cold))


def wildfire(pen: Pen, colour: Colour) -> None:
    for x, y, size in ((-7.5, 4, 0.55), (7.5, 4, 0.55), (0, -1, 0.8)):
        looks.flame(pen, x, y, size, colour)


WILDFIRE = Upgrade(
    "wildfire",
    "Wildfire",
    "Each time that it burns, a fire has a {amount:g}% chance to spread.",
    numbers=Steps(40, step=20),
    family=Family.FIRE,
    needs=Thing.BURNING,
    uses={Thing.BURNING: "its fires spread"},
    on_damage=spread,
    on_break=spread,
    bot_worth=3,
    icon=wildfire,
)


def go_off(game: RunState, brick: Brick, cause: Cause, numbers: BlastSteps) -> None:
    if brick.cell in game.run.burning:
        forces.blast(game, *brick.box.centre, numbers.radius, int(numbers.amount))


def powder(pen: Pen, colour: Colour) -> None:
    pen.circle(-1.5, 3, 8, colour)
    pen.line([(2, -3), (5, -7), (8, -7)], 2, colour)
    pen.polygon([(x + 8.5, y - 7.5) for x, y in star(6, 3.5, 1.5)], theme.AMBER)
    pen.arc(-1.5, 3, 4.6, 1.4, ERASE, 280, 340)


POWDER = Upgrade(
    "powder",
    "Powder",
    "A burning brick explodes as it breaks, for {amount:g} damage.",
    numbers=BlastSteps(2, step=2, radius=15),
    family=Family.FIRE,
    needs=Thing.BURNING,
    makes=(Thing.BLAST,),
    uses={Thing.BURNING: "what it lights explodes"},
    on_break=go_off,
    bot_worth=3,
    icon=powder,
)


@dataclass(frozen=True, kw_only=True)
class Fireball(Steps):
    radius: Reach
    speed: Speed


def spit(game: RunState, ball: Ball, numbers: Fireball) -> None:
    if game.run.is_every("dragon", numbers.amount):
        forces.throw(game, Missile("dragon", ball.x, ball.y, 0.0, -numbers.speed))
        game.announce("fireball", ball.x, ball.y)


def engulf(game: RunState, fireball: Missile, brick: Brick, numbers: Fireball) -> None:
    game.announce(Kind.BLAST, fireball.x, fireball.y, value=numbers.radius)
    for each in forces.around(game, fireball.x, fireball.y, numbers.radius):
        forces.ignite(game, each)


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
    numbers=Fireball(3, step=-1, radius=24, speed=230),
    family=Family.FIRE,
    makes=(Thing.BURNING,),
    on_return=spit,
    on_land=engulf,
    bot_worth=2.5,
    icon=lambda pen, colour: paint_fireball(pen.zoomed(12), colour),
    paint_missile=paint_fireball,
    cues=(Cue("fireball", show_fireball, sound="fireball"),),
)


def is_alight(game: RunState, ball: Ball, brick: Brick, numbers: Steps) -> bool:
    return brick.cell in game.run.burning


def hot_knife(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-3, 5), (10, -10), (8, 0), (1, 8)], colour)
    pen.line([(-3, 5), (-9, 10)], 3.4, mix(colour, WHITE, 0.5))
    looks.flame(pen, -5, -5, 0.5, colour)


HOT_KNIFE = Upgrade(
    "hot_knife",
    "Hot knife",
    "Balls deal {amount:g} more damage to what burns, and fly on through it.",
    numbers=Steps(4, step=4),
    family=Family.FIRE,
    needs=Thing.BURNING,
    uses={Thing.BURNING: "balls cut through"},
    on_hit=lambda game, ball, brick, n: int(n.amount) * is_alight(game, ball, brick, n),
    on_pierce=is_alight,
    bot_worth=2,
    feat=feats.broken(60, Cause.FIRE, "by fire"),
    icon=hot_knife,
)


@dataclass(frozen=True, kw_only=True)
class Furnace(Steps):
    beats: Annotated[int, bounds(1, 100)]


def furnace(pen: Pen, colour: Colour) -> None:
    pen.rect(-10, -10, 20, 21, colour, 4)
    pen.rect(-6.5, -5, 13, 13, ERASE, 5)
    looks.flame(pen, 0, 1.6, 0.52, colour)


FURNACE = Upgrade(
    "furnace",
    "Furnace",
    "Fire deals {amount:g} damage, and burns longer.",
    numbers=Furnace(3, step=2, beats=3),
    family=Family.FIRE,
    needs=Thing.BURNING,
    uses={Thing.BURNING: "its fires are hotter"},
    on_powers=lambda powers, n: replace(powers, fire_damage=int(n.amount), fire_beats=n.beats),
    bot_worth=3,
    feat=feats.broken(200, Cause.FIRE, "by fire"),
    icon=furnace,
)
