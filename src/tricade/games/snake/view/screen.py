"""The view itself: it puts the board, the snakes and the panels together, and reads the keys."""

import math
from collections.abc import Sequence

from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.people import SeatInput
from tricade.draw.view import Context, Ending, View
from tricade.games.snake.events import Kind
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import Cell, Direction
from tricade.games.snake.rules import Command
from tricade.games.snake.view import art, help_page, notes, scenery, words
from tricade.games.snake.view.body import Body
from tricade.games.snake.view.controls import WAYS, TurnQueue
from tricade.games.snake.view.ground import Ground
from tricade.games.snake.view.hud import BOARD_SPACE, Hud
from tricade.games.snake.view.reactions import Reactions

MAZE_SPACE = BOARD_SPACE._replace(height=BOARD_SPACE.height - 36)
"""A maze leaves room below it for the count of apples."""
HURRIED_MOVES_PER_SECOND = 100
MAZE_FADE_SECONDS = 0.4
MAZE_BANNER_SECONDS = 1.4


class SnakeView(View[SnakeGame]):
    def __init__(self, game: SnakeGame, context: Context) -> None:
        super().__init__(game, context)
        self.queues = [TurnQueue() for _ in game.snakes]
        self.bodies = [Body(game, seat) for seat in range(len(game.snakes))]
        self._reactions = Reactions(game, context, self.effects, self.bodies)
        self._screen, self._card = Ground(self.bodies), Ground(self.bodies)
        self._hud: Hud | None = None
        self._look: object = None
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
        self._forget_turns()

    def after_tick(self, events: Sequence[Event]) -> None:
        for body, queue in zip(self.bodies, self.queues, strict=True):
            body.after_tick()
            if not body.snake.alive:
                queue.clear()
        for event in events:
            self._reactions.answer(event)
            if event.kind == Kind.MAZE_CLEARED:
                self._maze_age = 0.0
                self._forget_turns()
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

    def pace(self) -> float:
        """Nobody need watch the bots finish at their leisure once every person is out."""
        humans = self.context.humans
        out = humans and not any(self.game.snakes[seat].lives for seat in humans)
        if not out or self.game.outcome or any(self.game.snakes[seat].body for seat in humans):
            return 1
        return max(1, HURRIED_MOVES_PER_SECOND / self.game.rules.speed)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game, context = self.game, self.context
        board = scenery.fitted(canvas, game.board, self._space)[1]
        # A lone person's panel has a row for each set of keys, and a pad makes that one.
        look = (game.level, board, context.keys("pause"))
        if self._hud is None or look != self._look:
            self._hud, self._look = Hud(game, context, board), look
        for body in self.bodies:
            body.prepare()
        shaken = canvas.shaken(*self.effects.offset)
        self._screen.draw(
            shaken, game.board, self._space, self._hud.paint_ground, self._hud, self._hud.patches()
        )
        self._draw_field(shaken, self._space, fraction)
        self._hud.draw_timers(shaken)
        notes.draw_tags(canvas, game, context.humans, board)
        self._draw_banner(canvas, board)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        for body in self.bodies:
            body.prepare()
        canvas = canvas.clipped(box)
        self._card.draw(canvas, self.game.board, box, _paint_card_margin)
        self._draw_field(canvas, box, fraction)

    def draw_help(self, canvas: Canvas) -> None:
        help_page.draw_help(canvas, self.game.rules, self.context)

    def field(self, canvas: Canvas) -> Canvas:
        return scenery.fitted(canvas, self.game.board, self._space)[0]

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    @property
    def _space(self) -> Box:
        return MAZE_SPACE if self.game.board.maze else BOARD_SPACE

    def _forget_turns(self) -> None:
        for queue in self.queues:
            queue.clear()

    def _draw_field(self, canvas: Canvas, space: Box, fraction: float) -> None:
        game, board = self.game, self.game.board
        field = scenery.fitted(canvas, board, space)[0]
        inside = field.clipped(Box(0, 0, board.width, board.height))
        if game.outcome:  # No tick will follow, so the last move plays out by the clock.
            fraction = self._end_age * game.tick_rate
        scenery.draw_items(inside, game, self._food_ages)
        for body in sorted(self.bodies, key=_height):
            body.draw(inside, fraction, self.queues[body.seat].next)
            if body.snake.alive and body.snake.shield_until > game.tick:
                seconds_left = (body.snake.shield_until - game.tick) / game.tick_rate
                scenery.draw_shield(inside, *body.head, seconds_left)
        scenery.draw_portals(field, board, self._clock)
        for x, y in notes.impacts(game).values():
            field.stamp(art.paint_impact, x, y, 0.8, 0.8)
        if self._maze_age < MAZE_FADE_SECONDS:
            inside.dim(1 - self._maze_age / MAZE_FADE_SECONDS)
        self.effects.draw(field)

    def _draw_banner(self, canvas: Canvas, board: Box) -> None:
        game, maze = self.game, self.game.board.maze
        if self.context.results_shown:
            return
        if game.outcome:
            notes.draw_verdict(canvas, game, board)
        elif maze and self._maze_age < MAZE_BANNER_SECONDS:
            detail = f"Maze {game.level} · apples to eat: {maze.apples}"
            widgets.banner(canvas, maze.name, detail, *board.centre)
        elif self.pace() > 1:
            widgets.caption(canvas, "Fast forward", 24, 688)


def _paint_card_margin(canvas: Canvas) -> None:
    canvas.fill(canvas.bounds, theme.WELL)


def _height(body: Body) -> tuple[bool, int]:
    """Wrecks lie lowest, and a shielded snake is drawn over those that it crosses."""
    return body.snake.alive, body.snake.shield_until
