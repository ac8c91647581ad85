"""Run's how-to-play page."""

from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.view.words import to_launch, to_move
from tricade.kit import Box
from tricade.kit.window import HELP_AREA, Canvas, Context, LegendEntry, LegendLayout, theme, widgets

LIST = LegendLayout(pitch=58, picture=(40, 40), gap=12, sizes=(17, 14), offsets=(-11, 12))


def draw(canvas: Canvas, game: RunState, context: Context) -> None:
    run, area = game.run, HELP_AREA
    keys = [
        (context.keys("left", "right"), to_move(context)),
        (context.keys("launch"), f"{to_launch(context)}, and for the storm"),
        (context.keys("skip"), "to redraw the cards"),
    ]
    widgets.hints(canvas, keys, area.x, area.y + 14)
    texts = [
        f"Each world has {game.rules.walls_per_world} walls and a boss. After each, take one "
        "upgrade of three. A card says what it does with those that you hold.",
        "Only your last white ball costs a heart. Small green ones cost nothing, so let them fall.",
        "Damage charges the storm, whose bolts break any brick. The combo climbs with each brick, "
        "multiplies points, and drains when nothing breaks.",
        "A boss's attack shows as a red lane. Keep out of it, and aim for the golden weak point.",
    ]
    y = area.y + 76
    for text in texts:
        y = widgets.paragraph(canvas, text, area.x, y, 540, 19, theme.TEXT) + 16
    card = Box(area.x + 590, area.y + 58, area.width - 590, area.height - 70)
    widgets.panel(canvas, card)
    heading = "Your upgrades" if run.held else "Ahead of you"
    widgets.caption(canvas, heading, card.x + 18, card.y + 24)
    entries = [LegendEntry.of(each, f" {each.numbers.level}") for each in run.held]
    entries = entries or [LegendEntry.of(each) for each in (*run.worlds, *run.bosses)]
    LIST.draw(canvas, entries, Box(card.x + 18, card.y + 42, card.width - 28, card.height - 50))
