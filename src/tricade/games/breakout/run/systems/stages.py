"""The stages of a run: which wall or boss comes next, and how it ends."""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.fixed import HEAT_OF_NO_HEART, HEAT_OF_SPEED, HEAT_OF_TOUGHNESS
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import boss, choice, hearts, storm, walls
from tricade.games.breakout.run.things import HeartLoss
from tricade.games.breakout.state import Phase
from tricade.games.breakout.systems import balls, prizes, score
from tricade.kit import Outcome


def world_and_place(game: RunState) -> tuple[int, int]:
    """Return the index of this stage's world, and the stage's index in it. The boss is last."""
    return divmod(game.level - 1, game.rules.walls_per_world + 1)


def begin(game: RunState, stage: int) -> None:
    run = game.run
    rules, heat, done = game.rules, game.rules.heat, stage - 1
    game.level, game.level_tick, game.paddle.size = stage, game.tick, game.rules.preset.start_size
    world, place = world_and_place(game)
    run.world = run.worlds[world]
    per_stage = rules.toughness_per_stage + done * rules.toughness_per_stage_squared
    run.toughness = 1 + done * per_stage
    run.toughness *= rules.heat_1_toughness if heat >= HEAT_OF_TOUGHNESS else 1.0
    run.combo = run.stage_combo = run.lull_ticks = 0
    run.is_stage_over = False
    run.lives_lost_before, run.fight = game.tally.lives_lost, None
    run.broken, run.formations, run.currents, run.lit_by = [], [], (), {}
    run.stats.stage_damage.append(0)

    game.bricks.clear()
    _serve(game)
    game.announce(EventKind.LEVEL_STARTED, value=stage)
    if place < rules.walls_per_world:
        walls.build(game, place)
    else:
        at_home = [each for each in run.bosses if each.world_id == run.world.id]
        met = at_home[0] if at_home else run.bosses[world % len(run.bosses)]
        game.bricks.name = met.title
        boss.start_fight(game, met)
    run.world.on_stage(game, run.world.numbers)


def offer_first_cards(game: RunState) -> None:
    """Deal the cards that come before the first serve. Starting upgrades are paid for now."""
    run = game.run
    run.picks = game.rules.first_picks
    for upgrade in run.held:
        if upgrade.on_offer(game) and choice.can_pay_out(game, upgrade, run.picks):
            upgrade.on_take(game, upgrade.numbers)
            run.picks += upgrade.extra_picks(upgrade.numbers)
    choice.start(game)


def after_choice(game: RunState) -> None:
    run = game.run
    if run.is_stage_over:
        begin(game, game.level + 1)
        return
    game.level_tick = game.tick
    _serve(game)  # Again, since the card may have changed the ball.
    game.announce(EventKind.LEVEL_STARTED, value=game.level)
    if run.fight is not None:
        boss.enter(game, run.fight)


def _serve(game: RunState) -> None:
    balls.start_level(game)
    factor, rally = game.run.powers.ball_speed, game.rally
    factor *= game.rules.heat_5_speed if game.rules.heat >= HEAT_OF_SPEED else 1.0
    rally.start_speed, rally.top_speed = rally.start_speed * factor, rally.top_speed * factor
    rally.speed = rally.start_speed


def check_end(game: RunState) -> None:
    """End the stage or the life if it is over. A win counts even as the last ball falls."""
    run = game.run
    left = game.bricks.needed if run.fight is None else run.fight.health
    if left == 0:
        _clear(game)
    elif not game.balls and not game.rally.balls_due:
        run.shrunk_until = game.paddle.stunned_until = 0
        prizes.clear(game)
        hearts.lose(game, HeartLoss.BALL)
        if not game.outcome:
            balls.prepare_serve(game)


def par_bonus(game: RunState) -> int:
    """Return the bonus for the stage just cleared, which is 0 unless the player beat par."""
    run = game.run
    return game.rules.par_points * game.level * run.powers.points_factor if run.beat_par else 0


def _clear(game: RunState) -> None:
    run = game.run
    rules, seconds = game.rules, (game.tick - game.level_tick) / game.tick_rate
    run.is_stage_over = True
    prizes.clear(game)
    game.balls, game.pickups, run.small_balls, run.missiles = [], [], [], []
    run.pending_damage, run.burning, run.shields = [], {}, ()
    run.shrunk_until = game.paddle.stunned_until = run.beam_ticks = 0
    run.stats.stage_seconds.append(round(seconds, 2))

    is_unhurt = game.tally.lives_lost == run.lives_lost_before
    run.beat_par = is_unhurt and (run.fight is not None or seconds <= rules.par_seconds)
    bonus = par_bonus(game)
    choice.earn_redraws(game, run.beat_par)
    run.stats.under_par += run.beat_par
    score.earn(game, bonus)
    if run.fight is None:
        game.announce(EventKind.LEVEL_CLEARED, value=bonus)
    else:
        run.fight.attacks = []
        bounty = rules.boss_points * game.level * run.powers.points_factor
        score.earn(game, bounty)
        game.announce(EventKind.BOSS_DOWN, *run.fight.pose[0].centre, value=bounty)
        if game.rules.heat < HEAT_OF_NO_HEART:
            score.gain_life(game)
    game.bricks.clear()

    if game.level == game.rules.last_level:
        game.phase, game.outcome = Phase.WON, Outcome("cleared", winners=(0,))
        game.announce(EventKind.WON)
    else:
        pause = game.rules.interlude_seconds if run.fight is None else rules.boss_fall_seconds
        game.phase, game.wait_ticks = Phase.INTERLUDE, game.ticks(pause)
        run.picks = 1 if run.fight is None else rules.boss_picks


def wait(game: RunState, command: Command) -> None:
    """Pass one tick of the pause after a stage or an evolution."""
    run = game.run
    may_cut_short = run.evolving and 2 * game.wait_ticks < game.ticks(game.rules.evolution_seconds)
    game.wait_ticks = 0 if may_cut_short and command.launch else game.wait_ticks - 1
    storm.catch_sparks(game)
    if not game.wait_ticks:
        run.sparks, run.evolving = [], ""
        if not choice.start(game):
            after_choice(game)
