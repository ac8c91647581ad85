"""The arena's stakes, its rivals, and what a player sees of them."""

from collections import Counter

import pytest

import tricade
from tests import traces
from tests.recording import RecordedArcade
from tests.snake.helpers import DOWN, LEFT, RIGHT, UP, bots, line, new, offer, run, staged, step
from tests.snake.test_view import Screen
from tricade.core.playback import verify
from tricade.games.snake import SPEC
from tricade.games.snake.bots.fighter import FightingBot, WarySnakeBot
from tricade.games.snake.bots.habits import RIVALS
from tricade.storage.recorder import leaderboard_of


def arena(*snakes, **options):
    game = staged(*snakes, mode="arena", **options)
    game.tags = {}
    return game


def cut_off(length=6, **options):
    """The second snake is about to run into the first."""
    return arena(line(DOWN, 30, 12, 8), line(RIGHT, 29, 10, length), **options)


def dropped(game):
    return sum(tags["worth"] for tags in game.tags.values() if "worth" in tags)


def test_length_is_the_score_and_a_kill_adds_five_at_once():
    game = cut_off()
    assert "kill" in step(game)
    assert (game.scores, [snake.kills for snake in game.snakes]) == ([13, 0], [1, 0])


@pytest.mark.parametrize(("cells", "length"), [(6, 6), (7, 7), (25, 25), (5, 300)])
def test_a_death_drops_the_whole_length_and_eating_it_adds_as_much(cells, length):
    game = cut_off(cells)
    game.snakes[1].length = length
    run(game, game.tick_rate)
    assert dropped(game) == length
    eater, cell = game.snakes[0], next(it for it in game.food if "worth" in game.tags.get(it, ()))
    before, worth = eater.length, game.tags[cell]["worth"]
    ahead = game.board.ahead[eater.head][eater.heading]
    game.food[game.food.index(cell)], game.tags[ahead] = ahead, game.tags.pop(cell)
    run(game, 2)
    assert eater.length == eater.score == before + worth


def test_morsels_fade_but_never_leave_the_board_without_apples():
    game = cut_off(28, seconds=30)
    game.snakes[0].shield_until = 9999
    run(game, game.tick_rate)
    first = [cell for cell in game.food if "worth" in game.tags.get(cell, ())]
    assert len(game.food) - len(first) == game.rules.apples
    run(game, 9 * game.tick_rate)
    assert game.outcome is None and not any("worth" in game.tags.get(it, ()) for it in first)


def test_the_crowns_bounty_grows_and_goes_to_its_wearers_killer():
    game = arena(line(DOWN, 30, 3, 4), line(RIGHT, 22, 10, 20))
    game.snakes[0].length = 12
    game.rules = SPEC.with_options("arena", game.rules, {"speed": 2})
    assert "crowned" in step(game) and (game.crowned_seat, game.bounty) == (1, 10)
    game.food, game.snakes[1].moves_at = [(0, 0)], game.snakes[1].moves_at + 4
    while game.snakes[1].alive:
        before = game.snakes[0].length
        step(game)
    assert (game.tick / game.tick_rate, game.snakes[0].length - before) == (4.75, 5 + 10 + 3)


def test_kills_and_the_crown_make_a_snake_come_back_longer_and_far_from_its_wreck():
    game = arena(line(DOWN, 30, 12, 13), line(RIGHT, 29, 10))
    killer = game.snakes[0]
    killer.length = 20
    run(game, 4 * game.tick_rate)  # It kills, wears the crown for 2.5 s, and hits the bottom edge.
    assert (killer.kills, killer.deaths, killer.alive, killer.length) == (1, 1, True, 8 + 2 + 1)
    assert killer.body[-1][1] < 16


@pytest.mark.parametrize(("power", "lengths"), [("bonus", [11, 8]), ("penalty", [8, 5])])
def test_points_from_a_power_up_are_paid_in_length(power, lengths):
    game = arena(line(RIGHT, 20, 5, 8), line(RIGHT, 20, 10, 8), powerups=True)
    offer(game, power, (21, 5))
    step(game)
    assert game.scores == [snake.length for snake in game.snakes] == lengths


def test_the_crown_passes_only_to_a_snake_that_is_three_longer():
    game = arena(line(RIGHT, 25, 5, 20), line(RIGHT, 25, 10, 19))
    wearers = []
    for length in (19, 22, 23):
        game.snakes[1].length = length
        step(game)
        wearers.append(game.crowned_seat)
    assert wearers == [0, 0, 1]


def test_a_rival_inside_a_coil_dies_and_is_the_coilers_kill():
    ring = [(10, 12), (10, 13), (10, 14), (11, 14), (12, 14), (13, 14), (14, 14), (14, 13)]
    ring += [(14, 12), (14, 11), (14, 10), (13, 10), (12, 10), (11, 10), (11, 9)]
    game = arena((UP, ring), line(RIGHT, 12, 12, 2))
    assert {"coil", "kill"} <= set(step(game))
    assert (game.snakes[1].crash.cause, game.snakes[0].kills) == ("coil", 1)


