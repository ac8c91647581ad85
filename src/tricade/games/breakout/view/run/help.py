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
    rules = game.rules  # A run from an earlier release lacks some of what today's has.
    texts = [
        "Your last white ball costs a heart. Small green ones cost nothing.",
        "The wall comes down, and a brick at the red line costs a heart." * bool(rules.descent),
        "The paddle's ends aim. Its golden middle smashes." * bool(run.powers.smash_share),
        "Catch sparks to charge the storm. It is a beam, straight up, which you can move."
        if run.powers.sparks
        else "Damage charges the storm, whose bolts break any brick.",
        "Keep out of a boss's red lanes, and aim for its golden weak point."
        + " A dodge opens it." * bool(rules.open_seconds),
        "Two upgrades at their top can evolve into one. The cards show the way."
        * any(upgrade.evolves_from for upgrade in run.upgrades),
    ]
    heading = "Your upgrades" if run.held else "Ahead of you"
    entries = [LegendEntry.of(each, f" {each.numbers.level}") for each in run.build]
    entries = entries or [LegendEntry.of(each) for each in (*run.worlds, *run.bosses)]
    panels = [
        common.panel(screen, "The game", common.paragraphs(screen, *texts)),
        common.panel(screen, heading, common.legend(screen, entries)),
    ]
    return Column(common.key_hints(screen, keys), Grid(panels, 300, screen.gap), gap=screen.gap)
