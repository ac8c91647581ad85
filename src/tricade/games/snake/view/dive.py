"""The end of a stop on the Journey: a burrow opens under the snake's head, and it dives in."""

from tricade.games.snake.looks import centre
from tricade.games.snake.state.things import Snake
from tricade.games.snake.view import art
from tricade.games.snake.view.body import AnimatedSnake
from tricade.kit import maths
from tricade.kit.window import Canvas, Context, Effects, theme

OPEN_SECONDS, SHRINK_SECONDS, SINK_SECONDS = 0.2, 0.3, 0.85
MOUND_SIZE, SIZE_STEPS = 1.15, 6


def update(
    body: AnimatedSnake, snake: Snake, age: float, effects: Effects, context: Context
) -> None:
    """Sink as much of a snake as has gone down, `age` seconds after it won."""
    share = min(1, max(0, age - OPEN_SECONDS) / SINK_SECONDS)
    sunk, at = round(len(snake.body) * share + 0.49 * bool(share)), centre(snake.body[0])
    if sunk > body.sunk and age < OPEN_SECONDS + 2 * SINK_SECONDS:
        effects.burst(*at, art.EARTH, count=4, speed=6, size=0.2, gravity=14, seconds=0.5)
        if not body.sunk:
            context.sound("portal")
        if sunk == len(snake.body):
            effects.wave(*at, 2.5, theme.AMBER)
            effects.burst(*at, theme.AMBER, count=24, speed=9, size=0.13, look="spark")
            effects.confetti(*at, art.SEAT_COLOURS[:4], count=14, speed=9, gravity=10, size=0.2)
    body.sunk = sunk


def draw(field: Canvas, body: AnimatedSnake, snake: Snake, age: float) -> None:
    field.stamp(art.paint_mound, *centre(snake.body[0]), MOUND_SIZE, MOUND_SIZE, True)
    share = maths.clamp(1 - (age - OPEN_SECONDS) / SHRINK_SECONDS, 0, 1)
    if steps := round(SIZE_STEPS * share):
        body.draw_head_again(field, steps / SIZE_STEPS)
