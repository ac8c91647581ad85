"""Artillery: tanks take turns to lob shells over hills, through the wind."""

from dataclasses import replace
from typing import Any

from tricade.games.artillery.bots import BOTS
from tricade.games.artillery.challenges import LADDER
from tricade.games.artillery.daily import DAILY
from tricade.games.artillery.gear import GEAR
from tricade.games.artillery.modes import MODES
from tricade.games.artillery.prediction import predict
from tricade.games.artillery.rivals import RIVALS
from tricade.games.artillery.rules import Command, Rules, ShellKind
from tricade.games.artillery.snapshot import snapshot
from tricade.games.artillery.step import Game, new_game
from tricade.games.artillery.systems.stalemate import is_in_range
from tricade.games.artillery.weapons import WEAPONS
from tricade.games.artillery.worlds import WORLDS
from tricade.kit import Contest, GameSpec

__all__ = ["SPEC", "Command", "ShellKind", "predict"]


def _facts(game: Game) -> object:
    tanks = [(float(tank.x), tank.elevation, tank.strength) for tank in game.tanks]
    shells = [(shell.x, shell.y) for shell in game.shells]
    facts = game.scores, game.turn, game.wind, tanks, shells, len(game.blocks)
    if game.war is None:
        return facts
    return facts, [(tank.y, tank.health, tank.money) for tank in game.tanks], game.war.ground.levels


def _stats(game: Game) -> dict[str, Any]:
    stats: dict[str, Any] = {"shots": game.shots[:], "hits": game.hits[:]}
    if game.war is None:
        return stats
    return stats | {
        "rounds_won": game.scores[:],
        "damage": [tally.damage for tally in game.war.tallies],
        "turns": [result.turns for result in game.war.results],
        "ground_moved": [round(result.ground_moved, 4) for result in game.war.results],
        "ended_by": [result.ended_by for result in game.war.results],
        "fired": dict(game.war.fired),
    }


def _turn(game: Game) -> object:
    """A visit to the shop is a turn too."""
    return game.turn, tuple(game.shots), game.phase, game.war and game.war.round


def _rematch(chosen: Rules, game: Game) -> Rules:
    """The same rules, with the loser to start."""
    if not (game.outcome and game.outcome.winners) or game.rules.practice or game.war:
        return chosen
    return replace(chosen, first_seat=1 - game.outcome.winners[0])


def _warning(rules: Rules) -> str:
    if rules.fuel or rules.practice or rules.war:
        return ""
    calm = new_game(replace(rules, max_wind=0), seed=0)
    if is_in_range(calm, 0):
        return ""
    return "With no fuel, the tanks are out of each other's range in still air. It may be a draw."


SPEC = GameSpec(
    name="artillery",
    title="Artillery",
    tagline="Read the wind. Take the shot.",
    package=__name__,
    modes=MODES,
    new_game=new_game,
    command=Command,
    bots=BOTS,
    facts=_facts,
    stats=_stats,
    rematch=_rematch,
    warning=_warning,
    content=(WEAPONS, GEAR, WORLDS, RIVALS),
    copy=Game.copy,
    series=(LADDER,),
    daily=DAILY,
    contest=Contest(seconds=600, move_ms=500),
    snapshot=snapshot,
    turn=_turn,
)
