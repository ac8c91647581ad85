"""All that the arcade needs of a computer. A back end gives these, and calls `App.frame`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tricade.core.playback import Playback
from tricade.draw.audio import Audio
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import InputEvent
from tricade.draw.pen import Point
from tricade.storage.worker import Worker

if TYPE_CHECKING:  # The arcade starts sooner without the network's messages.
    from tricade.session.online.connection import Socket

CLIP_SECONDS, CLIP_WIDTH = 15, 640
"""Unless the command line asks for others."""
AFTERGLOW_SECONDS = 1
"""A clip may run on for so long after the last tick."""


class Window(Protocol):
    fullscreen: bool

    def canvas(self) -> Canvas:
        """The logical screen, at the size that the window has now."""

    def show(self) -> None:
        """A frame has been drawn on it."""

    def set_fullscreen(self, wanted: bool) -> None: ...

    def hold_pointer(self, at: Point | None) -> None:
        """Hide the pointer, put it at a logical place and keep it inside. None frees it."""

    def take_text(self, at: Point | None) -> None:
        """Report what is typed, with any input method's list at a logical place. None stops it."""

    def keep_lit(self, wanted: bool) -> None:
        """Hold off the screen saver, or allow it. It is called in every frame."""

    def copy_text(self, text: str) -> bool:
        """Put it on the clipboard, and say whether there is one."""

    def close(self) -> None: ...


class InputSource(Protocol):
    @property
    def letters(self) -> Mapping[str, str]:
        """What the player's keyboard has on each key, by the key's name. It is kept up to date."""

    def start(self) -> None:
        """Look for pads. The app does this after its first frame, since it can be slow."""

    def reports(self) -> Sequence[InputEvent]:
        """All that has happened since the last call, in order."""

    def rumble(self, pad: int, strength: float, seconds: float) -> None: ...


class GifRecorder(Protocol):
    """Some seconds of a playback, on their way to a GIF."""

    def shoot(self) -> Iterator[float]:
        """Draw one frame after another, and tell the share that is done."""

    def gif(self) -> bytes:
        """It draws nothing, so it can be left to the worker."""


NewFilm = Callable[[Playback, float, int], GifRecorder]
"""From where a playback stands: so many seconds, so many pixels wide."""


class TouchButton(NamedTuple):
    """A button beside the picture on a touch screen, which acts as a key of the keyboard."""

    label: str
    key: str
    left: bool = False


class FileTransfer(Protocol):
    """Files in and out, where the player cannot reach the data folder: in a browser."""

    def ask(self, then: Callable[[Path], None]) -> None:
        """Let the player pick a file. If they do, `then` gets a copy that will not be kept."""

    def give(self, name: str, data: bytes) -> None: ...


class NetworkAccess(Protocol):
    home: str
    """The address that the arcade itself came from, where there may be a server; or nothing."""
    can_serve: bool

    def clock(self) -> float: ...

    def connect(self, address: str) -> "Socket": ...

    def serve(self, to_network: bool) -> str:
        """Be a server until `close`. Gives its address, or raises BadInput."""

    def save_ticket(self, ticket: str) -> None:
        """Keep a line of text for this window's next launch."""

    def load_ticket(self) -> str: ...

    def close(self) -> None: ...


class Backend(NamedTuple):
    window: Window
    input: InputSource
    audio: Audio
    worker: Worker
    new_film: NewFilm | None = None
    transfer: FileTransfer | None = None
    offer_keys: Callable[[Sequence[TouchButton]], None] | None = None
    """Called in every frame."""
    network: NetworkAccess | None = None
