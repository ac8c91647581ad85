"""The help page before a war: the goal, the controls, and what the player holds."""

from tricade.games.artillery.ballistics.view import help_page
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.view.controls import inventory
from tricade.kit.window import Context, LegendEntry, Part, Screen, widgets


def page(screen: Screen, game: State, context: Context, seat: int) -> Part:
    rules = game.rules
    side, liquid = "team" if rules.teams else "tank", game.world.scenery.flood_name
    winning = "Most rounds wins the war. A tie goes to sudden death."
    dangers = "A near miss hurts. So do a long fall, fire and a wreck's blast."
    unit = "volleys" if game.in_volleys else "turns each"
    steps = [
        (f"The last {side} standing takes the round", winning),
        (
            "Drive and aim in secret, then all fire" if game.in_volleys else "Drive, aim and fire",
            dangers,
        ),
        ("Do not dawdle", f"After {rules.dry_turns} {unit}, the {liquid} rises."),
    ]
    if rules.rounds > 1:
        steps.append(("Spend your pay", "Damage, kills and survival earn money for the shop."))
    entries = [*map(LegendEntry.of, inventory(game, seat))]
    return help_page.page(screen, context, steps, key_hints(context), "What you hold", entries)


def key_hints(context: Context) -> list[widgets.Hint]:
    return [
        (context.keys("dial_down", "dial_up"), "Angle"),
        (context.keys("stronger", "weaker"), "Power"),
        (context.keys("left", "right"), "Drive"),
        (context.keys("dial", "shell"), "Weapon"),
        (context.keys("fire"), "Fire, or hold to hurry" if context.can_hurry else "Fire"),
    ]
