"""The layout of the help page before a match: the goal, the controls and the shells."""

from tricade.kit import Box
from tricade.kit.window import HELP_AREA, Canvas, Context, LegendEntry, draw_lines, theme, widgets

GAP, PADDING = 16, 22
UPPER_HEIGHT = 328
RULES = Box(HELP_AREA.x, HELP_AREA.y, 640, UPPER_HEIGHT)
CONTROLS = Box(RULES.right + GAP, RULES.y, HELP_AREA.right - RULES.right - GAP, UPPER_HEIGHT)
SHELLS = Box(RULES.x, RULES.bottom + GAP, HELP_AREA.width, HELP_AREA.height - UPPER_HEIGHT - GAP)
BY_TOUCH = (
    "Drag to aim: the further from your tank, the stronger the shot. The keys at the sides drive,"
    " fire, and change the aim by one step. Hold one to sweep."
)
BY_MOUSE = {
    "Drive": "Hold an arrow button",
    "Elevation": "Drag up or down",
    "Strength": "Drag away, or wheel",
    "Fire": "Click the sky",
    "Shell": "Click its button",
    "Angle": "Drag round the tank",
    "Power": "Drag away, or wheel",
    "Weapon": "Click its button",
    "Hurry": "Hold the button",
    "Dial": "Click its row",
    "Turn it": "Click ‹ or ›",
}


def draw_page(
    canvas: Canvas, steps: list[tuple[str, str]], hints: list[widgets.Hint], context: Context
) -> None:
    for box in (RULES, CONTROLS, SHELLS):
        widgets.panel(canvas, box)
    _draw_rules(canvas, steps)
    x, y = CONTROLS.x + PADDING, CONTROLS.y + 28
    widgets.caption(canvas, "Controls", x, y)
    if context.by_touch:
        widgets.paragraph(canvas, BY_TOUCH, x, y + 44, CONTROLS.width - 2 * PADDING, 22, theme.TEXT)
    else:
        _draw_controls(canvas, hints, x, y)


def draw_list(canvas: Canvas, heading: str, entries: list[LegendEntry]) -> None:
    """Draw the list of weapons. A description may be cut short; loading the weapon shows it all."""
    x, y = SHELLS.x + PADDING, SHELLS.y + 24
    widgets.caption(canvas, heading, x, y)
    draw_lines(canvas, entries, Box(x, y + 15, SHELLS.width - 2 * PADDING, 88))


def _draw_rules(canvas: Canvas, steps: list[tuple[str, str]]) -> None:
    x, y = RULES.x + PADDING, RULES.y + 42
    for number, (heading, detail) in enumerate(steps, start=1):
        canvas.circle(x + 19, y + 11, 19, theme.AMBER)
        canvas.text(str(number), x + 19, y + 11, 20, theme.INK, "centre", "extrabold")
        canvas.text(heading, x + 56, y - 2, 22, weight="bold")
        canvas.text(detail, x + 56, y + 25, 16, theme.DIM)
        y += 74


def _draw_controls(canvas: Canvas, hints: list[widgets.Hint], x: float, y: float) -> None:
    widgets.caption(canvas, "By mouse", x + 260, y)
    gap = min(52, 238 / len(hints))
    for keys, does in hints:
        y += gap
        widgets.key_cap(canvas, keys, x, y)
        canvas.text(does, x + 120, y, 18, weight="bold")
        canvas.text(BY_MOUSE[does], x + 260, y, 16, theme.DIM)
    canvas.text("Tap for one step, or hold to sweep.", x, CONTROLS.bottom - 26, 16, theme.DIM)
