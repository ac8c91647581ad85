"""The data that a duel reports to the arcade: its turn and its rematch."""

from dataclasses import replace

from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State


def turn(game: State) -> object:
    return game.turn, tuple(game.shots), game.phase


def rematch(chosen: Rules, game: State) -> Rules:
    """Return the rules for a rematch, in which the loser starts."""
    if not (game.outcome and game.outcome.winners) or game.rules.practice:
        return chosen
    return replace(chosen, first_seat=1 - game.outcome.winners[0])
