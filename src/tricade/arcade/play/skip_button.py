"""The button that skips to the result, once only bots are left in a game."""

import time

from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import MatchPresenter, Step

BUTTON = Box(theme.WIDTH / 2 - 140, 671, 280, 44)
WORK_SECONDS_PER_FRAME = 0.03


class SkipButton:
    def __init__(self, presenter: MatchPresenter) -> None:
        self.is_on = False
        self._presenter = presenter

    @property
    def is_offered(self) -> bool:
        view = self._presenter.view
        return not self._presenter.over and all(map(view.is_out, view.context.humans))

    @property
    def box(self) -> Box:
        return BUTTON._replace(y=BUTTON.y - self._presenter.view.room_below())

    def skip(self, step: Step) -> None:
        """Play as many ticks as fit into one frame, without showing them."""
        presenter, deadline = self._presenter, time.perf_counter() + WORK_SECONDS_PER_FRAME
        while not presenter.over and time.perf_counter() < deadline:
            step()
        presenter.replace(presenter.match)
        presenter.view.effects.clear()

    def draw(self, canvas: Canvas) -> None:
        key = self._presenter.view.context.keys("confirm")
        label = "Stop skipping" if self.is_on else "Skip to the result"
        canvas.box(self.box, theme.PANEL, 12, theme.LINE, opacity=0.9)
        widgets.hints(canvas, [(key, label)], *self.box.centre, "centre")
