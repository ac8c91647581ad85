"""The card that a stop of the journey opens with. Play waits under it for the first turn."""

from tricade.games.snake.challenges.journey import Stop
from tricade.games.snake.state import State
from tricade.games.snake.view import words
from tricade.games.snake.view.ground import world_of
from tricade.kit import Box
from tricade.kit.window import Canvas, Context, theme, widgets

WIDTH, PADDING, EDGE = 680, 26, 14
HEAD, TWIST_ROW, FOOT = 82, 30, 56
IDEA_SIZE = 21


def draw(canvas: Canvas, game: State, context: Context, stop: Stop, board: Box) -> None:
    world, room = world_of(game), WIDTH - 2 * PADDING
    colour = world.colour if world else theme.MINT
    lines = widgets.wrapped(canvas, stop.idea, room, IDEA_SIZE)
    idea_height = len(lines) * IDEA_SIZE * widgets.LINE_SPACING
    height = HEAD + idea_height + TWIST_ROW * len(game.twists) + FOOT
    is_snake_high = game.snakes[0].start.cell[1] < game.board.height / 2
    top = board.bottom - EDGE - height if is_snake_high else board.y + EDGE
    plate = Box(board.centre[0] - WIDTH / 2, top, WIDTH, height)
    canvas.box(plate, theme.PANEL, 16, colour, 2 + 2 * stop.is_finale, opacity=0.95)

    x, y = plate.x + PADDING, plate.y + HEAD
    canvas.text(stop.title, x, plate.y + 38, 30, weight="extrabold")
    caption = stop.caption.upper()
    canvas.text(caption, x + room, plate.y + 38, 15, colour, "right", "bold", spacing=1.5)
    widgets.paragraph(canvas, stop.idea, x, y - 4, room, IDEA_SIZE, theme.TEXT)
    y += idea_height
    for twist in game.twists:
        canvas.stamp(twist.paint, x + 12, y, 24, 24)
        canvas.text(f"{twist.title}: {twist.sentence}", x + 34, y, 17, theme.DIM)
        y += TWIST_ROW
    keys = words.key_names(context, context.humans[0])
    hints = [(name, "or") for name in keys[:-1]] + [(keys[-1], "Steer to begin")]
    widgets.hints(canvas, hints, plate.centre[0], plate.bottom - 32, "centre")
