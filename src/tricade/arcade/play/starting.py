"""Starting a game from any menu: first the question of one that waits, and any instructions."""

import dataclasses
import functools
from collections.abc import Callable

from tricade.arcade.app import App
from tricade.arcade.play import play_scene
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.help import HelpScene
from tricade.arcade.play.resume import Adopt, resume
from tricade.arcade.widgets.dialogs import WORTH_ASKING_SECONDS, ChoiceDialog
from tricade.core.game import HUMAN
from tricade.draw import widgets
from tricade.storage.replay_store import StoredReplay, slot

HELP_SEEN = "help seen"


def waiting(app: App, request: GameRequest) -> StoredReplay | None:
    """The unfinished game whose place this one would take."""
    unfinished = app.store.replays.unfinished()
    return next((saved for saved in unfinished if slot(saved.header) == request.slot), None)


def begin(
    app: App,
    request: GameRequest,
    go_on_with: Callable[[StoredReplay], None] | None = None,
    ask_from_seconds: float = WORTH_ASKING_SECONDS,
) -> None:
    saved = waiting(app, request) if not request.players or HUMAN in request.players else None
    if saved is None or saved.header.seconds < ask_from_seconds:
        launch(app, request)
        return
    answers = {
        "Continue": functools.partial(go_on_with or functools.partial(go_on, app), saved),
        "New game": functools.partial(launch, app, request),
    }
    detail = f"{about(app, saved)} A new game takes its place."
    app.push(ChoiceDialog(app, "You have a game waiting", detail, answers))


def launch(app: App, request: GameRequest) -> None:
    scene = play_scene.start(app, _with_a_way_on(app, request))
    notes, game = app.store.notes, request.spec.name

    def after_help() -> None:
        notes.put(game, HELP_SEEN)
        app.push(scene)

    if scene.presenter.view.help_first and scene.context.humans and not notes.has(game, HELP_SEEN):
        app.push(HelpScene(app, scene.presenter, after_help))
    else:
        app.push(scene)


def go_on(app: App, saved: StoredReplay, adopt: Adopt = lambda request: request) -> None:
    resume(app, saved, lambda request: _with_a_way_on(app, adopt(request)))


def about(app: App, saved: StoredReplay) -> str:
    header = saved.header
    spec = next(game for game in app.games if game.name == header.game)
    challenge = spec.challenges.get(header.info.challenge)
    scores = "–".join(f"{points:,}" for points in header.scores)
    what = f"{challenge.title}, which" if challenge else "the game that"
    played = widgets.clock_text(header.seconds)
    return f"Go on with {what} you left after {played}, with a score of {scores}."


def _with_a_way_on(app: App, request: GameRequest) -> GameRequest:
    return dataclasses.replace(request, begin=functools.partial(begin, app))
