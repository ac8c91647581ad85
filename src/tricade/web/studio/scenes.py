"""The arcade's viewer and its game in play, without their menus, since the page has the buttons."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.local_game import LocalGame
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.replays.viewer import ReplayViewerScene
from tricade.arcade.scene import Scene
from tricade.core.game import Event
from tricade.core.match import Match
from tricade.core.playback import Playback
from tricade.core.replay import MatchInfo, record
from tricade.draw import theme
from tricade.draw.audio import NO_MUSIC
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Drawing, Part
from tricade.draw.screen import Screen
from tricade.session.lineup import Lineup
from tricade.session.seats import BotError
from tricade.session.seeking import SeekCache


class BlankScene(Scene):
    music = NO_MUSIC

    def draw(self, canvas: Canvas) -> None:
        canvas.clear(theme.WELL)


class WatchScene(ReplayViewerScene):
    """The viewer of a match that may still be being played, ahead of what is shown."""

    def __init__(self, app: App, match: Match, players: Sequence[str]) -> None:
        """Show the match as it is now, paused."""
        self._ahead, self._info = match, MatchInfo(tuple(players))
        playback = Playback(record(match, self._info))
        cache = SeekCache(playback.match, 0)
        playback.match = match.copy()
        super().__init__(app, playback, cache)
        self.playing = self.is_growing = False
        self.music = NO_MUSIC

    @property
    def length(self) -> int:
        return self._length

    @property
    def is_seeking(self) -> bool:
        return self._target is not None

    def catch_up(self) -> None:
        """Take in the ticks that have been played since the last call."""
        self.playback.replay = record(self._ahead, self._info)
        self._length = self.presenter.last_tick = self._ahead.ticks

    def toggle(self) -> None:
        self._toggle()

    def pause_at(self, tick: float) -> None:
        self.playing = False
        self.seek(tick)

    def update(self, seconds: float) -> None:
        if self.is_growing and self.presenter.over and not self.is_seeking:
            return  # The next tick is yet to be played.
        was_playing = self.playing
        super().update(seconds)
        self.playing |= was_playing and self.is_growing
        self.music = NO_MUSIC

    def on_action(self, action: str, repeats: int) -> None:
        """Do nothing, since the page has the keys."""

    def page(self, screen: Screen) -> Part:
        return Drawing(lambda canvas, box: self.presenter.draw(canvas))

    def _step(self) -> list[Event]:
        events = super()._step()
        self._context.muted = True  # A class of thirty would be a din.
        return events


class LiveScene(PlayScene):
    """A game that the student plays. Pausing it, or its end, calls `leave`."""

    def __init__(self, app: App, lineup: Lineup, leave: Callable[[], None]) -> None:
        match = lineup.match
        request = GameRequest(
            match.spec, match.mode, match.rules, play_test=True, on_end=lambda _: leave()
        )
        game = LocalGame(request, lineup, MatchInfo(lineup.names), resumable=False)
        super().__init__(app, game, None, lambda *_: None)
        self._leave = leave

    def open_menu(self) -> None:
        self._leave()

    def on_close(self) -> None:
        """Leave the seats open, since the game may go on."""

    def update(self, seconds: float) -> None:
        try:
            super().update(seconds)
        except BotError:
            self._leave()
