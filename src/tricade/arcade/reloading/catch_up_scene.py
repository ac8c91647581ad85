"""Playing the keys so far under a game's new code, with a bar if that takes a while."""

import time
from collections.abc import Callable
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.reloading.keys_so_far import KeysSoFar
from tricade.arcade.reloading.reloaded_scene import ReloadedScene
from tricade.arcade.widgets.dialogs import ProgressDialog
from tricade.core.match import Match
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.session import catalog
from tricade.session.seeking import SeekCache

UNSEEN_SECONDS, WORK_SECONDS_PER_FRAME = 0.5, 0.1
"""The first frame works for longer, so that most saves never show the bar."""


class CatchUpScene(ProgressDialog):
    overlay = False
    heading = "Playing your keys again"

    def __init__(
        self,
        app: App,
        spec: catalog.Spec,
        keys: KeysSoFar,
        again: Callable[[], None],
        on_play: Callable[[], None],
    ) -> None:
        super().__init__(app, theme.AMBER)
        self.keys_so_far = keys
        self._next_scene = partial(ReloadedScene, again=again, on_play=on_play)
        mode = spec.default_mode
        self._match = Match(spec, mode, spec.modes[mode].rules, keys.seed)
        self._cache = SeekCache(self._match, len(keys.moves))

    def update(self, seconds: float) -> None:
        match, moves = self._match, self.keys_so_far.moves
        deadline = time.perf_counter() + (WORK_SECONDS_PER_FRAME if self.share else UNSEEN_SECONDS)
        for _ in self.keys_so_far.play(match):
            if not match.outcome:
                self._cache.remember(match)
            if time.perf_counter() > deadline:
                self.share = match.ticks / len(moves)
                return
        self.app.replace(self._next_scene(self.app, match, self._cache, self.keys_so_far))

    def draw(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        self.draw_parts(canvas)
