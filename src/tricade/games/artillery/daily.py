"""The day's game: a duel in strange air, with two special shells. Fewer shots are better."""

from dataclasses import replace
from typing import Any

from tricade.games.artillery.modes import MODES, SHELLS
from tricade.games.artillery.rules import MAX_WIND, Arsenal
from tricade.games.artillery.state import State
from tricade.games.artillery.weapons import WEAPONS
from tricade.kit import Daily, Day, Rng, Standing

WON = 10_000
"""The merit of a win, less its shots. A loss has only its points."""
AIRS: dict[str, dict[str, Any]] = {
    "Low gravity": {"gravity": 200},
    "High gravity": {"gravity": 550},
    "No drag": {"damping": 1.0},
    "Gusts": {"first_wind": MAX_WIND, "wind_shift": MAX_WIND},
    "A dead calm": {"max_wind": 0},
}


def make(rng: Rng) -> Day:
    air, shells = rng.choice(list(AIRS)), list(SHELLS)
    rng.shuffle(shells)
    given = tuple(shells[:2])
    rules = replace(MODES["arsenal"].rules, weapons=given, arsenal=Arsenal(stock=2), **AIRS[air])
    names = " and ".join(WEAPONS[shell.id].title for shell in given)
    return Day("arsenal", rules, f"{air}, with {names} shells.")


def standing(game: State) -> Standing:
    own, rivals = game.scores
    if game.outcome and game.outcome.winners == (0,):
        return Standing(WON - game.shots[0], f"a win in {game.shots[0]} shots")
    return Standing(own, f"{'a loss' if own < rivals else 'a draw'}, {own}–{rivals}")


DAILY = Daily(make, par_bot="hard", standing=standing)
