"""Drawing the player's side of a run: the balls, the paddle's state, sparks, missiles, the beam."""

import math
from collections.abc import Sequence

from tricade.games.breakout import looks
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import storm
from tricade.kit import Box
from tricade.kit.art import mirrored
from tricade.kit.window import (
    INK,
    WHITE,
    Canvas,
    Colour,
    Pen,
    Point,
    add_light,
    heading,
    mix,
    star,
    theme,
    turned,
    widgets,
)

SMALL_BALL = theme.MINT
"""The colour of small balls. Only a ball that can cost a heart is white."""
COMET_LEAD = 6
"""How far a small ball is ahead of the middle of its sprite, which also holds its tail."""
BEAM_GLOW: Colour = (0x30, 0x90, 0xFF)
BEAM_CORE: Colour = (0xE4, 0xF6, 0xFF)
BEAM_STEPS, BEAM_EASE_TICKS = 4, 14
RING_PITCH, BEAM_SLICE = 46, 12
SPARK_HOP = 22
"""How far a spark jumps up from its brick before it falls, in field units."""
SPARK_PULL_SHARE = 0.15
"""The last share of its fall, in which a spark is drawn in to a paddle that will catch it."""


def draw_sparks(field: Canvas, game: RunState, fraction: float) -> None:
    now, paddle, places = game.tick + fraction - 1, game.paddle, []
    for spark in game.run.sparks:
        share = max(0.0, (now - spark.start_tick) / (spark.tick - spark.start_tick))
        x = spark.x + (spark.start_x - spark.x) * (1 - share) ** 3
        y = spark.start_y + (paddle.y - spark.start_y) * share - SPARK_HOP * 4 * share * (1 - share)
        if share > 1 - SPARK_PULL_SHARE and storm.would_catch(game, spark):
            x += (paddle.x - x) * 0.5 * (1 - (1 - share) / SPARK_PULL_SHARE)
        places.append((x, y))
    for kind in range(2 if places else 0):
        sprite = field.sprite(_paint_spark, 10, 10, (kind + game.tick // 12) % 2)
        field.put_many(sprite, places[kind::2], is_light=True)


def _paint_spark(pen: Pen, twinkle: int) -> None:
    for radius, alpha in ((5, 20), (3.6, 46), (2.4, 90)):
        pen.circle(0, 0, radius, (*theme.AMBER, alpha))
    pen.polygon(star(4, 3.2 + twinkle, 1), looks.GOLD)


def draw_missiles(field: Canvas, game: RunState) -> None:
    run = game.run
    for upgrade in run.held if run.missiles else ():
        if places := [(each.x, each.y) for each in run.missiles if each.upgrade == upgrade.id]:
            field.put_many(field.sprite(upgrade.paint_missile, 12, 12, upgrade.colour), places)
    has_jaws = run.powers.small_damage > game.rules.powers.small_damage
    for ball in run.small_balls:
        degrees, colour = heading(ball.vx, ball.vy), theme.SKY if ball.charged_by else SMALL_BALL
        behind = COMET_LEAD / max(1.0, math.hypot(ball.vx, ball.vy))
        x, y = ball.x - ball.vx * behind, ball.y - ball.vy * behind
        field.stamp(_paint_small_ball, x, y, 22, 22, degrees, colour, has_jaws)


def _paint_small_ball(pen: Pen, degrees: int, colour: Colour, has_jaws: bool) -> None:
    """Paint a small ball as a comet, so that it differs from a ball in shape as well as colour."""

    def placed(points: Sequence[Point]) -> list[Point]:
        return turned([(x, y - COMET_LEAD) for x, y in points], degrees)

    for length, alpha in ((16, 50), (12, 110), (7, 190)):
        pen.polygon(placed(mirrored([(2.6, 0), (0.8, length)])), (*colour, alpha))
    (head,) = placed([(0, 0)])
    pen.circle(*head, 4.4 if has_jaws else 3, colour)
    if has_jaws:
        pen.polygon(placed(mirrored([(3.2, -3.8), (1, -3), (1.8, -1.4), (0, 0.8)])), INK)
    else:
        pen.circle(*head, 1.7, mix(colour, WHITE, 0.7))


def draw_beam(field: Canvas, game: RunState, paddle: Box) -> None:
    """Draw the storm's beam, which swells as it starts and thins as it ends."""
    due, whole = game.run.beam_ticks, storm.beam_pulses(game) * game.rules.beam.pulse_ticks
    step = min(BEAM_STEPS, math.ceil(BEAM_STEPS * min(due, 2 * (whole - due)) / BEAM_EASE_TICKS))
    if step <= 0:
        return
    x, foot, width = paddle.centre[0], paddle.y, game.rules.beam.width * step / BEAM_STEPS
    # The glow is a stack of slices, since one tall sprite is slow to paint.
    glow = field.sprite(_paint_beam_glow, 4 * width, BEAM_SLICE)
    left, bottom = field.to_pixels(x - 2 * width, foot)
    tops = range(round(bottom) - glow.height, round(field.top) - glow.height, -glow.height)
    field.picture.blend_all([(glow, (left, top)) for top in tops], is_light=True)
    for share, colour in ((0.9, mix(theme.SKY, WHITE, 0.5)), (0.62, BEAM_CORE)):
        field.fill(Box(x - share * width / 2, 0, share * width, foot), colour)
    rise = 3 * game.tick % RING_PITCH
    rings = [(x, foot - rise - at) for at in range(0, round(foot), RING_PITCH)]
    field.put_many(field.sprite(_paint_ring, 2 * width, 10), rings, is_light=True)
    add_light(field, [(x, foot), (x, 0)], 2 * width, theme.SKY)


def _paint_beam_glow(pen: Pen) -> None:
    for band in range(16):
        half = pen.width / 2 * (1 - band / 20)
        pen.rect(-half, -pen.height / 2, 2 * half, pen.height, (*BEAM_GLOW, 4 + band * band))


def _paint_ring(pen: Pen) -> None:
    across = pen.width / 2 - 1
    pen.line([(across * x, 4 * y) for x, y in (*star(12, 1, 1), (0, -1))], 1.1, theme.SKY)


def draw_on_paddle(field: Canvas, game: RunState, paddle: Box) -> None:
    """Draw what a player must know without looking away: the smash, the storm and the hearts."""
    run, x = game.run, paddle.centre[0]
    for upgrade in run.held:
        upgrade.draw_held(field, game, paddle, upgrade.numbers)
    if width := round(run.powers.smash_share * paddle.width):
        field.stamp(_paint_smash_zone, x, paddle.centre[1], width, paddle.height + 2)
    if game.tick < game.paddle.stunned_until:
        field.box(paddle, theme.CORAL, paddle.height / 2, theme.TEXT, 0.7)
    bar = Box(paddle.x + 4, paddle.bottom + 2.5, paddle.width - 8, 2)
    field.fill(bar, theme.LINE)
    field.fill(
        bar._replace(width=bar.width * run.storm), BEAM_CORE if run.storm >= 1 else theme.SKY
    )
    if run.storm >= 1 and not game.cleared:
        _draw_storm_ready(field, game, paddle)
    if game.tick < run.mercy_until or game.lives == 1:
        for heart in range(game.measures.max_lives):
            across = x + 9 * (heart - (game.measures.max_lives - 1) / 2)
            is_left = heart < game.lives
            look = theme.CORAL if is_left else theme.DIM, is_left
            field.stamp(widgets.paint_heart, across, paddle.bottom + 10, 8, 8, *look)


def _paint_smash_zone(pen: Pen) -> None:
    pen.rect(-pen.width / 2, -pen.height / 2, pen.width, pen.height, looks.GOLD, 2)
    pen.gradient(looks.GOLD, looks.FLAME)
    pen.line([(-2.6, 1.4), (0, -1.4), (2.6, 1.4)], 1.3, INK)


def _draw_storm_ready(field: Canvas, game: RunState, paddle: Box) -> None:
    """Draw lightning on the paddle, and the edges of the column that the beam would fill."""
    x, half = paddle.centre[0], game.rules.beam.width / 2
    add_light(field, [(paddle.x + 6, paddle.y), (paddle.right - 6, paddle.y)], 20, theme.SKY)
    field.stamp(
        _paint_crackle, x, paddle.y - 5, 8 * round(paddle.width / 8), 16, game.tick // 7 % 4
    )
    heights = [paddle.y - 18 - at - game.tick / 2 % 14 for at in range(0, 84, 14)]
    dashes = [(x + side * half, y) for side in (-1, 1) for y in heights]
    field.put_many(field.sprite(_paint_dash, 2, 7), dashes, is_light=True)


def _paint_crackle(pen: Pen, twist: int) -> None:
    steps = round(pen.width / 6)
    rises = [0, *((step * (twist + 4) ** 2 + twist) % 11 for step in range(1, steps)), 0]
    zigzag = [((pen.width - 4) * (step / steps - 0.5), 6 - up) for step, up in enumerate(rises)]
    pen.line(zigzag, 2.4, (*theme.SKY, 170))
    pen.line(zigzag, 0.9, BEAM_CORE)


def _paint_dash(pen: Pen) -> None:
    pen.line([(0, -2.6), (0, 2.6)], 1.2, theme.SKY)


def draw_behind_balls(field: Canvas, game: RunState, places: list[Point]) -> None:
    """Draw what the build makes of each ball. The latest evolution hides all other shapes."""
    build = game.run.build
    shown = [upgrade for upgrade in build if upgrade.evolves_from][-1:] or list(build)
    for ball, place in zip(game.balls, places, strict=True):
        if ball.smash and ball.held_at is None:
            size: float = 6 * round((2 * ball.radius + 34) / 6)
            field.stamp(_paint_bow_wave, *place, size, size, heading(ball.vx, ball.vy))
        for upgrade in shown:
            upgrade.draw_ball(field, game, ball, place, upgrade.numbers)
        if ball.charged_by:
            size = 2 * ball.radius + 12
            field.stamp(_paint_charge, *place, size, size, game.tick // 6 % 3)


def _paint_bow_wave(pen: Pen, degrees: int) -> None:
    pen = pen.zoomed(42)
    for lead, alpha in ((0, 90), (5, 160), (10, 255)):
        half = [(0, -3 - lead), (7, 2 - lead), (13, 15 - lead), (6, 5 - lead), (0, 1 - lead)]
        pen.polygon(turned(mirrored(half), degrees), (*looks.GOLD, alpha))


def _paint_charge(pen: Pen, twist: int) -> None:
    reach = pen.width / 2
    for spoke in range(4):
        zigzag = [(0, 5.6 - reach), (2, 3.4 - reach), (-1, 2.6 - reach), (0.8, 0.7 - reach)]
        pen.line(turned(zigzag, 90 * spoke + 30 * twist), 1.3, theme.SKY)


def draw_rims(field: Canvas, game: RunState, places: list[Point]) -> None:
    """Draw a dark rim round each ball, so that it stands out even against a blast."""
    size = 2 * game.ball_radius + 2.4
    field.put_many(field.sprite(_paint_rim, size, size), places)


def _paint_rim(pen: Pen) -> None:
    pen.arc(0, 0, pen.width / 2 - 0.7, 1.2, INK)
