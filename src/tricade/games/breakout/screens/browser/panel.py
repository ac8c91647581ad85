"""The browser's side panel: one set's levels, authors, progress and best score."""

from collections.abc import Callable

from tricade.arcade.widgets.page import Clickable, details
from tricade.games.breakout.levels.level import COLUMNS, ROWS
from tricade.games.breakout.levels.library import LevelSetEntry
from tricade.games.breakout.view.art import draw_level
from tricade.kit import Box
from tricade.kit.window import (
    Canvas,
    Column,
    Part,
    Plate,
    Row,
    Screen,
    Text,
    boxes,
    common,
    theme,
    widgets,
)

MAX_AUTHORS = 12


def problem(screen: Screen, entry: LevelSetEntry) -> Part:
    cause = entry.problem.removeprefix(f"{entry.path}: ")
    title = Text("This file cannot be played", screen.title_size, theme.AMBER, "bold")
    path = Text(str(entry.path), screen.small_size, theme.DIM)
    return common.panel(screen, entry.name, title, common.paragraphs(screen, cause), path)


def levels(
    screen: Screen, entry: LevelSetEntry, shown: int, record: str, show: Callable[[int], None]
) -> Part:
    """Return the panel for the level of some index. Its arrows call `show` with another index."""
    level, size = entry.levels[shown], screen.small_size

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.box(box, theme.WELL, 10)
        draw_level(canvas, boxes.fitted(box.grown(-5), 2 * COLUMNS, ROWS), level)

    def arrow(label: str, way: int) -> Part:
        face = Plate(common.icon(widgets.paint_chevron, 16, way, theme.TEXT), 0)
        return Clickable(label, face, lambda _: show(shown + way)).repeating()

    place = Text(
        f"Level {shown + 1} of {len(entry.levels)}", size, theme.DIM, align="centre", lines=1
    )
    name = Text(level.title, screen.body_size, weight="bold", align="centre", lines=1)
    authors = level.display_author or ", ".join(entry.authors[:MAX_AUTHORS])
    by = f"{entry.source}, by {authors}" if authors else entry.source
    return details(
        screen,
        draw,
        Row(
            arrow("Previous level", -1),
            Column(place, name, align=0.5).sized(grow=1),
            arrow("Next level", 1),
            gap=4,
        ),
        Text(by, size, theme.DIM, lines=2),
        Text(record, size, weight="bold"),
    )
