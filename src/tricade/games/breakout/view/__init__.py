"""Breakout in a window. standard.py shows every mode but Run, and run/ builds on that for Run."""

from typing import Any

from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state import State
from tricade.games.breakout.view import exhibits
from tricade.games.breakout.view.controls import ACTIONS
from tricade.games.breakout.view.run import RunView
from tricade.games.breakout.view.standard import StandardBreakoutView
from tricade.kit.window import Context, ExtraScreen, FirstGame, View, ViewSpec, theme

DEMO_UPGRADES = ("phoenix", "arc", "prism", "powder")


def _view_of(game: State, context: Context) -> View[Any]:
    if isinstance(game, RunState):
        return RunView(game, context)
    return StandardBreakoutView(game, context)


VIEW = ViewSpec(
    view=_view_of,
    colour=theme.CORAL,
    actions=ACTIONS,
    demo_mode="run",
    demo_options={"level": 7, "start_with": DEMO_UPGRADES},
    lead="run",
    classics=("campaign", "endless", "classic", "breakthrough", "sets"),
    first_game=FirstGame({"difficulty": "easy"}),
    screens=(
        ExtraScreen("Browse sets", "screens.browser.scene"),
        ExtraScreen("Editor", "screens.editor.scene"),
    ),
    replaceable_state=True,
    exhibits=exhibits.ALL,
    gestures={"left": "Slide", "launch": "Tap"},
)
