"""The course of a war: from a shot to the next turn, from a round to the shop, and its end."""

from collections.abc import Mapping
from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import TICK_RATE, Command
from tricade.games.artillery.state import Phase, State
from tricade.games.artillery.state.war import RoundResult, War
from tricade.games.artillery.systems import air
from tricade.games.artillery.systems.war import battlefield, flood, harm, remnants, shop, upheaval
from tricade.kit import Outcome

ROUND_OVER_TICKS: Final = 2 * TICK_RATE


def begin_round(game: State, war: War) -> None:
    battlefield.lay_out(game, war)
    war.turns, war.last_wreck_by = 0, ""
    for tally in war.tallies:
        tally.turns, tally.earned, tally.attacker = 0, 0, None
    game.announce(Kind.ROUND, value=war.round)
    _begin_turn(game, war, (war.first_seat + war.round - 1) % len(game.tanks))


def end_flight(game: State, war: War) -> None:
    assert game.shot is not None
    war.fired[game.shot.kind] += 1
    game.tanks[game.turn].last_shot = game.shot
    game.phase = Phase.SETTLING
    harm.disturb(war)


def go_on(game: State, war: War, commands: Mapping[int, Command]) -> None:
    """One tick in which nobody aims, and nothing is in the air."""
    if game.phase is Phase.SHOPPING:
        if shop.serve(game, war, commands[game.turn]):
            war.round += 1
            begin_round(game, war)
        return
    upheaval.stir(game, war)
    game.ticks_resting += 1
    war.turn_ticks += 1
    if war.stir_ticks or game.ticks_resting < _ticks_to_rest(game):
        return
    game.ticks_resting = 0
    if game.phase is Phase.ROUND_OVER:
        _leave_round(game, war)
    elif game.phase is Phase.SETTLING:
        _end_action(game, war)
    else:
        _end_turn(game, war)


def is_decided(game: State) -> bool:
    """Whether one side is left in this round, or none."""
    return len({tank.team for tank in game.tanks if tank.health}) <= 1


def _ticks_to_rest(game: State) -> float:
    if game.phase is Phase.ROUND_OVER:
        return ROUND_OVER_TICKS
    return game.rules.rest_seconds * TICK_RATE if game.shot else 0


def _end_action(game: State, war: War) -> None:
    """A shot or a jump has settled. If that ends the turn, what waits on the field acts."""
    game.hits[game.turn] += int(game.scored and game.shot is not None)
    goes_on = war.keeps_turn and game.tanks[game.turn].health > 0 and not is_decided(game)
    war.turn_ticks = 0 if game.shot else war.turn_ticks
    game.shot, game.scored, war.keeps_turn = None, False, False
    game.phase = Phase.AIMING if goes_on else Phase.AFTERMATH
    if goes_on:
        return
    rises = flood.turns_until(game, war) == 0
    war.turns += 1
    war.tallies[game.turn].turns += 1
    war.tallies[game.turn].turns_in_all += 1
    if not is_decided(game):
        remnants.end_turn(game, war)
    if not is_decided(game):
        flood.end_turn(game, war, rises)


def _end_turn(game: State, war: War) -> None:
    game.scored = False
    if is_decided(game):
        _end_round(game, war)
        return
    air.change_wind(game, battlefield.strongest_wind(game, war))
    seat = (game.turn + 1) % len(game.tanks)
    while not game.tanks[seat].health:
        seat = (seat + 1) % len(game.tanks)
    _begin_turn(game, war, seat)


def _begin_turn(game: State, war: War, seat: int) -> None:
    game.phase, game.turn, war.turn_ticks = Phase.AIMING, seat, 0
    game.tanks[seat].fuel = full_fuel(game, war)
    game.announce(Kind.TURN, *game.tanks[seat].pivot)


def full_fuel(game: State, war: War) -> float:
    return float(game.rules.fuel * war.climate.fuel_share)


def _end_round(game: State, war: War) -> None:
    sides = [tank.team for tank in harm.living(game)]
    winners = tuple([tank.seat for tank in game.tanks if tank.team in sides])
    for seat in winners:
        game.scores[seat] += 1
    war.results += (RoundResult(winners, war.turns, war.ground.share_moved(), war.last_wreck_by),)
    shop.pay(game, war)
    game.phase = Phase.ROUND_OVER
    game.announce(Kind.ROUND_OVER)


def _leave_round(game: State, war: War) -> None:
    if war.round < game.rules.rounds:
        shop.open_up(game, war)
        return
    standings = [shop.standing(game, war, tank.seat) for tank in game.tanks]
    best = [tank for tank in game.tanks if standings[tank.seat] == max(standings)]
    is_draw = len({tank.team for tank in best}) > 1
    winners = () if is_draw else tuple([tank.seat for tank in best])
    game.phase, game.outcome = Phase.OVER, Outcome("rounds", winners)
    for seat in winners:
        game.announce(Kind.WIN, *game.tanks[seat].pivot, seat=seat)
