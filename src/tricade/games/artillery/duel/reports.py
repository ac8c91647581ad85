"""The data that a duel reports to the arcade: its turn, its rematch and its warning."""

from dataclasses import replace

from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.step import new_game
from tricade.games.artillery.duel.systems.stalemate import is_in_range


def turn(game: State) -> object:
    return game.turn, tuple(game.shots), game.phase


def rematch(chosen: Rules, game: State) -> Rules:
    """Return the rules for a rematch, in which the loser starts."""
    if not (game.outcome and game.outcome.winners) or game.rules.practice:
        return chosen
    return replace(chosen, first_seat=1 - game.outcome.winners[0])


def warning(rules: Rules) -> str:
    if rules.fuel or rules.practice:
        return ""
    calm = new_game(replace(rules, max_wind=0), seed=0)
    if is_in_range(calm, 0):
        return ""
    return "With no fuel, the tanks are out of each other's range in still air. It may be a draw."
