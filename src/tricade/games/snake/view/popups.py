"""The text that lies over the board: a briefing, banners, and the tags that name snakes."""

from collections.abc import Iterator, Sequence
from typing import Any

from tricade.games.snake.levels.grid import OFFSET
from tricade.games.snake.looks import centre
from tricade.games.snake.state import State, Twist
from tricade.games.snake.view import art
from tricade.games.snake.view.actors import impacts
from tricade.games.snake.view.body import AnimatedSnake
from tricade.games.snake.view.ground import world_of
from tricade.games.snake.view.words import YOU, cause, key_names, name, subject, verdict
from tricade.kit import Box
from tricade.kit.window import (
    Canvas,
    Colour,
    Column,
    Context,
    HudRegion,
    Part,
    Plate,
    Point,
    Row,
    Screen,
    Text,
    boxes,
    common,
    theme,
)

BRIEFING_WIDTH = 680
BRIEFING_PLACES = {0: 0.14, 1: 0.86, 0.55: 0.53}
"""Each alignment of a briefing, and the share of the board's height at which its middle then is."""
FIRST_LESSON = "The snake never stops. Steer it to the apples, and turn before a wall."
PLACE_STEPS = 24


def briefing(game: State, context: Context, tip: str, board: Box, ys: Sequence[float]) -> HudRegion:
    """Return the note that explains a challenge, as far as it can be from some heights."""
    world = world_of(game)
    room = boxes.centred(board, min(BRIEFING_WIDTH, max(board.width - 12, 300)), board.height - 12)
    keys = " or ".join(key_names(context, context.humans[0]))
    prompt = "Swipe to begin" if context.by_touch else f"Steer to begin: {keys}"
    if context.is_first_game:
        tip = FIRST_LESSON
    shares = [(y - board.y) / board.height for y in ys]
    align = max(BRIEFING_PLACES, key=lambda at: min(abs(BRIEFING_PLACES[at] - it) for it in shares))
    colour = world.colour if world else theme.MINT
    return HudRegion(room, _briefing, tip, game.twists, prompt, colour, align)


def _briefing(
    screen: Screen,
    tip: str,
    twists: Sequence[Twist[Any]],
    prompt: str,
    colour: Colour,
    align: float,
) -> Part:
    size = screen.pick(17, 12)
    whole = Column(
        Text(tip, screen.pick(21, 14), weight="bold"),
        *(
            Row(
                common.icon(it.paint, size + 6),
                Text(f"{it.title}: {it.sentence}", size, theme.DIM),
                gap=6,
            )
            for it in twists
        ),
        Text(prompt, screen.pick(17, 14), colour, "bold", "centre"),
        gap=screen.pick(8, 3),
    )
    return Column(Plate(whole, screen.pick(20, 8), border=colour, opacity=0.95), align=align)


def banner(
    board: Box, heads: Sequence[Box], screen: Screen, heading: str, detail: str, colour: Colour
) -> HudRegion:
    """Return an announcement over the board, in a place where it covers no head."""
    place = clear_place(
        board, screen.pick(470, 330 if screen.is_upright else 250), screen.pick(96, 66), heads
    )
    return HudRegion(place, banner_part, heading, detail, colour)


def banner_part(
    screen: Screen,
    heading: str,
    detail: str,
    colour: Colour,
    prompt: str = "",
    opacity: float = 0.9,
) -> Part:
    """Return an announcement. It is smaller than the kit's, since a board has no room to spare."""
    lines = Column(
        Text(heading, screen.pick(30, 19), colour, "extrabold", "centre", lines=1),
        Text(detail, screen.pick(16, 12), align="centre", lines=3),
        Text(prompt, screen.pick(16, 13), theme.MINT, "bold", "centre"),
    )
    plate = Plate(lines, screen.pick((22, 5), (10, 3)), border=colour, opacity=opacity)
    return Column(Row(plate, align=0.5), align=0.5)


