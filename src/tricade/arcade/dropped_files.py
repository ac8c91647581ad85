"""Opening a file that is dropped on the window, or picked in a browser."""

from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.home.scene import HomeScene
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.replays.viewer import watch
from tricade.arcade.settings.backups import offer_to_restore
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.session import catalog
from tricade.storage import backup, file_kinds, replays


def open_dropped(app: App, home: HomeScene, path: Path) -> None:
    """Open a dropped file by what it holds: a replay, a backup, or levels for any game."""
    if isinstance(scene := app.scenes[-1], PlayScene):
        scene.open_menu()
    kind, suffix = file_kinds.kind_of(path), path.suffix.lower()
    if kind == file_kinds.REPLAY or (not kind and suffix == replays.SUFFIX):
        watch(app, path)
    elif kind == file_kinds.BACKUP or (not kind and suffix == backup.SUFFIX):
        offer_to_restore(app, path)
    else:
        _play_levels(app, home, path, kind)


def _play_levels(app: App, home: HomeScene, path: Path, kind: str) -> None:
    """Play a file in the first game that can read it, or else say why none could."""
    problems = []
    chosen = home.chosen.spec
    for spec in sorted(app.games, key=lambda game: game is not chosen):
        if spec.levels is None:
            continue
        try:
            mode, rules = catalog.choose_rules(spec, None, {}, path)
        except BadInput as problem:
            cause = str(problem).removeprefix(str(path)).lstrip(":, ")
            problems.append(f"As {spec.title} levels: {cause}.")
            continue
        home.play(Match(spec, mode, rules, catalog.choose_seed(None)), levels=path)
        return
    if kind:
        app.notify(f"{path.name} is {kind}. Tricade opens replays, backups and level files.")
    else:
        app.notify(" ".join([f"{path.name} is not a replay, a backup or a level file.", *problems]))
