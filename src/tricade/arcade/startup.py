"""Putting the arcade together on a back end, and opening the files that are dropped on it."""

import functools
from collections.abc import Sequence
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.backend import Backend
from tricade.arcade.home.scene import HomeScene
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.replays.viewer import watch
from tricade.arcade.settings.keymaps import check_bindings
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.session import catalog
from tricade.storage import files, replays
from tricade.storage.store import PlayerData


def open_arcade(
    games: Sequence[catalog.Spec], backend: Backend, debug: bool = False
) -> tuple[App, HomeScene]:
    """Return a new app and its home screen, before the first frame."""
    app = App(games, PlayerData(files.data_folder(), backend.worker), backend)
    app.debug = debug
    check_bindings(app)
    home = HomeScene(app)
    app.push(home)
    app.on_drop = functools.partial(_open_dropped, app, home)
    return app, home


def _open_dropped(app: App, home: HomeScene, path: Path) -> None:
    """Open a file dropped on the window: a replay, or levels for any game that can read them."""
    if isinstance(scene := app.scenes[-1], PlayScene):
        scene.open_menu()
    if path.suffix.lower() == replays.SUFFIX:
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
        home.play(Match(spec, mode, rules, catalog.choose_seed(None)), levels=path)
        return
    app.notify(problems[0] if problems else f"{path.name} is not a replay.")
