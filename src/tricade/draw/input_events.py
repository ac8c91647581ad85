"""The keyboard, the mouse, fingers, pads and the window, as plain values."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class ButtonEvent:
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
    alt: bool = False


@dataclass(frozen=True)
class PointerEvent:
    """The mouse or a finger, in the logical screen's units."""

    kind: Literal["move", "down", "up", "wheel"]
    x: float
    y: float
    right: bool = False
    """Whether this is about the right button."""
    wheel: int = 0
    """Notches scrolled: positive is up."""
    finger: int | None = None
    """Tells those that are on a touch screen apart. None for the mouse."""


@dataclass(frozen=True)
class TextEvent:
    text: str


@dataclass(frozen=True)
class AxisEvent:
    """One of `pads.AXES` has moved to a value from -1 to 1."""

    pad: int
    axis: str
    value: float


@dataclass(frozen=True)
class PadPlugEvent:
    pad: int
    plugged: bool


@dataclass(frozen=True)
class FingerSizeEvent:
    """The least that a finger can hit, in logical units. It is 0 while another device is in use."""

    size: float


@dataclass(frozen=True)
class FileDropEvent:
    path: Path


class WindowEvent(Enum):
    CLOSED = auto()
    INTERRUPTED = auto()
    """The player is probably not there: focus was lost, or a pad pulled out."""
    STIRRED = auto()
    """Anything else after which the window should be drawn again."""


SceneEvent = ButtonEvent | PointerEvent | TextEvent
"""What scenes hear."""
InputEvent = SceneEvent | AxisEvent | PadPlugEvent | FingerSizeEvent | FileDropEvent | WindowEvent
"""What a back end tells the app."""
