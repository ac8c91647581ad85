"""The view itself: it puts the board, the snakes and the panels together, and reads the keys."""

import math
from collections.abc import Sequence

from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.games.snake.events import Kind
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import OFFSET, Cell, Direction
from tricade.games.snake.rules import Command
from tricade.games.snake.snake import Cause
from tricade.games.snake.view import art, help_page, scenery, words
from tricade.games.snake.view.body import Body
from tricade.games.snake.view.controls import WAYS, TurnQueue
from tricade.games.snake.view.hud import BOARD_SPACE, Hud
from tricade.games.snake.view.reactions import Reactions
from tricade.ui import theme, widgets
from tricade.ui.canvas import Canvas, Layer
from tricade.ui.seats import SeatInput
from tricade.ui.theme import Colour
from tricade.ui.view import Context, Ending, View

MAZE_SPACE = BOARD_SPACE._replace(height=BOARD_SPACE.height - 36)
"""A maze leaves room below it for the count of apples."""
MAZE_FADE_SECONDS = 0.4
MAZE_BANNER_SECONDS = 1.4


class SnakeView(View[SnakeGame]):
    def __init__(self, game: SnakeGame, context: Context) -> None:
        super().__init__(game, context)
        self.queues = [TurnQueue() for _ in game.snakes]
        self.bodies = [Body(game, seat) for seat in range(len(game.snakes))]
        self._reactions = Reactions(game, context, self.effects, self.bodies)
        self._screen, self._card = Layer(), Layer()
        self._clock = 0.0
        self._food_ages: dict[Cell, float] = dict.fromkeys(game.food, math.inf)
        self._maze_age = math.inf
        self._end_age = math.inf if game.outcome else 0.0

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        """Move presses into the seat's queue as they come. A dead snake's are dropped."""
        snake = self.game.snakes[seat]
        for action in pressed.presses:
            if action in WAYS and snake.alive:
                self.queues[seat].press(Direction(action), snake.heading)
        pressed.presses.clear()

    def command(self, seat: int, pressed: SeatInput) -> Command:
        self.on_input(seat, pressed)
        return Command(self.queues[seat].take())

    def on_pause(self) -> None:
        for queue in self.queues:
            queue.clear()

    def after_tick(self, events: Sequence[Event]) -> None:
        for body, queue in zip(self.bodies, self.queues, strict=True):
            body.after_tick()
            if not body.snake.alive:
                queue.clear()
        for event in events:
            self._reactions.answer(event)
            if event.kind == Kind.MAZE_CLEARED:
                self._maze_age = 0.0
                self.on_pause()
        self._reactions.trail_fast_snakes()
        self._food_ages = {cell: self._food_ages.get(cell, 0.0) for cell in self.game.food}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for body in self.bodies:
            body.update(seconds)
        self._food_ages = {cell: age + seconds for cell, age in self._food_ages.items()}
        self._maze_age += seconds
        if self.game.outcome:
            self._end_age += seconds
        if not self.context.reduced_motion:
            self._clock += seconds

    def draw(self, canvas: Canvas, fraction: float) -> None:
        hud = self._hud(canvas)
        names = [hud.key_names(seat) for seat in range(len(self.bodies))]
        shaken = canvas.shaken(*self.effects.offset)
        if shaken.shake != (0, 0):
            widgets.backdrop(canvas)
        self._screen.draw(shaken, self._paint_screen, (self.game.level, names))
        self._draw_field(shaken, self._space, fraction)
        hud.draw_changing(shaken)
        self._draw_tags(shaken, hud.board)
        self._draw_banner(canvas, hud.board)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        def paint(layer: Canvas) -> None:
            layer.fill(layer.bounds, scenery.DARK_SQUARE)
            scenery.draw_ground(scenery.fitted(layer, self.game.board, box)[0], self.game.board)

        canvas = canvas.clipped(box)
        self._card.draw(canvas, paint, (self.game.level, box.width, box.height))
        self._draw_field(canvas, box, fraction)

    def draw_help(self, canvas: Canvas) -> None:
        help_page.draw_help(canvas, self._hud(canvas))

    def field(self, canvas: Canvas) -> Canvas:
        return scenery.fitted(canvas, self.game.board, self._space)[0]

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    @property
    def _space(self) -> Box:
        return MAZE_SPACE if self.game.board.maze else BOARD_SPACE

    def _hud(self, canvas: Canvas) -> Hud:
        return Hud(self.game, self.context, scenery.fitted(canvas, self.game.board, self._space)[1])

    def _paint_screen(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        scenery.draw_ground(self.field(canvas), self.game.board)
        self._hud(canvas).draw_still(canvas)

    def _draw_field(self, canvas: Canvas, space: Box, fraction: float) -> None:
        game, board = self.game, self.game.board
        field, box = scenery.fitted(canvas, board, space)
        inside = field.clipped(Box(0, 0, board.width, board.height))
        if game.outcome:  # No tick will follow, so the last move plays out by the clock.
            fraction = self._end_age * game.tick_rate
        scenery.draw_items(inside, game, self._food_ages, self._clock)
        for body in sorted(
            self.bodies, key=lambda body: (body.snake.alive, body.snake.shield_until)
        ):
            body.draw(inside, fraction, self.queues[body.seat].next)
            if body.snake.alive and body.snake.shield_until > game.tick:
                seconds_left = (body.snake.shield_until - game.tick) / game.tick_rate
                scenery.draw_shield(inside, body.head.x, body.head.y, seconds_left)
        scenery.draw_portals(field, board, self._clock)
        for seat in self._crashes_on_show():
            field.stamp(art.paint_impact, *self._impact(seat), 0.9, 0.9)
        if self._maze_age < MAZE_FADE_SECONDS:
            canvas.box(
                box, theme.INK, opacity=round(4 - 4 * self._maze_age / MAZE_FADE_SECONDS) / 4
            )
        self.effects.draw(field)

    def _crashes_on_show(self) -> list[int]:
        """The seats whose wrecks lie on the board; and at the end, all that died."""
        return [
            seat
            for seat, snake in enumerate(self.game.snakes)
            if snake.crash and (snake.body or self.game.outcome)
        ]

    def _impact(self, seat: int) -> tuple[float, float]:
        """Where a dead snake's nose met what killed it."""
        snake = self.game.snakes[seat]
        assert snake.crash
        (x, y), (dx, dy) = scenery.centre(snake.crash.cell), OFFSET[snake.heading]
        back = 0.55 if snake.crash.cause is Cause.POISON else 0.2
        return x - back * dx, y - back * dy

    def _draw_tags(self, canvas: Canvas, board: Box) -> None:
        """Name each death where it happened, and each person's snake while it waits to move."""
        game = self.game
        tags: list[tuple[str, tuple[float, float], Colour]] = []
        for seat, snake in enumerate(game.snakes):
            colour = art.SEAT_COLOURS[seat]
            waiting = game.tick == 0 or snake.moves_at > game.tick + game.ticks_per_move
            if snake.crash and seat in self._crashes_on_show():
                who = words.tag(seat) if len(game.snakes) > 1 else "It"
                tags.append((f"{who} {words.cause(snake.crash, seat)}", self._impact(seat), colour))
            elif snake.alive and waiting and seat in self.context.humans:
                name = "You" if len(self.context.humans) == 1 else words.tag(seat)
                tags.append((name, scenery.centre(snake.body[0]), colour))
        cell = board.width / game.board.width
        taken: list[Box] = []
        for text, (x, y), colour in tags:
            width, reach = canvas.text_width(text, 16, "bold") + 24, 0.9 * cell + 18
            x, y = board.x + x * cell, board.y + y * cell
            left = max(min(x - width / 2, board.right - width - 6), board.x + 6)
            rows = [y - reach, y + reach, y - reach - 34, y + reach + 34]
            plates = [Box(left, row - 15, width, 30) for row in rows if row - 15 > board.y]
            plate = next((box for box in plates if not _overlaps(box, taken)), plates[-1])
            taken.append(plate)
            canvas.box(plate, theme.INK, 15, colour, opacity=0.9)
            canvas.text(text, *plate.centre, 16, colour, "centre", "bold")

    def _draw_banner(self, canvas: Canvas, board: Box) -> None:
        game = self.game
        x, y = board.centre
        if game.outcome:
            rows = [self._impact(seat)[1] / game.board.height for seat in self._crashes_on_show()]
            # As far as it can be from every crash, which must stay in sight.
            share = max((0.5, 0.25, 0.75), key=lambda s: min([0.25, *(abs(s - r) for r in rows)]))
            winners = game.outcome.winners
            colour = art.SEAT_COLOURS[winners[0]] if winners else theme.TEXT
            widgets.banner(
                canvas, words.verdict(game), "", x, board.y + share * board.height, colour
            )
        elif game.board.maze and self._maze_age < MAZE_BANNER_SECONDS:
            maze = game.board.maze
            widgets.banner(
                canvas, maze.name, f"Maze {game.level} · apples to eat: {maze.apples}", x, y
            )


def _overlaps(box: Box, others: Sequence[Box]) -> bool:
    return any(
        box.x < other.right and other.x < box.right and abs(box.y - other.y) < box.height
        for other in others
    )
