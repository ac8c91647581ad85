"""Going on with an unfinished game: from its snapshot, or else by playing its commands again."""

import dataclasses
import time
from collections.abc import Callable
from typing import Any

from tricade.arcade import feats
from tricade.arcade.app import App
from tricade.arcade.plans import GamePlan
from tricade.arcade.scene import Scene
from tricade.arcade.scenes.play import Play
from tricade.core.challenges import Challenge
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.core.playback import Diverged, Playback
from tricade.core.replay import NewerReplay, Replay
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.stage import view_spec
from tricade.session import catalog
from tricade.session.lineup import Lineup, built_in_only
from tricade.storage import replays, snapshots
from tricade.storage.recorder import Recorder
from tricade.storage.shelf import Stored

WORK_SECONDS_PER_FRAME = 0.1
TICKS_PER_CLOCK_READ = 50

Adopt = Callable[[GamePlan], GamePlan]
"""Is told of the game that goes on, and may add to its plan."""


def resume(app: App, saved: Stored, adopt: Adopt) -> None:
    try:
        app.push(Resuming(app, saved, replays.load(saved.path, app.games), adopt))
    except NewerReplay as problem:
        app.notify(str(problem))
    except (BadInput, Diverged):
        app.store.replays.set_aside(saved.path)


class Resuming(Scene):
    animating = True

    def __init__(self, app: App, saved: Stored, replay: Replay, adopt: Adopt) -> None:
        self.app = app
        self._saved = saved
        restored = snapshots.restore(saved.path, replay)
        self._has_snapshot = restored is not None
        self._playback, bots = restored or (Playback(replay), {})
        self._adopt = adopt
        players = built_in_only(replay.spec, replay.header.occasion.players)
        self._lineup = Lineup.of(self._playback.match, players)
        self._lineup.restore_bots(bots)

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
        playback, match, seats = self._playback, self._playback.match, self._lineup.seats
        if all(seat.name == HUMAN for seat in seats):
            playback.run_to(match.ticks + TICKS_PER_CLOCK_READ)
            return
        has_played = match.ticks >= playback.replay.header.occasion.taken_over_at
        for number in match.acting if has_played else ():
            seats[number].command(match)  # A bot thinks it all again, to have the same plans.
        playback.step()

    def _hand_over(self) -> None:
        app, match, header = self.app, self._playback.match, self._playback.replay.header
        occasion = dataclasses.replace(
            header.occasion,
            players=self._lineup.names,
            ranked=header.occasion.ranked and not app.debug,
        )
        players, challenge = self._lineup.players, match.spec.challenges.get(occasion.challenge)
        rules = self._rules_for_next_game(challenge, occasion.daily)
        plan = self._adopt(
            GamePlan(match.spec, match.mode, rules, players, match.seed, occasion.daily, challenge)
        )
        bots = self._lineup.built_in_bots
        recorder = Recorder(app.store, match, occasion, True, continues=self._saved, bots=bots)
        if not self._has_snapshot:
            recorder.keep_snapshot(self._saved.path)
        scene = Play(app, plan, self._lineup, recorder)
        app.replace(scene)
        scene.open_menu()

    def _rules_for_next_game(self, challenge: Challenge | None, daily: str) -> Any:
        match = self._playback.match
        if challenge:
            return challenge.rules
        return catalog.rules_for_next_game(match) if daily else feats.with_locked(match)
