"""The figures on either side of the field. Each is a patch, so a point scored repaints little."""

import math

from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.layer import Patch
from tricade.draw.view import Context
from tricade.games.breakout import adaptation, breakthrough, paddle
from tricade.games.breakout.capsules import CAPSULES, Nature
from tricade.games.breakout.game import Breakout
from tricade.games.breakout.things import Effect
from tricade.games.breakout.view import art, icons

LEFT, RIGHT, WIDTH = 28, 1092, 164
TOP, BEST_Y, BRICKS_Y, BOTTOM = 57, 153, 229, 678
SCORE = Box(24, TOP - 12, 184, 68)
BEST = Box(24, BEST_Y - 12, 184, 52)
BRICKS = Box(24, BRICKS_Y - 12, 100, 52)
BONUS = Box(1080, TOP - 12, 200, 80)
PLAY_KEYS = Box(24, 612, 184, 88)
OTHER_KEYS = Box(1080, 612, 200, 88)
REFRESH_SECONDS = 0.1
"""Often enough for a bar to seem to move."""
HEARTS_IN_A_ROW = 5
HEARTS_HEIGHT = 33
TIMER_HEIGHT = 36


class Panel:
    def __init__(self, game: Breakout, context: Context) -> None:
        self.game = game
        self.context = context
        self._level = Box(24, BRICKS.y + (0 if game.rules.breakthrough else 76), 184, 220)
        rows = math.ceil(game.pace.max_lives / HEARTS_IN_A_ROW)
        self._lives = Box(1080, TOP - 12, 200, 43 + HEARTS_HEIGHT * rows)
        self._streak = Box(1088, self._lives.bottom + 20, 168, 72)
        top = self._streak.bottom + 4 if game.rules.adaptation else self._lives.bottom + 4
        self._timers = Box(1080, top, 200, OTHER_KEYS.y - top)

    def patches(self) -> list[Patch]:
        game, context, streak = self.game, self.context, self.game.streak
        moment = game.tick // game.ticks(REFRESH_SECONDS)
        found = [
            Patch(SCORE, game.score, self._draw_score),
            Patch(BEST, max(context.best or 0, game.score), self._draw_best),
            Patch(self._level, game.level, self._draw_level),
        ]
        if game.rules.breakthrough:
            found.append(Patch(BONUS, (moment, game.cleared), self._draw_bonus))
        else:
            found.append(Patch(BRICKS, game.bricks.needed, self._draw_bricks))
            found.append(Patch(self._lives, (game.lives, game.has_key), self._draw_lives))
        if game.rules.adaptation:
            reading = (streak.points, streak.threshold, game.paddle.size)
            found.append(Patch(self._streak, reading, self._draw_streak))
        if context.controls_shown:
            play = (context.keys("left", "right", "launch"), self._launch_word())
            other = (context.keys("pause"), game.can_skip and context.keys("skip"))
            found.append(Patch(PLAY_KEYS, play, self._draw_play_keys))
            found.append(Patch(OTHER_KEYS, other, self._draw_other_keys))
        height = min(self._timers.height, TIMER_HEIGHT * len(game.effects))
        timers = (len(game.effects), bool(game.effects) and moment)
        return [*found, Patch(self._timers._replace(height=height), timers, self._draw_timers)]

    def _draw_score(self, canvas: Canvas) -> None:
        score = self.game.score
        widgets.figure(canvas, "Score", score, LEFT, TOP, 38 if score < 1_000_000 else 28)

    def _draw_best(self, canvas: Canvas) -> None:
        score, best = self.game.score, self.context.best
        colour = theme.AMBER if best is not None and score > best else theme.DIM
        widgets.figure(canvas, "Best", max(best or 0, score), LEFT, BEST_Y, 22, colour)

    def _draw_bricks(self, canvas: Canvas) -> None:
        widgets.figure(canvas, "Bricks", self.game.bricks.needed, LEFT, BRICKS_Y, 22, theme.DIM)

    def _draw_level(self, canvas: Canvas) -> None:
        game, rules, y = self.game, self.game.rules, self._level.y + 12
        if len(rules.levels) == 1 and not game.level_name:
            return
        widgets.figure(canvas, "Level", game.level, LEFT, y)
        if rules.levels:
            x = LEFT + 23.5 * len(f"{game.level:,}") + 8
            canvas.text(f"of {len(rules.levels):,}", x, y + 40, 17, theme.DIM)
        y += 70
        for line in widgets.wrapped(canvas, game.level_name, WIDTH, 17)[:3]:
            canvas.text(line, LEFT, y, 17, weight="bold", max_width=WIDTH + 10)
            y += 24
        if rules.set_name and rules.levels:
            author = rules.levels[game.level - 1].credit
            for line in (printable(rules.set_name), author and f"by {author}"):
                canvas.text(line, LEFT, y, 15, theme.DIM, max_width=WIDTH + 10)
                y += 22

    def _draw_bonus(self, canvas: Canvas) -> None:
        game, goal = self.game, self.game.rules.breakthrough
        assert goal is not None
        bonus = game.bonus if game.cleared else breakthrough.bonus(game, goal)
        widgets.figure(canvas, "Speed bonus", bonus, RIGHT, TOP, 28)
        share = bonus / max(1, goal.bonus_points)
        widgets.bar(canvas, Box(RIGHT, TOP + 54, WIDTH - 10, 8), share, theme.MINT)

    def _draw_lives(self, canvas: Canvas) -> None:
        lives, most = self.game.lives, self.game.pace.max_lives
        size = 26 if most < HEARTS_IN_A_ROW else 23
        widgets.caption(canvas, "Lives", RIGHT, TOP)
        y = TOP
        for first in range(0, most, HEARTS_IN_A_ROW):
            y += HEARTS_HEIGHT
            places = min(HEARTS_IN_A_ROW, most - first)
            widgets.hearts(canvas, min(lives - first, places), places, RIGHT, y, theme.CORAL, size)
        x = RIGHT + min(most, HEARTS_IN_A_ROW) * size * 1.3 + 26
        if self.game.has_key:
            canvas.glow(x, y, 30, theme.AMBER, 0.4)
            canvas.stamp(icons.paint_key, x, y, 36, 24, theme.AMBER)

    def _draw_streak(self, canvas: Canvas) -> None:
        game, y = self.game, self._streak.y + 12
        step = adaptation.step_for_points(game)
        if paddle.can_resize(game, step):
            left = max(0, game.streak.threshold - game.streak.points)
            widgets.figure(canvas, "Grows in" if step > 0 else "Shrinks in", left, RIGHT, y, 22)
            share = round(50 * (1 - left / game.streak.threshold)) / 50
        else:
            widgets.caption(canvas, "Paddle", RIGHT, y)
            extreme = "Widest" if step > 0 else "Narrowest"
            canvas.text(extreme, RIGHT, y + 25, 22, weight="extrabold")
            share = 1
        widgets.bar(canvas, Box(RIGHT, y + 47, WIDTH - 10, 8), share, theme.SKY)

    def _draw_timers(self, canvas: Canvas) -> None:
        y = self._timers.y + 28
        for effect, ticks in self.game.effects.items():
            capsule, seconds = CAPSULES[effect], ticks / self.game.tick_rate
            art.draw_capsule(canvas, Box(RIGHT - 8, y - 22, 40, 20), effect.value)
            canvas.text(art.CAPSULE_NAMES[effect], RIGHT + 40, y - 17, 15)
            time = f"{math.ceil(seconds)} s"
            canvas.text(time, RIGHT + WIDTH + 8, y - 17, 15, theme.DIM, "right")
            track = Box(RIGHT + 40, y - 5, WIDTH - 32, 3)
            canvas.fill(track, theme.LINE)
            colour = theme.CORAL if capsule.nature is Nature.BAD else theme.MINT
            left = track._replace(width=track.width * min(1, seconds / capsule.seconds))
            canvas.fill(left, colour)
            y += TIMER_HEIGHT

    def _draw_play_keys(self, canvas: Canvas) -> None:
        keys = self.context.keys
        if self.context.humans:
            widgets.hints(canvas, [(keys("left", "right"), "Move")], LEFT, BOTTOM)
            if does := self._launch_word():
                widgets.hints(canvas, [(keys("launch"), does)], LEFT, BOTTOM - 38)

    def _draw_other_keys(self, canvas: Canvas) -> None:
        keys = self.context.keys
        widgets.hints(canvas, [(keys("pause"), "Pause")], RIGHT, BOTTOM)
        if self.game.can_skip and self.context.humans:
            canvas.box(Box(RIGHT - 8, BOTTOM - 62, WIDTH, 42), theme.PANEL, 10, theme.AMBER)
            widgets.hints(canvas, [(keys("skip"), "Skip level")], RIGHT, BOTTOM - 41)

    def _launch_word(self) -> str:
        if Effect.GUN in self.game.effects:
            return "Fire"
        return "Launch" if self.game.serving or Effect.STICKY in self.game.effects else ""
