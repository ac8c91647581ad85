"""The view of every mode but Run, which sets the order of drawing. Its helpers are beside it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import GRID_ROWS
from tricade.games.breakout.rules import Command
from tricade.games.breakout.view import exhibits, guides, help, hud, scenery, words
from tricade.games.breakout.view.actors import BallAndPaddleRenderer
from tricade.games.breakout.view.controls import Controls
from tricade.games.breakout.view.feedback import Feedback, StateT
from tricade.games.breakout.view.layout import FRAME, BreakoutLayout, layout_for
from tricade.kit import Box, Content, Event
from tricade.kit.window import (
    CachedLayer,
    Canvas,
    Context,
    Ending,
    Gesture,
    LegendEntry,
    Part,
    ResponsiveView,
    Screen,
    SeatInput,
)

FEW_BRICKS, LAST_BRICKS = 25, 8
"""The numbers of bricks left at which the music gains its layers."""
ROWS_A_SECOND = 60
"""The speed at which a new wall appears row by row, which is done before a ball can reach it."""


class StandardBreakoutView(ResponsiveView[StateT]):
    def __init__(self, game: StateT, context: Context) -> None:
        super().__init__(game, context)
        self.layer = CachedLayer()
        self.controls = Controls()
        self.on_replace()

    @property
    def layout(self) -> BreakoutLayout:
        sizes = self.game.rules.field
        return layout_for(self.context.screen, sizes.width, sizes.height)

    @property
    def box(self) -> Box:
        """The field's box on the screen."""
        return self.layout.field

    def on_replace(self) -> None:
        self.rows_shown: float = GRID_ROWS
        self.actors = BallAndPaddleRenderer(self.game)
        self.feedback: Feedback[StateT] = Feedback(self.context, self.effects, self.game)

    def command(self, seat: int, pressed: SeatInput) -> Command:
        return self.controls.command(self.game, pressed, self.box)

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        way = ("right" in pressed.presses) - ("left" in pressed.presses)
        if way and not self.game.modifiers.frozen:
            self.actors.lean = way

    def on_pause(self) -> None:
        self.controls = Controls()

    def gesture(self) -> Gesture:
        return Gesture.SLIDE

    def note_area(self) -> Box:
        return self.layout.notes

    def music_layers(self) -> int:
        left = self.game.bricks.needed
        return min(2, (left <= FEW_BRICKS) + (left <= LAST_BRICKS) + (len(self.game.balls) > 1))

    def pointer_home(self) -> tuple[float, float] | None:
        share = self.game.paddle.x / self.game.rules.field.width
        return self.box.x + share * self.box.width, self.box.centre[1]

    def before_tick(self) -> None:
        self.actors.before_tick(self.game)

    def after_tick(self, events: Sequence[Event]) -> None:
        self.feedback.after_tick(self.game, events)
        self.actors.after_tick(events)
        if any(event.kind is EventKind.LEVEL_STARTED for event in events):
            self.rows_shown = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.rows_shown += ROWS_A_SECOND * seconds
        self.actors.update(self.game, seconds)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game, box, number = self.game, self.box, scenery.backdrop_number(self.game)
        ground = partial(scenery.paint_ground, field=box, number=number)
        tiles = scenery.tiles(self.field(canvas), game, self.rows_shown)
        self.layer.draw(canvas, ground, (box, number), [tiles])
        self._draw_field(self.field(canvas.clipped(box.grown(FRAME - 2))), fraction)
        self.effects.camera.finish(canvas, box, self.field(canvas))
        over = words.regions(game, self.context, box)
        self.hud.draw(canvas, [*hud.regions(self.layout, game, self.context), *over])

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        place = scenery.card_field(self.game, box.grown(-0.02 * box.height), self.context.may_crop)
        field = canvas.within(place, self.game.rules.field.width)
        tiles = scenery.tiles(field, self.game, self.rows_shown)
        number = scenery.backdrop_number(self.game)
        ground = partial(scenery.paint_card, card=box, number=number)
        self.layer.draw(canvas, ground, (box, number), [tiles])
        self._draw_field(field, fraction)

    def help_page(self, screen: Screen) -> Part:
        return help.page(screen, self.game, self.context)

    def field(self, canvas: Canvas) -> Canvas:
        return canvas.within(self.box, self.game.rules.field.width)

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    def in_sight(self) -> list[Content[Any] | LegendEntry]:
        game = self.game
        prizes = [game.prize_in(pickup) for pickup in game.pickups]
        return [*prizes, *([] if scenery.is_dark(game) else exhibits.entries_in_play(game))]

    def _draw_field(self, field: Canvas, fraction: float) -> None:
        guides.draw(field, self.game)
        fraction = 1.0 if self.game.outcome else fraction
        self.actors.draw(field, self.game, fraction)
        self.effects.draw(field)  # Over the paddle, but under the balls, which nothing may hide.
        self.actors.draw_balls(field, self.game, fraction)
