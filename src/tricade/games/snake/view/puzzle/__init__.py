"""A puzzle's view: Snake's, with the puzzle's pieces, and a clock that runs only for a move."""

import math
from collections.abc import Sequence
from typing import Any

from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.puzzle.step import PuzzleEvent, PuzzleGame
from tricade.games.snake.rules import Command
from tricade.games.snake.view import art, help
from tricade.games.snake.view.layout import SnakeLayout
from tricade.games.snake.view.puzzle import feedback, hud, pieces
from tricade.games.snake.view.puzzle.controls import HINT, PuzzleControls
from tricade.games.snake.view.snake_view import SnakeView
from tricade.kit import Box, Content, Event
from tricade.kit.window import (
    Canvas,
    Ending,
    Grid,
    HudRegion,
    LegendEntry,
    Part,
    Screen,
    SeatInput,
    common,
)

REFUSAL_SECONDS = 1.6
HEAD_PLACE = 0.62
"""The head's place on the track. It keeps within its cell, so that the next can be seen."""
RULES = (
    "Eat every apple. Then the burrow opens: get your head into it.",
    "The snake moves one cell for each key. It may enter the cell that its tail is leaving.",
    "Press back towards your neck to take a move back. Moves that are taken back do not count.",
)


class PuzzleView(SnakeView):
    game: PuzzleGame
    skin = art.EXPLORER._replace(pattern=0)  # One mark a segment, for counting.

    def on_replace(self) -> None:
        super().on_replace()
        self.keys, self.bodies[0].head_place = PuzzleControls(), HEAD_PLACE
        self._before = self.game.position
        self._refusal, self._refusal_age = "", math.inf
        self._shows_hint = False

    @property
    def layout(self) -> SnakeLayout:
        return hud.layout_for(self.context.screen)

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        if HINT in pressed.presses:
            self.on_confirm()
        self.keys.read(self.game, pressed, self.controls.on_board)
        if refused := self.keys.drop_refused(self.game):
            self._refusal, self._refusal_age = refused[1], 0
            feedback.show_refusal(self.game, refused[0], self.bodies[0], self.effects, self.context)

    def on_confirm(self) -> None:
        self._shows_hint = not self._shows_hint

    def command(self, seat: int, pressed: SeatInput) -> Command:
        self.on_input(seat, pressed)
        return self.keys.next_command()

    def on_pause(self) -> None:
        self.keys = PuzzleControls()

    def is_waiting(self) -> bool:
        return self.context.is_played_here and bool(self.game.acting) and not self.keys.queue

    def wants_countdown(self) -> bool:
        return False

    def pace(self) -> float:
        return 1

    def after_tick(self, events: Sequence[Event]) -> None:
        game, kinds = self.game, [event.kind for event in events]
        super().after_tick(events)
        if PuzzleEvent.MOVED in kinds:
            feedback.show_move(game, self._before, self.bodies[0], self.effects, self.context)
        if PuzzleEvent.UNDONE in kinds:
            self.context.sound("vanish")
            self.bodies[0].restart()
        if PuzzleEvent.MOVED in kinds or PuzzleEvent.UNDONE in kinds:
            self._before, self._refusal_age = game.position, math.inf

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.keys.update(seconds)
        self._refusal_age += seconds

    def in_sight(self) -> list[Content[Any] | LegendEntry]:
        return []

    def music_layers(self) -> int:
        return 0

    def draw(self, canvas: Canvas, fraction: float) -> None:
        super().draw(canvas, 1 if self.game.acting else fraction)  # The clock may have stopped.

    def lava(self) -> frozenset[Cell]:
        return self.game.puzzle.lava

    def apple_cells(self) -> Sequence[Cell]:
        return sorted(self.game.position.apples)

    def draw_floor(self, field: Canvas, fraction: float) -> None:
        pieces.draw_under(field, self.game, fraction, self._clock)

    def draw_creatures(self, field: Canvas, now: float) -> None:
        pieces.draw_over(field, self.game, self.bodies[0].head)

    def draw_hud(self, canvas: Canvas, field: Canvas, board: Box) -> None:
        self.hud.draw(canvas, self.regions())

    def regions(self) -> list[HudRegion]:
        refusal = self._refusal if self._refusal_age < REFUSAL_SECONDS else ""
        return hud.regions(
            self.layout, self.game, self.context, self.stop, refusal, self._shows_hint
        )

    def help_page(self, screen: Screen) -> Part:
        here = [self.stop.challenge.about] if self.stop else []
        panels = [
            common.panel(screen, "Steering", help.steering(screen, self.context)),
            common.panel(screen, "Rules", common.paragraphs(screen, *RULES, *here)),
        ]
        return Grid(panels, 300, screen.gap)

    def ending(self) -> Ending:
        game = self.game
        figures = [("Moves", game.move_total), ("Taken back", game.undos)]
        if not (game.outcome and game.outcome.winners):
            return Ending(
                "Stuck", "The snake got no further.", "Try again", EventKind.LOST, figures
            )
        idea = f"The idea: {self.stop.secret}" if self.stop else ""
        return Ending("Solved!", idea, "Play again", EventKind.WON, figures)
