"""The interfaces that a back end (desktop or browser) implements. It also calls `App.frame`."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tricade.core.playback import Playback
from tricade.draw.audio import Audio
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import InputEvent
from tricade.draw.pen import Point
from tricade.session.catalog import Spec
from tricade.storage.worker import Worker

if TYPE_CHECKING:  # The arcade starts sooner without the network's messages.
    from tricade.session.online.connection import Socket

CLIP_SECONDS, CLIP_WIDTH = 15, 640
"""The default length of a GIF clip, and its width in pixels."""
CLIP_TAIL_SECONDS = 1
"""How long a GIF clip may run on after the game's last tick."""


class Window(Protocol):
    fullscreen: bool
    frame_rate: int

    def canvas(self) -> Canvas:
        """Return a canvas for the logical screen, at the size that the window has now."""

    def show(self) -> None:
        """Show the frame that has been drawn on the canvas."""

    def set_fullscreen(self, wanted: bool) -> None: ...

    def hold_pointer(self, at: Point | None) -> None:
        """Hide the pointer, put it at a logical place and keep it inside. None frees it."""

    def set_text_input(self, at: Point | None) -> None:
        """Report typed text, with any input method's list at a logical place. None stops it."""

    def keep_awake(self, wanted: bool) -> None:
        """Hold off the screen saver, or allow it. The app calls this in every frame."""

    def set_depth(self, depth: int) -> None:
        """Note the number of screens that a browser's Back can go through, in every frame."""

    def copy_text(self, text: str, then: Callable[[bool], None]) -> None:
        """Put text on the clipboard, and tell `then` whether that worked, once it is known."""

    def close(self) -> None: ...


class InputSource(Protocol):
    reserved_keys: frozenset[str]
    """The keys and chords, such as "F5" and "Ctrl+W", that a browser keeps for itself."""

    @property
    def letters(self) -> Mapping[str, str]:
        """The label of each key in the player's layout, by key name. It is updated in place."""

    def start(self) -> None:
        """Look for pads. The app does this after its first frame, since it can be slow."""

    def poll(self) -> Sequence[InputEvent]:
        """Return the input events since the last call, in order."""

    def rumble(self, pad: int, strength: float, seconds: float) -> None: ...


class GifRecorder(Protocol):
    """A recorder that turns some seconds of a replay into a GIF."""

    def record(self) -> Iterator[float]:
        """Draw the frames one at a time, and yield the fraction that is done."""

    def gif(self) -> bytes:
        """Encode the frames as a GIF. This draws nothing, so the worker thread may call it."""


class FileTransfer(Protocol):
    """File upload and download, for a browser, where the player cannot reach the data folder."""

    def pick_file(self, then: Callable[[Path], None]) -> None:
        """Let the player pick a file. If they do, `then` gets a copy that will not be kept."""

    def save_file(self, name: str, data: bytes) -> None: ...


class LastingCopy(Protocol):
    """A browser's storage, to which a tab's data folder is copied a moment after each change."""

    is_failing: bool
    is_persistent: bool
    """Whether the browser has promised not to delete it."""

    def when_stored(self, then: Callable[[], None]) -> None:
        """Call a function once everything that has been written so far is stored."""


class NetworkAccess(Protocol):
    home: str
    """The address that the arcade was loaded from, where there may be a server, or else ""."""
    can_serve: bool

    def clock(self) -> float:
        return time.perf_counter()

    def connect(self, address: str) -> "Socket": ...

    def serve(self, to_network: bool) -> str:
        """Run a server until `close`. Return its address, or raise BadInput."""

    def change_games(self, games: Sequence[Spec]) -> None:
        """Have the next server that is run offer other games."""

    def save_ticket(self, ticket: str) -> None:
        """Keep the link of the room that this window is in, for its next launch."""

    def load_ticket(self) -> str: ...

    def close(self) -> None: ...


class Backend(NamedTuple):
    window: Window
    input: InputSource
    audio: Audio
    worker: Worker
    new_gif_recorder: Callable[[Playback, float, int], GifRecorder] | None = None
    """A function that makes a recorder, from a playback, the seconds and the width in pixels."""
    transfer: FileTransfer | None = None
    network: NetworkAccess | None = None
    lasting_copy: LastingCopy | None = None
    open_studio: Callable[[], None] | None = None
    """A function that leaves for the Studio's page, if the site has one."""
