"""The only loop, the only read of the event queue, and the stack of scenes."""

import gc
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pygame

from tricade.core.game import GameSpec
from tricade.storage.store import Store
from tricade.ui import actions, memory, sprites
from tricade.ui.actions import ARCADE_ACTIONS, MENU_ACTIONS, Keymap
from tricade.ui.audio import Audio
from tricade.ui.canvas import Canvas
from tricade.ui.input import Button, Devices, Pointer, Signal, Typed
from tricade.ui.notices import Notices
from tricade.ui.scene import Scene
from tricade.ui.window import Window

MAX_CATCH_UP_SECONDS = 0.25
LONG_GAP_SECONDS = 1.0
FADE_SECONDS = 0.16
IDLE_FRAME_RATE = 60
REPEATING_ACTIONS = ("up", "down", "left", "right")
NEW_SURFACE = (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED)
INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.CONTROLLERDEVICEREMOVED)


class App:
    def __init__(self, games: Sequence[GameSpec[Any, Any]], store: Store, window: Window) -> None:
        memory.keep_large_pictures_apart()
        self.games = games
        self.store = store
        self.window = window
        self.audio = Audio()
        self.devices = Devices()
        self.notices = Notices()
        self.menu_keys = Keymap("menu", MENU_ACTIONS, store.settings)
        self.arcade_keys = Keymap("arcade", ARCADE_ACTIONS, store.settings)
        self.scenes: list[Scene] = []
        self.running = True
        self.debug = False
        self.on_drop: Callable[[Path], None] | None = None
        self._started = False
        self._scene_closed = False
        self._needs_drawing = True
        self._shown: Scene | None = None
        self._fading: pygame.Surface | None = None
        self._fade_left = 0.0
        self.apply_settings()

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

    def keys(self, *names: str) -> str:
        """What to press for some menu actions, on the device last used."""
        return self.menu_keys.label(*names, pad=self.devices.pad_was_last)

    def apply_settings(self) -> None:
        settings = self.store.settings.values
        self.window.set_fullscreen(settings.fullscreen)
        self.audio.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)

    def run(self) -> None:
        """Play until the player leaves. However it ends, each scene gets to save."""
        last = time.perf_counter()
        try:
            while self.running and self.scenes:
                began = time.perf_counter()
                drew = self.frame(began - last)
                last = began
                # Timed here, because pygame's Clock rounds to milliseconds: 144 becomes 159.
                period = 1 / (self.window.frame_rate if drew else IDLE_FRAME_RATE)
                time.sleep(max(0.0, began + period - time.perf_counter()))
        finally:
            self.close()

    def close(self) -> None:
        while self.scenes:
            self.pop()
        self.store.replays.wait()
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
        if not self._started:  # Devices can be slow to open, so the first picture comes first.
            self._started = True
            self.audio.start()
            self.devices.pads.start()
        return drawing

    def _read_input(self, seconds: float) -> None:
        events = pygame.event.get()
        # Before anything else, because SDL first releases every key that was held.
        if any(event.type in INTERRUPTIONS for event in events):
            self._interrupt()
        dead_zone = self.store.settings.values.dead_zone / 100
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type in NEW_SURFACE:
                self.window.damage.everywhere()
            elif event.type == pygame.KEYMAPCHANGED:
                actions.layout.cache_clear()
            elif event.type == pygame.DROPFILE and self.on_drop and self.scenes:
                self.on_drop(Path(event.file))
                self._settle()
            # Sticks tremble all the time; what matters of that comes as a signal.
            self._needs_drawing |= event.type not in (
                pygame.JOYAXISMOTION,
                pygame.CONTROLLERAXISMOTION,
            )
            for signal in self.devices.translate(event, self.window.pointer_space(), dead_zone):
                self._deliver(signal)
        for signal in self.devices.repeated(seconds):
            self._deliver(signal)

    def _deliver(self, signal: Signal) -> None:
        if not self.scenes:
            return
        scene = self.scenes[-1]
        match signal:
            case Pointer():
                scene.on_pointer(signal)
            case Typed():
                scene.on_text(signal.text)
            case Button():
                if not scene.on_button(signal) and signal.down:
                    self._act(scene, signal)
        self._needs_drawing = True
        self._settle()

    def _act(self, scene: Scene, button: Button) -> None:
        pad = button.pad is not None
        everywhere = self.arcade_keys.find(button.name, pad)
        action = self.menu_keys.find(button.name, pad)
        if everywhere and everywhere.name == "fullscreen" and not button.repeats:
            self.store.settings.change(fullscreen=not self.window.fullscreen)
            self.apply_settings()
        elif action and (action.name in REPEATING_ACTIONS or not button.repeats):
            scene.on_action(action.name, button.repeats)

    def _interrupt(self) -> None:
        self.devices.stop_repeating()
        if self.scenes:
            self.scenes[-1].on_interrupt()
            self._settle()

    def _settle(self) -> None:
        """If another scene has come to the top, greet it and fade to it."""
        while self.scenes and self.scenes[-1] is not self._shown:
            self._shown = self.scenes[-1]
            if self._started:
                self._fading = self.window.canvas().surface.copy()
                self._fade_left = FADE_SECONDS
            if self._shown.music:
                self.audio.music(self._shown.music)
            self.devices.stop_repeating()
            self.window.hold_pointer(None)
            self._needs_drawing = True
            self._shown.on_show()

    def _update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture may have changed."""
        if self._scene_closed:  # Its pictures are large, and would wait long for Python's own turn.
            self._scene_closed = False
            gc.collect()
        was_moving = self.scenes[-1].animating or self._fading is not None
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
        sprites.cache.suit(*canvas.size)
        self._draw_scene(canvas, len(self.scenes) - 1)
        if self._fading and self._fading.size == canvas.size:
            self._fading.set_alpha(round(255 * self._fade_left / FADE_SECONDS))
            canvas.surface.blit(self._fading)
        self.notices.draw(canvas)
        self.window.native.flip()
        self._needs_drawing = False

    def _draw_scene(self, canvas: Canvas, depth: int) -> None:
        if self.scenes[depth].overlay and depth > 0:
            self._draw_scene(canvas, depth - 1)
        self.scenes[depth].draw(canvas)
