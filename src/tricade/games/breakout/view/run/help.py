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
        "The wall comes down. A brick at the red line costs a heart, and so does your last white "
        "ball. Small green ones cost nothing.",
        "The paddle's ends aim the ball. Its golden middle smashes through bricks.",
        "Catch sparks to charge the storm. It is a beam, straight up, which you can move.",
        "Keep out of a boss's red lanes. A dodge opens its golden weak point.",
        "Two upgrades at their top can evolve into one. The cards show the way.",
    ]
    heading = "Your upgrades" if run.held else "Ahead of you"
    entries = [LegendEntry.of(each, f" {each.numbers.level}") for each in run.build]
    entries = entries or [LegendEntry.of(each) for each in (*run.worlds, *run.bosses)]
    panels = [
        common.panel(screen, "The game", common.paragraphs(screen, *texts)),
        common.panel(screen, heading, common.legend(screen, entries)),
    ]
    return Column(common.key_hints(screen, keys), Grid(panels, 300, screen.gap), gap=screen.gap)
