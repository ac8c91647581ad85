"""The screen after a save: the keys so far, played under the new code, as a replay that waits."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.play import starting
from tricade.arcade.reloading.keys_so_far import KeysSoFar
from tricade.arcade.replays.viewer import ReplayViewerScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.playback import Playback
from tricade.core.replay import MatchInfo, record
from tricade.session.seeking import SeekCache

WATCH_SECONDS = 3


class ReloadedScene(ReplayViewerScene):
    def __init__(
        self,
        app: App,
        match: Match,
        cache: SeekCache,
        keys: KeysSoFar,
        again: Callable[[], None],
        on_play: Callable[[], None],
    ) -> None:
        """Show a match in which the keys have been played, given the copies kept on the way."""
        seats = len(match.scores)
        players = (*keys.players, *[HUMAN] * seats)[:seats]
        playback = Playback(record(match, MatchInfo(players)))
        playback.match = match
        super().__init__(app, playback, cache)
        self.playing = False
        self._keys, self._again, self._on_play = keys, again, on_play
        self._first_position = min(keys.shown, match.ticks)
        self.seek(self._first_position)

    @property
    def keys_so_far(self) -> KeysSoFar:
        """The same keys as before, even if this code ends the game sooner. The next may not."""
        has_moved = self.position not in (self._first_position, self._length)
        return self._keys._replace(shown=self.position) if has_moved else self._keys

    def status(self) -> str:
        if self._is_at_the_end and self._length < len(self._keys.moves):
            return "Reloaded. Now the game ends sooner."
        return f"Reloaded · {super().status()}"

    def buttons(self) -> Sequence[MenuItem]:
        again = MenuItem("Play again", self._again)
        watch = "Pause" if self.playing else f"Watch the last {WATCH_SECONDS} s"
        return [
            again if self._is_at_the_end else MenuItem("Play on", self._play_on),
            MenuItem(watch, self._watch),
            MenuItem("Step back", self._step_back),
            MenuItem("One step", self._single_step),
            MenuItem("Start again", self._again),
            MenuItem("Back", self.back),
        ]

    def back(self) -> None:
        """Go to the game's pause menu, from which it can be saved, if it is not over."""
        if self._is_at_the_end:
            super().back()
        else:
            self._play_on(is_paused=True)

    @property
    def _is_at_the_end(self) -> bool:
        return self.playback.replay.header.outcome is not None and self.position == self._length

    def _watch(self) -> None:
        if not self.playing:
            self.seek(self.position - WATCH_SECONDS * self.playback.match.game.tick_rate)
        self.playing = not self.playing

    def _play_on(self, is_paused: bool = False) -> None:
        match, info = self.playback.match, self.playback.replay.header.info
        self.playback.run_to(self.position)
        self._on_play()
        self.close_then(lambda: starting.take_over(self.app, match, info, is_paused))
