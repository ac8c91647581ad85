"""The replay viewer, with pause, speed, single steps, a seek bar, and taking over the game."""

import time
from collections.abc import Sequence
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.play import starting
from tricade.arcade.play.gif_export import GifExportScene, clip_button
from tricade.arcade.play.live_context import LiveContext
from tricade.arcade.replays.move_panel import MovePanel
from tricade.arcade.widgets.demo import draw_field
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.arcade.widgets.page import SideBySide
from tricade.core.errors import BadInput
from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.core.playback import Playback, ReplayDiverged
from tricade.core.replay import encode
from tricade.draw import boxes, theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import Column, Drawing, Part, Row, Text
from tricade.draw.presenter import MatchPresenter, view_spec
from tricade.draw.screen import MIN_TARGET, WIDE, Screen
from tricade.session import catalog
from tricade.session.seeking import SeekCache
from tricade.storage import replays

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
MAX_AUDIBLE_SPEED = 2
SEEK_SECONDS = 5
WORK_SECONDS_PER_FRAME = 0.03
TICKS_PER_CLOCK_READ = 20


def load_playback(app: App, path: Path) -> Playback | None:
    """Return the playback of a replay file, or else tell the player what is wrong with it."""
    try:
        return Playback(replays.load(path, app.games))
    except (BadInput, ReplayDiverged) as problem:
        app.notify(str(problem))
        return None


def watch(app: App, path: Path) -> None:
    if playback := load_playback(app, path):
        app.push(ReplayViewerScene(app, playback))


