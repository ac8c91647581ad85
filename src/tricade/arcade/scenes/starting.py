"""Starting a game from any menu: first the question of one that waits, and any instructions."""

import dataclasses
import functools
from collections.abc import Callable

from tricade.arcade.app import App
from tricade.arcade.plans import GamePlan
from tricade.arcade.scenes import play
from tricade.arcade.scenes.dialogs import WORTH_ASKING_SECONDS, Ask
from tricade.arcade.scenes.help import Help
from tricade.arcade.scenes.resume import Adopt, resume
from tricade.core.game import HUMAN
from tricade.draw import widgets
from tricade.storage.shelf import Stored, slot

HELP_SEEN = "help seen"


def waiting(app: App, plan: GamePlan) -> Stored | None:
    """The unfinished game whose place this one would take."""
    unfinished = app.store.replays.unfinished()
    return next((saved for saved in unfinished if slot(saved.header) == plan.slot), None)


def begin(
    app: App,
    plan: GamePlan,
    go_on_with: Callable[[Stored], None] | None = None,
    ask_from_seconds: float = WORTH_ASKING_SECONDS,
) -> None:
    saved = waiting(app, plan) if not plan.players or HUMAN in plan.players else None
    if saved is None or saved.header.seconds < ask_from_seconds:
        launch(app, plan)
        return
    answers = {
        "Continue": functools.partial(go_on_with or functools.partial(go_on, app), saved),
        "New game": functools.partial(launch, app, plan),
    }
    detail = f"{about(app, saved)} A new game takes its place."
    app.push(Ask(app, "You have a game waiting", detail, answers))


def launch(app: App, plan: GamePlan) -> None:
    scene = play.start(app, _with_a_way_on(app, plan))
    notes, game = app.store.notes, plan.spec.name

    def after_help() -> None:
        notes.put(game, HELP_SEEN)
        app.push(scene)

    if scene.stage.view.help_first and scene.context.humans and not notes.has(game, HELP_SEEN):
        app.push(Help(app, scene.stage, after_help))
    else:
        app.push(scene)


def go_on(app: App, saved: Stored, adopt: Adopt = lambda plan: plan) -> None:
    resume(app, saved, lambda plan: _with_a_way_on(app, adopt(plan)))


def about(app: App, saved: Stored) -> str:
    header = saved.header
    spec = next(game for game in app.games if game.name == header.game)
    challenge = spec.challenges.get(header.occasion.challenge)
    scores = "–".join(f"{points:,}" for points in header.scores)
    what = f"{challenge.title}, which" if challenge else "the game that"
    played = widgets.clock_text(header.seconds)
    return f"Go on with {what} you left after {played}, with a score of {scores}."


def _with_a_way_on(app: App, plan: GamePlan) -> GamePlan:
    return dataclasses.replace(plan, begin=functools.partial(begin, app))
