"""Wind, gravity and damping, as they change between shots."""

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import WIDTH, Command
from tricade.games.artillery.state import State


def turn_dials(game: State, command: Command) -> None:
    """Only the practice range has them."""
    if not game.measures.has_dials:
        return
    before = game.gravity, game.damping, game.wind
    if command.gravity is not None:
        game.gravity = command.gravity
    if command.damping is not None:
        game.damping = command.damping
    if command.wind is not None:
        game.wind = max(-game.rules.max_wind, min(command.wind, game.rules.max_wind))
    if before != (game.gravity, game.damping, game.wind):
        game.announce(Kind.AIM, *game.tanks[game.turn].pivot)


def change_wind(game: State, strongest: int) -> None:
    rules, before = game.rules, game.wind
    game.turns_in_this_wind += 1
    if game.scored and rules.fresh_wind_after_point:
        # Or else the shot that has just hit would simply be fired again.
        game.wind = game.rng.between(-strongest, strongest)
    elif game.turns_in_this_wind >= rules.turns_per_wind:
        lowest = max(before - rules.wind_shift, -strongest)
        game.wind = game.rng.between(lowest, min(before + rules.wind_shift, strongest))
    else:
        return
    game.turns_in_this_wind = 0
    if game.wind != before:
        game.announce(Kind.WIND, WIDTH / 2, 0, value=game.wind)
