"""Stages, the combo, worlds, heats and options."""

from dataclasses import replace

import pytest

import tricade
from benchmarks.breakout_run import checked
from tests.breakout.run.helpers import (
    EVERY,
    EVERY_BOSS,
    EVERY_WORLD,
    bench,
    clear,
    destroy,
    give,
    hit,
    lose_ball,
    new_run,
    of_kind,
    put,
    stage_of,
    wait,
)
from tests.playing import recorded
from tricade import cli
from tricade.core import replay
from tricade.core.playback import verify
from tricade.games.breakout import SPEC
from tricade.games.breakout.run.bosses import BOSSES
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.systems import movers
from tricade.games.breakout.run.things import DamageCause
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.games.breakout.state import PrizeNature
from tricade.games.breakout.state.wall import BrickRole
from tricade.games.breakout.systems.forecast import forecast
from tricade.kit import nothing
from tricade.session import daily


def test_each_world_is_four_walls_and_its_boss_with_cards_between():
    one_pick = [
        key for key in EVERY if UPGRADES[key].on_take is nothing and not UPGRADES[key].evolves_from
    ]
    match, seen = tricade.new_match("breakout", "run", 1, upgrades=one_pick), []
    game = match.game
    give(match, choose=0)
    while True:
        seen.append((game.run.world.id, game.run.fight and game.run.fight.boss.id))
        clear(match)
        if match.outcome:
            break
        assert len(set(game.run.offer)) == 3
        give(match, 50)
        assert (game.phase, match.stats["stage"]) == ("choosing", len(seen))
        while game.run.offer:
            give(match, choose=0)
    assert [world for world, _ in seen] == [world for world in EVERY_WORLD for _ in range(5)]
    assert [boss is not None for _, boss in seen] == ([False] * 4 + [True]) * len(EVERY_WORLD)
    for world, boss in seen[4::5]:
        own = [key for key in EVERY_BOSS if BOSSES[key].world_id == world]
        assert boss in (own[:1] or EVERY_BOSS)
    assert (match.outcome.reason, len(match.stats["stage_seconds"])) == ("cleared", len(seen))
    assert sum(match.stats["upgrades"].values()) == len(seen) + len(EVERY_WORLD) - 1


@pytest.mark.parametrize("world", EVERY_WORLD)
def test_each_world_has_different_walls_and_a_choice_of_them_for_each_place(world):
    numbers = WORLDS[world].numbers
    walls = RUN.levels[numbers.first_wall :][: numbers.walls]
    assert len({level.bricks for level in walls}) == numbers.walls > RUN.walls_per_world


def test_no_two_walls_are_alike_and_the_seed_picks_mirrors_and_varies_them():
    assert len({level.bricks for level in RUN.levels}) == len(RUN.levels)
    assert all(set("".join(level.bricks[13:])) == {"."} for level in RUN.levels)
    walls = [new_run(seed).game.bricks for seed in range(30)]
    assert len({wall.name for wall in walls}) == 3
    assert len({tuple(brick.cell for brick in wall) for wall in walls}) >= 5
    assert len({tuple((brick.cell, brick.char) for brick in wall) for wall in walls}) > 20


def test_the_combo_climbs_multiplies_drains_and_is_lost_with_a_heart():
    match = bench(hits=1)
    run = match.game.run
    points = [of_kind(hit(match, (n, 8)), "brick_broken")[0].value for n in range(1, 6)]
    assert (points, run.combo) == ([10, 20, 30, 40, 50], 5)
    wait(match, 3.1)
    assert run.combo == 3
    lose_ball(match)
    assert (run.combo, match.stats["best_combo"]) == (0, 5)


def test_capsules_drop_and_none_is_bad():
    match = new_run(level=14)
    game = match.game
    for brick in [brick for brick in game.bricks if brick.needed]:
        game.run.capsule_tick, game.run.shields = 0, ()
        destroy(match, brick.cell, DamageCause.BALL)
    assert len(game.pickups) > 5
    assert {capsule.nature for capsule in game.prizes.capsules} == {PrizeNature.GOOD}


def test_bricks_march_within_the_field_and_wait_for_a_ball_in_their_way():
    match = new_run()
    game, xs = match.game, []
    for _ in range(12):
        give(match, 60)
        xs.append(next(iter(game.bricks)).x)
        assert all(0 <= brick.x <= 312 for brick in game.bricks)
    assert len(set(xs)) > 6
    formation = game.run.formations[-1]
    formation.speed, formation.max_shift = 17.0, 999.0
    last = max((b for b in game.bricks if b.cell[1] in formation.rows), key=lambda b: b.x)
    put(match, last.box.right + 4.5, last.box.centre[1])
    movers.march(game, formation)
    assert game.bricks.at(last.cell).x == last.x


def test_a_current_bends_the_ball_as_its_forecast_says():
    match = new_run(level=6)
    game = match.game
    give(match, launch=True, target=310)
    current, ball = game.run.currents[0], put(match, 84, 157)
    foretold = forecast(game, ball).x
    while ball.y < 248:
        give(match)
    assert (ball.x - 84) * current.way > 15
    assert ball.x == pytest.approx(foretold, abs=6)


