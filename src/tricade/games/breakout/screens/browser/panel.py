"""The browser's right-hand side: one set's pictures, authors, progress and best score."""

from tricade.games.breakout.levels.library import LevelSetEntry
from tricade.games.breakout.view.art import ThumbnailStrip, draw_level
from tricade.kit import Box
from tricade.kit.window import Canvas, Colour, theme, widgets

PANEL = Box(504, 124, 712, 464)
LEFT = PANEL.x + 24
PICTURE = Box(LEFT + 6, 218, 392, 252)
FACTS_X = PICTURE.right + 30
FACTS_WIDTH = PANEL.right - 24 - FACTS_X
THUMBNAILS = ThumbnailStrip([Box(LEFT + 135 * place, 490, 124, 84) for place in range(5)])


def draw_heading(canvas: Canvas, entry: LevelSetEntry) -> None:
    room = PANEL.width - 48
    room -= widgets.caption(canvas, entry.source, PANEL.right - 24, PANEL.y + 34, "right") + 16
    canvas.text(entry.name, LEFT, PANEL.y + 34, 28, weight="extrabold", max_width=room)
    if entry.authors:
        by = "by " + ", ".join(entry.authors[:12])
        canvas.text(by, LEFT, PANEL.y + 66, 17, theme.DIM, max_width=PANEL.width - 48)


def draw_problem(canvas: Canvas, entry: LevelSetEntry) -> None:
    canvas.text("This file cannot be played", LEFT, PICTURE.y, 20, theme.AMBER, weight="bold")
    cause = entry.problem.removeprefix(f"{entry.path}: ")
    y = widgets.paragraph(canvas, cause, LEFT, PICTURE.y + 36, PANEL.width - 64, 18, theme.TEXT)
    widgets.paragraph(canvas, str(entry.path), LEFT, y + 8, PANEL.width - 64, 15)


def draw_levels(canvas: Canvas, entry: LevelSetEntry, shown: int, colour: Colour) -> None:
    level = entry.levels[shown]
    canvas.box(PICTURE.grown(6), theme.WELL, 10, theme.LINE)
    draw_level(canvas, PICTURE, level)
    widgets.caption(canvas, f"Level {shown + 1} of {len(entry.levels)}", FACTS_X, PICTURE.y + 6)
    canvas.text(level.title, FACTS_X, PICTURE.y + 34, 20, weight="bold", max_width=FACTS_WIDTH)
    canvas.text(level.display_author, FACTS_X, PICTURE.y + 60, 16, theme.DIM, max_width=FACTS_WIDTH)
    THUMBNAILS.draw(canvas, entry.levels, shown, colour)


def draw_record(
    canvas: Canvas, entry: LevelSetEntry, reached: int, best: int | None, colour: Colour
) -> None:
    count, y = len(entry.levels), PICTURE.y + 108
    started = reached > 1 or best is not None
    progress = f"Level {reached} of {count}" if started else "Not started"
    score = "None yet" if best is None else f"{best:,}"
    for title, value, top in (("Reached", progress, y), ("Best", score, y + 94)):
        widgets.caption(canvas, title, FACTS_X, top)
        canvas.text(value, FACTS_X, top + 26, 22, weight="extrabold")
    widgets.bar(canvas, Box(FACTS_X, y + 48, FACTS_WIDTH, 8), started * reached / count, colour)
