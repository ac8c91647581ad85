"""The picture and the controls. The arcade imports this only when it opens a window."""

from collections.abc import Sequence
from itertools import pairwise

from tricade.kit import Box, Event
from tricade.kit.window import (
    Action,
    Canvas,
    Context,
    Ending,
    SeatInput,
    View,
    ViewSpec,
    backdrop,
    hints,
    theme,
)

from .game import COLUMNS, OPPOSITE, ROWS, STEPS, Command, Game, Way

BOARD = Box(120, 96, 1040, 560)  # Where the board lies on the 1280 × 720 screen.
COLOURS = (theme.MINT, theme.SKY)
MAX_QUEUED = 2  # Turns that wait for their move. Two make a U-turn.
DOTS_PER_CELL = 7  # A body is a row of overlapping dots.


class BoardView(View[Game]):
    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context)
        self.queues: list[list[Way]] = [[] for _ in game.snakes]

    def command(self, seat: int, pressed: SeatInput) -> Command:
        """Queue the pressed turns and use one in each move: fingers are quicker than the snake."""
        queue = self.queues[seat]
        for action in pressed.presses:
            last = queue[-1] if queue else self.game.snakes[seat].heading
            if action in list(Way) and action not in (last, OPPOSITE[last]):
                queue.append(Way(action))
        del queue[MAX_QUEUED:]
        return Command(turn=queue.pop(0) if queue else None)

    def before_tick(self) -> None:
        # Frames fall between ticks. Drawing part of the way from here turns jumps into a glide.
        self.bodies_were = [snake.body[:] for snake in self.game.snakes]

    def after_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            self.context.sound(event.kind)  # Plays sounds/eat.ogg, and so on.
            colour = theme.CORAL if event.kind == "eat" else COLOURS[event.seat]
            self.effects.burst(event.x + 0.5, event.y + 0.5, colour, count=16, speed=6, size=0.25)
            if event.kind != "eat":
                self.effects.shake(0.2)

    def field(self, canvas: Canvas) -> Canvas:
        return canvas.within(BOARD, COLUMNS)  # On this canvas, one unit is one cell.

    def draw(self, canvas: Canvas, fraction: float) -> None:
        backdrop(canvas)
        canvas.box(BOARD.grown(6), theme.WELL, 12, theme.LINE)
        self._draw_board(self.field(canvas.clipped(BOARD)).shaken(*self.effects.offset), fraction)
        for seat, score in enumerate(self.game.scores):
            x = theme.WIDTH * (seat + 1) / (len(self.game.scores) + 1)
            canvas.text(str(score), x, 48, 48, COLOURS[seat], "centre", "bold")
        if self.context.controls_shown and self.context.humans:
            hints(canvas, self._hints(), theme.WIDTH / 2, 690, "centre")

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        """Draw the small picture in the menus."""
        canvas.fill(box, theme.WELL)
        scale = min(box.width / COLUMNS, box.height / ROWS)  # As large as fits.
        (x, y), width, height = box.centre, scale * COLUMNS, scale * ROWS
        fitted = Box(x - width / 2, y - height / 2, width, height)
        self._draw_board(canvas.within(fitted, COLUMNS), fraction)

    def draw_help(self, canvas: Canvas) -> None:
        canvas.text("Eat apples to grow. Keep off the walls, and off every body.", 64, 170, 24)
        hints(canvas, self._hints(), 64, 230)

    def ending(self) -> Ending:
        assert self.game.outcome is not None
        winners = self.game.outcome.winners
        if len(self.game.snakes) == 1:
            return Ending("You filled the board!" if winners else "Crashed")
        return Ending(("Green wins", "Blue wins")[winners[0]] if len(winners) == 1 else "A draw")

    def _draw_board(self, board: Canvas, fraction: float) -> None:
        for y in range(ROWS):
            for x in range(y % 2, COLUMNS, 2):
                board.fill(Box(x, y, 1, 1), theme.INK)
        if self.game.apple:
            x, y = self.game.apple
            board.glow(x + 0.5, y + 0.5, 1.3, theme.CORAL)
            board.circle(x + 0.5, y + 0.55, 0.38, theme.CORAL)
            board.circle(x + 0.65, y + 0.17, 0.13, theme.MINT)
        for seat in range(len(self.game.snakes)):
            self._draw_snake(board, seat, fraction)
        self.effects.draw(board)

    def _draw_snake(self, board: Canvas, seat: int, fraction: float) -> None:
        """Draw a snake through the middle of each of its cells. Only its two ends glide."""
        snake, was = self.game.snakes[seat], self.bodies_were[seat]
        if snake.body == was:  # Before its first move.
            fraction = 1
        elif self.game.outcome:  # Stop at what it has hit.
            fraction = min(fraction, 0.3)
        head = between(was[0], snake.body[0], fraction)
        tail = between(was[-1], snake.body[-1], fraction)
        path = [tail, *reversed(snake.body[1:]), head]
        for place, (start, end) in enumerate(pairwise(path)):
            shade = theme.mix(COLOURS[seat], theme.INK, 0.05 * min(len(path) - place - 2, 8))
            for dot in range(DOTS_PER_CELL + 1):
                x, y = between(start, end, dot / DOTS_PER_CELL)
                board.circle(x + 0.5, y + 0.5, 0.42, shade)
        across, down = STEPS[snake.heading]
        for side in (-0.2, 0.2):  # One eye on each side of the way that it faces.
            x, y = head[0] + 0.5 + side * down, head[1] + 0.5 + side * across
            board.circle(x, y, 0.17, theme.WHITE)
            board.circle(x + 0.06 * across, y + 0.06 * down, 0.09, theme.INK)

    def _hints(self) -> list[tuple[str, str]]:
        keys = self.context.keys  # It knows the player's own keys, and whether they hold a pad.
        wasd = ("up", "left", "down", "right")
        steering = [(keys(*wasd, seat=seat), "Steer") for seat in self.context.humans]
        return [*steering, (keys("pause"), "Pause")]


def between(start: Sequence[float], end: Sequence[float], fraction: float) -> tuple[float, float]:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


VIEW = ViewSpec(
    view=BoardView,
    colour=theme.MINT,
    # A set of keys for each of two people. A person who plays alone may use both.
    actions=(
        Action("up", "Up", ("W",), ("DPAD_UP", "STICK_UP"), player=0),
        Action("left", "Left", ("A",), ("DPAD_LEFT", "STICK_LEFT"), player=0),
        Action("down", "Down", ("S",), ("DPAD_DOWN", "STICK_DOWN"), player=0),
        Action("right", "Right", ("D",), ("DPAD_RIGHT", "STICK_RIGHT"), player=0),
        Action("up", "Up", ("UP",), player=1),
        Action("left", "Left", ("LEFT",), player=1),
        Action("down", "Down", ("DOWN",), player=1),
        Action("right", "Right", ("RIGHT",), player=1),
    ),
    demo_mode="alone",  # What bots play on the home screen.
    countdown=True,
    seat_colours=COLOURS,
    replaceable_state=True,  # The view keeps no part of the game, only copies.
)
