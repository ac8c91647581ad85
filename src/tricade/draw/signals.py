"""The keyboard, the mouse, fingers, pads and the window, as plain values."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Literal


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
    alt: bool = False


@dataclass(frozen=True)
class Pointer:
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
class Typed:
    text: str


@dataclass(frozen=True)
class Lean:
    """One of `pads.AXES` has moved to a value from -1 to 1."""

    pad: int
    axis: str
    value: float


@dataclass(frozen=True)
class Plug:
    pad: int
    plugged: bool


@dataclass(frozen=True)
class FingerSize:
    """The least that a finger can hit, in logical units. It is 0 while another device is in use."""

    size: float


@dataclass(frozen=True)
class Dropped:
    path: Path


class Happening(Enum):
    CLOSED = auto()
    INTERRUPTED = auto()
    """The player is probably not there: focus was lost, or a pad pulled out."""
    STIRRED = auto()
    """Anything else after which the window should be drawn again."""


Signal = Button | Pointer | Typed
"""What scenes hear."""
Report = Signal | Lean | Plug | FingerSize | Dropped | Happening
"""What a back end tells the app."""
