"""One turn of the loop, which a back end calls for each frame, and the stack of scenes."""

import gc
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tricade.arcade.backend import Backend
from tricade.arcade.input_state import InputState
from tricade.arcade.notices import NoticeQueue
from tricade.arcade.scene import Scene
from tricade.arcade.touch import TouchTranslator
from tricade.core.game import GameSpec
from tricade.draw.actions import ARCADE_ACTIONS, MENU_ACTIONS, Action, Keymap
from tricade.draw.audio import NO_MUSIC
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import RenderTarget
from tricade.draw.input_events import (
    ButtonEvent,
    FileDropEvent,
    InputEvent,
    PointerEvent,
    SceneEvent,
    TextEvent,
    WindowEvent,
)
from tricade.session.seats import BotSeat, NewSeat
from tricade.storage.store import PlayerData

MAX_CATCH_UP_SECONDS = 0.25
LONG_GAP_SECONDS = 1.0
FADE_SECONDS = 0.16
REPEATING_ACTIONS = ("up", "down", "left", "right")


class App:
    def __init__(
        self, games: Sequence[GameSpec[Any, Any]], store: PlayerData, backend: Backend
    ) -> None:
        self.games = games
        self.store = store
        self.window = backend.window
        self.input = backend.input
        self.audio = backend.audio
        self.worker = backend.worker
        self.new_film = backend.new_film
        self.transfer = backend.transfer
        self.network = backend.network
        self.new_seat: NewSeat = BotSeat
        self.devices = InputState()
        self._fingers = TouchTranslator()
        self._offer_keys = backend.offer_keys
        self.notices = NoticeQueue()
        self.menu_keys = self.keymap("menu", MENU_ACTIONS)
        self.arcade_keys = self.keymap("arcade", ARCADE_ACTIONS)
        self.scenes: list[Scene] = []
        self.running = True
        self.debug = False
        self.on_drop: Callable[[Path], None] | None = None
        self._started = False
        self._scene_closed = False
        self._needs_drawing = True
        self._shown: Scene | None = None
        self._fading: RenderTarget | None = None
        self._fade_left = 0.0
        self.apply_settings()

    @property
    def by_touch(self) -> bool:
        return self.devices.finger_size > 0

    def push(self, scene: Scene) -> None:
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
        """Tell the player something, over whichever scene is showing."""
        self.notices.add(message)

    def copy(self, text: str) -> None:
        copied = self.window.copy_text(text)
        self.notify("Copied. Paste it anywhere." if copied else f"There is no clipboard. {text}")

    def keymap(self, group: str, actions: Sequence[Action]) -> Keymap:
        """With this player's bindings, named as on this player's keyboard."""
        return Keymap(group, actions, self.store.settings, self.input.letters)

    def keys(self, *names: str) -> str:
        """What to press for some menu actions, on the device last used. A finger needs none."""
        return "" if self.by_touch else self.menu_keys.label(*names, pad=self.devices.pad_was_last)

    def apply_settings(self) -> None:
        settings = self.store.settings.values
        self.window.set_fullscreen(settings.fullscreen)
        self.audio.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)

    def close(self) -> None:
        while self.scenes:
            self.pop()
        self.store.replays.wait()
        if self.network:
            self.network.close()
        self.window.close()

    def frame(self, seconds: float) -> bool:
        """One turn of the loop, after some real time. Returns whether it drew anything."""
        self._settle()
        if seconds > LONG_GAP_SECONDS:
            self._interrupt()
        seconds = min(seconds, MAX_CATCH_UP_SECONDS)
        self._read_input(seconds)
        if not self.scenes:
            return False
        drawing = self._update(seconds)
        if drawing:
            self._draw()
        # A pad does not wake the screen, as keys and the mouse do.
        watched = bool(self.scenes) and self.scenes[-1].watched
        self.window.keep_lit(watched or self.devices.pad_in_hand)
        if self._offer_keys and self.by_touch and self.scenes:
            self._offer_keys(self.scenes[-1].touch_keys(self.menu_keys))
        if not self._started:  # Devices can be slow to open, so the first picture comes first.
            self._started = True
            self.audio.start()
            self.input.start()
        return drawing

    def _read_input(self, seconds: float) -> None:
        reports = self.input.reports()
        if WindowEvent.INTERRUPTED in reports:  # First, because every held key is then released.
            self._interrupt()
        dead_zone = self.store.settings.values.dead_zone / 100
        for report in reports:
            self._needs_drawing |= isinstance(report, WindowEvent)
            if report is WindowEvent.CLOSED:
                self._ask_to_quit()
            elif isinstance(report, FileDropEvent) and self.on_drop and self.scenes:
                self.on_drop(report.path)
                self._settle()
            for signal in self._signals(report, dead_zone):
                self._deliver(signal)
        for signal in self.devices.repeated(seconds):
            self._deliver(signal)

    def _signals(self, report: InputEvent, dead_zone: float) -> Sequence[SceneEvent]:
        was_by_touch, signals = self.by_touch, self.devices.translate(report, dead_zone)
        if self.scenes and isinstance(report, PointerEvent) and report.finger is not None:
            return self._fingers.translate(report, self.scenes[-1], self.devices.finger_size)
        if self.scenes and self.by_touch != was_by_touch:
            self.scenes[-1].on_new_device()
        return signals

    def _deliver(self, signal: SceneEvent) -> None:
        if not self.scenes:
            return
        scene = self.scenes[-1]
        if self.devices.is_accident(signal, scene.hovers):
            return
        match signal:
            case PointerEvent():
                scene.on_pointer(signal)
            case TextEvent():
                scene.on_text(signal.text)
            case ButtonEvent(name="RETURN" | "KP_ENTER", down=True, alt=True):  # macOS takes F11.
                if not signal.repeats:
                    self.toggle_fullscreen()
            case ButtonEvent():
                if not scene.on_button(signal) and signal.down:
                    self._act(scene, signal)
        self._needs_drawing = True
        self._settle()

    def _act(self, scene: Scene, button: ButtonEvent) -> None:
        pad = button.pad is not None
        everywhere = self.arcade_keys.find(button.name, pad)
        action = self.menu_keys.find(button.name, pad)
        if everywhere and everywhere.name == "fullscreen" and not button.repeats:
            self.toggle_fullscreen()
        elif action and (action.name in REPEATING_ACTIONS or not button.repeats):
            scene.on_action(action.name, button.repeats)

    def _ask_to_quit(self) -> None:
        if all(scene.may_quit() for scene in self.scenes[::-1]):
            self.quit()
        self._settle()

    def toggle_fullscreen(self) -> None:
        self.store.settings.change(fullscreen=not self.window.fullscreen)
        self.apply_settings()

    def _interrupt(self) -> None:
        self.devices.stop_repeating()
        if self.scenes:
            self.scenes[-1].on_interrupt()
            self._settle()

    def _settle(self) -> None:
        """If another scene has come to the top, greet it and fade to it; and play its music."""
        while self.scenes and self.scenes[-1] is not self._shown:
            self._shown = self.scenes[-1]
            if self._started:
                self._fading = self.window.canvas().snapshot()
                self._fade_left = FADE_SECONDS
            self.devices.stop_repeating()
            self.devices.lay_pointer_down()
            self.window.hold_pointer(None)
            self.window.take_text(self._shown.text_at if self._shown.takes_text else None)
            self._needs_drawing = True
            self._shown.on_show()
        if self.scenes and self.scenes[-1].music:
            self.audio.music(NO_MUSIC if self.debug else self.scenes[-1].music)

    def _update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture may have changed."""
        if self._scene_closed:  # Its pictures are large, and would wait long for Python's own turn.
            self._scene_closed = False
            gc.collect()
        was_moving = self.scenes[-1].animating or self._fading is not None
        for scene in self.scenes[:-1]:
            if scene in self.scenes:  # One below may have closed it.
                scene.update_beneath(seconds)
        self._settle()
        self.scenes[-1].update(seconds)
        self._settle()
        self.audio.update(seconds)
        for message in self.store.messages.take():
            self.notify(message)
        notices_changed = self.notices.update(seconds)
        self._fade_left -= seconds
        if self._fade_left <= 0:
            self._fading = None
        return bool(self.scenes) and (was_moving or notices_changed or self._needs_drawing)

    def _draw(self) -> None:
        canvas = self.window.canvas()
        canvas.graphics.cache.suit(*canvas.size)
        self._draw_scene(canvas, len(self.scenes) - 1)
        if self._fading and self._fading.size == canvas.size:
            canvas.paste(self._fading, self._fade_left / FADE_SECONDS)
        self.notices.draw(canvas)
        self.window.show()
        self._needs_drawing = False

    def _draw_scene(self, canvas: Canvas, depth: int) -> None:
        if self.scenes[depth].overlay and depth > 0:
            self._draw_scene(canvas, depth - 1)
        self.scenes[depth].draw(canvas)
