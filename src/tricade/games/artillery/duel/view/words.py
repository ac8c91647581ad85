"""The text on a duel's screen: names, whose turn it is, the key hints and the result."""

from dataclasses import replace

from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.step import new_game
from tricade.games.artillery.duel.systems.stalemate import NO_HITS, OUT_OF_RANGE, is_in_range
from tricade.kit import HUMAN
from tricade.kit.window import Context, Ending, Figure, widgets

STALEMATES = {
    OUT_OF_RANGE: "The tanks are out of each other's range, and have no fuel.",
    NO_HITS: "Nobody has hit anything for too long.",
}


def player_name(context: Context, seat: int) -> str:
    players = context.players
    if context.is_named(seat):
        return context.name_of(seat)
    return "Computer" if HUMAN in players or len(players) == 1 else f"Computer {seat + 1}"


def turn_notice(game: State, name: str) -> str:
    if game.rules.practice:
        return f"Shot {game.shots[0] + len(game.acting)}"
    return f"{name}’s turn"


def key_hints(game: State, context: Context) -> list[widgets.Hint]:
    hints = [
        (context.keys("left", "right"), "Drive"),
        (context.keys("raise", "lower"), "Angle"),
        (context.keys("stronger", "weaker"), "Power"),
        (context.keys("fire"), "Fire"),
    ]
    if len(game.weapons) > 1:
        hints.append((context.keys("shell"), "Shell"))
    if game.rules.practice:
        hints += [(context.keys("dial"), "Dial"), (context.keys("dial_down", "dial_up"), "Turn it")]
    return hints


def ending(game: State, context: Context) -> Ending:
    seat = next(iter(context.humans), 0)
    shots, hits = game.shots[seat], game.hits[seat]
    figures: list[Figure] = [
        ("Shots", shots),
        ("Hits", hits),
        ("Accuracy", f"{hits / max(1, shots):.0%}"),
    ]
    return replace(_headline(game, context), figures=figures)


def _headline(game: State, context: Context) -> Ending:
    assert game.outcome is not None
    if why := STALEMATES.get(game.outcome.reason):
        leaders = [f"{player_name(context, seat)} wins" for seat in game.outcome.winners]
        return Ending(leaders[0] if leaders else "A draw", why, "Rematch")
    winner = game.outcome.winners[0]
    shots = f"{game.shots[winner]} shot{'' if game.shots[winner] == 1 else 's'}"
    if game.rules.practice:
        return Ending("Range cleared", f"{game.scores[0]} balloons in {shots}")
    detail = f"{max(game.scores)}–{min(game.scores)} in {shots}"
    return Ending(f"{player_name(context, winner)} wins", detail, "Rematch")


def range_warning(rules: Rules) -> str:
    if rules.fuel or rules.practice:
        return ""
    calm = new_game(replace(rules, max_wind=0), seed=0)
    if is_in_range(calm, 0):
        return ""
    return "With no fuel, the tanks are out of each other's range in still air. It may be a draw."
