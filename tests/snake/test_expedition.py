"""The Expedition's rules: health, rooms, doors, creatures and bosses."""

import json

import pytest
from snake_expedition import OnlyEatsBot, broken_promises, finishes, one_room

import tricade
from tests.playing import recorded
from tests.snake.expeditions import INSIDE, add, clear, close, crash, enter, lay, quiet, stand
from tests.snake.helpers import DOWN, LEFT, RIGHT, UP, bots, line, new, play, step
from tricade import cli
from tricade.core import replay
from tricade.core.history import IS_COMPILED
from tricade.core.playback import verify
from tricade.games.snake import SPEC
from tricade.games.snake.challenges.journey import STOPS
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.expedition.modes import EXPEDITION
from tricade.games.snake.expedition.systems import fights, harm
from tricade.games.snake.levels.board import maze_board
from tricade.games.snake.levels.grid import distance
from tricade.session import daily

ROOMS = [pytest.param(n, id=room.maze.name) for n, room in enumerate(EXPEDITION.rooms)]


def test_a_hit_costs_a_third_and_gives_a_moment_of_safety():
    game = quiet(length=60)
    assert "hurt" in crash(game) and (game.snake.length, game.outcome) == (40, None)
    kinds = [kind for _ in range(20) for kind in step(game)]
    assert "hurt" not in kinds and "hurt" in step(game)


@pytest.mark.parametrize(("boss", "after"), [("stag", 24 - 8), ("centipede", 10), ("spider", None)])
def test_a_hit_costs_more_in_later_worlds_and_at_three_the_snake_is_out(boss, after):
    game = quiet(length=24, bosses=[boss])
    assert (harm.hits_left(game) == 1) == (after is None)
    crash(game)
    assert (game.outcome.reason if game.outcome else game.snake.length) == (after or "wall")


@pytest.mark.parametrize(("length", "is_out"), [(9, True), (10, False)])
def test_a_snake_that_a_hit_leaves_four_long_plays_on(length, is_out):
    game = quiet(length=length)
    crash(game)
    assert bool(game.outcome) == is_out


def test_a_turn_that_crashed_does_not_let_the_next_fold_the_snake():
    game = quiet()
    lay(game, *line(RIGHT, 12, 13, 5))
    assert "hurt" in step(game, DOWN) and game.snake.heading is RIGHT


def test_creatures_pop_in_a_chain_and_feed_the_snake():
    game = quiet()
    for cell in (*INSIDE[:3], (2, 2)):
        add(game, "beetle", cell)
    assert close(game).count("caught") == 3
    assert (game.scores, game.snake.length, game.expedition.progress) == ([5 + 10 + 15], 41, 3)
    assert [creature.cell for creature in game.expedition.creatures] == [(2, 2)]


def test_running_into_a_creature_neither_hurts_nor_catches_it():
    game = quiet()
    lay(game, *line(RIGHT, 8, 6))
    scorpion = add(game, "scorpion", (9, 6))
    assert step(game) == ["bumped"] and distance(scorpion.cell, (9, 6)) == 1


def test_the_body_pens_sheep_but_not_a_hopper():
    game = quiet()
    close(game)
    sheep, hopper = add(game, "sheep", (10, 6), False), add(game, "hopper", (9, 5), False)
    stand(game, 15)
    assert sheep.cell in INSIDE and hopper.cell not in INSIDE


def test_a_firebug_takes_its_neighbours_with_it():
    game = quiet()
    for kind, cell in (("firebug", (9, 5)), ("beetle", (7, 5)), ("beetle", (5, 5))):
        add(game, kind, cell)
    assert close(game).count("caught") == 2


def test_a_stinkbug_spoils_the_coil_that_it_is_in_and_no_gift_fetches_one():
    spoilt, clean = quiet(), quiet(start_with="static,shockwave")
    for game, cell in ((spoilt, INSIDE[1]), (clean, (7, 5))):
        add(game, "beetle", INSIDE[0])
        add(game, "stinkbug", cell)
        close(game)
    assert [(it.scores, it.expedition.progress) for it in (spoilt, clean)] == [([0], 0), ([5], 1)]


