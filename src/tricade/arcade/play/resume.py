"""Going on with an unfinished game: from its snapshot, or else by playing its commands again."""

import dataclasses
import time
from collections.abc import Callable
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.scene import Scene
from tricade.core.challenges import Challenge
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.core.playback import Playback, ReplayDiverged
from tricade.core.replay import NewerReplayError, Replay
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import view_spec
from tricade.session import catalog
from tricade.session.lineup import Lineup, built_in_only
from tricade.storage import replays, snapshots
from tricade.storage.recorder import MatchRecorder
from tricade.storage.replay_store import StoredReplay

WORK_SECONDS_PER_FRAME = 0.1
TICKS_PER_CLOCK_READ = 50

Adopt = Callable[[GameRequest], GameRequest]
"""Is told of the game that goes on, and may add to its plan."""


def resume(app: App, saved: StoredReplay, adopt: Adopt) -> None:
    try:
        app.push(ResumeScene(app, saved, replays.load(saved.path, app.games), adopt))
    except NewerReplayError as problem:
        app.notify(str(problem))
    except (BadInput, ReplayDiverged):
        app.store.replays.set_aside(saved.path)


class ResumeScene(Scene):
    animating = True

    def __init__(self, app: App, saved: StoredReplay, replay: Replay, adopt: Adopt) -> None:
        self.app = app
        self._saved = saved
        restored = snapshots.restore(saved.path, replay)
        self._has_snapshot = restored is not None
        self._playback, bots = restored or (Playback(replay), {})
        self._adopt = adopt
        players = built_in_only(replay.spec, replay.header.info.players)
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
        except ReplayDiverged:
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
        has_played = match.ticks >= playback.replay.header.info.taken_over_at
        for number in match.acting if has_played else ():
            seats[number].command(match)  # A bot thinks it all again, to have the same plans.
        playback.step()

    def _hand_over(self) -> None:
        app, match, header = self.app, self._playback.match, self._playback.replay.header
        info = dataclasses.replace(
            header.info,
            players=self._lineup.names,
            ranked=header.info.ranked and not app.debug,
        )
        players, challenge = self._lineup.players, match.spec.challenges.get(info.challenge)
        rules = self._rules_for_next_game(challenge, info.daily)
        request = self._adopt(
            GameRequest(match.spec, match.mode, rules, players, match.seed, info.daily, challenge)
        )
        bots = self._lineup.built_in_bots
        recorder = MatchRecorder(app.store, match, info, True, continues=self._saved, bots=bots)
        if not self._has_snapshot:
            recorder.keep_snapshot(self._saved.path)
        scene = PlayScene(app, request, self._lineup, recorder)
        app.replace(scene)
        scene.open_menu()

    def _rules_for_next_game(self, challenge: Challenge | None, daily: str) -> Any:
        match = self._playback.match
        if challenge:
            return challenge.rules
        return catalog.rules_for_next_game(match) if daily else feats.with_locked(match)
