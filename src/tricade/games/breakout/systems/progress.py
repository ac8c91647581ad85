"""How a level starts, and how a life, a level and the game end."""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.levels.generator import generate
from tricade.games.breakout.levels.level import GROWN, PLAIN
from tricade.games.breakout.rules import Command, LockRules
from tricade.games.breakout.state import Phase, State, parts
from tricade.games.breakout.state.things import BounceSurface
from tricade.games.breakout.systems import balls, breakthrough, bricks, paddle, prizes, score
from tricade.kit import Outcome


def start_level(game: State, number: int) -> None:
    rules = game.rules
    level = rules.levels[number - 1] if rules.levels else generate(game.rng, number)
    game.level, game.level_tick = number, game.tick
    if not rules.adaptation:  # Any change of size came from a capsule, and lasts for one level.
        game.paddle.size = rules.preset.start_size
    paddle.move(game, Command())
    bricks.build(game, level)
    balls.start_level(game)

    if rules.power_ups:
        game.power_up_timer = parts.PowerUpTimer(rules.power_ups, game.tick, game.score)
    if rules.assist:
        game.assist = parts.AimAssistState(rules.assist)
    if rules.skip:
        game.level_skip = parts.LevelSkipState(rules.skip, _own_bricks_left(game))
    if rules.locks:
        _add_locks(game, rules.locks)
    if rules.breakthrough:
        game.breakthrough = parts.BreakthroughState(rules.breakthrough)
        breakthrough.place_ball(game, rules.breakthrough)


def _add_locks(game: State, rules: LockRules) -> None:
    """Lock some plain bricks at random, if the key is among the power-ups."""
    if game.rng.chance((game.level - 1) * rules.chance_per_level) and game.prizes.key:
        plain = [brick for brick in game.bricks if brick.char in PLAIN]
        game.rng.shuffle(plain)
        for brick in plain[: min(1 + game.level // rules.levels_per_lock, rules.max_locks)]:
            game.bricks.lock(brick)


def wait(game: State) -> None:
    """Pass one tick of a countdown, or of the pause before the next level."""
    if game.phase is Phase.INTERLUDE:
        game.wait_ticks -= 1
        if game.wait_ticks == 0:
            start_level(game, game.level + 1)
            game.announce(EventKind.LEVEL_STARTED, value=game.level)
    elif game.breakthrough:
        breakthrough.count_down(game, game.breakthrough.rules)


def _own_bricks_left(game: State) -> int:
    return sum(1 for brick in game.bricks if brick.needed and brick.char not in GROWN)


def offer_skip(game: State, level_skip: parts.LevelSkipState) -> None:
    """Let the player skip a level that is nearly done or has stalled, until that level ends."""
    if level_skip.offered:
        return
    rules, quiet_ticks = level_skip.rules, game.tick - game.bricks.broken_tick
    if quiet_ticks >= rules.stalled_seconds * game.tick_rate or (
        quiet_ticks == 0  # The bricks are worth counting only when one has gone.
        and _own_bricks_left(game) < level_skip.bricks_at_start * rules.percent_left // 100
    ):
        level_skip.offered = True
        game.announce(EventKind.SKIP_OFFERED)


def check_end(game: State, command: Command) -> None:
    """End the level or the life if it is over. A win counts even as the last ball falls."""
    if attempt := game.breakthrough:
        if attempt.touched is BounceSurface.CEILING:
            attempt.bonus = breakthrough.bonus(game, attempt.rules)
            _clear_level(game, attempt.bonus)
        elif attempt.touched or not game.balls:
            _lose_game(game, "floor")
    elif game.bricks.needed == 0 or (command.skip and game.can_skip):
        _clear_level(game)
    elif not game.balls and not game.rally.balls_due:
        lose_life(game)


def lose_life(game: State) -> None:
    prizes.clear(game)
    take_life(game)
    if game.outcome:
        return
    if game.adaptation:
        score.reset_adaptation(game, game.adaptation)
    balls.prepare_serve(game)


def take_life(game: State) -> None:
    game.lives -= 1
    game.tally.lives_lost += 1
    game.announce(EventKind.LIFE_LOST, game.paddle.x, game.paddle.y, value=game.lives)
    if game.lives == 0:
        _lose_game(game, "no_lives")


def _lose_game(game: State, reason: str) -> None:
    game.lives = 0
    game.phase, game.outcome = Phase.GAME_OVER, Outcome(reason)
    game.announce(EventKind.GAME_OVER)


def _clear_level(game: State, bonus: int = 0) -> None:
    prizes.clear(game)
    game.pickups, game.bricks.fuses, game.has_key = [], [], False
    game.assist = game.level_skip = None  # Until the next level starts.
    game.announce(EventKind.LEVEL_CLEARED, value=bonus)
    score.earn(game, bonus)
    if game.level == len(game.rules.levels):
        game.phase, game.outcome = Phase.WON, Outcome("cleared", winners=(0,))
        game.announce(EventKind.WON)
    else:
        game.phase, game.balls = Phase.INTERLUDE, []
        game.wait_ticks = game.ticks(game.rules.interlude_seconds)
