"""The help page before a duel: the goal, the controls and the shells."""

from tricade.games.artillery.ballistics.fixed import UNLIMITED_FUEL
from tricade.games.artillery.ballistics.view import help_page
from tricade.games.artillery.duel.modes import MODES
from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.view import words
from tricade.games.artillery.duel.weapons import WEAPONS
from tricade.kit.window import Context, LegendEntry, Part, Screen


def page(screen: Screen, game: State, context: Context) -> Part:
    heading, weapons = "Shells", game.weapons
    if len(weapons) == 1 and not game.rules.arsenal:  # Show what other modes have to offer.
        weapons = WEAPONS.look_up(MODES["arsenal"].rules.weapons)
        special = "five" if len(weapons[1:]) == 5 else "ones"
        heading = f"Shells: the special {special} are in Arsenal and Practice"
    steps, hints = _how_to_play(game.rules), words.key_hints(game, context)
    return help_page.page(screen, context, steps, hints, heading, [*map(LegendEntry.of, weapons)])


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
