"""Going on with an unfinished game: its commands are played again, quickly and unseen."""

import dataclasses
import time
from collections.abc import Callable

from tricade.arcade import feats
from tricade.arcade.app import App
from tricade.arcade.plans import GamePlan
from tricade.arcade.scene import Scene
from tricade.arcade.scenes.play import Play
from tricade.core.errors import BadInput
from tricade.core.geometry import Box
from tricade.core.playback import Diverged, Playback
from tricade.core.replay import NewerReplay
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.stage import view_spec
from tricade.session.lineup import Lineup, built_in_only
from tricade.storage import replays
from tricade.storage.recorder import Recorder
from tricade.storage.shelf import Stored

WORK_SECONDS_PER_FRAME = 0.1
TICKS_PER_CLOCK_READ = 50

Adopt = Callable[[GamePlan], GamePlan]
"""Is told of the game that goes on, and may add to its plan."""


def resume(app: App, saved: Stored, adopt: Adopt) -> None:
    try:
        app.push(Resuming(app, saved, Playback(replays.load(saved.path, app.games)), adopt))
    except NewerReplay as problem:
        app.notify(str(problem))
    except (BadInput, Diverged):
        app.store.replays.set_aside(saved.path)


class Resuming(Scene):
    def __init__(self, app: App, saved: Stored, playback: Playback, adopt: Adopt) -> None:
        self.app = app
        self._saved = saved
        self._playback = playback
        self._adopt = adopt
        match = playback.match
        players = built_in_only(match.spec, playback.replay.header.occasion.players)
        self._lineup = Lineup(match, players)

    @property
    def animating(self) -> bool:
        return True

    def on_action(self, action: str, repeats: int) -> None:
        if action == "back":
            self.app.pop()

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + WORK_SECONDS_PER_FRAME
        try:
            while not self._playback.finished and time.perf_counter() < deadline:
                self._replay_some()
        except Diverged:
            self.app.store.replays.set_aside(self._saved.path)
            self.app.pop()
            return
        if self._playback.finished:
            self._hand_over()

    def draw(self, canvas: Canvas) -> None:
        match, middle = self._playback.match, theme.WIDTH / 2
        share = match.ticks / max(1, self._playback.replay.header.ticks)
        widgets.backdrop(canvas)
        canvas.text("Finding your place", middle, 320, 28, align="centre", weight="bold")
        widgets.bar(canvas, Box(middle - 240, 364, 480, 12), share, view_spec(match.spec).colour)
        widgets.hints(canvas, [(self.app.keys("back"), "Cancel")], middle, 424, "centre")

    def _replay_some(self) -> None:
        playback, match, bots = self._playback, self._playback.match, self._lineup.bots
        if not bots:
            playback.run_to(match.ticks + TICKS_PER_CLOCK_READ)
            return
        for seat in match.acting:
            if seat in bots:  # Bots think it all again, to be of the mind that they were in.
                self._lineup.command(match, seat)
        playback.step()

    def _hand_over(self) -> None:
        app, match, header = self.app, self._playback.match, self._playback.replay.header
        occasion = dataclasses.replace(
            header.occasion,
            players=self._lineup.names,
            ranked=header.occasion.ranked and not app.debug,
        )
        players, challenge = self._lineup.players, match.spec.challenges.get(occasion.challenge)
        rules = match.rules if challenge or occasion.daily else feats.with_locked(match)
        plan = self._adopt(
            GamePlan(match.spec, match.mode, rules, players, match.seed, occasion.daily, challenge)
        )
        recorder = Recorder(app.store, match, occasion, continuable=True, continues=self._saved)
        scene = Play(app, plan, match, self._lineup, recorder)
        app.replace(scene)
        scene.pause()
