"""What Snake shows in a window. snake_view.py sets the order of drawing."""

from typing import Any

from tricade.games.snake.arena.step import ArenaGame
from tricade.games.snake.expedition.state import ExpeditionState
from tricade.games.snake.puzzle.step import PuzzleGame
from tricade.games.snake.step import Game
from tricade.games.snake.view import actors, art
from tricade.games.snake.view.arena import ArenaView
from tricade.games.snake.view.controls import ACTIONS
from tricade.games.snake.view.expedition import ExpeditionView
from tricade.games.snake.view.puzzle import PuzzleView
from tricade.games.snake.view.showdown import ShowdownView
from tricade.games.snake.view.snake_view import SnakeView
from tricade.kit.window import Context, ExtraScreen, FirstGame, View, ViewSpec, theme


def _view_of(game: Game, context: Context) -> View[Any]:
    if isinstance(game, ExpeditionState):
        return ExpeditionView(game, context)
    if isinstance(game, PuzzleGame):
        return PuzzleView(game, context)
    if isinstance(game, ArenaGame):
        return ArenaView(game, context)
    return (ShowdownView if game.rounds else SnakeView)(game, context)


VIEW = ViewSpec(
    view=_view_of,
    colour=theme.MINT,
    actions=ACTIONS,
    demo_mode="expedition",
    demo_options={"speed": 9, "start_length": 30, "start_with": ["static", "hatchling"]},
    countdown=True,
    replaceable_state=True,
    lead="expedition",
    first_game=FirstGame({"speed": 5}),
    classics=("classic", "arcade", "party", "maze"),
    screens=(ExtraScreen("Other mazes", "screens.mazes"),),
    setup_screen="screens.setup",
    seat_colours=art.SEAT_COLOURS,
    exhibits=(actors.PORTAL,),
    gestures={"up": "Swipe"},
)
