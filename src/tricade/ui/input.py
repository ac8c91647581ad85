"""The keyboard, the mouse and pads, as three plain kinds of signal for the scenes."""

from dataclasses import dataclass, replace
from typing import Literal

import pygame

from tricade.ui.actions import KEY_NAMES
from tricade.ui.canvas import Canvas
from tricade.ui.pads import Pads

REPEAT_AFTER_SECONDS = 0.35
REPEAT_EVERY_SECONDS = 0.06


@dataclass(frozen=True)
class Button:
    """A key or a pad's button going down or up. A stick pushed far enough is a button too."""

    name: str
    down: bool
    pad: int | None = None
    """Which pad, counted from 0. None for the keyboard."""
    repeats: int = 0
    """How many times it has repeated while held."""
    letter: str = ""
    """The letter on the key, as a capital, for shortcuts that are named after one."""
    ctrl: bool = False
    shift: bool = False


@dataclass(frozen=True)
class Pointer:
    """The mouse, in the logical screen's units."""

    kind: Literal["move", "down", "up", "wheel"]
    x: float
    y: float
    right: bool = False
    """Whether this is about the right button."""
    wheel: int = 0
    """Notches scrolled: positive is up."""


@dataclass(frozen=True)
class Typed:
    text: str


Signal = Button | Pointer | Typed


class Devices:
    """Translates pygame's events. It never polls, so that the quickest tap still counts."""

    def __init__(self) -> None:
        self.pads = Pads()
        self.pad_was_last = False
        self.pointer = (0.0, 0.0)
        self._reported_at: tuple[float, float] | None = None
        self._held: Button | None = None
        self._repeat_in = 0.0

    def translate(self, event: pygame.Event, window: Canvas, dead_zone: float) -> list[Signal]:
        """`window` maps the units in which the mouse is reported to logical ones."""
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP if event.scancode in KEY_NAMES:
                return [self._track(_key(event))]
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.MOUSEMOTION:
                # A window that opens under a resting pointer reports it: that is no one's choice.
                resting = self._reported_at in (None, event.pos)
                self.pointer, self._reported_at = window.to_units(*event.pos), event.pos
                return [] if resting else [Pointer("move", *self.pointer)]
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in (1, 3):
                self.pointer, self.pad_was_last = window.to_units(*event.pos), False
                down = event.type == pygame.MOUSEBUTTONDOWN
                return [Pointer("down" if down else "up", *self.pointer, event.button == 3)]
            case pygame.MOUSEWHEEL:
                return [Pointer("wheel", *self.pointer, wheel=event.y)]
        changes = self.pads.translate(event, dead_zone)
        return [self._track(Button(name, down, pad)) for pad, name, down in changes]

    def repeated(self, seconds: float) -> list[Signal]:
        """The button that is held, again, when that is due. Keys and pads repeat alike."""
        self._repeat_in -= seconds
        if self._held is None or self._repeat_in > 0:
            return []
        self._repeat_in = REPEAT_EVERY_SECONDS
        self._held = replace(self._held, repeats=self._held.repeats + 1)
        return [self._held]

    def stop_repeating(self) -> None:
        self._held = None

    def _track(self, button: Button) -> Button:
        if button.down:
            self._held, self._repeat_in = button, REPEAT_AFTER_SECONDS
            self.pad_was_last = button.pad is not None
        elif self._held and (self._held.name, self._held.pad) == (button.name, button.pad):
            self._held = None
        return button


def _key(event: pygame.Event) -> Button:
    name = KEY_NAMES[event.scancode]
    # On a layout without Latin letters, a shortcut stays where a US keyboard has it.
    latin = pygame.K_a <= event.key <= pygame.K_z
    letter = chr(event.key).upper() if latin else name if len(name) == 1 else ""
    held = getattr(event, "mod", 0)
    ctrl, shift = bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)), bool(held & pygame.KMOD_SHIFT)
    return Button(name, event.type == pygame.KEYDOWN, None, 0, letter, ctrl, shift)
