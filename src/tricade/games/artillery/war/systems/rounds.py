"""The course of a war: from one volley or turn to the next, on to the shop, and to its end."""

from tricade.games.artillery.ballistics import flight, wind
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import TICK_RATE
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Tank, WarRoundResult, bomb_elevation
from tricade.games.artillery.war.systems import (
    battlefield,
    crates,
    flood,
    harm,
    remnants,
    settling,
    shop,
    volleys,
)
from tricade.kit import Outcome

MOVING_PHASES = (Phase.FLYING, Phase.SETTLING, Phase.AFTERMATH)


def begin_round(game: State) -> None:
    battlefield.lay_out(game)
    game.turns, game.last_wreck_by, game.offer = 0, "", ()
    for stats in game.seat_stats:
        stats.turns, stats.earned, stats.attacker, stats.sunk_by = 0, 0, None, None
    game.announce(WarEventKind.ROUND, value=game.round)
    _begin_turn(game, game.first_seat + game.round - 1)


def next_round(game: State) -> None:
    game.round += 1
    begin_round(game)


def advance(game: State) -> None:
    """Play one tick in which nobody is asked for a command."""
    game.turn_ticks += 1
    if game.phase not in MOVING_PHASES:
        _rest(game)
        return
    game.motion_due += game.rules.draft_speed if game.is_draft else game.rules.motion_speed
    while game.motion_due >= 1 and game.phase in MOVING_PHASES:
        game.motion_due -= 1
        if game.phase is Phase.FLYING:
            _fly(game)
        else:
            _rest(game)
    if game.phase not in MOVING_PHASES:
        game.motion_due = 0.0


def is_decided(game: State) -> bool:
    """Return whether at most one side is left in this round."""
    return len({tank.team for tank in game.tanks if tank.health}) <= 1


def _fly(game: State) -> None:
    flight.fly(game)
    if game.shells:
        return
    for seat, shot in game.volley.items():
        game.fired[shot.kind] += 1
        game.tanks[seat].last_shot = shot
    game.phase = Phase.SETTLING
    harm.start_settling(game)


def _rest(game: State) -> None:
    """Let things settle for one tick, and go on to the next phase if it is time."""
    settling.advance(game)
    game.ticks_resting += 1
    if game.settle_ticks or game.ticks_resting < _ticks_to_rest(game):
        return
    game.ticks_resting = 0
    if game.phase is Phase.REVEALING:
        volleys.fire(game)
    elif game.phase is Phase.ROUND_OVER:
        _leave_round(game)
    elif game.phase is Phase.SETTLING:
        _end_action(game)
    else:
        _end_turn(game)


def _ticks_to_rest(game: State) -> float:
    if game.phase is Phase.REVEALING:
        return game.ticks(game.rules.reveal_seconds)
    if game.phase is Phase.ROUND_OVER:
        return game.ticks(game.rules.round_over_seconds)
    return game.rules.rest_seconds * TICK_RATE if game.volley else 0


def _end_action(game: State) -> None:
    """Finish a settled shot or jump. If that ends the turn, the remnants and the flood act."""
    for seat in game.volley:
        game.hits[seat] += int(game.seat_stats[seat].has_hit)
    goes_on = game.keeps_turn and game.tanks[game.turn].health > 0 and not is_decided(game)
    game.turn_ticks = 0 if game.volley else game.turn_ticks
    game.volley, game.keeps_turn = {}, False
    game.phase = Phase.AIMING if goes_on else Phase.AFTERMATH
    _forget_hits(game)
    if goes_on:
        return
    rises = flood.turns_until_rise(game) == 0
    game.turns += 1
    for tank in game.tanks if game.in_volleys else game.turn_takers():
        game.seat_stats[tank.seat].turns += 1
        game.seat_stats[tank.seat].total_turns += 1
    if not (game.in_volleys or is_decided(game)):  # In a volley they acted as it was fired.
        remnants.end_turn(game)
        harm.land_hits(game)
    if not is_decided(game):
        flood.end_turn(game, rises)


def _forget_hits(game: State) -> None:
    for stats in game.seat_stats:
        stats.has_hit = False


def _end_turn(game: State) -> None:
    _forget_hits(game)
    if is_decided(game):
        _end_round(game)
        return
    wind.change_wind(game, battlefield.max_wind(game))
    crates.maybe_drop(game)
    _begin_turn(game, game.turn + 1)


def _begin_turn(game: State, seat: int) -> None:
    """Begin a volley, or else the turn of the first living tank from a seat on."""
    game.phase, game.turn_ticks = Phase.AIMING, 0
    if game.turns < len(game.rules.first_winds):
        game.wind = game.rules.first_winds[game.turns]
    if game.in_volleys:
        for tank in game.tanks:
            _make_ready_for_volley(game, tank)
        shooters = [tank.seat for tank in game.tanks if tank.health or tank.has_bailed_out]
        volleys.begin_secret_choice(game, tuple(shooters))
    else:
        while not game.tanks[seat % len(game.tanks)].health:
            seat += 1
        game.turn = seat % len(game.tanks)
        game.tanks[game.turn].fuel = full_fuel(game)
    game.announce(EventKind.TURN, *game.tanks[game.turn].pivot)


def _make_ready_for_volley(game: State, tank: Tank) -> None:
    game.seat_stats[tank.seat].pushed_by = None
    refill = full_fuel(game) * (game.rules.refuel_share if game.turns else 1)
    tank.fuel = min(tank.fuel + refill, full_fuel(game)) if tank.health else 0.0
    if game.bomb is not None and not (tank.health or tank.has_bailed_out):
        tank.has_bailed_out, tank.elevation = True, bomb_elevation(tank.x)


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
    for tank in game.tanks:
        tank.has_bailed_out = False
    game.phase = Phase.ROUND_OVER
    game.announce(WarEventKind.ROUND_OVER)


def _leave_round(game: State) -> None:
    if not game.is_last_round():
        if game.has_shop():
            shop.open_shop(game)
        else:
            next_round(game)
        return
    standings = [shop.standing(game, tank.seat) for tank in game.tanks]
    best = [tank for tank in game.tanks if standings[tank.seat] == max(standings)]
    is_draw = len({tank.team for tank in best}) > 1
    winners = () if is_draw else tuple([tank.seat for tank in best])
    game.phase, game.outcome = Phase.OVER, Outcome("rounds", winners)
    for seat in winners:
        game.announce(EventKind.WIN, *game.tanks[seat].pivot, seat=seat)
