"""The application: a stack of scenes, and the step of the main loop that runs in each frame."""

import gc
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from tricade.arcade.backend import Backend
from tricade.arcade.clicks import ClickTracker
from tricade.arcade.input_state import InputState
from tricade.arcade.notices import NoticeQueue
from tricade.arcade.scene import Scene
from tricade.core.errors import GameMistake
from tricade.core.maths import clamp
from tricade.draw import input_events as events
from tricade.draw import theme
from tricade.draw.actions import ARCADE_ACTIONS, MENU_ACTIONS, Action, Keymap
from tricade.draw.audio import NO_MUSIC
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import RenderTarget
from tricade.draw.screen import Screen
from tricade.session import catalog, mistakes
from tricade.session.seats import BotSeat, NewSeat
from tricade.storage.store import PlayerData

MAX_CATCH_UP_SECONDS = 0.25
LONG_GAP_SECONDS = 1.0
"""A gap between two frames that is longer than this pauses the game."""
FADE_SECONDS = 0.16
TEND_EVERY_SECONDS = 1.0
PRESSED_OPACITY = 0.125
DUE_SHARE = 0.9
"""The share of a slow scene's frame time after which it is drawn, since frames come unevenly."""
SMOOTH_FRAME_RATE, LATE_FRAMES = 60, 1.5
MAX_LATENESS_STEP = 0.05
"""The most seconds that one late frame counts for, so that a single stall thins nothing."""
REPEATING_ACTIONS = ("up", "down", "left", "right")


