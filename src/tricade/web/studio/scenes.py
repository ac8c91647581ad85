"""The arcade's viewer and its game in play, without their menus, since the page has the buttons."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.local_game import LocalGame
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.replays.viewer import ReplayViewerScene
from tricade.arcade.scene import Scene
from tricade.arcade.widgets.demo import draw_field
from tricade.core.game import HUMAN, Event
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.core.playback import Playback
from tricade.core.replay import MatchInfo, record
from tricade.draw import boxes, theme, widgets
from tricade.draw.audio import NO_MUSIC
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Drawing, Part
from tricade.draw.presenter import view_spec
from tricade.draw.screen import WIDE, Screen
from tricade.session import catalog
from tricade.session.lineup import Lineup
from tricade.session.seats import BotError
from tricade.session.seeking import SeekCache

BREAKOUT_FIELD = 336, 276
"""The shape of Breakout's field, whose walls would not show in a wider picture."""
PLATE = Box(8, 8, 90, 56)
"""The place of the first seat's name and points. The second seat's is on the right."""


class BlankScene(Scene):
    music = NO_MUSIC

    def draw(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        canvas.text("Press Run to play", *canvas.screen.box.centre, 40, theme.DIM, "centre", "bold")


class WatchScene(ReplayViewerScene):
    """The viewer of a match that may still be being played, ahead of what is shown."""

    def __init__(self, app: App, match: Match, players: Sequence[str]) -> None:
        """Show the match as it is now, paused."""
        self._ahead, self._info = match, MatchInfo(tuple(players))
        playback = Playback(record(match, self._info))
        cache = SeekCache(_with_scenery(playback.match), 0)
        if match.ticks:  # A game in one file shares its prints with a copy, so it must be at rest.
            playback.match = _with_scenery(match.copy())
        super().__init__(app, playback, cache)
        self._context.name_seats(_names(players))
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
        return Drawing(self._draw_field)

    def _draw_field(self, canvas: Canvas, box: Box) -> None:
        """Draw the field as large as it fits, and over it the players of a bot's game."""
        match = self.playback.match
        colours = self.presenter.view.seat_colours() or view_spec(match.spec).seat_colours
        if match.spec.name not in catalog.BUILT_IN:
            self.presenter.draw(canvas.wide_screen_in(boxes.fitted(box, WIDE.width, WIDE.height)))
            return
        canvas.clear(theme.WELL)
        field = boxes.fitted(box, *BREAKOUT_FIELD) if match.spec.name == "breakout" else box
        draw_field(canvas, self.presenter, field, radius=0)
        for seat, points in enumerate(match.scores):
            plate = Box(box.right - PLATE.right if seat else PLATE.x, *PLATE[1:])
            colour, (x, y) = colours[seat], plate.centre
            canvas.box(plate, theme.PANEL, 10, colour)
            canvas.text(self._context.name_of(seat), x, y - 13, 15, colour, "centre", "bold")
            canvas.text(f"{points:,}", x, y + 11, 21, theme.TEXT, "centre", "extrabold")

    def _step(self) -> list[Event]:
        events = super()._step()
        self._context.muted = True  # A class of thirty would be a din.
        return events


class LiveScene(PlayScene):
    """A game that the student plays. Pausing it, or its end, calls `leave`."""

    def __init__(self, app: App, lineup: Lineup, leave: Callable[[], None]) -> None:
        match = _with_scenery(lineup.match)
        request = GameRequest(
            match.spec, match.mode, match.rules, play_test=True, on_end=lambda _: leave()
        )
        game = LocalGame(request, lineup, MatchInfo(lineup.names), resumable=False)
        super().__init__(app, game, None, lambda *_: None)
        self.context.name_seats(_names(lineup.names))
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


def _names(players: Sequence[str]) -> list[str]:
    is_alone = players.count(HUMAN) == 1
    return [("You" if is_alone else "") if player == HUMAN else player for player in players]


def _with_scenery(match: Match) -> Match:
    """Give a contest's bare Snake board a world, which changes only its look."""
    if match.spec.name == "snake":
        match.game.world = "garden"
    return match
