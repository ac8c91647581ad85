"""The help screen, which explains the rules of the current game."""

from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.rules import EndCondition, Rules
from tricade.games.snake.state import State
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.view import actors, art, words
from tricade.kit import Box
from tricade.kit.window import Canvas, Context, Grid, LegendEntry, Part, Screen, common

OFF = " (off)"
DUEL_ENDS = {
    EndCondition.LAST_DEATH: "A survivor plays on, and the highest score wins.",
    EndCondition.FIRST_DEATH: "The game ends when the first snake is out, and a survivor wins.",
    EndCondition.DECIDED: "The highest score wins. The last snake plays on until it leads.",
}


def steering(screen: Screen, context: Context) -> Part:
    if context.by_touch:
        return common.paragraphs(screen, words.touch_advice(context, is_turned=False))
    return common.key_hints(screen, words.steering_hints(context))


def page(screen: Screen, game: State, context: Context) -> Part:
    keys = steering(screen, context)
    rules = common.paragraphs(screen, *_how_to_play(game.rules))
    panels = [
        common.panel(screen, "Steering", keys, common.caption(screen, "Rules"), rules),
        common.panel(screen, "On the board", common.legend(screen, _entries(game))),
    ]
    return Grid(panels, 300, screen.gap)


def _how_to_play(rules: Rules) -> list[str]:
    lines = ["You can press two turns ahead, but never reverse."]
    if rules.race:
        target = rules.mazes[0].apples
        lines.append(f"Be the first to score {target}. Walls, pools and bodies kill.")
    elif rules.mazes:
        lines.append("Eat enough apples to open the next maze. Walls and bodies kill.")
    elif rules.wrap:
        lines.append("Bodies kill, yours too. The edges lead to the far side.")
    else:
        lines.append("The edges kill, and so does any body, yours too.")
    if rules.rounds:
        lines.append(f"The last snake alive takes the round, and {rules.rounds} rounds win.")
        lines.append("Once you are out, hold any direction to hurry the ring.")
    elif rules.seconds:
        lines.append("When the time is up, the highest score wins.")
    elif rules.snakes > 1 and not rules.race:
        lines += ["Heads that meet both die.", DUEL_ENDS[rules.ends]]
    elif not rules.mazes:
        lines.append("Fill the board to win.")
    if rules.endless_lives:
        lines.append("After a crash you come back, briefly shielded.")
    elif rules.lives > 1:
        lines.append("A spare life brings you back, briefly shielded.")
    return lines


def _entries(game: State) -> list[LegendEntry]:
    """Return the legend's entries: what is in this game, and what its switches would add."""
    rules = game.rules
    unused = [TWISTS[name] for name in rules.twist_switches if not game.twist(name)]
    power_ups = POWER_UPS.look_up(rules.power_up_kinds)
    if rules.world or rules.boards or rules.race or rules.rounds or game.is_crowded:
        # These modes' menus have no such switches.
        unused, power_ups = [], game.power_ups
    entries = [
        LegendEntry("Apple", "One point, and one segment longer.", _draw_apple),
        *(LegendEntry.of(twist) for twist in game.twists),
        *(LegendEntry.of(twist, OFF) for twist in unused),
        *(LegendEntry.of(kind, "" if game.spawner else OFF) for kind in power_ups),
    ]
    has_portals = game.board.portals or (rules.mazes and not rules.race)
    return [*entries, actors.PORTAL] if has_portals else entries


def _draw_apple(canvas: Canvas, box: Box) -> None:
    canvas.stamp(art.paint_apple, *box.centre, box.width, box.height)