def test_only_a_tight_coil_counts_as_a_pinch():
    game = one_room(15, 40, 1).game
    game.expedition.creatures = []
    add(game, "beetle", INSIDE[0])
    assert "caught" in close(game) and game.expedition.progress == 0
    add(game, "beetle", (5, 6))
    lay(game, RIGHT, [(4, 7), (4, 6), (4, 5), (5, 5), (6, 5), (6, 6)])
    assert "caught" in step(game) and game.expedition.progress == 1


def test_the_hearts_count_what_gifts_will_do():
    hearts = [harm.hits_left(quiet(length=8, start_with=it)) for it in ("none", "second_skin")]
    assert hearts == [1, 5]


def test_a_game_that_begins_in_a_later_world_begins_longer():
    assert [new("expedition", bosses=[it]).snake.length for it in ("stag", "spider")] == [20, 56]


def test_a_lairs_creatures_run_out():
    game, _ = lair("stag")
    stand(game, 90 * 7)
    game.expedition.wave_at = 0
    assert "emerged" not in stand(game, 9)


def test_a_scarab_is_dazed_by_the_body():
    game = quiet()
    lay(game, *line(RIGHT, 14, 8, 10))
    scarab = add(game, "scarab", (8, 4), False)
    assert "scarab_stopped" in stand(game, 10) and scarab.cell == (8, 7)


@pytest.mark.parametrize("kind", ["scorpion", "wasp"])
def test_a_sting_is_marked_first_and_only_hurts_the_head(kind):
    game = quiet()
    lay(game, *line(RIGHT, 12, 6, 8))
    add(game, kind, (12, 4), False)
    while not game.expedition.strikes:
        stand(game, 1)
    (strike,) = game.expedition.strikes
    assert strike.due - game.tick >= 6 and set(strike.cells) <= set(game.shunned(0))
    struck, missed = game.copy(), game.copy()
    lay(struck, UP, [strike.cells[1]])
    lay(missed, UP, [(2, 10), strike.cells[1]])
    assert "hurt" in stand(struck, 9) and "hurt" not in stand(missed, 9)


def test_a_wasp_is_caught_only_on_the_ground():
    game = quiet()
    add(game, "wasp", INSIDE[0]).is_flying = True
    assert "caught" not in close(game)


def test_length_carries_through_a_door_which_gives_what_it_shows():
    game = quiet(length=33)
    assert "room_cleared" in clear(game)
    calm, wild = game.expedition.doors
    assert (len(calm.twists), len(wild.twists), calm.room != wild.room) == (0, 1, True)
    assert "new_room" in enter(game, wild)
    assert (game.snake.length, game.room) == (33, game.rules.rooms[wild.room])
    assert [gift.id for gift in game.expedition.gifts] == list(wild.gifts) != []
    assert game.twist(wild.twists[0]) and game.expedition.factor == 2
    clear(game)
    enter(game, game.expedition.doors[0])
    assert (game.snake.length, game.expedition.number) == (33 + 6, 3)


def test_no_room_is_entered_too_short_to_coil_or_longer_than_150():
    for length, after in ((4, 14), (150, 150)):
        game = quiet(length=length, gifts="none")
        clear(game)
        enter(game, game.expedition.doors[0])
        assert game.snake.length == after


def test_nothing_hurts_or_feeds_at_the_doors_and_they_do_not_wait_for_ever():
    game = quiet()
    clear(game)
    kinds = [kind for _ in range(42 * 7) for kind in step(game, LEFT)]
    assert ("hurt" in kinds, "eat" in kinds, kinds.count("new_room")) == (False, False, 1)


