"""The help page before a war: the goal, the controls, and the weapons in play."""

from tricade.games.artillery.ballistics.view import help_page
from tricade.games.artillery.war.state import State
from tricade.kit.window import Context, LegendEntry, Part, Screen, widgets


def page(screen: Screen, game: State, context: Context) -> Part:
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
    entries = [*map(LegendEntry.of, (*game.weapons, *game.gear))]
    return help_page.page(screen, context, steps, key_hints(context), "Weapons and gear", entries)


def key_hints(context: Context) -> list[widgets.Hint]:
    return [
        (context.keys("dial_down", "dial_up"), "Angle"),
        (context.keys("stronger", "weaker"), "Power"),
        (context.keys("left", "right"), "Drive"),
        (context.keys("dial", "shell"), "Weapon"),
        (context.keys("fire"), "Fire, or hold to hurry" if context.can_hurry else "Fire"),
    ]
