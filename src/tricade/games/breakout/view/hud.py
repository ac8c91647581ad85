"""The score, lives and timers beside the field. Each is a patch, so a change repaints little."""

import math
from collections.abc import Iterator
from typing import Any

from tricade.games.breakout.rules import Rules
from tricade.games.breakout.state import Prize, PrizeNature, State
from tricade.games.breakout.state.parts import AdaptivePaddleState
from tricade.games.breakout.systems import breakthrough, paddle, score
from tricade.games.breakout.view import art
from tricade.kit import Box, printable
from tricade.kit.window import CachedPatch, Canvas, Colour, Context, theme, widgets

LEFT, RIGHT, WIDTH = 28, 1092, 164
TOP, BOTTOM = 57, 678
SCORE = Box(24, TOP - 12, 184, 68)
BEST = Box(24, 141, 184, 52)
BRICKS = Box(24, 217, 100, 52)
BONUS = Box(1080, TOP - 12, 200, 80)
PLAY_KEYS = Box(24, 612, 184, 88)
OTHER_KEYS = Box(1080, 612, 200, 88)
REFRESH_SECONDS = 0.1
"""The time between two repaints of the timers, short enough for a bar to seem to move."""
HEARTS_IN_A_ROW = 5
HEARTS_HEIGHT = 33
TIMER_HEIGHT = 36


def patches(game: State, context: Context) -> list[CachedPatch]:
    found = [*_left_side(game, context), *_right_side(game)]
    if context.controls_shown:
        keys = context.keys
        if context.humans:
            play = keys("left", "right"), keys("launch"), _launch_word(game)
            found.append(CachedPatch.of(PLAY_KEYS, _draw_play_keys, *play))
        skip = keys("skip") if game.can_skip and context.humans else None
        found.append(CachedPatch.of(OTHER_KEYS, _draw_other_keys, keys("pause"), skip))
    return found


def _left_side(game: State, context: Context) -> Iterator[CachedPatch]:
    size = 38 if game.score < 1_000_000 else 28
    yield CachedPatch.of(SCORE, _draw_figure, "Score", game.score, size, theme.TEXT)
    beaten = context.best is not None and game.score > context.best
    best = max(context.best or 0, game.score)
    if not context.in_challenge:
        colour = theme.AMBER if beaten else theme.DIM
        yield CachedPatch.of(BEST, _draw_figure, "Best", best, 22, colour)
    if not game.breakthrough:
        yield CachedPatch.of(BRICKS, _draw_figure, "Bricks", game.bricks.needed, 22, theme.DIM)
    if len(game.rules.levels) != 1 or game.bricks.name:
        box = Box(24, BRICKS.y + (0 if game.breakthrough else 76), 184, 220)
        last = 0 if context.in_challenge else len(game.rules.levels)
        yield CachedPatch.of(box, _draw_level, game.rules, game.level, game.bricks.name, last)


def _right_side(game: State) -> Iterator[CachedPatch]:
    maximum = game.rules.preset.max_lives
    box = Box(1080, TOP - 12, 200, 43 + HEARTS_HEIGHT * math.ceil(maximum / HEARTS_IN_A_ROW))
    if attempt := game.breakthrough:
        bonus = attempt.bonus if game.cleared else breakthrough.bonus(game, attempt.rules)
        yield CachedPatch.of(BONUS, _draw_bonus, bonus, attempt.rules.bonus_points)
    else:
        key = game.prizes.key if game.has_key else None
        yield CachedPatch.of(box, _draw_lives, game.lives, maximum, key)
    if game.adaptation:
        box = Box(1088, box.bottom + 20, 168, 72)
        yield CachedPatch.of(box, _draw_adaptation, *_read_adaptation(game, game.adaptation))
    yield _timers(game, top=box.bottom + 4)


def _read_adaptation(game: State, adaptation: AdaptivePaddleState) -> tuple[str, int | str, float]:
    step = score.resize_step(game)
    if not paddle.can_resize(game, step):
        return "Paddle", "Widest" if step > 0 else "Narrowest", 1
    left = max(0, adaptation.threshold - adaptation.points)
    share = round(50 * (1 - left / adaptation.threshold)) / 50
    return "Grows in" if step > 0 else "Shrinks in", left, share