def test_a_room_that_takes_too_long_has_no_rewards():
    game = quiet()
    assert "too_slow" in stand(game, 90 * 7)
    assert [door[3:] for door in game.expedition.doors] == [((), 0, 1)] * 2


def test_fifteen_rooms_in_three_worlds_end_in_a_win():
    game, seen = quiet(), []
    while not game.outcome:
        seen.append((game.world, game.room.maze.name, game.expedition.fight and game.boss.id))
        clear(game)
        enter(game, game.expedition.doors[1]) if game.expedition.doors else stand(game, 25)
    worlds, names, bosses = zip(*seen, strict=True)
    assert (len(set(names)), [len(set(worlds[n : n + 5])) for n in (0, 5, 10)]) == (15, [1] * 3)
    assert len(set(worlds)) == 3 and bosses[4::5] == ("stag", "centipede", "spider")
    assert game.outcome == tricade.Outcome("cleared", (0,))


def lair(boss):
    game = quiet(bosses=[boss], rooms_per_world=0)
    game.expedition.fight.until = 10**6
    return game, game.expedition.fight


def test_the_stag_is_dazed_by_the_body_and_only_then_hurt_by_a_coil():
    game, fight = lair("stag")
    fights.stand(game, fight, (9, 5))
    assert "shrugged" in close(game) and game.expedition.progress == 0
    lay(game, *line(UP, 16, 2, 8))
    fight.phase, fight.heading, fight.until = type(fight.phase)("aiming"), RIGHT, game.tick + 1
    assert "dazed" in stand(game, 1) and fight.place == (14, 5)
    fights.stand(game, fight, (9, 5))
    assert "wounded" in close(game) and (game.expedition.progress, fight.parts) == (1, [])


def test_the_stags_charge_hurts_a_head_in_its_lane():
    game, fight = lair("stag")
    fights.stand(game, fight, (9, 5))
    lay(game, *line(LEFT, 16, 5, 4))
    fight.phase, fight.heading, fight.until = type(fight.phase)("aiming"), RIGHT, game.tick + 1
    kinds = stand(game, 1)
    assert "hurt" in kinds and "dazed" not in kinds


def test_the_centipede_splits_when_all_of_it_is_ringed_and_its_smallest_pieces_die():
    game, fight = lair("centipede")
    for part, left in (([*INSIDE[:3], *INSIDE[5:2:-1], *INSIDE[6:8]], [4, 4]), (INSIDE[:2], [])):
        fight.parts, fight.came_from = [[(2, 2), (2, 3)], part], [(2, 2), part[0]]
        assert "wounded" in close(game)
        assert [len(part) for part in fight.parts] == [2, *left]
    assert game.expedition.progress == 2


def test_the_spiders_knots_are_cut_only_without_her_and_then_she_falls():
    game, fight = lair("spider")
    fight.knots, fight.place = [(9, 5)], (11, 7)
    assert "shrugged" in close(game) and fight.knots == [(9, 5)]
    fight.place = (3, 3)
    assert {"knot_cut", "dazed"} <= set(close(game)) and game.expedition.progress == 0
    fights.stand(game, fight, (9, 5))
    assert "wounded" in close(game) and len(fight.knots) >= 3


@pytest.mark.parametrize("index", ROOMS)
def test_a_room_has_a_clear_start_both_pairs_of_doors_and_no_floor_cut_off(index):
    board = maze_board(EXPEDITION.rooms[index].maze, wrap=False)
    (x, y), _ = board.maze.starts[0]
    doors = [
        (x, y) for x in (0, board.width - 1) for y in (2, 3, board.height - 4, board.height - 3)
    ]
    assert board.within(999, [(x, y)]) == board.floor >= {*doors, *((n, y) for n in range(x + 7))}


def test_no_room_or_lair_has_a_dead_end():
    """After a hit the view waits for a key that leads on to floor. A dead end would have none."""
    lairs = [stop.board for stop in STOPS if stop.challenge.mode == "expedition"]
    for maze in [*(room.maze for room in EXPEDITION.rooms), *lairs]:
        board = maze_board(maze, wrap=False)
        assert board.dead_ends(board.floor, board.floor) == set(), maze.name


