"""The help page of a match: the goal, the controls and the shells."""

from tricade.kit.window import (
    Column,
    Context,
    Grid,
    LegendEntry,
    Part,
    Row,
    Screen,
    Text,
    common,
    theme,
    widgets,
)

BY_TOUCH = (
    "Drag anywhere to move your aim: away from your tank for more power, and back for less.",
    "Tap − or + for one step, or hold it to sweep. The arrows drive.",
)
BY_MOUSE = "With the mouse, drag to aim, and click the sky to fire. The wheel changes the power."


def page(
    screen: Screen,
    context: Context,
    steps: list[tuple[str, str]],
    hints: list[widgets.Hint],
    heading: str,
    entries: list[LegendEntry],
) -> Part:
    rules = [_step(screen, number, *step) for number, step in enumerate(steps, start=1)]
    if context.by_touch:
        controls = [common.paragraphs(screen, *BY_TOUCH)]
    else:
        words = "Tap a key for one step, or hold it to sweep.", BY_MOUSE
        controls = [
            common.key_hints(screen, hints),
            common.paragraphs(screen, *words, colour=theme.DIM),
        ]
    panels = [common.panel(screen, "", *rules), common.panel(screen, "Controls", *controls)]
    weapons = common.panel(screen, heading, common.legend(screen, entries))
    return Column(Grid(panels, 300, screen.gap), weapons, gap=screen.gap)


def _step(screen: Screen, number: int, heading: str, detail: str) -> Part:
    badge = common.badge(str(number), theme.AMBER)
    words = Column(
        Text(heading, screen.pick(20, 15), weight="bold"),
        Text(detail, screen.small_size, theme.DIM),
    )
    return Row(badge, words.sized(grow=1), gap=screen.gap)
