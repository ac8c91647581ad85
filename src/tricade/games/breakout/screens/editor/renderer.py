"""Drawing the level editor."""

from tricade.draw.actions import PAD_LABELS
from tricade.games.breakout.levels.checks import level_problem, sealed_bricks
from tricade.games.breakout.levels.level import COLUMNS, EMPTY, NEEDED, ROWS, Level, cells, count
from tricade.games.breakout.screens.editor import layout
from tricade.games.breakout.screens.editor.draft import EditorBrush, LevelSetDraft
from tricade.games.breakout.screens.editor.editor_state import LevelEditorState
from tricade.games.breakout.screens.editor.layout import BRUSHES, GRID, PALETTE, EditorTool
from tricade.games.breakout.view import art
from tricade.kit import Box
from tricade.kit.window import CachedLayer, Canvas, Pen, Text, theme, widgets

HEADING_Y = 40
STATUS_Y = 545
HINTS_Y = 695
GRID_LINE = theme.mix(theme.WELL, theme.LINE, 0.55)
FOCUS = theme.SKY
ERASER_ABOUT = {
    "bricks": "Removes a brick, and its capsule.",
    "capsules": "Removes a capsule, and leaves its brick.",
}


def draw(canvas: Canvas, layer: CachedLayer, state: LevelEditorState, can_save: bool) -> None:
    """Draw the level and the palette. Only the cursor and the brush are redrawn in every frame."""
    draft = state.draft
    key = draft.levels, draft.index, draft.name, state.brush.layer, state.mirror
    layer.draw(canvas, lambda still: _draw_still(still, state), key)
    if draft.unsaved or not can_save:
        words = "Not saved" if can_save else "Cannot save"
        canvas.text(words, PALETTE.right - 4, HEADING_Y + 1, 16, theme.AMBER, "right", "bold")
    _draw_cursor(canvas, state)
    _draw_brush(canvas, state)


def _draw_still(canvas: Canvas, state: LevelEditorState) -> None:
    draft = state.draft
    widgets.backdrop(canvas)
    _draw_heading(canvas, draft)
    layout.THUMBNAILS.draw(canvas, draft.levels, draft.index, FOCUS)
    _draw_grid(canvas, state.mirror)
    _draw_level(canvas, draft.level, state.brush)
    _draw_status(canvas, draft.level)
    widgets.panel(canvas, PALETTE)
    for layer, top in layout.SWATCH_TOPS.items():
        widgets.caption(canvas, layer, PALETTE.x + 14, top - 16)
    for brush in BRUSHES:
        x, y = layout.swatch_box(brush).centre
        _draw_swatch(canvas, Box(x - 21, y - 10.5, 42, 21), brush)


def _draw_heading(canvas: Canvas, draft: LevelSetDraft) -> None:
    level, y = draft.level, HEADING_Y
    place = f"{draft.index + 1} of {len(draft.levels)}"
    canvas.text(place, layout.STRIP.centre[0], y, 20, theme.DIM, "centre", "bold")
    colour = theme.TEXT if level.title else theme.DIM
    title = level.title or "No name yet"
    x = GRID.x + canvas.text(title, GRID.x, y, 28, colour, weight="extrabold", max_width=440)
    if author := level.display_author:
        room = GRID.right - x - 14
        canvas.text(f"by {author}", x + 14, y + 3, 18, theme.DIM, max_width=room)
    canvas.text(draft.name, PALETTE.x + 4, y, 20, weight="bold", max_width=240)


def _draw_grid(canvas: Canvas, mirror: bool) -> None:
    canvas.box(GRID.grown(8), theme.WELL, 14, theme.LINE)
    hair = 1 / canvas.scale  # One pixel, however small the window.
    for column in range(1, COLUMNS):
        x = art.cell_box(GRID, (column, 0)).x
        canvas.fill(Box(x, GRID.y, hair, GRID.height), GRID_LINE)
    for row in range(1, ROWS):
        y = art.cell_box(GRID, (0, row)).y
        canvas.fill(Box(GRID.x, y, GRID.width, hair), GRID_LINE)
    axis = Box(GRID.centre[0] - 1, GRID.y - 6, 2, GRID.height + 12)
    canvas.fill(axis, theme.AMBER if mirror else theme.LINE)


