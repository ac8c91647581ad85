"""The course of a war: from a shot to the next turn, from a round to the shop, and its end."""

from collections.abc import Mapping

from tricade.games.artillery.ballistics import wind
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import TICK_RATE
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import WarRoundResult
from tricade.games.artillery.war.systems import battlefield, flood, harm, remnants, settling, shop
from tricade.kit import Outcome


def begin_round(game: State) -> None:
    battlefield.lay_out(game)
    game.turns, game.last_wreck_by = 0, ""
    for stats in game.seat_stats:
        stats.turns, stats.earned, stats.attacker, stats.sunk_by = 0, 0, None, None
    game.announce(WarEventKind.ROUND, value=game.round)
    _begin_turn(game, (game.first_seat + game.round - 1) % len(game.tanks))


def _next_round(game: State) -> None:
    game.round += 1
    begin_round(game)


def end_flight(game: State) -> None:
    assert game.shot is not None
    game.fired[game.shot.kind] += 1
    game.tanks[game.turn].last_shot = game.shot
    game.phase = Phase.SETTLING
    harm.start_settling(game)


def step_between_shots(game: State, commands: Mapping[int, Command]) -> None:
    """Play one tick in which nobody aims and no shell flies: shopping, settling or a pause."""
    if game.phase is Phase.SHOPPING:
        if shop.apply_command(game, commands[game.turn]):
            _next_round(game)
        return
    settling.advance(game)
    game.ticks_resting += 1
    game.turn_ticks += 1
    if game.settle_ticks or game.ticks_resting < _ticks_to_rest(game):
        return
    game.ticks_resting = 0
    if game.phase is Phase.ROUND_OVER:
        _leave_round(game)
    elif game.phase is Phase.SETTLING:
        _end_action(game)
    else:
        _end_turn(game)


def is_decided(game: State) -> bool:
    """Return whether at most one side is left in this round."""
    return len({tank.team for tank in game.tanks if tank.health}) <= 1


def _ticks_to_rest(game: State) -> float:
    if game.phase is Phase.ROUND_OVER:
        return game.ticks(game.rules.round_over_seconds)
    return game.rules.rest_seconds * TICK_RATE if game.shot else 0


def _end_action(game: State) -> None:
    """Finish a settled shot or jump. If that ends the turn, the remnants and the flood act."""
    game.hits[game.turn] += int(game.scored and game.shot is not None)
    goes_on = game.keeps_turn and game.tanks[game.turn].health > 0 and not is_decided(game)
    game.turn_ticks = 0 if game.shot else game.turn_ticks
    game.shot, game.scored, game.keeps_turn = None, False, False
    game.phase = Phase.AIMING if goes_on else Phase.AFTERMATH
    if goes_on:
        return
    rises = flood.turns_until_rise(game) == 0
    game.turns += 1
    game.seat_stats[game.turn].turns += 1
    game.seat_stats[game.turn].total_turns += 1
    if not is_decided(game):
        remnants.end_turn(game)
    if not is_decided(game):
        flood.end_turn(game, rises)


def _end_turn(game: State) -> None:
    game.scored = False
    if is_decided(game):
        _end_round(game)
        return
    wind.change_wind(game, battlefield.max_wind(game))
    seat = (game.turn + 1) % len(game.tanks)
    while not game.tanks[seat].health:
        seat = (seat + 1) % len(game.tanks)
    _begin_turn(game, seat)


def _begin_turn(game: State, seat: int) -> None:
    game.phase, game.turn, game.turn_ticks = Phase.AIMING, seat, 0
    game.tanks[seat].fuel = full_fuel(game)
    game.announce(EventKind.TURN, *game.tanks[seat].pivot)


def full_fuel(game: State) -> float:
    return float(game.rules.fuel * game.world_numbers.fuel_share)


def _end_round(game: State) -> None:
    sides = [tank.team for tank in harm.living_tanks(game)]
    winners = tuple([tank.seat for tank in game.tanks if tank.team in sides])
    for seat in winners:
        game.scores[seat] += 1
    result = WarRoundResult(winners, game.turns, game.ground.share_moved(), game.last_wreck_by)
    game.results += (result,)
    shop.pay(game)
    game.phase = Phase.ROUND_OVER
    game.announce(WarEventKind.ROUND_OVER)


def _leave_round(game: State) -> None:
    if not game.is_last_round():
        if game.has_shop():
            shop.open_shop(game)
        else:
            _next_round(game)
        return
    standings = [shop.standing(game, tank.seat) for tank in game.tanks]
    best = [tank for tank in game.tanks if standings[tank.seat] == max(standings)]
    is_draw = len({tank.team for tank in best}) > 1
    winners = () if is_draw else tuple([tank.seat for tank in best])
    game.phase, game.outcome = Phase.OVER, Outcome("rounds", winners)
    for seat in winners:
        game.announce(EventKind.WIN, *game.tanks[seat].pivot, seat=seat)