def _timers(game: State, top: float) -> CachedPatch:
    """Return a patch with the timers of as many active prizes as fit, oldest first."""
    kinds = list(game.effects)[: int((OTHER_KEYS.y - top) // TIMER_HEIGHT)]
    timers = [(game.prizes.by_kind[kind], game.effects[kind] / game.tick_rate) for kind in kinds]
    reading = kinds and (kinds, game.tick // game.ticks(REFRESH_SECONDS))
    box = Box(1080, top, 200, TIMER_HEIGHT * len(timers))
    return CachedPatch(box, reading, lambda canvas: _draw_timers(canvas, top + 28, timers))


def _launch_word(game: State) -> str:
    if game.modifiers.armed:
        return "Fire"
    return "Launch" if game.serving or game.modifiers.sticky else ""


def _draw_figure(canvas: Canvas, box: Box, name: str, value: int, size: int, ink: Colour) -> None:
    widgets.figure(canvas, name, value, LEFT, box.y + 12, size, ink)


def _draw_level(canvas: Canvas, box: Box, rules: Rules, level: int, name: str, last: int) -> None:
    y = box.y + 12
    widgets.figure(canvas, "Level", level, LEFT, y)
    if last:
        x = LEFT + 23.5 * len(f"{level:,}") + 8
        canvas.text(f"of {last:,}", x, y + 40, 17, theme.DIM)
    y += 70
    for line in widgets.wrapped(canvas, name, WIDTH, 17)[:3]:
        canvas.text(line, LEFT, y, 17, weight="bold", max_width=WIDTH + 10)
        y += 24
    if rules.set_name and rules.levels:
        author = rules.levels[level - 1].display_author
        for line in (printable(rules.set_name), author and f"by {author}"):
            canvas.text(line, LEFT, y, 15, theme.DIM, max_width=WIDTH + 10)
            y += 22


def _draw_bonus(canvas: Canvas, box: Box, bonus: int, maximum: int) -> None:
    widgets.figure(canvas, "Speed bonus", bonus, RIGHT, TOP, 28)
    widgets.bar(canvas, Box(RIGHT, TOP + 54, WIDTH - 10, 8), bonus / max(1, maximum), theme.MINT)


def _draw_lives(canvas: Canvas, box: Box, lives: int, maximum: int, key: Prize[Any] | None) -> None:
    size = 26 if maximum < HEARTS_IN_A_ROW else 23
    widgets.caption(canvas, "Lives", RIGHT, TOP)
    y = TOP
    for first in range(0, maximum, HEARTS_IN_A_ROW):
        y += HEARTS_HEIGHT
        places = min(HEARTS_IN_A_ROW, maximum - first)
        widgets.hearts(canvas, min(lives - first, places), places, RIGHT, y, theme.CORAL, size)
    if key:
        x = RIGHT + min(maximum, HEARTS_IN_A_ROW) * size * 1.3 + 26
        canvas.glow(x, y, 30, key.colour, 0.4)
        canvas.stamp(key.badge, x, y, 36, 24, key.colour)


def _draw_adaptation(canvas: Canvas, box: Box, title: str, left: int | str, share: float) -> None:
    y = box.y + 12
    if isinstance(left, int):
        widgets.figure(canvas, title, left, RIGHT, y, 22)
    else:
        widgets.caption(canvas, title, RIGHT, y)
        canvas.text(left, RIGHT, y + 25, 22, weight="extrabold")
    widgets.bar(canvas, Box(RIGHT, y + 47, WIDTH - 10, 8), share, theme.SKY)


def _draw_timers(canvas: Canvas, y: float, timers: list[tuple[Prize[Any], float]]) -> None:
    for prize, seconds in timers:
        art.draw_prize(canvas, Box(RIGHT - 8, y - 22, 40, 20), prize)
        canvas.text(prize.title, RIGHT + 40, y - 17, 15, max_width=110)
        canvas.text(f"{math.ceil(seconds)} s", RIGHT + WIDTH + 8, y - 17, 15, theme.DIM, "right")
        track = Box(RIGHT + 40, y - 5, WIDTH - 32, 3)
        canvas.fill(track, theme.LINE)
        left = track._replace(width=track.width * min(1, seconds / prize.seconds))
        canvas.fill(left, theme.CORAL if prize.nature is PrizeNature.BAD else theme.MINT)
        y += TIMER_HEIGHT


def _draw_play_keys(canvas: Canvas, box: Box, move: str, launch: str, does: str) -> None:
    widgets.hints(canvas, [(move, "Move")], LEFT, BOTTOM)
    if does:
        widgets.hints(canvas, [(launch, does)], LEFT, BOTTOM - 38)


def _draw_other_keys(canvas: Canvas, box: Box, pause: str, skip: str | None) -> None:
    widgets.hints(canvas, [(pause, "Pause")], RIGHT, BOTTOM)
    if skip:
        canvas.box(Box(RIGHT - 8, BOTTOM - 62, WIDTH, 42), theme.PANEL, 10, theme.AMBER)
        widgets.hints(canvas, [(skip, "Skip level")], RIGHT, BOTTOM - 41)
