"""Artillery in a window. duel.py shows the first four modes, and war/ shows War."""

from tricade.games.artillery.state.looks import SEAT_COLOURS
from tricade.games.artillery.step import Game
from tricade.games.artillery.view.controls import ACTIONS
from tricade.games.artillery.view.duel import DuelView
from tricade.games.artillery.view.war import WarView
from tricade.kit.window import Context, Place, View, ViewSpec, theme


def _view_of(game: Game, context: Context) -> View[Game]:
    return WarView(game, context) if game.war else DuelView(game, context)


VIEW = ViewSpec(
    view=_view_of,
    colour=theme.AMBER,
    actions=ACTIONS,
    demo_mode="war",
    demo_bot="normal",
    lead="war",
    help_first=True,
    replaceable_state=True,
    seat_colours=SEAT_COLOURS,
    goals_place=Place(20, 72, 230),
    hint_place=Place(490, 270, 300),
    gestures=dict.fromkeys(("raise", "stronger", "dial_down"), "Drag"),
)
