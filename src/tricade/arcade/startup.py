"""Putting the arcade together on a back end."""

import functools
from collections.abc import Sequence
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.backend import Backend
from tricade.arcade.home.scene import HomeScene
from tricade.session import catalog
from tricade.storage import files
from tricade.storage.store import PlayerData


def open_arcade(
    games: Sequence[catalog.Spec], backend: Backend, debug: bool = False
) -> tuple[App, HomeScene]:
    """Return a new app and its home screen. With no games given, it has the built-in ones."""
    listings = list(map(catalog.GameListing.of, games)) or catalog.BUILT_IN_LISTINGS
    app = App(listings, PlayerData(files.data_folder(), backend.worker), backend)
    app.debug = debug
    if app.store.settings.bindings:  # Checking them loads every game, so it is done only if needed.
        from tricade.arcade.settings.keymaps import check_bindings

        check_bindings(app)
    return app, open_home(app)


def open_home(app: App) -> HomeScene:
    app.push(home := HomeScene(app))
    app.on_drop = functools.partial(_open_dropped, app, home)
    return home


def _open_dropped(app: App, home: HomeScene, path: Path) -> None:
    from tricade.arcade.dropped_files import open_dropped  # Late, for a quicker start.

    open_dropped(app, home, path)
