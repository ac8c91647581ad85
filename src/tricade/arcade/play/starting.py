"""The gate that every game at this computer passes to start or resume, whichever menu asks.

Saving a game never ends another by itself. Only this module can name a waiting game for a new one
to replace, and it does so only when the player has said yes. (`reloading/reloader.py` answers for
the author of a game in one file.)
"""

import dataclasses
from collections.abc import Callable
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.help import HelpScene
from tricade.arcade.play.local_game import LocalGame
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.play.progress import daily_name
from tricade.arcade.play.resume import ResumeScene, give_up
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.core.playback import ReplayDiverged
from tricade.core.replay import MatchInfo, NewerReplayError
from tricade.draw import widgets
from tricade.storage.replay_store import SaveSlot, StoredReplay, slot

HELP_SEEN = "help seen"

Start = Callable[[StoredReplay | None], None]
"""A function that starts a game, given the waiting game that it replaces, if any."""
Continue = Callable[[StoredReplay], None]
Adopt = Callable[[GameRequest], GameRequest]
"""A function by which a menu learns the request of a resumed game, and may add to it."""


class WaitingGameDialog(ChoiceDialog):
    """The question whether to continue a waiting game, or to start a new one in its place."""

    def __init__(self, app: App, waiting: StoredReplay, start: Start, go_on: Continue) -> None:
        self.start_new_game = partial(start, waiting)
        answers = {"Continue": partial(go_on, waiting), "New game": self.start_new_game}
        detail = f"{describe(app, waiting)} A new game takes its place."
        super().__init__(app, "You have a game waiting", detail, answers)


def begin(app: App, request: GameRequest, on_continue: Continue | None = None) -> None:
    """Start a game, after the help page if the game shows that the first time."""

    def start(ends: StoredReplay | None) -> None:
        scene = _new_scene(app, LocalGame.start(app, _with_start_next(app, request)), ends)
        notes, game = app.store.notes, request.spec.name
        needs_help = scene.presenter.view.help_first and not notes.has(game, HELP_SEEN)

        def after_help() -> None:
            notes.put(game, HELP_SEEN)
            app.push(scene)

        is_first = needs_help and scene.context.humans
        app.push(HelpScene(app, scene.presenter, after_help) if is_first else scene)

    _ask_first(app, _in_the_way(app, request), start, on_continue or partial(resume, app))


def take_over(app: App, match: Match, recorded: MatchInfo, is_paused: bool = True) -> None:
    """Let a person play on from a moment of a replay."""
    game = LocalGame.take_over(match, recorded)

    def start(ends: StoredReplay | None) -> None:
        app.push(scene := _new_scene(app, game, ends))
        if is_paused:
            scene.open_menu()

    waiting = _waiting_in(app, game.request.slot._replace(ranked=False))
    _ask_first(app, waiting, start, partial(resume, app))


def resume(app: App, saved: StoredReplay, adopt: Adopt = lambda request: request) -> None:
    def new_scene(game: LocalGame) -> PlayScene:
        request = _with_start_next(app, adopt(game.request))
        return _new_scene(app, dataclasses.replace(game, request=request), None)

    try:
        app.push(ResumeScene(app, saved, new_scene))
    except NewerReplayError as problem:
        app.notify(str(problem))
    except (BadInput, ReplayDiverged):
        give_up(app, saved)


def saved_game(app: App, request: GameRequest) -> StoredReplay | None:
    """Return the latest game that waits in the requested game's slot, if any."""
    return next(iter(_waiting_in(app, request.slot)), None)


def describe(app: App, saved: StoredReplay) -> str:
    header, what = saved.header, "the game that"
    spec = app.games_by_name[header.game]
    if challenge := spec.challenge_played(header.info.challenge, header.mode):
        what = f"{challenge.title}, which"
    elif header.info.daily:
        what = f"{daily_name(header.info.daily)}, which"
    scores = "–".join(f"{points:,}" for points in header.scores)
    played = widgets.clock_text(header.seconds)
    return f"Go on with {what} you left after {played}, with a score of {scores}."


def _restart(app: App, old: PlayScene, request: GameRequest) -> None:
    """Put a new game in place of `old` and its pause menu, or of its results."""

    def close_old() -> None:
        if old in app.scenes:
            app.pop_to(old)
        app.pop()

    def start(ends: StoredReplay | None) -> None:
        if old.recorder and old.match.outcome is None:
            old.recorder.abandon()
        scene = _new_scene(app, LocalGame.start(app, request), ends)
        scene.context.is_retry = request.challenge is not None
        close_old()
        app.push(scene)

    def continue_other(saved: StoredReplay) -> None:
        close_old()
        resume(app, saved)

    own = old.recorder
    others = [it for it in _in_the_way(app, request) if not (own and own.has_written(it))]
    _ask_first(app, others, start, continue_other)


def _ask_first(app: App, waiting: list[StoredReplay], start: Start, go_on: Continue) -> None:
    if not waiting:
        start(None)
        return
    app.push(WaitingGameDialog(app, waiting[0], start, go_on))


def _in_the_way(app: App, request: GameRequest) -> list[StoredReplay]:
    """Return the games in the slot that a new game would take. One that cannot wait takes none."""
    can_wait = request.has_person and not (request.play_test or app.debug)
    return _waiting_in(app, request.slot) if can_wait else []


def _waiting_in(app: App, wanted: SaveSlot) -> list[StoredReplay]:
    return [saved for saved in app.store.replays.unfinished() if slot(saved.header) == wanted]


def _new_scene(app: App, game: LocalGame, ends: StoredReplay | None) -> PlayScene:
    return PlayScene(app, game, game.new_recorder(app, ends), partial(_restart, app))


def _with_start_next(app: App, request: GameRequest) -> GameRequest:
    return dataclasses.replace(request, start_next=partial(begin, app))
