"""Opens the arcade in a window, runs its main loop, and closes it in good order however it ends."""

import contextlib
import ctypes
import gc
import sys
import time
from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.backend import Backend, GifRecorder
from tricade.arcade.home.scene import HomeScene
from tricade.arcade.startup import open_arcade
from tricade.core.playback import Playback
from tricade.core.text import escaped
from tricade.desktop import console
from tricade.desktop.audio import DesktopAudio
from tricade.desktop.input import DesktopInput
from tricade.desktop.network import DesktopNetwork
from tricade.desktop.window import DesktopWindow
from tricade.desktop.worker import ThreadWorker
from tricade.session import catalog

IDLE_FRAME_RATE = 60
M_MMAP_THRESHOLD = -3
LARGE_BYTES = 1_000_000


def new_app(
    games: Sequence[catalog.Spec], debug: bool = False, size: tuple[int, int] | None = None
) -> tuple[App, HomeScene]:
    _fix_mmap_threshold()
    window = DesktopWindow(size)
    parts = window, DesktopInput(window), DesktopAudio(), ThreadWorker(), _new_gif_recorder
    backend = Backend(*parts, network=DesktopNetwork(games))
    return open_arcade(games, backend, debug)


def _fix_mmap_threshold() -> None:
    """Make Linux's C library map each large picture apart, so that long play does not grow memory.

    Left alone, it learns to put them among the small ones, and then keeps their holes.
    """
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)


def _new_gif_recorder(playback: Playback, seconds: float, width: int) -> GifRecorder:
    from tricade.desktop import gif  # Imported only now, as Pillow is slow to import.

    return gif.PillowGifRecorder(playback, seconds, width)


def loop(app: App) -> None:
    """Run frames until the player quits. However the loop ends, each scene gets to save."""
    assert isinstance(app.window, DesktopWindow)
    gc.enable()  # The command line turns the collector off, to start sooner.
    last = time.perf_counter()
    try:
        while app.running and app.scenes:
            began = time.perf_counter()
            drew = app.frame(began - last)
            last = began
            # Timed here, because pygame's Clock rounds to milliseconds: 144 becomes 159.
            period = 1 / (app.window.frame_rate if drew else IDLE_FRAME_RATE)
            time.sleep(max(0.0, began + period - time.perf_counter()))
    finally:
        app.close()


def run(
    first: Callable[[App, HomeScene], object] | None = None,
    game: catalog.Spec | None = None,
    debug: bool = False,
) -> None:
    """Run the arcade until it is closed. `first` may open another screen over the home screen.

    A `game` that is not built in has the home screen to itself.
    """
    games = [game] if game and catalog.own_path(game) else []
    app, home = new_app(games, debug)
    try:
        with console.handle_quit_signals(app.quit):
            if first:
                first(app, home)
            loop(app)
    except Exception:
        if saved := app.store.replays.last_saved:
            print(f"The replay of the last game is in {escaped(str(saved))}", file=sys.stderr)
        raise
    finally:
        for message in app.store.messages.take():  # The window can no longer show these.
            print(f"tricade: {escaped(message)}", file=sys.stderr)
