"""Snake in a window. Nothing outside this package imports pygame."""

from tricade.draw import theme
from tricade.draw.view import ViewSpec
from tricade.games.snake.view.controls import ACTIONS
from tricade.games.snake.view.screen import SnakeView

VIEW = ViewSpec(
    view=SnakeView,
    colour=theme.MINT,
    actions=ACTIONS,
    demo_mode="arcade",
    demo_bot="hard",
    demo_options={
        "snakes": 2,
        "poison": True,
        "width": 19,
        "height": 14,
        "start_length": 9,
        "lives": 9,
        "ends": "first_death",
    },
    greeting="Welcome",
    countdown=True,
    end_seconds=1.6,
)