class App:
    def __init__(
        self, listings: Sequence[catalog.GameListing], store: PlayerData, backend: Backend
    ) -> None:
        self.listings = listings
        self.store = store
        self.backend = backend
        self.window = backend.window
        self.input = backend.input
        self.audio = backend.audio
        self.transfer = backend.transfer
        self.network = backend.network
        self.new_seat: NewSeat = BotSeat
        self.devices = InputState()
        self.clicks = ClickTracker()
        self.notices = NoticeQueue()
        self.menu_keys = self.keymap("menu", MENU_ACTIONS)
        self.arcade_keys = self.keymap("arcade", ARCADE_ACTIONS)
        self.scenes: list[Scene] = []
        self.running = True
        self.debug = False
        self.on_drop: Callable[[Path], None] | None = None
        self.on_frame: Callable[[float], None] | None = None
        """A function that is called first in each frame, with the seconds that have passed."""
        self.on_mistake: Callable[[GameMistake], None] | None = None
        """A function that shows a mistake in a user's game. With none, the error is raised."""
        self._started = False
        self._scene_closed = False
        self._needs_drawing = True
        self._shown: Scene | None = None
        self._fading: RenderTarget | None = None
        self._fade_left = 0.0
        self._seconds_to_tending = TEND_EVERY_SECONDS
        self._could_save = True
        self._screen: Screen | None = None
        self._seconds_undrawn = self._lateness = 0.0
        self.apply_settings()

    @cached_property
    def games(self) -> list[catalog.Spec]:
        """The games. Loading them is slow, so the first frame has only their `listings`."""
        return [listing.load() for listing in self.listings]

    @cached_property
    def games_by_name(self) -> dict[str, catalog.Spec]:
        return {game.name: game for game in self.games}

    @property
    def screen(self) -> Screen:
        return self.window.canvas().screen

    @property
    def by_touch(self) -> bool:
        return self.devices.by_touch

    @property
    def can_save(self) -> bool:
        """Whether saving works. If not, some of the player's data is only in memory."""
        copy = self.backend.lasting_copy
        return not (self.store.queue.is_failing or (copy and copy.is_failing))

    def push(self, scene: Scene) -> None:
        if scene.overlay:  # The scene below shows through, so it must have been shown.
            self._show_top_scene()
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().on_close()
        self._scene_closed = True

    def pop_to(self, scene: Scene) -> None:
        """Close every scene above this one."""
        while self.scenes[-1] is not scene:
            self.pop()

    def replace(self, scene: Scene) -> None:
        self.pop()
        self.push(scene)

    def quit(self) -> None:
        self.running = False

    def notify(self, message: str) -> None:
        """Show the player a short message, over whichever scene is on top."""
        self.notices.add(message)

    def notify_when_stored(self, message: str) -> None:
        """Announce a file that has just been written, but only once it would survive a reload."""
        if copy := self.backend.lasting_copy:
            copy.when_stored(lambda: self.notify(message))
        else:
            self.notify(message)

    def copy(self, text: str) -> None:
        def report(copied: bool) -> None:
            self.notify("Copied. Paste it anywhere." if copied else f"Cannot copy this: {text}")

        self.window.copy_text(text, report)

    def keymap(self, group: str, actions: Sequence[Action]) -> Keymap:
        """Return a keymap with this player's bindings, and the labels of their keyboard layout."""
        return Keymap(
            group, actions, self.store.settings, self.input.letters, self.input.reserved_keys
        )

    def keys(self, *names: str) -> str:
        """Return the key labels of menu actions on the device last used, or "" for touch."""
        return "" if self.by_touch else self.menu_keys.label(*names, pad=self.devices.pad_was_last)

    def apply_settings(self) -> None:
        settings = self.store.settings.values
        self.window.set_fullscreen(settings.fullscreen)
        self.audio.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)

    def close_scenes(self) -> None:
        while self.scenes:
            self.pop()

    def change_games(self, games: Sequence[catalog.Spec]) -> None:
        """Close every scene, and go on with other games."""
        self.close_scenes()
        self.listings = list(map(catalog.GameListing.of, games))
        for cached in ("games", "games_by_name"):
            vars(self).pop(cached, None)
        self.audio.forget_files()
        if self.network:
            self.network.change_games(games)

    def close(self) -> None:
        self.close_scenes()
        self.store.close()
        if self.network:
            self.network.close()
        self.window.close()

    def frame(self, seconds: float) -> bool:
        """Read input, update and draw, after `seconds` of real time. Return whether it drew."""
        try:
            return self._run_frame(seconds)
        except Exception as error:
            if not (self.on_mistake and (mistake := mistakes.explain(error))):
                raise
            self.on_mistake(mistake)
            return False

    def _run_frame(self, seconds: float) -> bool:
        if self.on_frame:
            self.on_frame(seconds)
        self._show_top_scene()
        if seconds > LONG_GAP_SECONDS:
            self._interrupt()
        seconds = min(seconds, MAX_CATCH_UP_SECONDS)
        self._read_input(seconds)
        if not self.scenes:
            return False
        drawing = self._update(seconds)
        if drawing:
            self._draw(seconds)
        # A pad does not wake the screen, as keys and the mouse do.
        keeps_awake = bool(self.scenes) and self.scenes[-1].keeps_awake
        self.window.keep_awake(keeps_awake or self.devices.pad_in_use)
        self.window.set_depth(sum(scene.back_steps for scene in self.scenes[1:]))
        if not self._started:  # Devices can be slow to open, so the first picture comes first.
            self._started = True
            self.audio.start()
            self.input.start()
        return drawing

    def _read_input(self, seconds: float) -> None:
        polled = self.input.poll()
        if events.WindowEvent.INTERRUPTED in polled:  # Before the key releases that it causes.
            self._interrupt()
        for event in polled:
            self._needs_drawing |= isinstance(event, events.WindowEvent)
            if event is events.WindowEvent.CLOSED:
                self.ask_to_quit()
            elif event is events.WindowEvent.BACK and self.scenes:
                self.scenes[-1].on_back()
                self._show_top_scene()
            elif isinstance(event, events.FileDropEvent) and self.on_drop and self.scenes:
                self.on_drop(event.path)
                self._show_top_scene()
            for translated in self._translate(event):
                self._deliver(translated)
        for event in self.devices.repeated(seconds):
            self._deliver(event)

    def _translate(self, event: events.InputEvent) -> Sequence[events.SceneEvent]:
        dead_zone = self.store.settings.values.dead_zone / 100
        was_by_touch, translated = self.by_touch, self.devices.translate(event, dead_zone)
        if self.scenes and self.by_touch != was_by_touch:
            self.scenes[-1].refresh()
            self._needs_drawing = True
        return translated

    def _deliver(self, event: events.SceneEvent) -> None:
        if not self.scenes:
            return
        scene, self.devices.seconds_since_input = self.scenes[-1], 0
        if self.devices.is_accidental(event, scene.focus_follows_pointer):
            if isinstance(event, events.PointerEvent):
                self.clicks.keep_drumming(event)
            return
        match event:
            case events.PointerEvent():
                self.clicks.handle(event, scene)
            case events.TextEvent():
                scene.on_text(event.text)
            case events.ButtonEvent(name="RETURN" | "KP_ENTER", down=True, alt=True):
                if not event.repeats:  # Alt+Enter is needed because macOS takes F11 for itself.
                    self.toggle_fullscreen()
            case events.ButtonEvent():
                if not scene.on_button(event) and event.down:
                    self._on_press(scene, event)
        self._needs_drawing = True
        self._show_top_scene()

    def _on_press(self, scene: Scene, button: events.ButtonEvent) -> None:
        pad = button.pad is not None
        arcade_action = self.arcade_keys.find(button.name, pad)
        action = self.menu_keys.find(button.name, pad)
        if arcade_action and arcade_action.name == "fullscreen" and not button.repeats:
            self.toggle_fullscreen()
        elif action and (action.name in REPEATING_ACTIONS or not button.repeats):
            scene.on_action(action.name, button.repeats)

    def ask_to_quit(self) -> None:
        if all(scene.may_quit() for scene in self.scenes[::-1]):
            self.quit()
        self._show_top_scene()

    def toggle_fullscreen(self) -> None:
        self.store.settings.change(fullscreen=not self.window.fullscreen)
        self.apply_settings()

    def _interrupt(self) -> None:
        self.devices.stop_repeating()
        if self.scenes:
            self.scenes[-1].on_interrupt()
            self._show_top_scene()

    def _show_top_scene(self) -> None:
        """Fade to any scene that has just come to the top, and play the top scene's music."""
        while self.scenes and self.scenes[-1] is not self._shown:
            scene = self._shown = self.scenes[-1]
            if self._started:
                self._fading = self.window.canvas().snapshot()
                self._fade_left = FADE_SECONDS
                self.clicks.on_new_screen()
            self.devices.seconds_since_input = 0
            self.devices.stop_repeating()
            self.devices.rest_pointer()
            self.window.hold_pointer(None)
            self.window.set_text_input(scene.text_position if scene.takes_text else None)
            self._needs_drawing = True
            scene.on_show()
        if self.scenes and self.scenes[-1].music:
            self.audio.music(NO_MUSIC if self.debug else self.scenes[-1].music)

    def _update(self, seconds: float) -> bool:
        """Update the scenes, and return whether the picture may have changed."""
        if self._scene_closed:  # A scene's pictures are too large to wait for automatic collection.
            self._scene_closed = False
            gc.collect()
        top, screen = self.scenes[-1], self.screen
        self._seconds_undrawn += seconds
        is_due = self._seconds_undrawn * top.frame_rate > DUE_SHARE or not seconds
        was_moving = self.clicks.update(seconds) or (top.animating and is_due) or bool(self._fading)
        if screen != self._screen:
            self._screen, self._needs_drawing = screen, True
        for scene in self.scenes[:-1]:
            if scene in self.scenes:  # One below may have closed it.
                scene.update_beneath(seconds)
        self._show_top_scene()
        self.scenes[-1].update(seconds)
        self._show_top_scene()
        self.audio.update(seconds)
        self._tend_data(seconds)
        for message in self.store.messages.take():
            self.notify(message)
        while self.audio.problems:
            self.notify(self.audio.problems.pop())
        notices_changed = self.notices.update(seconds)
        self._fade_left -= seconds
        if self._fade_left <= 0:
            self._fading = None
        return bool(self.scenes) and (was_moving or notices_changed or self._needs_drawing)

    def _tend_data(self, seconds: float) -> None:
        """Now and then, retry the saves that failed, and take up what other windows have stored."""
        self._seconds_to_tending -= seconds
        has_changed = self._could_save != self.can_save
        self._could_save = self.can_save
        if self._seconds_to_tending <= 0 and self.scenes:
            self._seconds_to_tending = TEND_EVERY_SECONDS
            if self.store.queue.is_failing:
                self.store.queue.retry()
            # Reading could make a frame late, so it waits while a game is running.
            if not self.scenes[-1].keeps_awake and self.store.follow_others():
                self.apply_settings()
                has_changed = True
        if has_changed and self.scenes:
            self.scenes[-1].refresh()
            self._needs_drawing = True

    def _draw(self, seconds: float) -> None:
        canvas = self.window.canvas()
        self._thin_effects(canvas, seconds)
        canvas.graphics.cache.fit_window(*canvas.size)
        self._draw_scene(canvas, len(self.scenes) - 1)
        if self._fading and self._fading.size == canvas.size:
            canvas.paste(self._fading, self._fade_left / FADE_SECONDS)
        for target in self.clicks.held:
            lit = canvas.clipped(target.clip) if target.clip else canvas
            lit.box(target.box, theme.WHITE, 12, opacity=PRESSED_OPACITY)
        if area := self.scenes[-1].note_area():
            self.notices.draw(canvas, area)
        self.window.show()
        self._needs_drawing, self._seconds_undrawn = False, 0.0

    def _thin_effects(self, canvas: Canvas, seconds: float) -> None:
        """Draw fewer particles while frames come late, and more again once they are on time."""
        is_late = seconds * min(self.window.frame_rate, SMOOTH_FRAME_RATE) > LATE_FRAMES
        change = min(seconds, MAX_LATENESS_STEP) * (2 if is_late else -0.5)
        self._lateness = clamp(self._lateness + change, 0, 1)
        canvas.graphics.detail = min(1, 1.25 - self._lateness)

    def _draw_scene(self, canvas: Canvas, depth: int) -> None:
        if self.scenes[depth].overlay and depth > 0:
            self._draw_scene(canvas, depth - 1)
        self.scenes[depth].draw(canvas)
