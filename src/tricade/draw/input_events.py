"""Events from the keyboard, the mouse, fingers, pads and the window, as plain values."""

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
    """The pad's number, counted from 0, or None for the keyboard."""
    repeats: int = 0
    """The number of times that the button has repeated while held."""
    letter: str = ""
    """The letter on the key, as a capital, for shortcuts that are named after one."""
    ctrl: bool = False
    shift: bool = False
    alt: bool = False


@dataclass(frozen=True)
class PointerEvent:
    """A move, press, release or scroll of the mouse or a finger, in the logical screen's units."""

    kind: Literal["move", "down", "up", "wheel", "cancel"]
    """What happened. The system cancels a touch when it takes it for a gesture of its own."""
    x: float
    y: float
    right: bool = False
    """Whether the button that was pressed or released is the mouse's right one."""
    wheel: int = 0
    """Notches scrolled: positive is up."""
    finger: int | None = None
    """An id that tells apart the fingers on a touch screen, or None for the mouse."""


@dataclass(frozen=True)
class TextEvent:
    text: str


@dataclass(frozen=True)
class AxisEvent:
    """A move of a pad's stick or trigger (one of `pads.AXES`) to a value from -1 to 1."""

    pad: int
    axis: str
    value: float


@dataclass(frozen=True)
class PadPlugEvent:
    pad: int
    plugged: bool


@dataclass(frozen=True)
class TouchModeEvent:
    """A change of whether a touch screen is the device in use."""

    by_touch: bool


@dataclass(frozen=True)
class FileDropEvent:
    path: Path


class WindowEvent(Enum):
    CLOSED = auto()
    INTERRUPTED = auto()
    """The player is probably away: the window lost the focus, or a pad was unplugged."""
    NEEDS_REDRAW = auto()
    BACK = auto()
    """The player has used the browser's Back."""


SceneEvent = ButtonEvent | PointerEvent | TextEvent
"""An event that the app passes on to its scenes."""
InputEvent = SceneEvent | AxisEvent | PadPlugEvent | TouchModeEvent | FileDropEvent | WindowEvent
"""Any event that a back end gives to the app."""
