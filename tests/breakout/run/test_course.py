"""Stages, choices, the combo and the storm, worlds, bosses, heats and options."""

import pytest

import tricade
from benchmarks.breakout_run import checked
from tests.breakout.run.helpers import (
    EVERY,
    EVERY_BOSS,
    EVERY_WORLD,
    against,
    bench,
    clear,
    give,
    hit,
    lose_ball,
    new_run,
    of_kind,
    put,
    smash,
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
from tricade.games.breakout.run.things import BODY_CELL, BossAttack, DamageCause
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.games.breakout.state.wall import BrickRole
from tricade.games.breakout.systems.forecast import forecast
from tricade.kit import nothing
from tricade.session import daily


def test_each_world_is_four_walls_and_its_boss_with_one_of_three_after_each():
    one_pick = [key for key in EVERY if UPGRADES[key].on_take is nothing]
    match, seen = tricade.new_match("breakout", "run", 1, upgrades=one_pick), []
    game = match.game
    while True:
        seen.append((game.run.world.id, game.run.fight and game.run.fight.boss.id))
        clear(match)
        if match.outcome:
            break
        assert len(set(game.run.offer)) == 3
        give(match, 50)
        assert (game.phase, match.stats["stage"]) == ("choosing", len(seen))
        give(match, choose=0)
    assert [world for world, _ in seen] == [world for world in EVERY_WORLD for _ in range(5)]
    assert [boss is not None for _, boss in seen] == ([False] * 4 + [True]) * len(EVERY_WORLD)
    for world, boss in seen[4::5]:
        own = [key for key in EVERY_BOSS if BOSSES[key].world_id == world]
        assert boss in (own[:1] or EVERY_BOSS)
    assert (match.outcome.reason, len(match.stats["stage_seconds"])) == ("cleared", len(seen))
    assert sum(match.stats["upgrades"].values()) == len(seen) - 1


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
    assert len({tuple(brick.cell for brick in wall) for wall in walls}) == 5  # One is symmetric.
    assert len({tuple((brick.cell, brick.char) for brick in wall) for wall in walls}) > 20


@pytest.mark.parametrize(("lost", "seconds", "redraws"), [(0, 59, 1), (0, 61, 0), (1, 5, 0)])
def test_a_wall_cleared_well_earns_a_redraw_of_three_new_cards(lost, seconds, redraws):
    match = bench()
    run = match.game.run
    match.game.level_tick -= 120 * seconds
    lose_ball(match) if lost else None
    clear(match)
    first = run.offer
    assert run.redraws == redraws
    give(match, redraw=True)
    assert (run.redraws, set(first) & set(run.offer)) == (0, set() if redraws else set(first))


def test_the_offer_has_only_what_can_be_used_and_a_card_of_a_held_family():
    for seed in range(15):
        match = new_run(seed, start_with=["arc"])
        clear(match)
        cards = [UPGRADES[key] for key in match.game.run.offer]
        assert all(card.needs in (None, "bolt") for card in cards)
        assert UPGRADES["arc"].family in [card.family for card in cards]


def test_launch_takes_the_first_card_and_a_run_goes_on_when_none_is_left():
    match = new_run(upgrades=["arc"])
    for level in (1, 2, 3, 3):
        clear(match)
        give(match, choose=2)
        give(match, launch=True)
        assert match.stats["upgrades"] == {"arc": level}
    assert match.stats["stage"] == 5


def test_the_combo_climbs_multiplies_drains_and_is_lost_with_a_heart():
    match = bench(hits=1)
    run = match.game.run
    points = [of_kind(hit(match, (n, 8)), "brick_broken")[0].value for n in range(1, 6)]
    assert (points, run.combo) == ([10, 20, 30, 40, 50], 5)
    wait(match, 3.1)
    assert run.combo == 3
    lose_ball(match)
    assert (run.combo, match.stats["best_combo"]) == (0, 5)


def test_bricks_charge_the_storm_and_only_the_player_fires_it():
    match = bench(hits=1)
    cells = [brick.cell for brick in match.game.bricks]
    for cell in cells[:27]:
        smash(match, cell, DamageCause.BALL)
    assert not of_kind(wait(match, 0.1, storm=True), "storm")
    for cell in cells[27:29]:
        smash(match, cell, DamageCause.BALL)
    assert not of_kind(wait(match, 0.5), "bolt")
    assert len(of_kind(wait(match, 0.5, storm=True), "brick_broken")) == 5
    assert match.game.run.storm == 0


def test_nobody_waits_for_the_last_bricks_or_for_8_seconds():
    match = bench(rows=[3])
    for brick in list(match.game.bricks)[5:]:
        match.game.bricks.remove(brick)
    assert of_kind(wait(match, 4, storm=True), "level_cleared")
    assert of_kind(wait(bench(), 7.2, storm=True), "brick_broken")


def test_good_capsules_drop_and_a_few_bad_ones():
    match = new_run(level=14, capsule_kinds=["wider", "gun", "narrower"])
    game = match.game
    for brick in [brick for brick in game.bricks if brick.needed]:
        game.run.capsule_tick, game.run.shields = 0, ()
        smash(match, brick.cell, DamageCause.BALL)
    dropped = [game.prize_in(pickup).bot_wants for pickup in game.pickups]
    assert 0 < dropped.count(False) < dropped.count(True) / 2


def test_bricks_march_within_the_field_and_wait_for_a_ball_in_their_way():
    match = new_run()
    game, xs = match.game, []
    for _ in range(12):
        give(match, 60)
        xs.append(next(iter(game.bricks)).x)
        assert all(0 <= brick.x <= 312 for brick in game.bricks)
    assert len(set(xs)) > 6
    formation = game.run.formations[0]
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
    assert not smash(match, covered.cell, DamageCause.FIRE)
    assert smash(match, covered.cell, DamageCause.STORM)
    for brick in [brick for brick in game.bricks if brick.cell[1] == 12]:
        smash(match, brick.cell, DamageCause.STORM)
    assert of_kind(wait(match, 2.2), "mended")
    smash(match, next(b.cell for b in game.bricks if b.role is BrickRole.WARDEN), DamageCause.BALL)
    wait(match, 0.1)
    assert game.run.shields == ()


@pytest.mark.parametrize("boss", EVERY_BOSS)
def test_a_boss_moves_through_three_phases_and_warns_of_every_attack(boss):
    match = against(boss)
    game, fight, places, phases = match.game, match.game.run.fight, set(), []
    give(match, launch=True)
    for health in (1, 0.6, 0.3):
        fight.health, fight.attack_tick, warned = round(health * fight.whole), 0, {}
        fight.attacks.clear()
        for tick in range(1200):
            if tick >= 270 and not fight.attacks:
                break
            for event in wait(match, 1 / 120):
                if event.kind == "warning":
                    warned[event.x] = game.tick
                elif event.kind == "attack":
                    assert game.tick - warned.pop(event.x) >= 120
                    places.add(game.bricks.at(BODY_CELL).x)
        guards = sum(brick.role is BrickRole.GUARD for brick in game.bricks)
        phases.append((fight.phase, guards, warned))
    assert phases == [(phase, fight.boss.numbers.guards(phase), {}) for phase in (1, 2, 3)]
    assert (len(places) >= 3, game.lives) == (True, 3)


@pytest.mark.parametrize(("x", "stuns"), [(168, True), (168, False), (100, True)])
def test_an_attack_stuns_or_shrinks_for_a_while_if_it_lands_on_the_paddle(x, stuns):
    match = new_run(level=5)
    game = match.game
    give(match, launch=True)
    game.run.fight.attack_tick, game.run.fight.attacks = 9999, [BossAttack(x, 40, game.tick, stuns)]
    wait(match, 0.1)
    wait(match, 0.1, move=1)
    assert (game.paddle.x == 168, game.paddle.width < 56) == (x == 168 and stuns, not stuns)
    wait(match, 6, move=1)
    assert (game.paddle.x > 168, game.paddle.width, game.lives) == (True, 56, 3)


def test_a_weak_point_takes_three_times_as_much_and_a_guard_passes_on_its_hits():
    match = new_run(level=5)
    fight = match.game.run.fight
    give(match, launch=True)
    hit(match, (1, -1), then=0)
    assert fight.whole - fight.health == 3
    guard = match.game.bricks.at((2, -1))
    smash(match, guard.cell, DamageCause.FIRE)
    wait(match, 0.1)
    assert fight.whole - fight.health == 3 + guard.whole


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
    match = new_run(start_with=["hammer", "arc"], capsule_kinds=["wider", "gun", "narrower"])
    player = tricade.new_bot("breakout", bot, 1)
    while not match.game.run.offer:
        match.step({0: player(match.game, 0)})
    resumed = verify(replay.decode(replay.encode(recorded(match)), [SPEC]))
    assert resumed.game == match.game
    for _ in range(91):
        resumed.step({0: player(resumed.game, 0)})
    assert (resumed.stats["stage"], sum(resumed.stats["upgrades"].values())) in [(2, 3), (1, 3)]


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
