"""Opening the arcade, and leaving it in good order whatever happens."""

import functools
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tricade import catalog
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.storage import files, replays
from tricade.storage.store import Store
from tricade.ui.app import App
from tricade.ui.keymaps import check_bindings
from tricade.ui.scenes.home import Home
from tricade.ui.scenes.play import Play
from tricade.ui.scenes.viewer import watch
from tricade.ui.window import Window


def new_app(
    games: Sequence[catalog.Spec], debug: bool = False, size: tuple[int, int] | None = None
) -> tuple[App, Home]:
    """The arcade on its home screen, before its first frame."""
    window = Window(size)
    app = App(games, Store(files.data_folder()), window)
    app.debug = debug
    check_bindings(app)
    home = Home(app)
    app.push(home)
    app.on_drop = functools.partial(_open_dropped, app, home)
    return app, home


def run(
    first: Callable[[App, Home], None] | None = None,
    game: catalog.Spec | None = None,
    debug: bool = False,
) -> None:
    """Run the arcade until it is closed. `first` may open another screen over the home screen.

    A `game` that is not built in has the home screen to itself.
    """
    own = game is not None and game.name not in catalog.BUILT_IN
    app, home = new_app([game] if game and own else catalog.built_in_games(), debug)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: app.quit())
    if first:
        first(app, home)
    try:
        app.run()
    except Exception:
        if saved := app.store.replays.last_saved:
            print(f"The replay of the last game is in {saved}", file=sys.stderr)
        raise
    finally:
        for message in app.store.messages.take():  # Too late for the window.
            print(f"tricade: {message}", file=sys.stderr)


def _open_dropped(app: App, home: Home, path: Path) -> None:
    """A file was dropped on the window: a replay, or levels for whichever game can read them."""
    if isinstance(scene := app.scenes[-1], Play):
        scene.pause()
    if path.suffix == replays.SUFFIX:
        watch(app, path)
        return
    problems = []
    chosen = home.cards[home.chosen].spec
    for spec in sorted(app.games, key=lambda game: game is not chosen):
        if spec.levels is None:
            continue
        try:
            mode, rules = catalog.choose_rules(spec, None, {}, path)
        except BadInput as problem:
            problems.append(f"As {spec.title} levels: {problem}")
            continue
        home.play(Match(spec, mode, rules, catalog.choose_seed(None)))
        return
    app.notify(problems[0] if problems else f"{path.name} is not a replay.")
