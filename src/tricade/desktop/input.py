"""Turns pygame's events into the app's own. No key is polled, so the quickest tap still counts."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import pygame

from tricade.desktop.pads import GameControllers
from tricade.desktop.window import DesktopWindow
from tricade.draw.actions import KEYS
from tricade.draw.input_events import (
    ButtonEvent,
    FileDropEvent,
    InputEvent,
    PointerEvent,
    TextEvent,
    WindowEvent,
)

KEY_CODES = {name: getattr(pygame, f"KSCAN_{name}") for name in sorted(KEYS)}
KEY_NAMES = {code: name for name, code in KEY_CODES.items()}
LAYOUT_LETTERS = (*range(0x21, 0x7F), *range(0xA1, 0x180), *range(0x3B1, 0x460))
SURFACE_CHANGES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED)
INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.CONTROLLERDEVICEREMOVED)
MAX_PASTED_CHARACTERS = 1000
AXIS_MOTION = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)


class DesktopInput:
    reserved_keys = frozenset[str]()

    def __init__(self, window: DesktopWindow) -> None:
        self.letters = keyboard_layout()
        self.controllers = GameControllers()
        self._window = window
        self._pointer = (0.0, 0.0)
        self._last_position: tuple[float, float] | None = None

    def start(self) -> None:
        self.controllers.start()

    def rumble(self, pad: int, strength: float, seconds: float) -> None:
        self.controllers.rumble(pad, strength, seconds)

    def poll(self) -> list[InputEvent]:
        return [ours for event in pygame.event.get() for ours in self._translate(event)]

    def _translate(self, event: pygame.Event) -> Iterator[InputEvent]:
        if event.type in INTERRUPTIONS:
            yield WindowEvent.INTERRUPTED
        elif event.type in SURFACE_CHANGES:
            self._window.dirty.add_all()
        elif event.type == pygame.KEYMAPCHANGED:
            self.letters.clear()
            self.letters.update(keyboard_layout())
        if ours := self._from_window(event) or self.controllers.translate(event):
            yield ours
        if isinstance(ours, ButtonEvent) and ours.down and ours.ctrl and ours.letter == "V":
            with contextlib.suppress(pygame.error):
                yield TextEvent(pygame.scrap.get_text()[:MAX_PASTED_CHARACTERS])
        if event.type not in AXIS_MOTION:  # Sticks jitter all the time, so they force no redraw.
            yield WindowEvent.NEEDS_REDRAW

    def _from_window(self, event: pygame.Event) -> InputEvent | None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return WindowEvent.CLOSED
            case pygame.DROPFILE:
                return FileDropEvent(Path(event.file))
            case pygame.KEYDOWN | pygame.KEYUP if event.scancode in KEY_NAMES:
                return _key_event(event)
            case pygame.TEXTINPUT:
                return TextEvent(event.text)
            case pygame.MOUSEMOTION:
                # A window that opens under a resting mouse is sent a move that nobody made.
                resting = self._last_position in (None, event.pos)
                self._pointer = self._window.pointer_space().to_units(*event.pos)
                self._last_position = event.pos
                return None if resting else PointerEvent("move", *self._pointer)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in (1, 3):
                self._pointer = self._window.pointer_space().to_units(*event.pos)
                down = event.type == pygame.MOUSEBUTTONDOWN
                return PointerEvent("down" if down else "up", *self._pointer, event.button == 3)
            case pygame.MOUSEWHEEL if event.y:  # A trackpad also sends sideways and tiny moves.
                return PointerEvent("wheel", *self._pointer, wheel=event.y)
        return None


def keyboard_layout() -> dict[str, str]:
    """Return the character on each key, by the key's name."""
    # pygame has no call for this, but the sequence that `get_pressed` returns looks its index up
    # in the layout. Filled with 0, 1, 2..., it turns a character into a scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    on_key: dict[int, str] = {scancode_of[code]: chr(code).upper()[0] for code in LAYOUT_LETTERS}
    return {name: on_key[code] for name, code in KEY_CODES.items() if code in on_key}


def _key_event(event: pygame.Event) -> ButtonEvent:
    name = KEY_NAMES[event.scancode]
    # On a layout without Latin letters, a shortcut stays where a US keyboard has it.
    latin = pygame.K_a <= event.key <= pygame.K_z
    letter = chr(event.key).upper() if latin else name if len(name) == 1 else ""
    held = getattr(event, "mod", 0)
    ctrl, shift = bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)), bool(held & pygame.KMOD_SHIFT)
    alt = bool(held & pygame.KMOD_ALT)
    return ButtonEvent(name, event.type == pygame.KEYDOWN, None, 0, letter, ctrl, shift, alt)
