"""The help page before a war: the goal, the controls, and the weapons in play."""

from tricade.games.artillery.ballistics.view import help_page
from tricade.games.artillery.war.state import State
from tricade.kit.window import Canvas, Context, LegendEntry


def draw(canvas: Canvas, game: State, context: Context) -> None:
    rules = game.rules
    side, liquid = "team" if rules.teams else "tank", game.world.scenery.flood_name
    winning = "Most rounds wins the war, and then most damage."
    dangers = "A near miss hurts. So do a long fall, fire and a wreck's blast."
    steps = [
        (f"The last {side} standing takes the round", winning),
        ("Drive, aim and fire one shot", dangers),
        ("Do not dawdle", f"After {rules.dry_turns} turns each, the {liquid} rises."),
    ]
    if rules.rounds > 1:
        steps.append(("Spend your pay", "Damage, kills and survival earn money for the shop."))
    hints = [
        (context.keys("dial_down", "dial_up"), "Angle"),
        (context.keys("stronger", "weaker"), "Power"),
        (context.keys("left", "right"), "Drive"),
        (context.keys("dial", "shell"), "Weapon"),
        (context.keys("fire"), "Fire"),
        *([("Hold " + context.keys("fire"), "Hurry")] if context.can_hurry else []),
    ]
    help_page.draw_page(canvas, steps, hints, context)
    entries = [*map(LegendEntry.of, (*game.weapons, *game.gear))]
    help_page.draw_list(canvas, "Weapons and gear", entries)
