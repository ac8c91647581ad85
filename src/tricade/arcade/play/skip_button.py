"""The button that skips to the result, once only bots are left in a game."""

import time

from tricade.draw.presenter import MatchPresenter, Step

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
    def label(self) -> str:
        return "Stop skipping" if self.is_on else "Skip to the result"

    def skip(self, step: Step) -> None:
        """Play as many ticks as fit into one frame, without showing them."""
        presenter, deadline = self._presenter, time.perf_counter() + WORK_SECONDS_PER_FRAME
        while not presenter.over and time.perf_counter() < deadline:
            step()
        presenter.replace(presenter.match)
        presenter.view.effects.clear()
