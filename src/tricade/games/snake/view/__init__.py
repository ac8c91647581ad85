"""Snake in a window: the order of drawing. Each job has a file beside this one."""

import math
from collections.abc import Sequence
from typing import Any

from tricade.games.snake.events import Kind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.rules import Command
from tricade.games.snake.step import Game
from tricade.games.snake.view import actors, art, help, hud, scenery, words
from tricade.games.snake.view.body import Body
from tricade.games.snake.view.controls import ACTIONS, Controls
from tricade.games.snake.view.feedback import Feedback
from tricade.kit import Box, Content, Event
from tricade.kit.window import (
    Canvas,
    Context,
    Ending,
    Entry,
    Layer,
    Place,
    SeatInput,
    View,
    ViewSpec,
    theme,
)

HURRIED_MOVES_PER_SECOND = 100
MAZE_FADE_SECONDS = 0.4
MAZE_BANNER_SECONDS = 1.4


class SnakeView(View[Game]):
    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context)
        self.controls = Controls(len(game.snakes))
        self.layer, self.card_layer = Layer(), Layer()
        self.on_replace()

    def on_replace(self) -> None:
        game = self.game
        self.bodies = [Body(game, seat) for seat in range(len(game.snakes))]
        self.feedback = Feedback(self.context, self.effects, self.bodies)
        self._food_ages: dict[Cell, float] = dict.fromkeys(game.food, math.inf)
        self._clock = game.tick / game.tick_rate
        self._maze_age = math.inf
        self._end_age = math.inf if game.outcome else 0.0

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        self.controls.read(self.game, seat, pressed)

    def command(self, seat: int, pressed: SeatInput) -> Command:
        return self.controls.command(self.game, seat, pressed)

    def on_pause(self) -> None:
        self.controls.forget()

    def after_tick(self, events: Sequence[Event]) -> None:
        game = self.game
        for body, snake in zip(self.bodies, game.snakes, strict=True):
            body.after_tick(game)
            if not snake.alive:
                self.controls.queues[body.seat].clear()
        if any(event.kind == Kind.MAZE_CLEARED for event in events):
            self._maze_age = 0.0
            self.controls.forget()
        self.feedback.answer(game, events)
        self._food_ages = {cell: self._food_ages.get(cell, 0.0) for cell in game.food}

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

    def is_out(self, seat: int) -> bool:
        return not self.game.snakes[seat].lives

    def in_sight(self) -> list[Content[Any] | Entry]:
        game = self.game
        seen: list[Content[Any] | Entry] = [actors.PORTAL] if game.board.portals else []
        if game.supply and game.pickup:
            seen.append(game.supply.kind(game.pickup.power))
        on_board = {thing.twist for thing in game.things.values()}
        return seen + [twist for twist in game.twists if twist.id in on_board]

    def pace(self) -> float:
        """Nobody need watch the bots finish at their leisure once every person is out."""
        humans = self.context.humans
        out = humans and all(map(self.is_out, humans))
        if not out or self.game.outcome or any(self.game.snakes[seat].body for seat in humans):
            return 1
        return max(1, HURRIED_MOVES_PER_SECOND / self.game.rules.speed)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game, context, space = self.game, self.context, hud.board_space(self.game)
        box = scenery.fitted(canvas, game.board, space)[1]
        shaken = canvas.shaken(*self.effects.offset)
        field = scenery.fitted(shaken, game.board, space)[0]
        panels = hud.place_panels(game, context, box)
        self.layer.draw(
            shaken,
            lambda ground: scenery.paint_ground(ground, game.board, space),
            game.board,
            scenery.tiles(field, game, self.bodies),
            hud.patches(game, context, box, panels),
        )
        self._draw_field(field, fraction)
        hud.draw_timers(shaken, game, panels)
        new_maze = self._maze_age < MAZE_BANNER_SECONDS
        words.draw(canvas, game, context, box, new_maze, hurried=self.pace() > 1)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        canvas, board = canvas.clipped(box), self.game.board
        field = scenery.fitted(canvas, board, box)[0]
        tiles = scenery.tiles(field, self.game, self.bodies)
        self.card_layer.draw(
            canvas, lambda ground: scenery.paint_card(ground, board, box), board, tiles
        )
        self._draw_field(field, fraction)

    def draw_help(self, canvas: Canvas) -> None:
        help.draw(canvas, self.game, self.context)

    def field(self, canvas: Canvas) -> Canvas:
        return scenery.fitted(canvas, self.game.board, hud.board_space(self.game))[0]

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    def _draw_field(self, field: Canvas, fraction: float) -> None:
        game = self.game
        inside = field.clipped(Box(0, 0, game.board.width, game.board.height))
        if game.outcome:  # No tick will follow, so the last move plays out by the clock.
            fraction = self._end_age * game.tick_rate
        actors.draw_items(inside, game, self._food_ages)
        actors.draw_snakes(inside, game, self.bodies, fraction, self.controls.next_turns)
        actors.draw_portals(field, game.board, self._clock)
        actors.draw_impacts(field, game)
        if self._maze_age < MAZE_FADE_SECONDS:
            inside.dim(1 - self._maze_age / MAZE_FADE_SECONDS)
        self.effects.draw(field)


VIEW = ViewSpec(
    view=SnakeView,
    colour=theme.MINT,
    actions=ACTIONS,
    demo_mode="arcade",
    demo_bot="hard",
    demo_options={
        "snakes": 2,
        "poison": True,
        "width": 19,
        "height": 14,
        "start_length": 9,
        "lives": 9,
        "ends": "first_death",
    },
    greeting="Welcome",
    countdown=True,
    end_seconds=1.6,
    replaceable_state=True,
    lead="party",
    lead_options={"width": 35, "height": 15, "start_length": 8},
    seat_colours=art.SEAT_COLOURS,
    exhibits=(actors.PORTAL,),
    goals_place=Place(1098, 68, 174),
    hint_place=Place(8, 668, 176),
)
