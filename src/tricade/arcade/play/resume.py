"""The screen that restores an unfinished game, from its snapshot or by replaying its commands."""

import dataclasses
import time
from collections.abc import Callable

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.local_game import LocalGame
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.widgets.dialogs import ProgressDialog
from tricade.core.errors import GameMistake
from tricade.core.game import HUMAN
from tricade.core.playback import Playback, ReplayDiverged
from tricade.draw import widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import view_spec
from tricade.session import catalog
from tricade.session.lineup import Lineup, built_in_only
from tricade.storage import replays, snapshots
from tricade.storage.replay_store import StoredReplay

WORK_SECONDS_PER_FRAME = 0.1
TICKS_PER_CLOCK_READ = 50


def give_up(app: App, saved: StoredReplay) -> None:
    """Tell the player why a game does not play as it was saved. A damaged one is set aside."""
    if saved.header.game in catalog.BUILT_IN or not replays.is_whole(saved.path):
        app.store.replays.set_aside(saved.path)
    else:
        app.notify("Your game has changed since this was saved. Change it back, or start anew.")


class ResumeScene(ProgressDialog):
    overlay = False
    heading = "Finding your place"

    def __init__(
        self, app: App, saved: StoredReplay, new_scene: Callable[[LocalGame], PlayScene]
    ) -> None:
        self._saved = saved
        self._new_scene = new_scene
        replay = replays.load(saved.path, app.games)
        super().__init__(app, view_spec(replay.spec).colour)
        restored = snapshots.restore(saved.path, replay)
        self._has_snapshot = restored is not None
        self._playback, bots = restored or (Playback(replay), {})
        players = built_in_only(replay.spec, replay.header.info.players)
        self._lineup = Lineup.of(self._playback.match, players)
        self._lineup.restore_bots(bots)

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + WORK_SECONDS_PER_FRAME
        try:
            while not self._playback.finished and time.perf_counter() < deadline:
                self._replay_some()
        except ReplayDiverged as problem:
            if isinstance(mistake := problem.__cause__, GameMistake):
                raise mistake from None  # It says more, as when a sound has gone missing.
            give_up(self.app, self._saved)
            self.app.pop()
            return
        self.share = self._playback.match.ticks / max(1, self._playback.replay.header.ticks)
        if self._playback.finished:
            self._open_game()

    def draw(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        self.draw_parts(canvas)

    def _replay_some(self) -> None:
        playback, match, seats = self._playback, self._playback.match, self._lineup.seats
        if all(seat.name == HUMAN for seat in seats):
            playback.run_to(match.ticks + TICKS_PER_CLOCK_READ)
            return
        has_played = match.ticks >= playback.replay.header.info.taken_over_at
        for number in match.acting if has_played else ():
            seats[number].command(match)  # Each bot decides again, to regain its own state.
        playback.step()

    def _open_game(self) -> None:
        app, match, lineup = self.app, self._playback.match, self._lineup
        info = self._playback.replay.header.info
        info = dataclasses.replace(info, players=lineup.names, ranked=info.ranked and not app.debug)
        if challenge := match.spec.challenge_played(info.challenge, match.mode):
            rules = challenge.rules
        else:
            rules = catalog.rules_for_next_game(match) if info.daily else feats.with_locked(match)
        request = GameRequest(
            match.spec, match.mode, rules, lineup.players, match.seed, info.daily, challenge
        )
        scene = self._new_scene(LocalGame(request, lineup, info, resumed_from=self._saved))
        if scene.recorder and not self._has_snapshot:
            scene.recorder.save_snapshot(self._saved.path)
        app.replace(scene)
        scene.open_menu()
