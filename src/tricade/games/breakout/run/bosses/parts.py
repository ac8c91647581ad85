"""What the bosses share: a body that swings, guards, arms, and eyes that follow the ball."""

from tricade.games.breakout.run.fixed import GUARD_SIZE, MIDDLE, WIDTH
from tricade.games.breakout.run.rules import BossStats
from tricade.games.breakout.run.state import RunState
from tricade.kit import Box, maths
from tricade.kit.art import INK, Canvas, Point


def centred(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def guard(x: float, y: float) -> Box:
    width, height = GUARD_SIZE
    return centred(maths.clamp(x, width / 2, WIDTH - width / 2), y, width, height)


def body_centre(angle: float, rage: float, stats: BossStats) -> tuple[float, float]:
    x = MIDDLE + (stats.swing + stats.swing_per_rage * rage) * maths.sin(angle)
    bob = (stats.bob + stats.bob_per_rage * rage) * maths.sin(stats.bobs_per_swing * angle)
    return x, stats.y + bob


def body(x: float, y: float, stats: BossStats, weak_shift: float = 0.0) -> list[Box]:
    """Return the first two boxes of a boss's pose: its body, and the weak point under it."""
    weak_point = centred(x + weak_shift, y + stats.weak_drop, stats.weak_width, stats.weak_height)
    return [centred(x, y, stats.width, stats.height), weak_point]


def draw_pupils(
    field: Canvas, game: RunState, centre: Point, spread: float, reach: float, size: float
) -> None:
    """Draw a pupil `spread` to each side of a centre, moved up to `reach` towards the ball."""
    for x, y in ((centre[0] - spread, centre[1]), (centre[0] + spread, centre[1])):
        across, down = (game.balls[0].x - x, game.balls[0].y - y) if game.balls else (0, 1)
        share = reach / max(1, maths.length(across, down))
        field.circle(x + share * across, y + share * down, size, INK)


def along(start: Point, end: Point, pitch: float, bow: float = 0, wave: float = 0) -> list[Point]:
    """Return points about `pitch` apart from a start to an end, on a path that bows and waves."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    length = max(1.0, maths.length(across, down))
    steps = max(2, round(length / pitch))
    points = []
    for step in range(steps + 1):
        share = step / steps
        aside = (bow * maths.sin(180 * share) + wave * maths.sin(360 * share)) / length
        points.append((x + across * share - down * aside, y + down * share + across * aside))
    return points
