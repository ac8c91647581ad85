"""What a game is played for, beside its field: a challenge's goals, or the day's rule and par."""

from collections.abc import Collection
from typing import Any

from tricade.arcade.play.progress import DailyState
from tricade.arcade.widgets import icons
from tricade.core.challenges import Challenge, Goal
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.view import PanelPlace

PADDING, TEXT_SIZE, STAR_SIZE, GAP = 11, 15, 18, 7
COMPACT_HEIGHT = 64
LINE = TEXT_SIZE * widgets.LINE_SPACING


def progress_text(goal: Goal, game: Any) -> str:
    """Such as 3 / 8. A goal that is all or nothing has none."""
    target = goal.at_most if goal.at_least is None else goal.at_least
    if target is None or target <= 1:
        return ""
    show = widgets.clock_text if goal.in_seconds else "{:,.0f}".format
    return f"{show(goal.count(game))} / {show(target)}"


def draw_goals(
    canvas: Canvas, place: PanelPlace, challenge: Challenge, game: Any, held: Collection[int]
) -> None:
    """`held` has the stars of earlier games."""
    if place.compact:
        _draw_extras(canvas, place, challenge, game, held)
        return
    x, top, width, _ = place
    left, room = x + PADDING + STAR_SIZE + 6, width - 2 * PADDING - STAR_SIZE - 4
    rows = [
        (goal, widgets.wrapped(canvas, goal.text, room, TEXT_SIZE), progress_text(goal, game))
        for goal in challenge.goals
    ]
    height = sum((len(lines) + bool(count)) * LINE + GAP for _, lines, count in rows)
    _draw_plate(canvas, Box(x, top, width, height + 2 * PADDING - GAP))
    y = top + PADDING + LINE / 2
    for star, (goal, lines, count) in enumerate(rows):
        lost = goal.is_lost(game)
        _draw_star(canvas, x + PADDING + STAR_SIZE / 2, y, challenge, star, game, held)
        for line in lines:
            canvas.text(line, left, y, TEXT_SIZE, theme.DIM if lost else theme.TEXT)
            y += LINE
        if count:
            colour = theme.DIM if lost else theme.AMBER
            canvas.text(count, left, y, TEXT_SIZE, colour, weight="bold", digits=True)
            y += LINE
        y += GAP


def _draw_extras(
    canvas: Canvas, place: PanelPlace, challenge: Challenge, game: Any, held: Collection[int]
) -> None:
    box = Box(place.x, place.y, place.width, COMPACT_HEIGHT)
    widgets.panel(canvas, box)
    for star, goal in enumerate(challenge.extras, start=1):
        y, lost = box.y + 26 * star - 7, goal.is_lost(game)
        _draw_star(canvas, box.x + 23, y, challenge, star, game, held)
        count, shade = (
            progress_text(goal, game).partition(" /")[0],
            theme.DIM if lost else theme.AMBER,
        )
        canvas.text(count, box.right - 14, y, TEXT_SIZE, shade, "right", "bold", digits=True)
        shade = theme.DIM if lost else theme.TEXT
        canvas.text(goal.text, box.x + 40, y, TEXT_SIZE, shade, max_width=box.width - 92)


def _draw_star(
    canvas: Canvas,
    x: float,
    y: float,
    challenge: Challenge,
    star: int,
    game: Any,
    held: Collection[int],
) -> None:
    goal = challenge.goals[star]
    if star in held:
        icons.draw_star(canvas, x, y, STAR_SIZE, earned=True)
    elif goal.is_lost(game):
        canvas.stamp(icons.paint_cross, x, y, STAR_SIZE, STAR_SIZE, theme.CORAL)
    else:  # A limit is not yet met while the game goes on.
        sure = goal.is_met(game) and (goal.at_most is None or 0 in challenge.stars(game))
        icons.draw_star(canvas, x, y, STAR_SIZE, sure)


def draw_day(canvas: Canvas, place: PanelPlace, book: DailyState) -> None:
    x, top, width, _ = place
    text, room = f"{book.rule} {book.par_text if book.par else ''}", width - 2 * PADDING
    lines = widgets.wrapped(canvas, text, room, TEXT_SIZE)
    _draw_plate(canvas, Box(x, top, width, (len(lines) + 1) * LINE + 2 * PADDING))
    y = top + PADDING + LINE / 2
    canvas.text("Daily", x + PADDING, y, TEXT_SIZE, theme.AMBER, weight="bold")
    widgets.paragraph(canvas, text, x + PADDING, y + LINE, room, TEXT_SIZE, theme.TEXT)


def _draw_plate(canvas: Canvas, box: Box) -> None:
    canvas.box(box, theme.PANEL, 12, theme.LINE, opacity=0.9)
