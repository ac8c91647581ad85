"""The screen that shows a mistake in a user's own game, with the lines of code round it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.errors import GameMistake
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.audio import NO_MUSIC
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Drawing, Part, Plate, Text
from tricade.draw.screen import Screen
from tricade.session import mistakes

LINES_EACH_SIDE = 4


class MistakeScene(MenuScene):
    music = NO_MUSIC

    def __init__(
        self, app: App, mistake: GameMistake, advice: str, again: Callable[[], None]
    ) -> None:
        super().__init__(app, theme.CORAL)
        self.mistake = mistake
        self.heading = Path(mistake.file).name + f", line {mistake.line}" * bool(mistake.line)
        self._advice, self._again = advice, again
        self._lines = mistakes.lines_round(mistake, LINES_EACH_SIDE)

    def buttons(self) -> Sequence[MenuItem]:
        quit_button = [] if self.app.transfer else [MenuItem("Quit", self.app.quit)]
        return [MenuItem("Start again", self._again), *quit_button]

    def back(self) -> None:
        """Stay, since no screen lies beneath."""

    def back_button(self) -> Part:
        return Part()

    def hints(self) -> list[widgets.Hint]:
        return super().hints()[:-1]

    def body(self, screen: Screen) -> Part:
        cause = self.mistake.cause[: mistakes.MAX_CAUSE_LENGTH]
        size, callers = screen.pick(20, 13), self.mistake.callers
        rows = [Drawing(partial(self._draw_line, n, size), height=1.6 * size) for n in self._lines]
        return self.pane.holding(
            Column(
                Text(cause, screen.pick(27, 17), theme.AMBER, "bold"),
                Plate(Column(*rows), screen.pick(14, 6), theme.WELL) if rows else None,
                Text(callers, screen.body_size) if callers else None,
                Text(self._advice, screen.body_size, theme.DIM),
                gap=screen.pick(18, 8),
            )
        )

    def _draw_line(self, number: int, size: float, canvas: Canvas, box: Box) -> None:
        code, y, is_wrong = self._lines[number], box.centre[1], number == self.mistake.line
        if is_wrong:
            canvas.box(box, theme.mix(theme.WELL, theme.CORAL, 0.3), 6)
        canvas.text(number, box.x + 2.4 * size, y, size, theme.DIM, "right")
        # The font's spaces are narrow, and in Python the indent matters.
        x = box.x + size * (3.4 + 0.55 * (len(code) - len(code.lstrip())))
        ink = theme.TEXT if is_wrong else theme.DIM
        canvas.text(code.strip(), x, y, size, ink, max_width=max(size, box.right - x))
