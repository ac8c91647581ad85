"""The state of the editor's tools: the brush, the cursor, mirroring and the focus."""

from dataclasses import dataclass

from tricade.games.breakout.levels.level import COLUMNS, EMPTY, ROWS, Cell
from tricade.games.breakout.screens.editor import layout
from tricade.games.breakout.screens.editor.draft import EditorBrush, LevelSetDraft
from tricade.games.breakout.screens.editor.layout import BRUSHES, Zone


@dataclass
class LevelEditorState:
    draft: LevelSetDraft
    brush: EditorBrush = BRUSHES[0]
    cursor: Cell = (6, 4)
    mirror: bool = False
    zone: Zone = "grid"
    """The part of the screen in which the arrow keys work."""
    swatch: EditorBrush = BRUSHES[0]
    tool: int = 0
    """The index of the tool with the focus among the buttons. `swatch` has it on the palette."""
    tool_count: int = 1
    active_brush: EditorBrush | None = None
    """The brush that is painting, for as long as a button is held."""

    def press(self, *, erase: bool) -> bool:
        """Start to paint at the cursor, and return whether anything changed."""
        self.active_brush = self.brush._replace(char=EMPTY) if erase else self.brush
        self.draft.start_stroke()
        return self.drag_to(self.cursor)

    def drag_to(self, cell: Cell) -> bool:
        """Move the cursor, painting cells that a quick mouse skips. Return whether any changed."""
        path, self.cursor = _line(self.cursor, cell), cell
        brush = self.active_brush
        return brush is not None and self.draft.paint(self.with_mirror(path), brush)

    def release(self) -> None:
        self.active_brush = None

    def with_mirror(self, cells: list[Cell]) -> list[Cell]:
        return cells + [(COLUMNS - 1 - column, row) for column, row in cells if self.mirror]

    def move(self, across: int, down: int) -> bool:
        """Move the cursor or the focus by an arrow key, and return whether anything was painted."""
        if self.zone == "palette":
            boxes = [layout.swatch_box(brush) for brush in BRUSHES]
            self.swatch = BRUSHES[layout.neighbour(boxes, BRUSHES.index(self.swatch), across, down)]
        elif self.zone == "buttons":
            self.tool = layout.neighbour(
                layout.tool_boxes(self.tool_count), self.tool, across, down
            )
        elif 0 <= self.cursor[0] + across < COLUMNS and 0 <= self.cursor[1] + down < ROWS:
            return self.drag_to((self.cursor[0] + across, self.cursor[1] + down))
        return False

    def select_brush(self, brush: EditorBrush) -> None:
        self.brush = self.swatch = brush

    def next_brush(self, step: int) -> None:
        self.select_brush(BRUSHES[(BRUSHES.index(self.brush) + step) % len(BRUSHES)])

    def next_zone(self) -> None:
        self.release()
        self.swatch = self.brush
        self.zone = layout.NEXT_ZONE[self.zone]

    def toggle_mirror(self) -> None:
        self.mirror = not self.mirror


def _line(start: Cell, end: Cell) -> list[Cell]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(1, steps + 1)
    ]
