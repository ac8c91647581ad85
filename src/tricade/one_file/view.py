"""The view of a game in one file, which records the keys and calls the file's `draw`."""

import dataclasses
from collections.abc import Sequence

from tricade.core.game import Event
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.seat_input import CLICK, SeatInput
from tricade.draw.view import Context, Ending, View
from tricade.one_file.drawing import DrawCaller
from tricade.one_file.keys import BITS, MOUSE, Command
from tricade.one_file.state import State

SEAT_COLOURS = (theme.SKY, theme.PINK)
SCORE_SIZE, SCORES_APART = 44, 160
MAX_HELP_LINES = 5


class OneFileView(View[State]):
    end_seconds = 0.7

    def __init__(self, game: State, context: Context) -> None:
        super().__init__(game, context)
        self._source = game.program.source
        self._caller = DrawCaller()
        self._actions = {CLICK if it == MOUSE else it: BITS[it] for it in self._source.key_names}
        # Each place of the pointer is another command to store, so only a game that asks gets it.
        self._has_pointer = "pointer" in self._source.attributes

    def command(self, seat: int, pressed: SeatInput) -> Command:
        held = sum(bit for action, bit in self._actions.items() if pressed.held(action))
        went_down = sum(bit for action, bit in self._actions.items() if action in pressed.presses)
        if self._has_pointer and pressed.pointer:
            return Command(held, went_down, round(pressed.pointer[0]), round(pressed.pointer[1]))
        return Command(held, went_down)

    def after_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            self.context.sound(event.detail)
        self._show_prints()

    def draw(self, canvas: Canvas, fraction: float) -> None:
        if canvas.area(theme.SCREEN)[2:] != canvas.size:
            canvas.clear(theme.INK)
        screen = canvas.clipped(theme.SCREEN)
        if not self._source.clears_first:
            screen.clear(theme.BLACK)
        self._caller.draw(self.game.program, screen)
        if self._source.leaves_score_to_us:
            self._draw_scores(screen)
        self._show_prints()

    def draw_help(self, canvas: Canvas) -> None:
        lines = widgets.wrapped(canvas, " ".join(self._source.about.split()), 1150, 24, "medium")
        for row, line in enumerate(lines[:MAX_HELP_LINES]):
            canvas.text(line, 64, 160 + 34 * row, 24)
        self.draw_keys(canvas, 190 + 34 * len(lines[:MAX_HELP_LINES]))

    def ending(self) -> Ending:
        usual = super().ending()
        return dataclasses.replace(usual, heading=self.game.heading or usual.heading)

    def _draw_scores(self, canvas: Canvas) -> None:
        scores = self.game.scores
        for seat, score in enumerate(scores):
            x = theme.WIDTH / 2 + SCORES_APART * (seat - (len(scores) - 1) / 2)
            colour = SEAT_COLOURS[seat] if len(scores) > 1 else theme.WHITE
            for drop, ink in ((3, theme.INK), (0, colour)):
                canvas.text(score, x + drop / 2, 48 + drop, SCORE_SIZE, ink, "centre", "extrabold")

    def _show_prints(self) -> None:
        """Pass on what a person's game has printed. The games on the menus' cards stay quiet."""
        printed = self.game.program.printed
        if printed and self.context.humans:
            print(*printed, sep="", end="", flush=True)
        printed.clear()
