"""Artillery's `ViewSpec`, which picks the view of the rule set in play."""

from typing import Any

from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view.controls import ACTIONS
from tricade.games.artillery.duel.step import Game as Duel
from tricade.games.artillery.duel.view import DuelView
from tricade.games.artillery.war.step import Game as War
from tricade.games.artillery.war.view import WarView
from tricade.kit.window import Context, FirstGame, View, ViewSpec, theme


def _view_of(game: Duel | War, context: Context) -> View[Any]:
    return WarView(game, context) if isinstance(game, War) else DuelView(game, context)


VIEW = ViewSpec(
    view=_view_of,
    colour=theme.AMBER,
    actions=ACTIONS,
    demo_mode="war",
    demo_bot="normal",
    lead="war",
    classics=("duel", "classic", "arsenal", "practice"),
    first_game=FirstGame({}, challenge="pip"),
    replaceable_state=True,
    seat_colours=SEAT_COLOURS,
    gestures=dict.fromkeys(("raise", "stronger", "dial_down"), "Drag"),
)