def banners(
    game: State, context: Context, board: Box, heads: Sequence[Box], new_maze: bool
) -> list[HudRegion]:
    if context.results_shown:
        return []
    if game.outcome:
        winners, key = game.outcome.winners, context.keys("confirm")
        colour = art.skin_of(game, winners[0]).colour if winners else theme.TEXT
        can_retry = context.in_challenge and context.is_played_here and context.confirm_plays_again
        detail = f"{key} to try again" if key and can_retry else ""
        return [banner(board, heads, context.screen, verdict(game, context), detail, colour)]
    if new_maze and (maze := game.board.maze):
        detail = f"Maze {game.level} · apples to eat: {maze.apples}"
        return [banner(board, heads, context.screen, maze.name, detail, theme.TEXT)]
    return []


def draw_tags(
    canvas: Canvas,
    field: Canvas,
    game: State,
    context: Context,
    board: Box,
    bodies: Sequence[AnimatedSnake],
) -> None:
    size, cell = canvas.screen.pick(16, 12), field.scale / canvas.scale
    height, taken = 1.8 * size, head_boxes(canvas, field, game)
    for seat, text, place in _tags(game, context):
        width, reach = canvas.text_width(text, size, "bold") + 1.5 * size, 1.1 * cell + height * 0.6
        x, y = canvas.point_from(field, place)
        left = max(min(x - width / 2, board.right - width - 6), board.x + 6)
        # Ahead of a snake that died going down, so as not to hide it; otherwise above.
        ahead = OFFSET[game.snakes[seat].heading]
        side = 1 if field.to_pixels(*ahead)[1] > field.to_pixels(0, 0)[1] else -1
        middles = [
            y + way * (reach + (height + 4) * rank) for rank in range(4) for way in (side, -side)
        ]
        plates = [Box(left, middle - height / 2, width, height) for middle in middles]
        plate = next((box for box in plates if _has_room(box, board, taken)), plates[0])
        taken.append(plate)
        colour = bodies[seat].skin.colour
        canvas.box(plate, theme.INK, height / 2, colour, opacity=0.9)
        canvas.text(text, *plate.centre, size, colour, "centre", "bold")


def head_boxes(canvas: Canvas, field: Canvas, game: State) -> list[Box]:
    """Return the box of each snake's head on the screen, whether it lives or lies wrecked."""
    heads = [Box(snake.body[0][0], snake.body[0][1], 1, 1) for snake in game.snakes if snake.body]
    return [canvas.box_from(field, head.grown(0.4)) for head in heads]


def clear_place(room: Box, width: float, height: float, avoid: Sequence[Box]) -> Box:
    """Return a box that covers as few of some others as it can, as near the middle as it can."""
    width, shares = min(width, room.width), [step / PLACE_STEPS for step in range(PLACE_STEPS + 1)]
    places = [
        Box(room.x + x * (room.width - width), room.y + y * (room.height - height), width, height)
        for x in (0.5, 0.25, 0.75, 0, 1)
        for y in sorted(shares, key=lambda share: abs(share - 0.5))
    ]
    return min(places, key=lambda place: sum(map(place.overlaps, avoid)))


def _tags(game: State, context: Context) -> Iterator[tuple[int, str, Point]]:
    points, humans = impacts(game), context.humans
    for seat, snake in enumerate(game.snakes):
        is_standing = snake.moves_at > game.tick + game.ticks_per_move and not snake.moved_at
        waiting = game.tick == 0 or is_standing
        if (game.is_crowded and seat not in humans) or (game.is_between_rounds and snake.alive):
            continue
        if snake.crash and seat in points:
            who = subject(game, context, seat) if len(game.snakes) > 1 else "It"
            yield seat, f"{who} {cause(game, context, snake.crash, seat)}", points[seat]
        elif snake.alive and waiting and seat in humans:
            keys = f"{name(game, context, seat)}  {key_names(context, seat)[0]}"
            yield seat, YOU if len(humans) == 1 else keys, centre(snake.body[0])


def _has_room(plate: Box, board: Box, taken: Sequence[Box]) -> bool:
    return board.y < plate.y and plate.bottom < board.bottom and not any(map(plate.overlaps, taken))
