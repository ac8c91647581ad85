"""All that stands around the board: its frame, the scores, and a panel for each snake."""

from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.powerups import Power
from tricade.games.snake.view import art, words
from tricade.games.snake.view.controls import WAYS
from tricade.ui import theme, widgets
from tricade.ui.canvas import Canvas
from tricade.ui.view import Context

BOARD_SPACE = Box(192, 64, 896, 640)
TOP_LINE = 36
PANEL_GAP = 20
PANEL_WIDTH = 220
PADDING = 16
ROW = 30
MOST_HEARTS = 5


class Hud:
    def __init__(self, game: SnakeGame, context: Context, board: Box) -> None:
        self.game = game
        self.context = context
        self.board = board
        width = max(board.width, BOARD_SPACE.height)
        self.span = Box((theme.WIDTH - width) / 2, board.y, width, board.height)
        """The board, or more of the screen if the board is narrow."""
        self.top = min(board.y, 160) - BOARD_SPACE.y

    def key_names(self, seat: int) -> list[str]:
        """What steers a seat, or who. A lone person has both of the first two sets."""
        context = self.context
        if context.players[seat] != HUMAN:
            return [words.bot_name(context, seat)]
        if not context.controls_shown:
            return [f"Player {seat + 1}"]
        own = context.keys(*WAYS, seat=seat)
        second = context.keymap.label(*WAYS, player=1)
        return [own, second] if len(context.humans) == 1 and second != own else [own]

    def draw_still(self, canvas: Canvas) -> None:
        game = self.game
        self._draw_frame(canvas)
        if len(game.snakes) <= 2:
            title = words.title(game, self.context).upper()
            y, room = self.top + TOP_LINE, self.span.width - 320
            canvas.text(title, 640, y, 15, theme.DIM, "centre", spacing=1.5, max_width=room)
        for seat in range(len(game.snakes)):
            panel = self._panel(seat)
            widgets.panel(canvas, panel)
            x, y = panel.x + PADDING, panel.y + 28
            draw_swatch(canvas, seat, x, y)
            for name in self.key_names(seat):
                y += ROW
                canvas.text(name, x, y + 4, 17, weight="bold", max_width=panel.width - 2 * PADDING)
        if self.context.controls_shown:
            hint = (self.context.keys("pause"), "Pause")
            widgets.hints(canvas, [hint], theme.WIDTH - 24, 688, "right")

    def draw_changing(self, canvas: Canvas) -> None:
        self._draw_scores(canvas)
        for seat in range(len(self.game.snakes)):
            self._draw_status(canvas, seat)

    def _draw_frame(self, canvas: Canvas) -> None:
        """An edge that kills is a solid line, and one that wraps is dotted."""
        board, frame = self.game.board, self.board.grown(4)
        if not board.wrap:
            canvas.box(frame, None, 8, art.STONE, 4.5)
        elif not board.maze:
            for column in range(board.width + 1):
                x = self.board.x + column * self.board.width / board.width
                for y in (frame.y, frame.bottom):
                    canvas.circle(x, y, 2, art.STONE)
            for row in range(board.height + 1):
                y = self.board.y + row * self.board.height / board.height
                for x in (frame.x, frame.right):
                    canvas.circle(x, y, 2, art.STONE)

    def _panel(self, seat: int) -> Box:
        """Even seats stand on the left and odd ones on the right."""
        rules = self.game.rules
        width = min(PANEL_WIDTH, self.span.x - PANEL_GAP - 12)
        x = self.span.right + PANEL_GAP if seat % 2 else self.span.x - PANEL_GAP - width
        rows = len(self.key_names(seat)) + 1 + (rules.lives > 1) + 2 * bool(rules.powerups)
        y = self.top + BOARD_SPACE.y - 4 + 256 * (seat // 2)
        return Box(x, y, width, 58 + ROW * rows)

    def _draw_scores(self, canvas: Canvas) -> None:
        game, span, y = self.game, self.span, self.top + TOP_LINE
        count = len(game.snakes)
        for seat, snake in enumerate(game.snakes):
            name = words.tag(seat) if count > 1 else "SCORE"
            x = span.x + seat * span.width / max(1, count - 1)
            _draw_score(canvas, name, snake.score, x, y, seat / max(1, count - 1), seat)
        if count == 1 and self.context.best:
            best = max(self.context.best, game.snakes[0].score)
            widgets.caption(canvas, f"Best {best:,}", span.right, y, "right")
        if maze := game.board.maze:
            y = self.board.bottom + 22
            canvas.stamp(art.paint_apple, 490, y - 1, 24, 24)
            widgets.bar(canvas, Box(512, y - 5, 240, 10), game.eaten / maze.apples, art.APPLE)
            canvas.text(f"{game.eaten} / {maze.apples}", 764, y, 17, weight="bold", digits=True)

    def _draw_status(self, canvas: Canvas, seat: int) -> None:
        game, panel = self.game, self._panel(seat)
        snake, colour = game.snakes[seat], art.SEAT_COLOURS[seat]
        x, width = panel.x + PADDING, panel.width - 2 * PADDING
        y = panel.y + 34 + ROW * (len(self.key_names(seat)) + 1)
        status = f"Length {snake.length:,}"
        if snake.crash:
            cause = words.cause(snake.crash, seat)
            status = cause[0].upper() + cause[1:]
        canvas.text(status, x, y, 15, theme.CORAL if snake.crash else theme.DIM, max_width=width)
        if game.rules.lives > MOST_HEARTS:
            y += ROW
            widgets.hearts(canvas, min(snake.lives, 1), 1, x, y, colour, 20)
            canvas.text(f"× {snake.lives}", x + 28, y, 17, weight="bold")
        elif game.rules.lives > 1:
            y += ROW
            widgets.hearts(canvas, snake.lives, game.rules.lives, x, y, colour, 20)
        if powerups := game.rules.powerups:
            for power, until, seconds in (
                (Power.SPEED, snake.fast_until, powerups.speed_seconds),
                (Power.SHIELD, snake.shield_until, powerups.invincible_seconds),
            ):
                y += ROW
                left = max(0, until - game.tick) / game.ticks(seconds)
                canvas.stamp(art.paint_power, x + 10, y, 22, 22, power, opacity=1 if left else 0.3)
                bar = Box(x + 30, y - 4, width - 30, 8)
                widgets.bar(canvas, bar, left, art.POWER_COLOURS[power])


def draw_swatch(canvas: Canvas, seat: int, x: float, y: float) -> None:
    """A short snake in a seat's colour and pattern, from its left end."""
    colour, cell = art.SEAT_COLOURS[seat], 24
    canvas.box(Box(x, y - 9, 3.6 * cell, 18), colour, 9)
    field = canvas.within(Box(x, y, cell, cell), 1)
    for segment in range(3):
        field.stamp(art.SEAT_PATTERNS[seat], 0.6 + 0.9 * segment, 0, 0.75, 0.75, 0, colour)
    field.stamp(art.paint_head, 3.5, 0, art.HEAD_SIZE, art.HEAD_SIZE, 0, colour, "calm")


def _draw_score(
    canvas: Canvas, name: str, score: int, x: float, y: float, alignment: float, seat: int
) -> None:
    """`alignment` is the share of its width that lies left of x."""
    colour, digits = art.SEAT_COLOURS[seat], f"{score:,}"
    name_width = canvas.text_width(name, 19, "bold") + 12
    x -= alignment * (name_width + canvas.text_width("0" * len(digits), 32, "extrabold"))
    canvas.text(name, x, y, 19, colour, weight="bold")
    canvas.text(digits, x + name_width, y, 32, colour, weight="extrabold", digits=True)
