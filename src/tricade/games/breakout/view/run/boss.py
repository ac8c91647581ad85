"""Drawing a boss: its entrance, its limbs and weak point, its attacks, and its health."""

import math

from tricade.games.breakout import looks
from tricade.games.breakout.run.fixed import MIDDLE, PHASES
from tricade.games.breakout.run.state import BossFight, RunState
from tricade.games.breakout.run.systems import attacks
from tricade.games.breakout.run.systems.boss import limb_boxes
from tricade.games.breakout.run.things import BossAttack
from tricade.games.breakout.view.run import warnings
from tricade.kit import Box, maths
from tricade.kit.art import mirrored
from tricade.kit.window import (
    INK,
    WHITE,
    Canvas,
    Pen,
    Point,
    add_light,
    lerp,
    mix,
    star,
    theme,
    turned,
    widgets,
)

BAR = Box(68, 6, 200, 6)
ENTRY_HEIGHT = 170
LANDING_SHARE = 0.55
"""The share of its entrance after which a boss has come down, and roars."""
DEATH_SECONDS = 2.0
HOVER_HEIGHT = 66
REACHING_SHARE, FALLING_SHARE = 0.35, 0.13
"""The shares of a warning in which an attack reaches out over its lane, and comes down on it."""
RAYS_SIZE, RAY_STEPS = 250, 6


def entrance_share(game: RunState, fight: BossFight) -> float:
    """Return how much of the boss's entrance has passed, from 0 to 1."""
    ticks_left = max(0, fight.entrance_until - game.tick)
    return 1 - ticks_left / max(1, game.ticks(game.rules.entrance_seconds))


def lift(game: RunState) -> float:
    """Return how far above its true place the boss is drawn, as it comes in."""
    share = entrance_share(game, game.run.fight) if game.run.fight else 1
    return ENTRY_HEIGHT * max(0.0, 1 - share / LANDING_SHARE) ** 2


def draw(field: Canvas, game: RunState, fight: BossFight, is_hurt: bool) -> None:
    body = fight.pose[0]
    busy = [attack.source for attack in fight.attacks]
    limbs = attacks.limbs(game)
    for limb in limbs:
        fight.boss.draw_limb(field, fight, body.centre, limb.box.centre, limb.cell in busy)
    fight.boss.draw_body(field, game, fight, body.centre, is_hurt)
    for limb in limbs:
        if limb.hits < limb.whole:
            bar = Box(limb.x, limb.box.bottom + 4, limb.width, 2.4)
            field.fill(bar.grown(0.8), INK)
            field.fill(bar._replace(width=bar.width * limb.hits / limb.whole), theme.CORAL)
    standing = [limb.cell for limb in limbs]
    for cell, box in limb_boxes(fight.pose, fight.angle, fight.boss.numbers).items():
        if cell not in standing:
            _draw_stump(field, game, body, box.centre)


def _draw_stump(field: Canvas, game: RunState, body: Box, limb: Point) -> None:
    """Draw the wound that stays where a limb has broken off."""
    x, y = maths.clamp(limb[0], body.x, body.right), maths.clamp(limb[1], body.y, body.bottom - 4)
    add_light(field, [(x, y)], 16, looks.FLAME)
    field.stamp(_paint_wound, x, y, 16, 16, game.tick // 10 % 3)


def _paint_wound(pen: Pen, flicker: int) -> None:
    pen.polygon(star(7, 8, 4.6), INK)
    pen.polygon(turned(star(5, 5.4, 2.2), 24 * flicker), looks.FLAME)
    pen.circle(0, 0, 1.8, looks.GOLD)


def draw_weak_point(field: Canvas, game: RunState, fight: BossFight) -> None:
    box = fight.pose[1].grown(1.5)
    (x, y), is_open = box.centre, game.is_weak_point_open
    if is_open:
        field.glow(x, y, 36, theme.AMBER, 0.75)
    field.stamp(_paint_weak_point, x, y, box.width, box.height, is_open)
    if is_open and game.rules.open_seconds:  # A ring closes in as the time runs out.
        left = (fight.open_until - game.tick) / game.ticks(game.rules.open_seconds)
        field.live_circle(x, y, box.width / 2 + 18 * left, looks.GOLD, 1.4, smooth=False)


def _paint_weak_point(pen: Pen, is_open: bool) -> None:
    gem = ((0.86, theme.AMBER), (0.5, mix(theme.AMBER, WHITE, 0.7)))
    for share, colour in ((1, INK), *(gem if is_open else [(0.86, theme.DIM), (0.7, theme.LINE)])):
        x, y = share * pen.width / 2, share * pen.height / 2
        pen.polygon(mirrored([(0.6 * x, -y), (x, 0), (0.6 * x, y)]), colour)
    if not is_open:
        pen.line([(-0.26 * pen.width, 0), (0.26 * pen.width, 0)], 1.2, theme.AMBER)


def draw_dying(field: Canvas, game: RunState, fight: BossFight, age: float, is_calm: bool) -> None:
    """Draw a beaten boss, which shudders and sags while light bursts out of it."""
    share = age / DEATH_SECONDS
    x, y = fight.pose[0].centre
    x, y = x + (not is_calm) * 4 * share * math.sin(60 * age), y + 16 * share * share
    fight.boss.draw_body(field, game, fight, (x, y), share > 0.5)
    count, colour = 2 * math.ceil(RAY_STEPS * share), fight.boss.blast_colours[2]
    rays = field.sprite(looks.paint_rays, RAYS_SIZE, RAYS_SIZE, count, colour)
    field.put_many(rays, [(x, y)], is_light=True)
    add_light(field, [(x, y)], 24 + 50 * share, looks.FLAME)


def source_of(game: RunState, fight: BossFight, attack: BossAttack) -> Point:
    part = game.bricks.at(attack.source)
    return (part.box if part and not part.is_boss else fight.pose[1]).centre


def draw_attacks(field: Canvas, game: RunState, fight: BossFight) -> None:
    """Draw each attack. It reaches out from the boss, hovers over its lane, and comes down."""
    for attack in fight.attacks:
        share = max(0.0, 1 - (attack.tick - game.tick) / game.ticks(game.rules.warning_seconds))
        warnings.draw_lane(field, game, attack, share)
        source = source_of(game, fight, attack)
        out = 1 - (1 - min(1.0, share / REACHING_SHARE)) ** 2
        down = max(0.0, 1 - (1 - share) / FALLING_SHARE) ** 2
        to_y = game.paddle.y + 6 - (HOVER_HEIGHT + 14 * share) * (1 - down)
        fight.boss.draw_attack(field, attack, source, lerp(source, (attack.x, to_y), out))


def draw_health(field: Canvas, game: RunState, fight: BossFight, lagging: float) -> None:
    """Draw the boss's health. `lagging` is a share that follows it, to show what a hit took."""
    share = entrance_share(game, fight)
    field.fill(BAR.grown(1.2), INK)
    for left, colour in ((lagging, theme.TEXT), (fight.health / fight.whole, fight.boss.colour)):
        field.fill(BAR._replace(width=BAR.width * min(left, share)), colour)
    for phase in range(1, PHASES):
        field.fill(BAR._replace(x=BAR.x + BAR.width * phase / PHASES, width=0.8), INK)
    if LANDING_SHARE < share < 1:
        widgets.outlined(field, fight.boss.title.upper(), MIDDLE, 182, 34, fight.boss.colour)
