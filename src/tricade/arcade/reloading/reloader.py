"""Watching a game in one file, and going on under its new code each time that it is saved."""

import sys
from collections.abc import Callable
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.home.scene import HomeScene
from tricade.arcade.online.lobby import LobbyScene
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.play.results import ResultsScene
from tricade.arcade.play.starting import WaitingGameDialog
from tricade.arcade.reloading.catch_up_scene import CatchUpScene
from tricade.arcade.reloading.keys_so_far import KeysSoFar
from tricade.arcade.reloading.mistake_scene import MistakeScene
from tricade.arcade.reloading.reloaded_scene import ReloadedScene
from tricade.arcade.startup import open_home
from tricade.core.errors import BadInput, GameMistake
from tricade.session import catalog, mistakes
from tricade.storage import assets, files
from tricade.storage.recorder import MatchRecorder

LOOK_SECONDS = 0.04
"""The time between looks at the files. A save counts once two agree, as it may take a moment."""
BARELY_BEGUN_SECONDS = 5
ADVICE = "Mend it and save the file. The game then goes on from where it was."

Stamps = dict[Path, files.FileStamp | None]


class Reloader:
    def __init__(
        self, app: App, path: Path, begin: Callable[[HomeScene, catalog.Spec], None]
    ) -> None:
        """Take over an app. `begin` starts a new game, as the command line described it."""
        self._app, self._path, self._begin = app, path.absolute(), begin
        self._files = [self._path]
        self._seen = self._settled = self._loaded = Stamps()
        self._seconds_to_look = 0.0
        self._keys: KeysSoFar | None = None
        self._recorder: MatchRecorder | None = None
        self._wants_game = True
        self._was_asking = False
        """Whether the file was saved during the question about a waiting game."""
        app.on_frame, app.on_mistake = self._on_frame, self._show_mistake

    def _on_frame(self, seconds: float) -> None:
        self._seconds_to_look -= seconds
        if self._seconds_to_look > 0:
            return
        self._seconds_to_look = LOOK_SECONDS
        before, self._seen = self._seen, self._stamps()
        if any(isinstance(scene, LobbyScene) for scene in self._app.scenes):
            return  # Everyone in a room must have the same code.
        if not self._settled or before == self._seen != self._settled:
            self._reload()

    def _stamps(self) -> Stamps:
        folders = [self._path.parent / name for name in assets.FOLDERS]
        return {path: files.stamp(path) for path in (*self._files, *folders)}

    def _reload(self) -> None:
        app, self._settled = self._app, self._seen
        try:
            spec = catalog.find_game(self._path)
        except BadInput as problem:
            raise GameMistake(str(self._path), 0, str(problem)) from None
        self._files = catalog.files_of(spec)
        # A file that was saved again just now keeps its older stamp, and so is loaded once more.
        self._settled = {path: self._seen.get(path, now) for path, now in self._stamps().items()}
        loaded = {path: self._settled[path] for path in self._files}
        if loaded == self._loaded:
            return  # Only some other file in the folder has come or gone.
        self._loaded = loaded
        self._note_keys()
        app.change_games([spec])
        home = open_home(app)
        if self._keys:
            app.push(CatchUpScene(app, spec, self._keys, self._start_again, self._end_saved_game))
        elif self._wants_game:
            self._end_saved_game()
            self._end_barely_begun_games(spec)
            self._begin(home, spec)
            if self._was_asking and (question := self._question()):
                question.close_then(question.start_new_game)
        self._keys, self._wants_game, self._was_asking = None, False, False

    def _question(self) -> WaitingGameDialog | None:
        """Return the question about a waiting game, if that is on screen."""
        return next((it for it in self._app.scenes if isinstance(it, WaitingGameDialog)), None)

    def _end_barely_begun_games(self, spec: catalog.Spec) -> None:
        """Keep as a replay any waiting game that is not worth a question."""
        for stored in self._app.store.replays.unfinished():
            header = stored.header
            is_barely_begun = header.seconds < BARELY_BEGUN_SECONDS and not any(header.scores)
            if header.game == spec.name and is_barely_begun and not header.info.daily:
                self._app.store.replays.end(stored)

    def _end_saved_game(self) -> None:
        """Stop offering the game as it was before the save, now that another takes its place."""
        for stored in self._app.store.replays.unfinished():
            if self._recorder and self._recorder.has_written(stored):
                self._app.store.replays.end(stored)

    def _note_keys(self) -> None:
        """Note the keys of the game that is on screen, before its scene is closed."""
        if self._question():
            self._wants_game = self._was_asking = True
        for scene in self._app.scenes:
            if isinstance(scene, CatchUpScene | ReloadedScene):
                self._keys = scene.keys_so_far
            elif isinstance(scene, PlayScene | ResultsScene):
                shown = scene.presenter if isinstance(scene, PlayScene) else scene.result.presenter
                self._keys = KeysSoFar.of(shown.match, shown.view.context.players)
                self._recorder = scene.recorder if isinstance(scene, PlayScene) else None

    def _show_mistake(self, mistake: GameMistake) -> None:
        app, shown = self._app, self._app.scenes[-1] if self._app.scenes else None
        if not (isinstance(shown, MistakeScene) and shown.mistake.args == mistake.args):
            print(mistakes.report(mistake), file=sys.stderr)
        self._note_keys()
        self._loaded, self._wants_game = {}, True
        app.close_scenes()
        app.on_drop = None
        app.push(MistakeScene(app, mistake, ADVICE, self._start_again))

    def _start_again(self) -> None:
        self._app.close_scenes()
        self._keys, self._loaded, self._wants_game = None, {}, True
        self._seen = self._stamps()
        self._reload()
