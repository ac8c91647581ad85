"""What the bosses share: boxes by their centres, and eyes that follow the ball."""

from tricade.games.breakout.state import State
from tricade.kit import Box, maths
from tricade.kit.art import INK, Canvas

WIDTH = 336
MIDDLE = WIDTH / 2


def centred(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def guard(x: float, y: float) -> Box:
    return centred(maths.clamp(x, 12, WIDTH - 12), y, 24.0, 12.0)


def draw_pupil(field: Canvas, game: State, x: float, y: float, reach: float, size: float) -> None:
    across, down = (game.balls[0].x - x, game.balls[0].y - y) if game.balls else (0, 1)
    share = reach / max(1, maths.length(across, down))
    field.circle(x + share * across, y + share * down, size, INK)
