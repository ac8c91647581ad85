"""The stages of a run: which wall or boss comes next, how it is built, and how it ends."""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import BRICKS
from tricade.games.breakout.levels.level import COLUMNS, EXPLOSIVE, PLAIN, Level, cells
from tricade.games.breakout.run.fixed import HEAT_OF_NO_HEART, HEAT_OF_SPEED, HEAT_OF_TOUGHNESS
from tricade.games.breakout.run.state import RunProgress, RunState
from tricade.games.breakout.run.systems import boss, choice
from tricade.games.breakout.state import Phase
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import balls, prizes, progress, score
from tricade.kit import Outcome


def world_and_place(game: RunState) -> tuple[int, int]:
    """Return the index of this stage's world, and the stage's index in it. The boss is last."""
    return divmod(game.level - 1, game.rules.walls_per_world + 1)


def begin(game: RunState, run: RunProgress, stage: int) -> None:
    rules, heat, done = game.rules, game.rules.heat, stage - 1
    game.level, game.level_tick, game.paddle.size = stage, game.tick, game.rules.preset.start_size
    world, place = world_and_place(game)
    run.world = run.worlds[world]
    per_stage = rules.toughness_per_stage + done * rules.toughness_per_stage_squared
    run.toughness = 1 + done * per_stage
    run.toughness *= rules.heat_1_toughness if heat >= HEAT_OF_TOUGHNESS else 1.0
    run.combo = run.stage_combo = run.lull_ticks = 0
    run.lives_lost_before, run.fight = game.tally.lives_lost, None
    run.broken, run.formations, run.currents = [], [], ()
    run.stats.stage_damage.append(0)
    run.stats.longest_lulls.append(0.0)

    game.bricks.clear()
    _serve(game, run)
    game.announce(EventKind.LEVEL_STARTED, value=stage)
    if place < rules.walls_per_world:
        _build(game, run, _pick_wall(game, run, place))
    else:
        at_home = [each for each in run.bosses if each.world_id == run.world.id]
        met = at_home[0] if at_home else run.bosses[world % len(run.bosses)]
        game.bricks.name = met.title
        boss.start_fight(game, run, met)
    run.world.on_stage(game, run.world.numbers)


def _serve(game: RunState, run: RunProgress) -> None:
    balls.start_level(game)
    factor, rally = run.powers.ball_speed, game.rally
    factor *= game.rules.heat_5_speed if game.rules.heat >= HEAT_OF_SPEED else 1.0
    rally.start_speed, rally.top_speed = rally.start_speed * factor, rally.top_speed * factor
    rally.speed = rally.start_speed


def _pick_wall(game: RunState, run: RunProgress, place: int) -> Level:
    """Pick a wall at random. A world lists its walls from the easiest, with a slice for a place."""
    region, count = run.world.numbers, game.rules.walls_per_world
    first = region.walls * place // count
    last = max(first, region.walls * (place + 1) // count - 1)
    levels = game.rules.levels
    return levels[int(region.first_wall + game.rng.between(first, last)) % len(levels)]


def _build(game: RunState, run: RunProgress, level: Level) -> None:
    rules, rng = game.rules, game.rng
    is_mirrored = rng.chance(rules.mirror_chance)
    game.bricks.name, game.bricks.broken_tick = level.title, game.tick
    rows = [row for (_, row), _ in cells(level.bricks)]
    for (column, row), drawn in cells(level.bricks):
        luck = rng.random() if drawn in PLAIN else 1.0
        char = "b" if luck < rules.bomb_chance + rules.strong_chance else drawn
        char = EXPLOSIVE if luck < rules.bomb_chance else char
        cell, kind = (COLUMNS - 1 - column if is_mirrored else column, row), BRICKS[char]
        height = (rows[-1] - row) / max(1, rows[-1] - rows[0])
        row_share = rules.softest_row + 2 * (1 - rules.softest_row) * height
        toughness = 1 + (run.toughness - 1) * row_share
        # Rounded by chance, so that toughness grows smoothly from one wall to the next.
        hits = 1 if char == EXPLOSIVE else int(kind.hits * toughness + rng.random())
        box = game.rules.field.brick_box(*cell)
        game.bricks.add(Brick(box, cell, char, hits, kind.needed, whole=hits))


def check_end(game: RunState, run: RunProgress) -> None:
    """End the stage or the life if it is over. A win counts even as the last ball falls."""
    left = game.bricks.needed if run.fight is None else run.fight.health
    if left == 0:
        _clear(game, run)
    elif not game.balls and not game.rally.balls_due:
        run.combo = run.shrunk_until = game.paddle.stunned_until = 0
        progress.lose_life(game)


def _clear(game: RunState, run: RunProgress) -> None:
    rules, seconds = game.rules, (game.tick - game.level_tick) / game.tick_rate
    prizes.clear(game)
    game.balls, game.pickups, run.small_balls, run.missiles = [], [], [], []
    run.pending_damage, run.burning, run.shields = [], {}, ()
    run.shrunk_until = game.paddle.stunned_until = 0
    run.stats.stage_seconds.append(round(seconds, 2))

    is_unhurt = game.tally.lives_lost == run.lives_lost_before
    run.beat_par = is_unhurt and (run.fight is not None or seconds <= rules.par_seconds)
    bonus = rules.par_points * game.level * run.powers.points_factor if run.beat_par else 0
    run.redraws = min(run.redraws + run.beat_par, rules.most_redraws)
    run.stats.under_par += run.beat_par
    score.earn(game, bonus)
    if run.fight is None:
        game.announce(EventKind.LEVEL_CLEARED, value=bonus)
    else:
        run.fight.attacks = []
        game.announce(EventKind.BOSS_DOWN, *run.fight.pose[0].centre)
        if game.rules.heat < HEAT_OF_NO_HEART:
            score.gain_life(game)
    game.bricks.clear()

    if game.level == game.rules.last_level:
        game.phase, game.outcome = Phase.WON, Outcome("cleared", winners=(0,))
        game.announce(EventKind.WON)
    else:
        pause = game.rules.interlude_seconds if run.fight is None else rules.boss_fall_seconds
        game.phase, game.wait_ticks = Phase.INTERLUDE, game.ticks(pause)


def wait_for_offer(game: RunState, run: RunProgress) -> None:
    game.wait_ticks -= 1
    if game.wait_ticks:
        return
    choice.deal_cards(game, run)
    if run.offer:
        game.phase, run.picks = Phase.CHOOSING, 1
        game.announce(EventKind.OFFER)
    else:
        begin(game, run, game.level + 1)
