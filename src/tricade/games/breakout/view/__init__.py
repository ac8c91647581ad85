"""Breakout in a window. walls.py shows the first five modes, and run/ builds on that for Run."""

from typing import Any

from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state import State
from tricade.games.breakout.view import exhibits
from tricade.games.breakout.view.controls import ACTIONS
from tricade.games.breakout.view.run import RunView
from tricade.games.breakout.view.walls import WallsView
from tricade.kit.window import Context, Place, Screen, View, ViewSpec, theme

DEMO_KIT = ("ember", "arc", "prism", "hammer", "turrets")


def _view_of(game: State, context: Context) -> View[Any]:
    return RunView(game, context) if isinstance(game, RunState) else WallsView(game, context)


VIEW = ViewSpec(
    view=_view_of,
    colour=theme.CORAL,
    actions=ACTIONS,
    demo_mode="run",
    demo_options={"level": 4, "start_with": DEMO_KIT},
    lead="run",
    lead_options={"level": 9, "start_with": (*DEMO_KIT, "wildfire", "voltage", "boulder", "dice")},
    screens=(
        Screen("Browse sets", "screens.browser.scene"),
        Screen("Editor", "screens.editor.scene"),
    ),
    replaceable_state=True,
    exhibits=exhibits.ALL,
    goals_place=Place(1066, 268, 202),
    hint_place=Place(12, 604, 202),
    gestures={"left": "Slide", "launch": "Tap"},
)
