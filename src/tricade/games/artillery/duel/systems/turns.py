"""Scoring, the end of a turn, and the end of a duel."""

from tricade.games.artillery.ballistics import falling, wind
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import TICK_RATE
from tricade.games.artillery.ballistics.things import LandingSurface, ShellLanding
from tricade.games.artillery.duel.state import Phase, State
from tricade.games.artillery.duel.systems import stalemate
from tricade.kit import Outcome


def score(game: State, landing: ShellLanding) -> None:
    if landing.on is LandingSurface.TARGET:
        scorer = game.turn
    elif landing.seat is not None and not game.scored and not game.rules.practice:
        scorer = 1 - landing.seat
    else:
        return
    if scorer == game.turn and not game.scored:
        game.hits[scorer] += 1
    game.scored = True
    game.scores[scorer] += 1
    game.announce(EventKind.POINT, landing.x, landing.y, seat=scorer, value=game.scores[scorer])


def end_flight(game: State) -> None:
    game.phase, game.blocks_are_falling = Phase.SETTLING, True
    falling.start_falls(game)


def settle(game: State) -> bool:
    """Let blocks fall for a tick, and return whether the turn is over."""
    game.ticks_resting += 1
    game.blocks_are_falling = game.blocks_are_falling and falling.fall(game)
    rest = game.rules.rest_seconds_after_point if game.scored else game.rules.rest_seconds
    return not game.blocks_are_falling and game.ticks_resting >= rest * TICK_RATE


def end_turn(game: State) -> None:
    game.tanks[game.turn].last_shot = game.shot
    game.outcome = _outcome(game)
    if game.outcome:
        game.phase = Phase.OVER
        for winner in game.outcome.winners:
            game.announce(EventKind.WIN, *game.tanks[winner].pivot, seat=winner)
    else:
        reroll = game.scored and game.rules.fresh_wind_after_point
        wind.change_wind(game, game.rules.max_wind, reroll)
        game.phase, game.turn = Phase.AIMING, (game.turn + 1) % len(game.tanks)
        game.tanks[game.turn].fuel = float(game.rules.fuel)
        game.announce(EventKind.TURN, *game.tanks[game.turn].pivot)
    game.volley, game.scored, game.ticks_resting = {}, False, 0


def _outcome(game: State) -> Outcome | None:
    if game.rules.practice:
        return None if game.targets else Outcome("cleared", (0,))
    for seat, points in enumerate(game.scores):
        if points >= game.rules.score_limit:
            return Outcome("score_limit", (seat,))
    return stalemate.check(game, game.rules.stalemate) if game.rules.stalemate else None
