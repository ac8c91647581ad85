"""Run's how-to-play page."""

from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.view.words import to_launch, to_move
from tricade.kit.window import Column, Context, Grid, LegendEntry, Part, Screen, common


def page(screen: Screen, game: RunState, context: Context) -> Part:
    run = game.run
    keys = [
        (context.keys("left", "right"), to_move(context)),
        (context.keys("launch"), f"{to_launch(context)}, and for the storm"),
        (context.keys("skip"), "to redraw the cards"),
    ]
    texts = [
        f"Each world has {game.rules.walls_per_world} walls and a boss. After each, take one "
        "upgrade of three. A card says what it does with those that you hold.",
        "Only your last white ball costs a heart. Small green ones cost nothing, so let them fall.",
        "Damage charges the storm, whose bolts break any brick. The combo climbs with each brick, "
        "multiplies points, and drains when nothing breaks.",
        "A boss's attack shows as a red lane. Keep out of it, and aim for the golden weak point.",
    ]
    heading = "Your upgrades" if run.held else "Ahead of you"
    entries = [LegendEntry.of(each, f" {each.numbers.level}") for each in run.held]
    entries = entries or [LegendEntry.of(each) for each in (*run.worlds, *run.bosses)]
    panels = [
        common.panel(screen, "The game", common.paragraphs(screen, *texts)),
        common.panel(screen, heading, common.legend(screen, entries)),
    ]
    return Column(common.key_hints(screen, keys), Grid(panels, 300, screen.gap), gap=screen.gap)