class ReplayViewerScene(MenuScene):
    def __init__(self, app: App, playback: Playback, cache: SeekCache | None = None) -> None:
        spec = playback.match.spec
        super().__init__(app, view_spec(spec).colour)
        self.playback = playback
        self.playing = True
        self.speed: float = 1
        self._length = playback.replay.header.ticks
        self._cache = cache or SeekCache(playback.match, self._length)
        self._target: int | None = None
        self._dragging = False
        self.seek_area = Box(0, 0, 0, 0)
        self.panel = MovePanel(playback.replay) if playback.replay.bots else None
        info = playback.replay.header.info
        self._context = LiveContext(app, playback.match, info.players, info.names)
        self._context.controls_shown = False
        self._context.in_challenge = bool(info.challenge)
        self.presenter = MatchPresenter(playback.match, self._context, self._step)
        self.music = self.presenter.music
        self.presenter.last_tick = self._length
        self.presenter.clock.hold()

    @property
    def animating(self) -> bool:
        return self.playing or self._target is not None

    @property
    def keeps_awake(self) -> bool:
        return self.playing

    @property
    def position(self) -> int:
        return self.playback.match.ticks if self._target is None else self._target

    def buttons(self) -> Sequence[MenuItem]:
        has_problems = self.panel and self.panel.problem_ticks
        return [
            MenuItem("Pause" if self.playing else "Play", self._toggle),
            *([MenuItem("Step back", self._step_back)] if self.panel else []),
            MenuItem("One step", self._single_step),
            *([MenuItem("Next problem", self._to_next_problem)] if has_problems else []),
            MenuItem(f"Speed {self.speed:g}×", self._next_speed),
            MenuItem("Take over" if self.panel else "Take over from here", self._take_over),
            *clip_button(self.app, self._save_clip),
            *([MenuItem("Save file", self._save_file)] if self.app.transfer else []),
            MenuItem("Back", self.back),
        ]

    def hints(self) -> list[widgets.Hint]:
        seek = (self.app.keys("down", "up"), f"{SEEK_SECONDS} s back or on")
        return [seek, *super().hints()]

    def seek(self, tick: float) -> None:
        self._target = max(0, min(round(tick), self._length))
        start = self._cache.before(self._target)
        if not start.ticks <= self.playback.match.ticks <= self._target:
            self.playback.match = start.copy()

    def on_action(self, action: str, repeats: int) -> None:
        if action in ("up", "down"):
            jump = SEEK_SECONDS * self.playback.match.game.tick_rate
            self.seek(self.position + (jump if action == "up" else -jump))
        else:
            super().on_action(action, repeats)

    def on_pointer(self, pointer: PointerEvent) -> None:
        area = self.seek_area
        if pointer.kind in ("down", "up", "cancel"):
            is_on_bar = area.contains(pointer.x, pointer.y) and not pointer.right
            self._dragging = pointer.kind == "down" and is_on_bar
        if self._dragging:
            self.seek((pointer.x - area.x) / area.width * self._length)
        else:
            super().on_pointer(pointer)

    def on_interrupt(self) -> None:
        self._dragging = False

    def update(self, seconds: float) -> None:
        self.music = self.presenter.music
        self.app.audio.ask_for_layers(self.presenter.view.music_layers())
        try:
            if self._target is not None:
                self._seek_some(self._target)
            elif self.playing and not self._dragging:
                self.presenter.advance(seconds * self.speed)
        except ReplayDiverged as problem:
            self._cut_short(problem)
        at_end = self.presenter.over and self.presenter.clock.fraction == 1
        if self.playing and at_end and self._target is None:
            self.playing = False
            self.refresh()

    def status(self) -> str:
        match = self.playback.match
        return f"{'–'.join(f'{points:,}' for points in match.scores)} · tick {match.ticks:,}"

    def header(self, screen: Screen) -> Part | None:
        """Return a heading only on an upright screen. On others the picture needs the room."""
        self.heading, self.subheading = self._context.mode_title, self.status()
        return super().header(screen) if screen.is_upright else None

    def body(self, screen: Screen) -> Part:
        picture: Part = Drawing(self._draw_picture).sized(grow=1)
        if self.panel:
            moves = self.side_pane.holding(self.panel.part(screen, self.playback))
            picture = SideBySide(picture, moves.sized(height=180), screen.pick(0.27, 0.4))
        rate, size = self.playback.match.game.tick_rate, screen.pick(18, 13)
        shown, whole = (widgets.clock_text(ticks / rate) for ticks in (self.position, self._length))
        width = 0.62 * size * len(whole)
        seek = Row(
            self.back_button() if screen.is_sideways else None,
            Text(shown, size, align="right").sized(width),
            Drawing(self._draw_seek_bar).sized(grow=1),
            Text(whole, size, theme.DIM).sized(width),
            None
            if screen.is_upright
            else Text(self.status(), screen.small_size, theme.DIM, align="right", lines=2).sized(
                screen.pick(210, 150)
            ),
            gap=14,
        )
        return Column(picture, seek.sized(height=MIN_TARGET))

    def _draw_picture(self, canvas: Canvas, box: Box) -> None:
        """Draw the whole game, or on a phone only its field, since its HUD would be too small."""
        if canvas.screen.is_phone:
            height = min(box.height, box.width)
            draw_field(
                canvas, self.presenter, boxes.centred(box, min(box.width, 2 * height), height)
            )
            return
        picture = boxes.fitted(box, WIDE.width, WIDE.height)
        self.presenter.draw(canvas.clipped(picture).wide_screen_in(picture))
        canvas.box(picture.grown(2), None, 4, theme.LINE)

    def _draw_seek_bar(self, canvas: Canvas, box: Box) -> None:
        self.seek_area, bar, length = box, boxes.centred(box, box.width, 8), max(1, self._length)
        if self.panel:
            self.panel.draw_marks(canvas, bar, length)
        widgets.bar(canvas, bar, self.playback.match.ticks / length, self.colour)
        canvas.circle(bar.x + bar.width * self.position / length, box.centre[1], 9, theme.TEXT)

    def _step(self) -> list[Event]:
        self._context.muted = self.speed > MAX_AUDIBLE_SPEED
        events = self.playback.step()
        self._cache.remember(self.playback.match)
        return events

    def _seek_some(self, target: int) -> None:
        match, deadline = self.playback.match, time.perf_counter() + WORK_SECONDS_PER_FRAME
        while match.ticks < target and time.perf_counter() < deadline:
            for _ in range(min(TICKS_PER_CLOCK_READ, target - match.ticks)):
                self._step()
        self.presenter.replace(match)
        self.presenter.view.effects.clear()
        self.presenter.clock.hold()
        if match.ticks == target:
            self._target = None

    def _cut_short(self, problem: ReplayDiverged) -> None:
        """End the replay before it diverges, since the rest would be a game never played."""
        if self.playback.match.spec.name in catalog.BUILT_IN:
            self.app.notify(f"This replay does not verify: {problem}")
        else:
            self.app.notify("Your game has changed since this was played, so its replay differs.")
        self._length = self.presenter.last_tick = max(0, self.playback.match.ticks - 1)
        self.playback.match = self._cache.before(0).copy()
        self.seek(self._length)

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.position >= self._length:
            self.seek(0)

    def _single_step(self) -> None:
        self.playing = False
        try:
            if self._target is None:
                self.presenter.single_step()
        except ReplayDiverged as problem:
            self._cut_short(problem)

    def _step_back(self) -> None:
        self.playing = False
        self.seek(self.position - 1)

    def _to_next_problem(self) -> None:
        assert self.panel
        self.playing = False
        self.seek(self.panel.next_problem(self.position))

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _save_clip(self) -> None:
        self.playing = False
        self.app.push(GifExportScene(self.app, self.playback.replay, self.position, self._cache))

    def _save_file(self) -> None:
        assert self.app.transfer
        header = self.playback.replay.header
        name = replays.new_name(header.game, header.mode, header.info.started)
        self.app.transfer.save_file(name, encode(self.playback.replay))

    def _take_over(self) -> None:
        if self._target is not None:
            return
        if self.playback.match.outcome:
            self.app.notify("This game is over. Go back to a moment before its end.")
            return
        self.playing = False
        starting.take_over(self.app, self.playback.match.copy(), self.playback.replay.header.info)
