"""Six lessons, which lead from one turn to a Snake bot that beats `normal`.

The code that lesson N starts from is `templates/studio/lesson_N.py`. Words between backticks are
shown as code.
"""

from collections.abc import Callable
from typing import NamedTuple

from tricade.core.game import Contest
from tricade.core.match import Match


class Lesson(NamedTuple):
    title: str
    goal: str
    steps: tuple[str, ...]
    hint: str
    preset: Contest | None = None
    """The games that are played. With None, they are those of a Snake contest."""
    is_met: Callable[[Match], bool] | None = None
    """The goal of a snake that plays alone, which it must meet in every game."""
    rival: str = ""
    """The bot to beat in most games, if the snake does not play alone."""


LESSONS = (
    Lesson(
        "Turn left",
        "Make one left turn",
        (
            "A bot is a function called `play`. Before each move, the game calls it and asks which"
            " way to go. Each move is one tick of the game.",
            "Press Run. This snake should turn left before the wall, but it crashes. Press Next"
            " problem, under the game, to see why.",
            "Change one word so that the snake turns to its own left, and press Run again.",
        ),
        "Directions are those of the screen. A snake that is heading right has the top of the"
        " screen on its left, and that is `Direction.UP`.",
        Contest(seeds=1),
        lambda match: match.game.snakes[0].left_turns > 0,
    ),
    Lesson(
        "Stay alive",
        "Survive 160 ticks",
        (
            "A cell is `(x, y)`. The top left is `(0, 0)`, and the bottom right is `(19, 19)`.",
            "This snake turns at the right wall, and then hits the top one. Open State to see"
            " where it is, and where it is heading, at any tick.",
            "Add an `if` for each of the other three walls, so that it goes round and round.",
        ),
        "At the top wall, `y == 0 and me.heading == Direction.UP`. Then go `Direction.LEFT`.",
        Contest(seconds=20, seeds=1),
        lambda match: match.game.snakes[0].alive,
    ),
    Lesson(
        "Eat",
        "Eat 5 apples in each game",
        (
            "This snake heads straight for the apple. Press Run: three games are played, and each"
            " has a button under the picture. Press a red one to watch it.",
            "A snake cannot reverse. When the apple is behind it, its command is ignored, and it"
            " goes on into the wall.",
            "Use `me.heading` so that it never asks to go back the way that it came.",
        ),
        "Write `if apple_x > x and me.heading != Direction.LEFT:`, and likewise for the other"
        " three ways. If none of them fits, `return Command()`.",
        Contest(seconds=60, seeds=3),
        lambda match: match.stats["apples"][0] >= 5,
    ),
    Lesson(
        "Look before you leap",
        "Eat 12 apples in each game",
        (
            "A long list of `if`s soon gets muddled. This bot gives points to each of the four"
            " cells beside its head, and goes to the one with the most.",
            "So far, `points` only likes being near the apple. It does not mind dying.",
            "Return `-1000` for a cell that is not in `game.board.floor`, since that is a wall,"
            " and for one that is in `game.occupied`, since that is a snake.",
        ),
        "Begin `points` with `if cell not in game.board.floor or cell in game.occupied:`.",
        Contest(seconds=60, seeds=3),
        lambda match: match.stats["apples"][0] >= 12,
    ),
    Lesson(
        "Leave yourself room",
        "Eat 35 apples in each game",
        (
            "Watch the end of a lost game. A safe cell may lead into a pocket with no way out.",
            "`room` counts the cells that can be reached from one. It starts with a list of that"
            " cell, and adds the free neighbours of each cell in the list. This is a flood fill.",
            "Use `room` in `points`, so that space matters more than the apple.",
        ),
        "Try `return 3 * room(game, cell) - steps(cell, game.food[0])`.",
        Contest(seconds=120, seeds=3),
        lambda match: match.stats["apples"][0] >= 35,
    ),
    Lesson(
        "Beat normal",
        "Beat normal in 4 games of 6",
        (
            "Now there is a rival, called `normal`, and the first snake to die loses. Watch a lost"
            " game, and read above the picture why it was lost.",
            "Both snakes move at once. So a cell beside the rival's head may be free now, and"
            " taken when you get there.",
            "Take points off such a cell.",
        ),
        "The rival's head is `game.snakes[1 - seat].body[0]`. Take off 50 points if a cell is one"
        " step from it.",
        rival="normal",
    ),
)
