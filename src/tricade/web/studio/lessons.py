"""Six lessons, which lead from one turn to a Snake bot that beats `normal`.

The code that lesson N starts from is `templates/studio/lesson_N.py`. Words between backticks are
shown as code.
"""

from collections.abc import Callable
from typing import NamedTuple

from tricade.core.game import Contest
from tricade.core.match import Match


class SoloGoal(NamedTuple):
    """Something to count in a game for one snake, and the count that each game must reach."""

    title: str
    count: Callable[[Match], int]
    needed: int

    def is_met(self, match: Match) -> bool:
        return self.count(match) >= self.needed

    def figure(self, match: Match) -> str:
        goal = "That meets the goal." if self.is_met(match) else f"The goal is {self.needed:,}."
        return f"{self.title}: {self.count(match):,}. {goal}"


class Lesson(NamedTuple):
    """A lesson is the words that a student reads, and the games that check their bot."""

    title: str
    goal: str
    steps: tuple[str, ...]
    hints: tuple[str, str]
    """A nudge, and then the answer."""
    starts_at: str
    """Some text in the code. The cursor begins at the end of its line."""
    preset: Contest | None = None
    """The games that are played. With None, they are those of a Snake contest."""
    solo_goal: SoloGoal | None = None
    rival: str = ""
    """The bot to beat in most games, if the snake does not play alone."""


def apples(match: Match) -> int:
    return int(match.game.snakes[0].apples)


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
        (
            "Directions are those of the screen. What is on the left of a snake that heads right?",
            "The top of the screen is on its left, so write `Direction.UP`.",
        ),
        "Direction.LEFT",
        Contest(seconds=1.5, seeds=1),
        SoloGoal("Turns to the snake’s own left", lambda match: match.game.snakes[0].left_turns, 1),
    ),
    Lesson(
        "Stay alive",
        "Survive 160 moves",
        (
            "A cell is `(x, y)`. The top left is `(0, 0)`, and the bottom right is `(19, 19)`.",
            "This snake turns at the right wall, and then hits the top one. Open State to see"
            " where it is, and where it is heading, at any move.",
            "Add an `if` for each of the other three walls, so that it goes round and round.",
        ),
        (
            "Copy the two lines for the right wall. What are `y` and the heading at the top wall?",
            "There, `y == 0 and me.heading == Direction.UP`, and the way on is `Direction.LEFT`.",
        ),
        "walls go here",
        Contest(seconds=20, seeds=1),
        SoloGoal("Moves survived", lambda match: match.ticks - bool(match.outcome), 160),
    ),
    Lesson(
        "Eat",
        "Eat 4 apples in each game",
        (
            "This snake heads straight for the apple. Press Run: six games are played, and each"
            " has a button under the picture. Press a red one to watch it.",
            "A snake cannot reverse. When the apple is behind it, its command is ignored, and it"
            " goes on into the wall.",
            "Use `me.heading` so that it never asks to go back the way that it came.",
        ),
        (
            "Each `if` needs a second test, joined on with `and`. `!=` means “is not”.",
            "Write `if apple_x > x and me.heading != Direction.LEFT:`, and likewise for the other"
            " three ways.",
        ),
        "apple_x > x",
        Contest(seconds=60, seeds=6),
        SoloGoal("Apples", apples, 4),
    ),
    Lesson(
        "Look before you leap",
        "Eat 12 apples in each game",
        (
            "A long list of `if`s soon gets muddled. This bot asks `rating` how good each of the"
            " four cells beside its head is, and goes to the best.",
            "So far, `rating` only likes being near the apple. It does not mind dying.",
            "Return `-1000` for a cell that is not in `game.board.floor`, since that is a wall,"
            " and for one that is in `game.occupied`, since that is a snake.",
        ),
        (
            "`cell in game.occupied` is true for a snake, and `not in` asks the opposite.",
            "Begin `rating` with `if cell not in game.board.floor or cell in game.occupied:`.",
        ),
        "def rating",
        Contest(seconds=60, seeds=3),
        SoloGoal("Apples", apples, 12),
    ),
    Lesson(
        "Leave yourself room",
        "Eat 35 apples in each game",
        (
            "Watch the end of a lost game. A safe cell may lead into a pocket with no way out.",
            "`room` counts the cells that can be reached from one. It starts with a list of that"
            " cell, and adds the free neighbours of each cell in the list. This is a flood fill.",
            "Use `room` in `rating`, so that space matters more than the apple.",
        ),
        (
            "`room(game, cell)` is a number, and more is better. Keep the steps to the apple too.",
            "Try `return 3 * room(game, cell) - steps(cell, game.food[0])`.",
        ),
        "Nearer is better",
        Contest(seconds=120, seeds=3),
        SoloGoal("Apples", apples, 35),
    ),
    Lesson(
        "Beat normal",
        "Beat normal in 4 games of 6",
        (
            "Now there is a rival, called `normal`, and the first snake to die loses. Watch a lost"
            " game, and read above the picture why it was lost.",
            "Both snakes move at once. So a cell beside the rival's head may be free now, and"
            " taken when you get there.",
            "Give such a cell a `risk`, which lowers its rating.",
        ),
        (
            "The rival's head is `game.snakes[1 - seat].body[0]`, and `steps` measures to it.",
            "If `steps(cell, game.snakes[1 - seat].body[0]) == 1`, set `risk = 50`.",
        ),
        "risk = 0",
        rival="normal",
    ),
)
