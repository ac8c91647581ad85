"""All that stands around the board: its frame, the scores, and a panel for each snake."""

from functools import partial

from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.layer import Patch
from tricade.draw.view import Context
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import RIGHT
from tricade.games.snake.powerups import Power
from tricade.games.snake.view import art, words
from tricade.games.snake.view.controls import WAYS
from tricade.games.snake.view.track import Bend

BOARD_SPACE = Box(192, 64, 896, 640)
PAUSE_HINT = Box(1104, 670, 160, 36)
SCORE_WIDTH = 200
PANEL_GAP = 20
PANEL_WIDTH = 220
PADDING = 16
ROW = 30
MOST_HEARTS = 5
TIMED_POWERS = (Power.SPEED, Power.SHIELD)


class Hud:
    """It is laid out for one board in one window. Only running timers are drawn every frame."""

    def __init__(self, game: SnakeGame, context: Context, board: Box) -> None:
        self.game = game
        self.context = context
        self.board = board
        width = max(board.width, BOARD_SPACE.height)
        self._line = Box((theme.WIDTH - width) / 2, min(board.y, 160) - 48, width, 40)
        self._scores = [self._place_score(seat, SCORE_WIDTH) for seat in range(len(game.snakes))]
        self._panels = [self._place_panel(seat) for seat in range(len(game.snakes))]
        self._apples = Box(470, board.bottom + 8, 380, 30)

    def paint_ground(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        self._draw_frame(canvas)

    def patches(self) -> list[Patch]:
        game, context = self.game, self.context
        found = [Patch(self._line, len(game.snakes) == 1 and game.scores, self._draw_title)]
        for seat, box in enumerate(self._scores):
            found.append(Patch(box, game.snakes[seat].score, partial(self._draw_score, seat)))
        if game.board.maze:
            found.append(Patch(self._apples, game.eaten, self._draw_apples))
        for seat, (snake, panel) in enumerate(zip(game.snakes, self._panels, strict=True)):
            keys = key_names(context, seat)
            row = Box(panel.x + 4, panel.y + 34 + ROW * (len(keys) + 0.5), panel.width - 8, ROW)
            status = partial(self._draw_status, seat, row)
            found += [
                Patch(panel, (snake.lives, keys), partial(self._draw_panel, seat)),
                Patch(row, (snake.alive, snake.length), status, opaque=True),
            ]
        if context.controls_shown:
            found.append(Patch(PAUSE_HINT, context.keys("pause"), self._draw_pause_hint))
        return found

    def draw_timers(self, canvas: Canvas) -> None:
        game, powerups = self.game, self.game.rules.powerups
        for panel, snake in zip(self._panels, game.snakes, strict=True):
            if powerups and snake.fast_until > game.tick:
                left = (snake.fast_until - game.tick) / game.ticks(powerups.speed_seconds)
                _draw_timer(canvas, panel, Power.SPEED, left)
            if powerups and snake.shield_until > game.tick:
                left = (snake.shield_until - game.tick) / game.ticks(powerups.invincible_seconds)
                _draw_timer(canvas, panel, Power.SHIELD, left)

    def _place_score(self, seat: int, width: float) -> Box:
        """They are spread along the line, from its left end to its right."""
        line, gaps = self._line, max(1, len(self.game.snakes) - 1)
        return line._replace(x=line.x + (line.width - width) * seat / gaps, width=width)

    def _place_panel(self, seat: int) -> Box:
        """Even seats stand on the left and odd ones on the right."""
        rules, line = self.game.rules, self._line
        width = min(PANEL_WIDTH, line.x - PANEL_GAP - 12)
        x = line.right + PANEL_GAP if seat % 2 else line.x - PANEL_GAP - width
        rows = len(key_names(self.context, seat)) + 1 + (rules.lives > 1)
        rows += len(TIMED_POWERS) if rules.powerups else 0
        return Box(x, line.bottom + 4 + 256 * (seat // 2), width, 58 + ROW * rows)

    def _draw_frame(self, canvas: Canvas) -> None:
        """An edge that kills is a solid line, and one that wraps is dotted."""
        board, frame = self.game.board, self.board.grown(4)
        if not board.wrap:
            canvas.box(frame, art.STONE, 6)
            return
        cell = self.board.width / board.width
        for column in range(board.width):
            if (column, 0) in board.floor:
                for y in (frame.y, frame.bottom):
                    canvas.circle(self.board.x + (column + 0.5) * cell, y, 2, art.STONE)
        for row in range(board.height):
            if (0, row) in board.floor:
                for x in (frame.x, frame.right):
                    canvas.circle(x, self.board.y + (row + 0.5) * cell, 2, art.STONE)

    def _draw_score(self, seat: int, canvas: Canvas) -> None:
        name = words.tag(seat) if len(self.game.snakes) > 1 else "SCORE"
        colour, digits = art.SEAT_COLOURS[seat], f"{self.game.snakes[seat].score:,}"
        name_width = canvas.text_width(name, 19, "bold") + 12
        width = name_width + canvas.text_width("0" * len(digits), 32, "extrabold") + 4
        x, y = self._place_score(seat, width).x, self._line.centre[1]
        canvas.text(name, x, y, 19, colour, weight="bold")
        canvas.text(digits, x + name_width, y, 32, colour, weight="extrabold", digits=True)

    def _draw_title(self, canvas: Canvas) -> None:
        game, line, y = self.game, self._line, self._line.centre[1]
        count = len(game.snakes)
        if count <= 2:
            title, room = words.title(game, self.context).upper(), line.width - 340
            canvas.text(title, *line.centre, 15, theme.DIM, "centre", spacing=1.5, max_width=room)
        if count == 1 and self.context.best:
            best = max(self.context.best, game.snakes[0].score)
            widgets.caption(canvas, f"Best {best:,}", line.right, y, "right")

    def _draw_pause_hint(self, canvas: Canvas) -> None:
        hint = (self.context.keys("pause"), "Pause")
        widgets.hints(canvas, [hint], theme.WIDTH - 24, PAUSE_HINT.centre[1], "right")

    def _draw_apples(self, canvas: Canvas) -> None:
        """How near the next maze is."""
        if maze := self.game.board.maze:
            eaten, y = self.game.eaten, self.board.bottom + 22
            canvas.stamp(art.paint_apple, 490, y - 1, 24, 24)
            widgets.bar(canvas, Box(512, y - 5, 240, 10), eaten / maze.apples, art.APPLE)
            canvas.text(f"{eaten} / {maze.apples}", 764, y, 17, weight="bold")

    def _draw_panel(self, seat: int, canvas: Canvas) -> None:
        rules, snake, panel = self.game.rules, self.game.snakes[seat], self._panels[seat]
        x, y, width = panel.x + PADDING, panel.y + 34, panel.width - 2 * PADDING
        widgets.panel(canvas, panel)
        draw_swatch(canvas, seat, x, y - 6)
        for name in key_names(self.context, seat):
            y += ROW
            canvas.text(name, x, y, 17, weight="bold", max_width=width)

        y += ROW  # The status has this row.
        colour = art.SEAT_COLOURS[seat]
        if rules.lives > MOST_HEARTS:
            widgets.hearts(canvas, min(snake.lives, 1), 1, x, y + ROW, colour, 20)
            canvas.text(f"× {snake.lives}", x + 28, y + ROW, 17, weight="bold")
        elif rules.lives > 1:
            widgets.hearts(canvas, snake.lives, rules.lives, x, y + ROW, colour, 20)
        if rules.powerups:
            for power in TIMED_POWERS:
                _draw_timer(canvas, panel, power, 0)

    def _draw_status(self, seat: int, row: Box, canvas: Canvas) -> None:
        snake = self.game.snakes[seat]
        text, colour = f"Length {snake.length:,}", theme.DIM
        if snake.crash:
            cause = words.cause(snake.crash, seat)
            text, colour = cause[0].upper() + cause[1:], theme.CORAL
        canvas.fill(row, theme.PANEL)
        room = row.width - 2 * PADDING + 8
        canvas.text(text, row.x + PADDING - 4, row.centre[1], 15, colour, max_width=room)


def key_names(context: Context, seat: int) -> list[str]:
    """What steers a seat, or who. A lone person has both of the first two sets of keys."""
    if context.players[seat] != HUMAN:
        return [words.bot_name(context, seat)]
    if not context.controls_shown:
        return [f"Player {seat + 1}"]
    own = context.keys(*WAYS, seat=seat)
    if len(context.humans) > 1:
        return [own]
    return list(dict.fromkeys([own, context.keymap.label(*WAYS, player=1)]))


def draw_swatch(canvas: Canvas, seat: int, x: float, y: float) -> None:
    """A short snake in a seat's colour and pattern, from its left end."""
    skin, straight = art.Skin(seat, art.SEAT_COLOURS[seat]), Bend(RIGHT, RIGHT)
    cell = round(24 * canvas.scale)
    field = canvas.placed(cell, *map(round, canvas.to_pixels(x - 4, y)))
    for number, first in enumerate((0.375, 0, 0)):
        field.stamp(art.paint_body, number + 0.5, 0, 1, 1, straight, skin, first, 1, number - 0.25)
    field.stamp(art.paint_head, 3.3, 0, art.HEAD_SIZE, art.HEAD_SIZE, 0, skin.colour, True)


def _draw_timer(canvas: Canvas, panel: Box, power: Power, left: float) -> None:
    x = panel.x + PADDING
    y = panel.bottom - 24 - (ROW if power is Power.SPEED else 0)
    canvas.stamp(art.paint_power, x + 10, y, 22, 22, power, opacity=1 if left else 0.3)
    bar = Box(x + 30, y - 4, panel.width - 2 * PADDING - 30, 8)
    widgets.bar(canvas, bar, left, art.POWER_COLOURS[power])
