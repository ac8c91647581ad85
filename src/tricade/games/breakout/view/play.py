"""Breakout's view: it hands each job to one of the small files beside it."""

from collections.abc import Sequence

from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.people import SeatInput
from tricade.draw.view import Context, Ending, View
from tricade.games.breakout.events import Kind
from tricade.games.breakout.game import Breakout
from tricade.games.breakout.things import Command, Effect
from tricade.games.breakout.view import guides, help, prompts
from tricade.games.breakout.view.actors import Actors
from tricade.games.breakout.view.board import Board
from tricade.games.breakout.view.controls import Controls
from tricade.games.breakout.view.feedback import Feedback
from tricade.games.breakout.view.panel import Panel

ROOM = Box(216, 28, 848, 664)
"""The part of the screen that the field may fill."""
FRAME = 5


class BreakoutView(View[Breakout]):
    def __init__(self, game: Breakout, context: Context) -> None:
        super().__init__(game, context)
        self.box = self._fitted(ROOM)
        self.controls = Controls(game, self.box)
        self.board = Board(game)
        self.actors = Actors(game)
        self.feedback = Feedback(game, context, self.effects)
        self.panel = Panel(game, context)

    def command(self, seat: int, pressed: SeatInput) -> Command:
        return self.controls.command(pressed)

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        way = ("right" in pressed.presses) - ("left" in pressed.presses)
        if way and Effect.FROZEN not in self.game.effects:
            self.actors.lean = way

    def on_pause(self) -> None:
        self.controls.forget()

    def pointer_home(self) -> tuple[float, float]:
        share = self.game.paddle.x / self.game.rules.field.width
        return self.box.x + share * self.box.width, self.box.centre[1]

    def before_tick(self) -> None:
        self.actors.remember()

    def after_tick(self, events: Sequence[Event]) -> None:
        self.feedback.answer(events)
        for event in events:
            if event.kind == Kind.PADDLE_HIT:
                self.actors.sunk = 1.0
            elif event.kind == Kind.LEVEL_STARTED:
                self.board.rows_laid = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.board.update(seconds)
        self.actors.update(seconds)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        shaken = canvas.shaken(*self.effects.offset)
        self.board.draw(shaken, self.box, self._paint_ground, self.panel.patches())
        self._draw_play(shaken.clipped(self.box.grown(FRAME - 2)), self.box, fraction)
        prompts.draw(canvas, self.box, self.game, self.context)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        field = self._fitted(box.grown(-0.02 * box.width))

        def paint_dark(layer: Canvas) -> None:
            layer.fill(box.grown(2), theme.WELL)

        self.board.draw(canvas, field, paint_dark)
        self._draw_play(canvas, field, fraction)

    def draw_help(self, canvas: Canvas) -> None:
        help.draw(canvas, self.game.rules, self.context)

    def field(self, canvas: Canvas) -> Canvas:
        return canvas.within(self.box, self.game.rules.field.width)

    def ending(self) -> Ending:
        return prompts.ending(self.game)

    def _draw_play(self, canvas: Canvas, box: Box, fraction: float) -> None:
        field = canvas.within(box, self.game.rules.field.width)
        guides.draw(field, self.game)
        self.actors.draw(field, 1.0 if self.game.outcome else fraction)
        self.effects.draw(field)  # Last, so that the paddle's bursts show over it.

    def _paint_ground(self, layer: Canvas) -> None:
        widgets.backdrop(layer)
        layer.box(self.box.grown(FRAME), theme.WELL, 12, theme.LINE)

    def _fitted(self, room: Box) -> Box:
        """The field, as large as fits in the middle of some room."""
        field = self.game.rules.field
        scale = min(room.width / field.width, room.height / field.height)
        width, height = field.width * scale, field.height * scale
        x, y = room.centre
        return Box(x - width / 2, y - height / 2, width, height)
