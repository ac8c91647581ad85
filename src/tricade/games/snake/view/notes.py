"""Words on the board: what killed whom and where, whose snake is whose, and the banners."""

from collections.abc import Iterator, Sequence

from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.pen import Point
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import OFFSET
from tricade.games.snake.snake import Cause
from tricade.games.snake.view import art, scenery, words

TAG_HEIGHT = 30
IMPACT_SETBACK = {Cause.WALL: 0.4, Cause.BODY: 0.25, Cause.POISON: 0.45}
"""How far the mark of a crash lies before the centre of the fatal cell."""


def impacts(game: SnakeGame) -> dict[int, Point]:
    """Where each wreck's nose met what killed it. At the end, those cleared away count too."""
    points = {}
    for seat, snake in enumerate(game.snakes):
        if snake.crash and (snake.body or game.outcome):
            (x, y), (dx, dy) = scenery.centre(snake.crash.cell), OFFSET[snake.heading]
            back = IMPACT_SETBACK[snake.crash.cause]
            points[seat] = (x - back * dx, y - back * dy)
    return points


def draw_tags(canvas: Canvas, game: SnakeGame, humans: Sequence[int], board: Box) -> None:
    cell = board.width / game.board.width
    taken: list[Box] = []
    for seat, text, (column, row) in _tags(game, humans):
        width, reach = canvas.text_width(text, 16, "bold") + 24, cell + 18
        x, y = board.x + column * cell, board.y + row * cell
        left = max(min(x - width / 2, board.right - width - 6), board.x + 6)
        # Ahead of a snake that died going down, so as not to hide it; otherwise above.
        side = 1 if OFFSET[game.snakes[seat].heading][1] > 0 else -1
        middles = [y + way * (reach + 34 * rank) for rank in range(4) for way in (side, -side)]
        plates = [Box(left, middle - TAG_HEIGHT / 2, width, TAG_HEIGHT) for middle in middles]
        plate = next((box for box in plates if _has_room(box, board, taken)), plates[0])
        taken.append(plate)
        canvas.box(plate, theme.INK, TAG_HEIGHT / 2, art.SEAT_COLOURS[seat], opacity=0.9)
        canvas.text(text, *plate.centre, 16, art.SEAT_COLOURS[seat], "centre", "bold")


def draw_verdict(canvas: Canvas, game: SnakeGame, board: Box) -> None:
    """It keeps away from the crashes, which must stay in sight."""
    rows = [y / game.board.height for _, y in impacts(game).values()]
    share = max((0.5, 0.2, 0.8), key=lambda at: min([0.25, *(abs(at - row) for row in rows)]))
    winners = game.outcome.winners if game.outcome else ()
    colour = art.SEAT_COLOURS[winners[0]] if winners else theme.TEXT
    x, y = board.centre[0], board.y + share * board.height
    widgets.banner(canvas, words.verdict(game), "", x, y, colour)


def _tags(game: SnakeGame, humans: Sequence[int]) -> Iterator[tuple[int, str, Point]]:
    points = impacts(game)
    for seat, snake in enumerate(game.snakes):
        waiting = game.tick == 0 or snake.moves_at > game.tick + game.ticks_per_move
        if snake.crash and seat in points:
            who = words.tag(seat) if len(game.snakes) > 1 else "It"
            yield seat, f"{who} {words.cause(snake.crash, seat)}", points[seat]
        elif snake.alive and waiting and seat in humans:
            name = "You" if len(humans) == 1 else words.tag(seat)
            yield seat, name, scenery.centre(snake.body[0])


def _has_room(plate: Box, board: Box, taken: Sequence[Box]) -> bool:
    overlaps = any(
        plate.x < other.right and other.x < plate.right and abs(plate.y - other.y) < TAG_HEIGHT
        for other in taken
    )
    return board.y < plate.y and plate.bottom < board.bottom and not overlaps