def _draw_level(canvas: Canvas, level: Level, brush: EditorBrush) -> None:
    art.draw_level(canvas, GRID, level)
    # Capsules shrink into a corner while bricks are painted, so that both can be seen.
    width = 40 if brush.layer == "capsules" else 26
    for cell, char in cells(level.capsules):
        box = art.cell_box(GRID, cell)
        corner = Box(box.right - width - 2, box.bottom - width / 2 - 2, width, width / 2)
        art.draw_prize(canvas, corner, layout.CAPSULE_BY_CHAR[char])
    for cell in sealed_bricks(level):
        box = art.cell_box(GRID, cell)
        x, y = box.x + 11, box.centre[1]
        canvas.circle(x, y, 10, theme.INK)
        canvas.circle(x, y, 8, theme.AMBER)
        canvas.text("!", x, y, 14, theme.INK, "centre", "extrabold")


def _draw_status(canvas: Canvas, level: Level) -> None:
    needed, capsules = count(level.bricks, NEEDED), count(level.capsules)
    totals = f"To break: {needed}  ·  Capsules: {capsules}"
    canvas.text(totals, GRID.x, STATUS_Y, 16, theme.DIM)
    if not count(level.bricks):
        advice = "Drag to paint. The right mouse button erases"
        canvas.text(advice, GRID.right, STATUS_Y, 16, theme.DIM, "right")
    elif problem := level_problem(level):
        warning = problem.capitalize()
        canvas.text(warning, GRID.right, STATUS_Y, 16, theme.AMBER, "right", "bold")


def _draw_cursor(canvas: Canvas, state: LevelEditorState) -> None:
    if state.zone != "grid":
        return
    for cell in state.with_mirror([state.cursor]):
        box = art.cell_box(GRID, cell)
        canvas.box(box.grown(4), None, 8, theme.INK, 5)
        colour = theme.TEXT if cell == state.cursor else theme.AMBER
        canvas.box(box.grown(3), None, 7, colour, 3)


def _draw_brush(canvas: Canvas, state: LevelEditorState) -> None:
    canvas.box(layout.swatch_box(state.brush), None, 7, theme.TEXT)
    shown = state.brush
    if state.zone == "palette":
        shown = state.swatch
        canvas.box(layout.swatch_box(shown).grown(2), None, 9, FOCUS, 4)
    x, y = PALETTE.x + 14, PALETTE.bottom - 76
    canvas.fill(Box(x, y - 24, PALETTE.width - 28, 1), theme.LINE)
    _draw_swatch(canvas, Box(x, y - 12, 60, 30), shown)
    name, about = _describe(shown)
    canvas.text(name, x + 72, y + 3, 20, weight="bold")
    Text(about, 15, theme.DIM, lines=2).draw(canvas, Box(x, y + 24, PALETTE.width - 28, 44))


def draw_tools(
    canvas: Canvas, state: LevelEditorState, tools: list[EditorTool], pad: bool, by_touch: bool
) -> None:
    idle = {"Undo": not state.draft.can_undo, "Redo": not state.draft.can_redo}
    boxes = layout.tool_boxes(len(tools), by_touch)
    for index, (tool, box) in enumerate(zip(tools, boxes, strict=True)):
        focused = state.zone == "buttons" and state.tool == index
        label = tool.label
        if label == "Mirror":
            label += " is on" if state.mirror else " is off"
        shortcut = PAD_LABELS.get(tool.button, "") if pad else "" if by_touch else tool.key
        canvas.box(box, FOCUS if focused else theme.PANEL, 10, FOCUS if focused else theme.LINE)
        x, y = box.centre
        colour = theme.INK if focused else theme.DIM if idle.get(label) else theme.TEXT
        canvas.text(label, x, y - 9 if shortcut else y, 16, colour, "centre", "bold")
        canvas.text(shortcut, x, y + 11, 13, theme.INK if focused else theme.DIM, "centre")


def _describe(brush: EditorBrush) -> tuple[str, str]:
    if brush.char == EMPTY:
        return "Eraser", ERASER_ABOUT[brush.layer]
    if brush.layer == "bricks":
        return art.BRICK_LOOKS[brush.char].name, art.BRICK_LOOKS[brush.char].about
    prize = layout.CAPSULE_BY_CHAR[brush.char]
    return prize.title, prize.sentence


def _draw_swatch(canvas: Canvas, box: Box, brush: EditorBrush) -> None:
    if brush.char == EMPTY:
        canvas.box(box, theme.WELL, 5, theme.LINE)
        canvas.stamp(_paint_cross, *box.centre, box.height, box.height)
    elif brush.layer == "bricks":
        art.draw_new_brick(canvas, box, brush.char)
    else:
        art.draw_prize(canvas, box, layout.CAPSULE_BY_CHAR[brush.char])


def _paint_cross(pen: Pen) -> None:
    reach = pen.height * 0.2
    for side in (-1, 1):
        pen.line([(-reach, side * reach), (reach, -side * reach)], reach / 2, theme.DIM)
