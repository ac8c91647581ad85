"""The position and scale of the battlefield on the screen."""

from tricade.games.artillery.ballistics.fixed import HEIGHT, WIDTH
from tricade.kit import Box
from tricade.kit.window import Canvas, theme

SCALE = theme.WIDTH / WIDTH
"""Screen units in one unit of the game. The field fills the screen."""
FIELD = Box(0, 0, WIDTH, HEIGHT)


def clipped_above(canvas: Canvas, y: float) -> Canvas:
    return canvas.clipped(canvas.bounds._replace(height=y - canvas.bounds.y))
