"""The wind, as it changes between shots."""

from tricade.games.artillery.ballistics.events import Kind
from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.ballistics.state import Battle


def change_wind(game: Battle, strongest: int, afresh: bool = False) -> None:
    """At the end of a turn. It shifts when that is due, unless it is drawn `afresh`."""
    rules, before = game.rules, game.wind
    game.turns_in_this_wind += 1
    if afresh:
        game.wind = game.rng.between(-strongest, strongest)
    elif game.turns_in_this_wind >= rules.turns_per_wind:
        lowest = max(before - rules.wind_shift, -strongest)
        game.wind = game.rng.between(lowest, min(before + rules.wind_shift, strongest))
    else:
        return
    game.turns_in_this_wind = 0
    if game.wind != before:
        game.announce(Kind.WIND, WIDTH / 2, 0, value=game.wind)
