"""The HUD of the plain modes: a line of scores, and a side panel for each snake."""

from collections.abc import Sequence
from typing import Any

from tricade.games.snake.looks import APPLE
from tricade.games.snake.state import PowerUp, State
from tricade.games.snake.state.things import Snake
from tricade.games.snake.view import art, words
from tricade.kit import Box
from tricade.kit.window import CachedPatch, Canvas, Context, PanelPlace, theme, widgets

BOARD_SPACE = Box(192, 64, 896, 640)
MAZE_SPACE = BOARD_SPACE._replace(height=BOARD_SPACE.height - 36)
"""The space for a maze, which leaves room below it for the count of apples."""
PAUSE_HINT = Box(1104, 670, 160, 36)
GOALS_PLACE, HINT_PLACE = PanelPlace(1098, 68, 174), PanelPlace(8, 668, 176)
SCORE_WIDTH = 200
PANEL_GAP = 20
PANEL_WIDTH = 220
PADDING = 16
ROW = 30
MAX_HEARTS = 5
MAX_TIMERS = 2
"""The rows that a panel has for timers. With more timed power-ups, running ones come first."""


def layout(game: State) -> tuple[Box, PanelPlace, PanelPlace]:
    """Return the space for the board, and the places of the arcade's goals and of its hints."""
    return MAZE_SPACE if game.board.maze else BOARD_SPACE, GOALS_PLACE, HINT_PLACE


