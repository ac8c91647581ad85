"""What tells a player who is where: names over heads, the small map, and the way to the crown."""

from collections.abc import Sequence

from tricade.games.snake.arena.step import DROPPED_BY, ArenaGame
from tricade.games.snake.bots import RIVAL_BOTS
from tricade.games.snake.bots.habits import RIVALS, is_napping, nap
from tricade.games.snake.looks import centre
from tricade.games.snake.view import art, words
from tricade.games.snake.view.body import AnimatedSnake
from tricade.games.snake.view.ground import world_of
from tricade.kit import Box, maths
from tricade.kit.window import (
    WHITE,
    Canvas,
    Colour,
    Context,
    Pen,
    boxes,
    mix,
    star,
    theme,
    turned,
    widgets,
)

POINTER_SIZE, RING_CELLS = 30, 7


def paint_floor(field: Canvas, game: ArenaGame) -> None:
    """Paint faint rings and ornaments round the middle, by which to tell where one is."""
    if not (world := world_of(game)):
        return
    width, height = game.board.width, game.board.height
    field, faint = field.clipped(Box(0, 0, width, height)), mix(world.squares[0], world.frame, 0.3)
    x, y = width / 2, height / 2
    for number, radius in enumerate(range(RING_CELLS, width // 2 + RING_CELLS, RING_CELLS), 1):
        field.live_circle(x, y, radius, faint, 0.14)
        for degrees in range(0, 360, 90 // number):
            (dx, dy), size = turned([(radius, 0)], degrees + 45)[0], 1.9
            field.stamp(_paint_ornament, x + dx, y + dy, size, size, 3 + number, faint)
    field.stamp(art.paint_crown, x, y, 5, 5, opacity=0.16)


def _paint_ornament(pen: Pen, points: int, colour: Colour) -> None:
    pen.polygon(star(points, pen.width / 2, pen.width / 5), colour)


def draw_names(
    canvas: Canvas,
    field: Canvas,
    board: Box,
    game: ArenaGame,
    context: Context,
    bodies: Sequence[AnimatedSnake],
) -> None:
    """Write each rival's name over its head, and over the crown's wearer the bounty."""
    size, cell = canvas.screen.pick(14, 12), field.scale / canvas.scale
    for seat, snake in enumerate(game.snakes):
        x, y = canvas.point_from(field, bodies[seat].head)
        if not (snake.alive and board.contains(x, y)):
            continue
        is_crowned, is_person = seat == game.crowned_seat, seat in context.humans
        text = "" if is_person else words.name(game, context, seat)
        is_dozy = context.players[seat] in RIVAL_BOTS and RIVALS[snake.start_index].aim is nap
        if is_dozy and is_napping(game):
            text += " z z"
        if is_crowned and not is_person:
            text += f" +{game.bounty}"
        if text:
            above = (0.7 + 1.1 * is_crowned) * cell + 0.6 * size
            colour = theme.AMBER if is_crowned else WHITE
            half = canvas.text_width(text, size, "extrabold") / 2
            x = maths.clamp(x, board.x + half, board.right - half)
            y = max(y, board.y + above + size / 2)
            widgets.outlined(canvas, text.strip(), x, y - above, size, colour)


def draw_map(canvas: Canvas, place: Box, seen: Box, game: ArenaGame, own_seat: int) -> None:
    """Draw the whole board, small. `seen` is the part that the camera shows, in cells."""
    board = game.board
    canvas.box(place, theme.INK, 8, theme.LINE, opacity=0.92)
    box = boxes.fitted(place.grown(-5), board.width, board.height)
    small = canvas.within(box, board.width)
    small.fill(boxes.shared(seen, Box(0, 0, board.width, board.height)), theme.LINE)
    feasts = [centre(cell) for cell in game.food if DROPPED_BY in game.tags.get(cell, ())]
    small.put_many(small.sprite(_paint_square, 0.9, 0.9, theme.CORAL), feasts)
    for seat, snake in enumerate(game.snakes):
        dot = small.sprite(_paint_square, 1.4, 1.4, art.skin_of(game, seat).colour)
        small.put_many(dot, [centre(cell) for cell in snake.body])
    if head := game.snakes[own_seat].head:
        small.circle(*centre(head), 1.4, WHITE)
    if game.crowned_seat is not None:
        x, y = centre(game.snakes[game.crowned_seat].body[0])
        small.stamp(art.paint_crown, x, y - 1.6, 4.5, 4.5)


def point_to_crown(canvas: Canvas, field: Canvas, window: Box, game: ArenaGame) -> None:
    """Show a crown at the edge of the window, towards a wearer who is out of sight."""
    if (seat := game.crowned_seat) is None:
        return
    x, y = canvas.point_from(field, centre(game.snakes[seat].body[0]))
    if not window.contains(x, y):
        edge = window.grown(-POINTER_SIZE / 2)
        x, y = maths.clamp(x, edge.x, edge.right), maths.clamp(y, edge.y, edge.bottom)
        canvas.stamp(
            _paint_pointer, x, y, POINTER_SIZE, POINTER_SIZE, art.skin_of(game, seat).colour
        )


def _paint_square(pen: Pen, colour: Colour) -> None:
    pen.rect(-pen.width / 2, -pen.width / 2, pen.width, pen.width, colour)


def _paint_pointer(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, colour)
    pen.circle(0, 0, pen.width / 2 - 2, theme.INK)
    art.paint_crown(pen.zoomed(24, share=0.7))
