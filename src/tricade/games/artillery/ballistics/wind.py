"""The rule that changes the wind between turns."""

from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.ballistics.state import BattleState


def change_wind(game: BattleState, strongest: int, reroll: bool = False) -> None:
    """End a turn: shift the wind if that is due or, with `reroll`, pick a wholly new wind."""
    rules, before = game.rules, game.wind
    game.turns_in_this_wind += 1
    if reroll:
        game.wind = game.rng.between(-strongest, strongest)
    elif game.turns_in_this_wind >= rules.turns_per_wind:
        lowest = max(before - rules.wind_shift, -strongest)
        game.wind = game.rng.between(lowest, min(before + rules.wind_shift, strongest))
    else:
        return
    game.turns_in_this_wind = 0
    if game.wind != before:
        game.announce(EventKind.WIND, WIDTH / 2, 0, value=game.wind)
