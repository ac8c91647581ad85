"""How a level starts, and how a life, a level and the game end."""

from tricade.games.breakout.events import Kind
from tricade.games.breakout.levels.generator import generate
from tricade.games.breakout.levels.level import GROWN, PLAIN
from tricade.games.breakout.rules import Command, Locks
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.parts import Endgame, Race, Supply, WayOut
from tricade.games.breakout.state.things import Surface
from tricade.games.breakout.systems import balls, breakthrough, bricks, paddle, prizes, score
from tricade.kit import Outcome


def start_level(game: State, number: int) -> None:
    rules = game.rules
    level = rules.levels[number - 1] if rules.levels else generate(game.rng, number)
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
        game.way_out = WayOut(rules.skip, _own_bricks_left(game))
    if rules.locks:
        _lay_locks(game, rules.locks)
    if rules.breakthrough:
        game.race = Race(rules.breakthrough)
        breakthrough.place_ball(game, rules.breakthrough)


def _lay_locks(game: State, rules: Locks) -> None:
    """At random. The key is a power-up."""
    if game.rng.chance((game.level - 1) * rules.chance_per_level) and game.prizes.key:
        plain = [brick for brick in game.bricks if brick.char in PLAIN]
        game.rng.shuffle(plain)
        for brick in plain[: min(1 + game.level // rules.levels_per_lock, rules.max_locks)]:
            game.bricks.lock(brick)


def wait_for_next_level(game: State) -> None:
    game.wait_ticks -= 1
    if game.wait_ticks == 0:
        start_level(game, game.level + 1)
        game.announce(Kind.LEVEL_STARTED, value=game.level)


def _own_bricks_left(game: State) -> int:
    return sum(1 for brick in game.bricks if brick.needed and brick.char not in GROWN)


def offer_skip(game: State, way_out: WayOut) -> None:
    """A way out of a level that is nearly done, or cannot be. It stands until the level ends."""
    if way_out.offered:
        return
    rules, quiet_ticks = way_out.rules, game.tick - game.bricks.broken_tick
    if quiet_ticks >= rules.stalled_seconds * game.tick_rate or (
        quiet_ticks == 0  # The bricks are worth counting only when one has gone.
        and _own_bricks_left(game) < way_out.bricks_at_start * rules.percent_left // 100
    ):
        way_out.offered = True
        game.announce(Kind.SKIP_OFFERED)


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
        lose_life(game)


def lose_life(game: State) -> None:
    game.lives -= 1
    game.tally.lives_lost += 1
    prizes.clear(game)
    game.announce(Kind.LIFE_LOST, game.paddle.x, game.paddle.y, value=game.lives)
    if game.lives == 0:
        _lose_game(game, "no_lives")
        return
    if game.streak:
        score.forgive(game, game.streak)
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