@pytest.mark.parametrize("index", ROOMS)
@pytest.mark.sweep
def test_a_room_can_be_finished_by_the_shortest_and_the_longest_snake(index):
    assert finishes(index, 14) and finishes(index, 150)


def test_a_room_that_names_lava_or_ice_has_some():
    for index in range(len(EXPEDITION.rooms)):
        game = one_room(index, 20, 1, ["ice", "lava"]).game
        assert game.board.ice and any(it.twist == "lava" for it in game.things.values()), index


@pytest.mark.parametrize("gift", [gift.id for gift in GIFTS])
@pytest.mark.sweep
def test_nothing_hurts_without_warning_and_the_twists_keep_their_promises_with_a_gift(gift):
    boss = EXPEDITION.bosses[len(gift) % 3].id
    options = {"start_with": [gift], "bosses": [boss], "rooms_per_world": 1, "start_length": 50}
    assert broken_promises(tricade.new_match("snake", "expedition", 1, **options), 70) == []


@pytest.mark.skipif(IS_COMPILED, reason="a compiled function cannot be replaced")
def test_the_watch_catches_a_sting_that_comes_unmarked(monkeypatch):
    monkeypatch.setattr(harm.hazards, "warning_ticks", lambda game, seconds: 0)
    match = tricade.new_match("snake", "expedition", 1, creatures=["wasp"], start_length=99)
    match.game.expedition.creatures[0].cell = (4, 6)
    assert "wasp hurt with no warning" in broken_promises(match, 90, "easy")


def test_a_bot_that_only_eats_never_hurts_a_boss_that_one_that_coils_beats():
    options = {"rooms_per_world": 0, "bosses": ["stag"]}
    players = [OnlyEatsBot(1)], bots("best")
    eater, coiler = (play(new("expedition", **options), it, 900) for it in players)
    assert (eater.expedition.progress, coiler.outcome.reason) == (0, "cleared")


def test_it_goes_on_alike_from_a_replay_that_was_cut_in_any_phase():
    options = {"rooms_per_world": 1, "bosses": ["stag"], "start_with": ["hatchling"]}
    match, (bot,), seen = (
        tricade.new_match("snake", "expedition", 2, **options),
        bots("best"),
        set(),
    )
    while not match.outcome:
        expedition = match.game.expedition
        moment = expedition.phase, expedition.fight and expedition.fight.phase, bool(match.acting)
        if moment not in seen:
            seen.add(moment)
            loaded = verify(replay.decode(replay.encode(recorded(match)), [match.spec]))
            assert loaded.game == match.game == match.copy().game
        match.step({seat: bot(match.game, seat) for seat in match.acting})
    assert len(seen) >= 9


def test_the_daily_is_a_short_expedition():
    day = daily.game_of_day(SPEC, "2027-03-01")
    assert (day.mode, tricade.Match(SPEC, day.mode, day.rules, 0).game.room_count) == (
        "expedition",
        4,
    )


def test_an_unknown_gift_gets_one_line_that_says_what_is_allowed(capsys):
    assert cli.main(["sim", "snake", "--mode", "expedition", "--set", "start_with=wings"]) == 2
    error = capsys.readouterr().err
    assert error.count("\n") == 1 and all(gift.id in error for gift in GIFTS)


def test_the_listing_and_the_stats_name_what_is_new(capsys):
    cli.main(["games", "--json"])
    content = json.loads(capsys.readouterr().out)[1]["content"]
    assert len(content["gift"]) >= 12 and len(content["boss"]) == 3
    stats = tricade.new_match("snake", "expedition", start_with=["frost"]).stats
    assert (stats["room"], stats["coils"], stats["gifts"]) == (1, 0, ["frost"])
