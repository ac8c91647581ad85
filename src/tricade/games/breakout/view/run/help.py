"""Run's page of instructions."""

from tricade.games.breakout.state import State, run_of
from tricade.kit import Box
from tricade.kit.window import HELP_AREA, Canvas, Context, Entry, draw_lines, theme, widgets


def draw(canvas: Canvas, game: State, context: Context) -> None:
    run, area = run_of(game), HELP_AREA
    keys = [
        (context.keys("left", "right"), "or the mouse to move"),
        (context.keys("launch"), "or click to launch, and for the storm"),
        (context.keys("skip"), "to redraw the cards"),
    ]
    widgets.hints(canvas, keys, area.x, area.y + 14)
    texts = [
        f"Each world has {run.rules.walls_per_world} walls and a boss. After each, take one "
        "upgrade of three. A card says what it does with those that you hold.",
        "Only your last white ball costs a heart. Small green ones cost nothing, so let them fall.",
        "Bricks charge the storm, and for the last few it charges itself. Each brick adds to the "
        "combo, which multiplies points, and drains when nothing breaks.",
        "A boss's attack shows as a red lane. Keep out of it, and aim for the golden weak point.",
    ]
    y = area.y + 76
    for text in texts:
        y = widgets.paragraph(canvas, text, area.x, y, 540, 19, theme.TEXT) + 16
    card = Box(area.x + 590, area.y + 58, area.width - 590, area.height - 70)
    widgets.panel(canvas, card)
    draw_lines(canvas, [Entry.of(each) for each in run.upgrades or run.worlds], card.grown(-16))