def test_the_beetle_shields_from_all_but_the_storm_and_bees_mend():
    match = new_run(level=11)
    game = match.game
    give(match, 2, launch=True)
    covered = next(
        b for b in game.bricks if b.needed and game.run.shields[0].contains(*b.box.centre)
    )
    assert not destroy(match, covered.cell, DamageCause.FIRE)
    assert destroy(match, covered.cell, DamageCause.STORM)
    for brick in [brick for brick in game.bricks if brick.y > 88 and brick.needed]:
        destroy(match, brick.cell, DamageCause.STORM)
    assert of_kind(wait(match, 2.2), "mended")
    destroy(
        match, next(b.cell for b in game.bricks if b.role is BrickRole.WARDEN), DamageCause.BALL
    )
    wait(match, 0.1)
    assert game.run.shields == ()


@pytest.mark.parametrize(("heat", "lives"), [(0, 2), (3, 2), (4, 1)])
def test_a_boss_gives_a_heart_back_below_heat_4(heat, lives):
    match = new_run(level=5, heat=heat)
    match.game.lives = 1
    clear(match)
    assert match.game.lives == lives


def test_each_heat_adds_one_hardship():
    def hardships(heat):
        match = new_run(level=5, heat=heat)
        game, fight = match.game, match.game.run.fight
        first_attack = fight.attack_tick
        give(match, 2)
        found = fight.whole, -first_attack, -game.paddle.width, game.rally.start_speed
        game.lives = 1
        clear(match)
        return (*found[:3], -game.lives, found[3])

    rows = [hardships(heat) for heat in range(6)]
    for heat in range(1, 6):
        harder = [after > before for before, after in zip(rows[heat - 1], rows[heat], strict=True)]
        assert harder == [place == heat - 1 for place in range(5)]


@pytest.mark.parametrize("stage", [stage_of("works", 4), stage_of("works", 5)])
def test_what_moves_keeps_the_physics_rules(stage):
    assert checked((2, ("boulder", "prism", "arc"), stage))[1] == []


@pytest.mark.parametrize("bot", ["casual", "best"])
def test_a_bot_chooses_and_its_game_can_be_continued_from_the_choice(bot):
    match = tricade.new_match("breakout", "run", 1, start_with=["hammer", "arc", "meteor"])
    player = tricade.new_bot("breakout", bot, 1)
    while not (match.game.run.offer and match.game.cleared):
        match.step({0: player(match.game, 0)})
    resumed = verify(replay.decode(replay.encode(recorded(match)), [SPEC]))
    assert resumed.game == match.game
    before = resumed.stats["upgrades"]
    for _ in range(4 * 91):
        resumed.step({0: player(resumed.game, 0)})
    assert (resumed.stats["stage"], resumed.stats["upgrades"] != before) == (2, True)


def test_the_days_run_is_short_and_starts_with_two_upgrades():
    days = [daily.game_of_day(SPEC, f"2027-03-{day:02}") for day in range(1, 15)]
    assert {(day.mode, day.rules.last_level) for day in days} == {("run", 3)}
    assert all(len({record.id for record in day.rules.start_with}) == 2 for day in days)
    assert len({day.rule for day in days}) > 10


@pytest.mark.parametrize(
    ("mode", "setting", "says"),
    [
        ("run", "heat=6", "from 0 to 5"),
        ("run", "upgrades=no_such_thing", "ember"),
        ("run", "start_with=no_such_thing", "ember"),
        ("run", f"level={RUN.last_level + 1}", f"from 1 to {RUN.last_level}"),
        ("run", "world=none", "one or more"),
        ("campaign", "heat=1", "only in the mode run"),
    ],
)
def test_an_impossible_option_gets_one_line_that_says_what_is_allowed(capsys, mode, setting, says):
    assert cli.main(["sim", "breakout", "--mode", mode, "--set", setting]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert says in line


def test_a_run_goes_on_alike_from_a_replay_that_was_cut_in_any_scene():
    pair = ("arc", "live_rails")
    rules = replace(RUN, level=5, first_picks=6, upgrades=UPGRADES.records(*pair, "tempest"))
    rules = replace(rules, storm_bricks=1, storm_bricks_per_stage=0)
    match, bot = tricade.Match(SPEC, "run", rules, 1), tricade.new_bot("breakout", "best", 1)
    game, run, cuts = match.game, match.game.run, {}
    while game.level == 5 and not match.outcome:
        scenes = {
            "cards": run.offer,
            "evolution": run.evolving,
            "entrance": game.serving and game.tick < run.fight.entrance_until,
            "attack": run.fight.attacks,
            "beam": run.beam_ticks,
            "death": game.cleared,
        }
        for name in (name for name in scenes if scenes[name] and name not in cuts):
            cuts[name] = verify(replay.decode(replay.encode(recorded(match)), [SPEC]))
        commands = {0: bot(game, 0)}
        for each in (match, *cuts.values()):
            each.step(commands)
    assert [cut.game == game for cut in cuts.values()] == [True] * 6
