"""The figures on either side of the field."""

import math

from tricade.core.geometry import Box
from tricade.games.breakout import adaptation, breakthrough, paddle
from tricade.games.breakout.capsules import CAPSULES, Nature
from tricade.games.breakout.game import Breakout
from tricade.games.breakout.levels.level import printable
from tricade.games.breakout.things import Effect
from tricade.games.breakout.view import art, icons
from tricade.ui import theme, widgets
from tricade.ui.canvas import Canvas
from tricade.ui.view import Context

LEFT_AREA = Box(0, 0, 208, theme.HEIGHT)
RIGHT_AREA = Box(1072, 0, 208, theme.HEIGHT)
REFRESH_SECONDS = 0.1
LEFT = 28
RIGHT = 1092
WIDTH = 164
TOP = 57
BOTTOM = 678
HEARTS_IN_A_ROW = 5
TIMER_HEIGHT = 36


def left_key(game: Breakout, context: Context) -> object:
    """All that the left side shows: it is painted again only when this changes."""
    keys = context.keys("left", "right", "launch"), _launch_word(game)
    return game.score, context.best, game.level, game.bricks.needed, keys


def right_key(game: Breakout, context: Context) -> object:
    """The right side is painted again for news, and often enough for its bars to move."""
    moment = game.tick // game.ticks(REFRESH_SECONDS)
    return moment, game.lives, game.phase, context.keys("skip"), context.keys("pause")


def _launch_word(game: Breakout) -> str:
    if Effect.GUN in game.effects:
        return "Fire"
    return "Launch" if game.serving or Effect.STICKY in game.effects else ""


def draw_left(canvas: Canvas, game: Breakout, context: Context) -> None:
    _draw_progress(canvas, game, context)
    if context.controls_shown and context.humans:
        widgets.hints(canvas, [(context.keys("left", "right"), "Move")], LEFT, BOTTOM)
        if does := _launch_word(game):
            widgets.hints(canvas, [(context.keys("launch"), does)], LEFT, BOTTOM - 38)


def draw_right(canvas: Canvas, game: Breakout, context: Context) -> None:
    if game.rules.breakthrough:
        bonus = game.bonus if game.cleared else breakthrough.bonus(game, game.rules.breakthrough)
        widgets.figure(canvas, "Speed bonus", bonus, RIGHT, TOP, 28)
        share = bonus / max(1, game.rules.breakthrough.bonus_points)
        widgets.bar(canvas, Box(RIGHT, TOP + 54, WIDTH - 10, 8), share, theme.MINT)
    else:
        y = _draw_lives(canvas, game)
        if game.rules.adaptation:
            y = _draw_streak(canvas, game, y)
        _draw_timers(canvas, game, y)
    if context.controls_shown:
        widgets.hints(canvas, [(context.keys("pause"), "Pause")], RIGHT, BOTTOM)
        if game.can_skip and context.humans:
            canvas.box(Box(RIGHT - 8, BOTTOM - 62, WIDTH, 42), theme.PANEL, 10, theme.AMBER)
            widgets.hints(canvas, [(context.keys("skip"), "Skip level")], RIGHT, BOTTOM - 41)


def _draw_progress(canvas: Canvas, game: Breakout, context: Context) -> None:
    rules = game.rules
    widgets.figure(canvas, "Score", game.score, LEFT, TOP, 38 if game.score < 1_000_000 else 28)
    best = max(context.best or 0, game.score)
    beaten = context.best is not None and game.score > context.best
    widgets.figure(canvas, "Best", best, LEFT, TOP + 96, 22, theme.AMBER if beaten else theme.DIM)
    y = TOP + 186.0
    if len(rules.levels) != 1 or game.level_name:
        widgets.figure(canvas, "Level", game.level, LEFT, y)
        if rules.levels:
            x = LEFT + 23.5 * len(f"{game.level:,}") + 8
            canvas.text(f"of {len(rules.levels):,}", x, y + 40, 17, theme.DIM)
        y += 70
        for line in widgets.wrapped(canvas, game.level_name, WIDTH, 17)[:3]:
            canvas.text(line, LEFT, y, 17, weight="bold", max_width=WIDTH + 10)
            y += 24
        if rules.set_name and rules.levels:
            author = printable(rules.levels[game.level - 1].author)
            for line in (printable(rules.set_name), author and f"by {author}"):
                canvas.text(line, LEFT, y, 15, theme.DIM, max_width=WIDTH + 10)
                y += 22
        y += 28
    if not rules.breakthrough:
        widgets.figure(canvas, "Bricks", game.bricks.needed, LEFT, y, 22, theme.DIM)


def _draw_lives(canvas: Canvas, game: Breakout) -> float:
    """Returns the y at which the next figure can go."""
    most = game.pace.max_lives
    size = 26 if most < HEARTS_IN_A_ROW else 23
    widgets.caption(canvas, "Lives", RIGHT, TOP)
    y = TOP
    for first in range(0, most, HEARTS_IN_A_ROW):
        y += 33
        places = min(HEARTS_IN_A_ROW, most - first)
        widgets.hearts(canvas, min(game.lives - first, places), places, RIGHT, y, theme.CORAL, size)
    x = RIGHT + min(most, HEARTS_IN_A_ROW) * size * 1.3 + 26
    if game.has_key:
        canvas.glow(x, y, 30, theme.AMBER, 0.4)
        canvas.stamp(icons.paint_key, x, y, 36, 24, theme.AMBER)
    return y + 63


def _draw_streak(canvas: Canvas, game: Breakout, y: float) -> float:
    step = adaptation.step_for_points(game)
    if paddle.can_resize(game, step):
        left = max(0, game.streak.threshold - game.streak.points)
        widgets.figure(canvas, "Grows in" if step > 0 else "Shrinks in", left, RIGHT, y, 22)
        share = round(50 * (1 - left / game.streak.threshold)) / 50
    else:
        widgets.caption(canvas, "Paddle", RIGHT, y)
        canvas.text("Widest" if step > 0 else "Narrowest", RIGHT, y + 25, 22, weight="extrabold")
        share = 1
    widgets.bar(canvas, Box(RIGHT, y + 47, WIDTH - 10, 8), share, theme.SKY)
    return y + 90


def _draw_timers(canvas: Canvas, game: Breakout, y: float) -> None:
    for effect, ticks in game.effects.items():
        capsule, seconds = CAPSULES[effect], ticks / game.tick_rate
        art.draw_capsule(canvas, Box(RIGHT - 8, y - 22, 40, 20), effect.value)
        canvas.text(art.CAPSULE_NAMES[effect], RIGHT + 40, y - 17, 14, weight="bold")
        canvas.text(f"{math.ceil(seconds)} s", RIGHT + WIDTH + 8, y - 17, 14, theme.DIM, "right")
        track = Box(RIGHT + 40, y - 5, WIDTH - 32, 3)
        canvas.fill(track, theme.LINE)
        colour = theme.CORAL if capsule.nature is Nature.BAD else theme.MINT
        canvas.fill(track._replace(width=track.width * min(1, seconds / capsule.seconds)), colour)
        y += TIMER_HEIGHT
