"""How a level starts, and how a life, a level and the game end."""

from tricade.games.breakout import levels
from tricade.games.breakout.events import Kind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.parts import Endgame, Race, Supply, WayOut
from tricade.games.breakout.state.things import Surface
from tricade.games.breakout.systems import (
    adaptation,
    balls,
    breakthrough,
    bricks,
    locks,
    paddle,
    prizes,
    score,
    skip,
)
from tricade.kit import Outcome


def start_level(game: State, number: int) -> None:
    rules = game.rules
    level = rules.levels[number - 1] if rules.levels else levels.generate(game.rng, number)
    game.level, game.level_tick = number, game.tick
    if not rules.adaptation:  # Then its size came from capsules, which last for one level.
        game.paddle.size = rules.pace.start_size
    paddle.move(game, Command())
    bricks.build(game, level)
    balls.start_level(game)

    if rules.power_ups:
        game.supply = Supply(rules.power_ups, game.tick, game.score)
    if rules.assist:
        game.endgame = Endgame(rules.assist)
    if rules.skip:
        game.way_out = WayOut(rules.skip, skip.own_bricks_left(game))
    if rules.locks:
        locks.lay(game, rules.locks)
    if rules.breakthrough:
        game.race = Race(rules.breakthrough)
        breakthrough.place_ball(game, rules.breakthrough)


def wait_for_next_level(game: State) -> None:
    game.wait_ticks -= 1
    if game.wait_ticks == 0:
        start_level(game, game.level + 1)
        game.announce(Kind.LEVEL_STARTED, value=game.level)


def judge(game: State, command: Command) -> None:
    """A win comes first, so the last brick counts even as the last ball falls."""
    if race := game.race:
        if race.touched is Surface.CEILING:
            race.bonus = breakthrough.bonus(game, race.rules)
            _clear_level(game, race.bonus)
        elif race.touched or not game.balls:
            _lose_game(game, "floor")
    elif game.bricks.needed == 0 or (command.skip and game.can_skip):
        _clear_level(game)
    elif not game.balls and not game.rally.balls_due:
        _lose_life(game)


def _lose_life(game: State) -> None:
    game.lives -= 1
    prizes.clear(game)
    game.announce(Kind.LIFE_LOST, game.paddle.x, game.paddle.y, game.lives)
    if game.lives == 0:
        _lose_game(game, "no_lives")
        return
    if game.streak:
        adaptation.forgive(game, game.streak)
    balls.prepare_serve(game)


def _lose_game(game: State, reason: str) -> None:
    game.lives = 0
    game.phase, game.outcome = Phase.GAME_OVER, Outcome(reason)
    game.announce(Kind.GAME_OVER)


def _clear_level(game: State, bonus: int = 0) -> None:
    prizes.clear(game)
    game.pickups, game.bricks.fuses, game.has_key = [], [], False
    game.endgame = game.way_out = None  # Until the next level starts.
    game.announce(Kind.LEVEL_CLEARED, value=bonus)
    score.earn(game, bonus)
    if game.level == len(game.rules.levels):
        game.phase, game.outcome = Phase.WON, Outcome("cleared", winners=(0,))
        game.announce(Kind.WON)
    else:
        game.phase, game.balls = Phase.INTERLUDE, []
        game.wait_ticks = game.ticks(game.rules.interlude_seconds)