def place_panels(game: State, context: Context, board: Box) -> list[Box]:
    """Return each seat's panel: even seats on the left, and odd ones on the right."""
    line, panels = _top_line(board), []
    width = min(PANEL_WIDTH, line.x - PANEL_GAP - 12)
    for seat, snake in enumerate(game.snakes):
        x = line.right + PANEL_GAP if seat % 2 else line.x - PANEL_GAP - width
        rows = len(words.key_names(context, seat)) + 1 + (game.rules.lives > 1)
        rows += len(_timers(game, snake))
        panels.append(Box(x, line.bottom + 4 + 256 * (seat // 2), width, 58 + ROW * rows))
    return panels


def patches(game: State, context: Context, board: Box, panels: Sequence[Box]) -> list[CachedPatch]:
    line, count = _top_line(board), len(game.snakes)
    title = words.title(game, context) if count <= 2 else ""
    best = max(context.best, game.snakes[0].score) if count == 1 and context.best else 0
    found = [CachedPatch.of(line, _draw_title, title, best)]
    for seat, snake in enumerate(game.snakes):
        along = seat / max(1, count - 1)  # They are spread along the line, from end to end.
        box = line._replace(x=line.x + (line.width - SCORE_WIDTH) * along, width=SCORE_WIDTH)
        name = words.short_name(seat) if count > 1 else "SCORE"
        found.append(CachedPatch.of(box, _draw_score, line, along, seat, name, snake.score))
    if maze := game.board.maze:
        box = Box(470, board.bottom + 8, 380, 30)
        found.append(CachedPatch.of(box, _draw_apples, game.eaten, maze.apples))
    for seat, (snake, panel) in enumerate(zip(game.snakes, panels, strict=True)):
        keys, timers = words.key_names(context, seat), _timers(game, snake)
        row = Box(panel.x + 4, panel.y + 34 + ROW * (len(keys) + 0.5), panel.width - 8, ROW)
        found += [
            CachedPatch.of(panel, _draw_panel, seat, keys, snake.lives, game.rules.lives, timers),
            CachedPatch.of(row, _draw_status, words.status(game, seat), snake.alive, opaque=True),
        ]
    if context.controls_shown:
        hint = context.keys("pause"), "Pause"
        found.append(CachedPatch.of(PAUSE_HINT, widgets.hints_in, [hint], "right"))
    return found


def draw_timers(canvas: Canvas, game: State, panels: Sequence[Box]) -> None:
    """Draw the running timers. They change in every frame, so they are not cached patches."""
    for snake, panel in zip(game.snakes, panels, strict=True):
        for row, kind in enumerate(reversed(_timers(game, snake))):
            if left := _share_left(game, snake, kind):
                _draw_timer(canvas, panel, row, kind, left)


def _top_line(board: Box) -> Box:
    width = max(board.width, BOARD_SPACE.height)
    return Box((theme.WIDTH - width) / 2, min(board.y, 160) - 48, width, 40)


def _timers(game: State, snake: Snake) -> list[PowerUp[Any]]:
    timed = [kind for kind in game.power_ups if kind.seconds is not None]
    if len(timed) > MAX_TIMERS:
        timed.sort(key=lambda kind: not _share_left(game, snake, kind))
    return timed[:MAX_TIMERS]


def _share_left(game: State, snake: Snake, kind: PowerUp[Any]) -> float:
    until = kind.until(snake) if kind.until else snake.timers.get(kind.id, 0)
    return (until - game.tick) / game.ticks(kind.seconds or 0) if until > game.tick else 0


def _draw_title(canvas: Canvas, line: Box, title: str, best: int) -> None:
    (x, y), room = line.centre, line.width - 340
    if title:
        canvas.text(title.upper(), x, y, 15, theme.DIM, "centre", spacing=1.5, max_width=room)
    if best:
        widgets.caption(canvas, f"Best {best:,}", line.right, y, "right")


def _draw_score(
    canvas: Canvas, box: Box, line: Box, along: float, seat: int, name: str, score: int
) -> None:
    colour, digits = art.SEAT_COLOURS[seat], f"{score:,}"
    name_width = canvas.text_width(name, 19, "bold") + 12
    width = name_width + canvas.text_width("0" * len(digits), 32, "extrabold") + 4
    x, y = line.x + (line.width - width) * along, box.centre[1]
    canvas.text(name, x, y, 19, colour, weight="bold")
    canvas.text(digits, x + name_width, y, 32, colour, weight="extrabold", digits=True)


def _draw_apples(canvas: Canvas, box: Box, eaten: int, needed: int) -> None:
    y = box.y + 14
    canvas.stamp(art.paint_apple, 490, y - 1, 24, 24)
    widgets.bar(canvas, Box(512, y - 5, 240, 10), eaten / needed, APPLE)
    canvas.text(f"{eaten} / {needed}", 764, y, 17, weight="bold")


def _draw_panel(
    canvas: Canvas,
    panel: Box,
    seat: int,
    keys: list[str],
    lives: int,
    max_lives: int,
    timers: list[PowerUp[Any]],
) -> None:
    x, y, width = panel.x + PADDING, panel.y + 34, panel.width - 2 * PADDING
    widgets.panel(canvas, panel)
    art.draw_swatch(canvas, seat, x, y - 6)
    for name in keys:
        y += ROW
        canvas.text(name, x, y, 17, weight="bold", max_width=width)

    y += 2 * ROW  # The status has the row between.
    colour = art.SEAT_COLOURS[seat]
    if max_lives > MAX_HEARTS:
        widgets.hearts(canvas, min(lives, 1), 1, x, y, colour, 20)
        canvas.text(f"× {lives}", x + 28, y, 17, weight="bold")
    elif max_lives > 1:
        widgets.hearts(canvas, lives, max_lives, x, y, colour, 20)
    for row, kind in enumerate(reversed(timers)):
        _draw_timer(canvas, panel, row, kind, 0)


def _draw_status(canvas: Canvas, row: Box, text: str, alive: bool) -> None:
    colour, room = theme.DIM if alive else theme.CORAL, row.width - 2 * PADDING + 8
    canvas.fill(row, theme.PANEL)
    canvas.text(text, row.x + PADDING - 4, row.centre[1], 15, colour, max_width=room)


def _draw_timer(canvas: Canvas, panel: Box, row: int, kind: PowerUp[Any], left: float) -> None:
    """Draw a power-up's timer in a row of a panel, counting rows up from the bottom."""
    x, y = panel.x + PADDING, panel.bottom - 24 - ROW * row
    canvas.stamp(kind.paint, x + 10, y, 22, 22, opacity=1 if left else 0.3)
    widgets.bar(canvas, Box(x + 30, y - 4, panel.width - 2 * PADDING - 30, 8), left, kind.colour)