@pytest.mark.parametrize("mode", ["arena", "remix"])
def test_a_wreck_earns_nothing_and_nor_does_a_snake_that_dies_in_the_same_move(mode):
    for start in (
        3,
        4,
    ):  # The first hits the top edge a move before the second reaches it, or as it does.
        game = staged(line(UP, 5, 0, 6), line(RIGHT, start, 3), mode=mode, twists=["remains"])
        kinds = run(game, 3 * game.ticks_per_move)
        assert "kill" not in kinds and "bounty" not in kinds
        assert [(snake.deaths, snake.kills) for snake in game.snakes] == [(1, 0), (1, 0)]


@pytest.mark.parametrize(("mode", "score"), [("arena", 13), ("remix", 3)])
def test_a_kill_in_the_last_tick_counts(mode, score):
    options = {"twists": ["remains"]} if mode == "remix" else {}
    game = staged(line(DOWN, 10, 12, 8), line(RIGHT, 9, 10), mode=mode, seconds=30, **options)
    game.tick = 30 * game.tick_rate - 1
    step(game)
    assert (game.outcome.winners, game.scores[0]) == ((0,), score)


@pytest.mark.slow
def test_in_a_whole_game_every_kill_is_a_living_snakes():
    match = tricade.new_match("snake", "arena", 0, seconds=60)
    game, players, kills = match.game, bots(*["easy", "casual"] * 4), Counter()
    while match.outcome is None:
        for event in match.step({seat: players[seat](game, seat) for seat in match.acting}):
            if event.kind == "kill":
                assert game.snakes[event.seat].alive and not game.snakes[event.value].alive
                kills[event.seat] += 1
    assert [kills[seat] for seat in range(8)] == match.stats["kills"] and kills.total() > 5


def test_every_seat_gets_every_start_and_habit():
    dealt = Counter(
        (seat, snake.start_index)
        for seed in range(160)
        for seat, snake in enumerate(new("arena", seed).snakes)
    )
    assert len(dealt) == 64 and 7 <= min(dealt.values()) <= max(dealt.values()) <= 36


def test_no_two_rivals_have_the_same_habit():
    game, players = new("arena", 2), bots(*["normal"] * 8)
    aims = [[] for _ in RIVALS]
    while game.tick < 28 * game.tick_rate:
        game.step({seat: players[seat](game, seat) for seat in game.acting})
        for snake in [it for it in game.snakes if it.alive] if game.tick % 16 == 0 else ():
            for own, rival in zip(aims, RIVALS, strict=True):
                own.append(rival.aim(game, snake))
    assert len(set(map(tuple, aims))) == len(RIVALS)


@pytest.mark.parametrize(("head_y", "turns"), [(10, False), (13, True)])
def test_a_rival_misses_only_a_head_that_has_just_cut_across_it(head_y, turns):
    game = arena(line(DOWN, 30, head_y, 8), line(RIGHT, 29, 10))
    command = FightingBot(WarySnakeBot(1), 1, slip_chance=1)(game, 1)
    assert (command.turn in (UP, DOWN)) == turns


@pytest.mark.parametrize(("mode", "scores"), [("arena", 8), ("showdown", 4)])
def test_a_game_of_1_1_plays_as_it_did_and_keeps_its_table(mode, scores):
    replay = traces.load(next(traces.FIXTURES.glob(f"1.1/*/snake-mode-{mode}.tricade")))
    match = verify(replay)
    assert tuple(match.scores) == replay.header.scores and len(match.scores) == scores
    old, today = (
        leaderboard_of(SPEC, mode, it, ["human"]) for it in (match.rules, new(mode).rules)
    )
    assert (old.variant, old.revision, today.revision) == (today.variant, 1, 2)


def test_a_kill_is_called_out_by_name(monkeypatch):
    game = cut_off()
    screen, name = Screen(game, ["human", "normal"]), RIVALS[game.snakes[1].start_index].name
    screen.step()
    assert {f"You cut off {name}!", "+5 now, and 6 to eat"} <= set(screen.texts(monkeypatch))
    assert "bonus" in screen.sounds


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_camera_follows_one_person_at_twice_the_size_and_shows_two_the_whole_board(size):
    def shown(*players):
        game = arena(line(RIGHT, 53, 30), line(LEFT, 3, 1))
        screen = Screen(game, players, size).draw()
        field, window = screen.view.field(screen.canvas), screen.view.layout.board
        places = [screen.canvas.to_units(*field.to_pixels(*it.head)) for it in game.snakes]
        return field.scale, [window.contains(*place) for place in places]

    (near, alone), (far, together) = shown("human", "normal"), shown("human", "human")
    assert (alone, together) == ([True, False], [True, True])
    assert 2 * far <= near <= 2 * far + 1


def test_two_people_at_one_screen_each_steer_their_own_snake():
    with RecordedArcade(["snake"]) as arcade:
        arcade.start("snake", "arena", players=["human", "human", *["normal"] * 6])
        arcade.until(lambda: arcade.match.ticks > 1)
        arcade.press("W", "DOWN")
        arcade.wait(0.25)
        assert [snake.heading for snake in arcade.match.game.snakes[:2]] == [UP, DOWN]
