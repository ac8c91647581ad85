"""The help page before a duel: the goal, the controls and the shells."""

from tricade.games.artillery.ballistics.fixed import UNLIMITED_FUEL
from tricade.games.artillery.ballistics.view.help_page import PADDING, SHELLS, draw_list, draw_page
from tricade.games.artillery.duel.modes import MODES
from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.view import words
from tricade.games.artillery.duel.weapons import WEAPONS
from tricade.kit.window import Canvas, Context, LegendEntry, widgets

SHELL_COLUMNS = 6


def draw(canvas: Canvas, game: State, context: Context) -> None:
    draw_page(canvas, _how_to_play(game.rules), words.key_hints(game, context), context)
    _draw_shells(canvas, game)


def _draw_shells(canvas: Canvas, game: State) -> None:
    heading, weapons = "Shells", game.weapons
    if len(weapons) == 1 and not game.rules.arsenal:  # Show what other modes have to offer.
        weapons = WEAPONS.look_up(MODES["arsenal"].rules.weapons)
        special = "five" if len(weapons[1:]) == 5 else "ones"
        heading = f"Shells: the special {special} are in Arsenal and Practice"
    if len(weapons) > SHELL_COLUMNS:
        draw_list(canvas, heading, [LegendEntry.of(weapon) for weapon in weapons])
        return
    x, y = SHELLS.x + PADDING, SHELLS.y + 24
    widgets.caption(canvas, heading, x, y)
    width = (SHELLS.width - 2 * PADDING) / SHELL_COLUMNS
    for weapon in weapons:
        canvas.stamp(weapon.paint_icon, x + 14, y + 36, 28, 28, weapon.colour)
        canvas.text(weapon.title, x + 38, y + 36, 18, weight="bold", max_width=width - 44)
        widgets.paragraph(canvas.clipped(SHELLS), weapon.sentence, x, y + 66, width - 20, 15)
        x += width


def _how_to_play(rules: Rules) -> list[tuple[str, str]]:
    if rules.practice:
        return [
            ("Pop every balloon", "There is no rival, and no limit to your shots."),
            ("Follow the dots", "They show exactly where the shell will go."),
            ("Watch the forces", "Arrows on the flying shell show gravity, wind and the air."),
            ("Change the world", "Turn the dials between shots, and see the arc bend."),
        ]
    points = "one point" if rules.score_limit == 1 else f"{rules.score_limit} points"
    drive = "as far as you like" if rules.fuel == UNLIMITED_FUEL else "while your fuel lasts"
    turn = f"Drive {drive}, aim, and fire one shot." if rules.fuel else "Aim, and fire one shot."
    scoring = "Hit the other tank to score. Hit your own, and your rival does."
    steps = [(f"First to {points} wins", scoring), ("Take turns", turn)]
    if rules.max_wind:
        steps.append(("Read the wind", "It shifts when both have fired, and is new after a point."))
    if rules.blocks:
        above = "Those above fall." if rules.falling_blocks else "Those above stay put."
        steps.append(("Mind the hill", f"A shell breaks the block that it hits. {above}"))
    return steps
