"""Starting or resuming a game from any menu, with the question or help page that comes first."""

import dataclasses
from collections.abc import Callable
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.help import HelpScene
from tricade.arcade.play.local_game import LocalGame
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.play.resume import Adopt, ResumeScene
from tricade.arcade.widgets.dialogs import CONFIRM_AFTER_SECONDS, ChoiceDialog
from tricade.core.errors import BadInput
from tricade.core.playback import ReplayDiverged
from tricade.core.replay import NewerReplayError
from tricade.draw import widgets
from tricade.storage.replay_store import StoredReplay, slot

HELP_SEEN = "help seen"


def saved_game(app: App, request: GameRequest) -> StoredReplay | None:
    """Return the unfinished game whose save slot the requested game would take, if any."""
    unfinished = app.store.replays.unfinished()
    return next((saved for saved in unfinished if slot(saved.header) == request.slot), None)


def begin(
    app: App,
    request: GameRequest,
    on_continue: Callable[[StoredReplay], None] | None = None,
    confirm_after_seconds: float = CONFIRM_AFTER_SECONDS,
) -> None:
    """Start a game, but first offer to continue an unfinished one that it would replace."""
    saved = saved_game(app, request) if request.has_person else None
    if saved is None or saved.header.seconds < confirm_after_seconds:
        launch(app, request)
        return
    answers = {
        "Continue": partial(on_continue or partial(resume, app), saved),
        "New game": partial(launch, app, request),
    }
    detail = f"{describe(app, saved)} A new game takes its place."
    app.push(ChoiceDialog(app, "You have a game waiting", detail, answers))


def launch(app: App, request: GameRequest) -> None:
    """Start a game without asking, after the help page if the game shows that the first time."""
    scene = PlayScene(app, LocalGame.start(app, _with_start_next(app, request)))
    notes, game = app.store.notes, request.spec.name

    def after_help() -> None:
        notes.put(game, HELP_SEEN)
        app.push(scene)

    if scene.presenter.view.help_first and scene.context.humans and not notes.has(game, HELP_SEEN):
        app.push(HelpScene(app, scene.presenter, after_help))
    else:
        app.push(scene)


def resume(app: App, saved: StoredReplay, adopt: Adopt = lambda request: request) -> None:
    try:
        app.push(ResumeScene(app, saved, lambda request: _with_start_next(app, adopt(request))))
    except NewerReplayError as problem:
        app.notify(str(problem))
    except (BadInput, ReplayDiverged):
        app.store.replays.set_aside(saved.path)


def describe(app: App, saved: StoredReplay) -> str:
    header = saved.header
    challenge = app.games_by_name[header.game].challenges.get(header.info.challenge)
    scores = "–".join(f"{points:,}" for points in header.scores)
    what = f"{challenge.title}, which" if challenge else "the game that"
    played = widgets.clock_text(header.seconds)
    return f"Go on with {what} you left after {played}, with a score of {scores}."


def _with_start_next(app: App, request: GameRequest) -> GameRequest:
    return dataclasses.replace(request, start_next=partial(begin, app))
