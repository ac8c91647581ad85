"""Each twist's rule, and its warning: what is shown before it can do harm."""

import importlib
import pkgutil
from collections import Counter, deque
from dataclasses import replace

import pytest

from tests.snake.helpers import CORNER, DOWN, LEFT, RIGHT, UP, line
from tests.snake.test_view import Screen
from tricade.draw.theme import BLACK
from tricade.games.snake import Command, twists
from tricade.games.snake.levels.board import shared_board
from tricade.games.snake.levels.grid import distance
from tricade.games.snake.rules import Rules
from tricade.games.snake.state import Twist
from tricade.games.snake.state.things import TwistObject
from tricade.games.snake.step import new_game
from tricade.games.snake.systems import apples, hazards
from tricade.games.snake.twists import TWISTS, crates, keys, tuned
from tricade.games.snake.twists.beams import LampBeam
from tricade.games.snake.twists.hunter import HunterBeetle

AHEAD = (6, 10)
ONE = line(RIGHT, 5, 10)


def twisted(name, *snakes, food=CORNER, rules=None, **numbers):
    """On a wrapped 20 × 20 at 8 moves a second, with nothing on it but the snakes and one apple."""
    rules = Rules(snakes=len(snakes), wrap=True, twists=(tuned(name, **numbers),), **rules or {})
    game = new_game(rules, 1)
    for snake, (heading, cells) in zip(game.snakes, snakes, strict=True):
        snake.heading, snake.body, snake.length = heading, deque(cells), len(cells)
    game.occupied = dict(Counter(cell for _, cells in snakes for cell in cells))
    game.food, game.tags, game.things, game.warnings = [], {}, {}, {}
    if food:
        apples.put(game, food)
    return game


def moves(game, count=1, turn=None, boost=False):
    """So many moves of the first snake. Returns the kinds of their events."""
    kinds = []
    while count and game.outcome is None:
        count -= 0 in game.acting
        commands = {seat: Command(turn, boost) if seat == 0 else Command() for seat in game.acting}
        kinds += [event.kind for event in game.step(commands)]
    return kinds


def place(game, heading, x, y, length=3):
    snake = game.snakes[0]
    snake.heading, snake.body, snake.length = heading, deque(line(heading, x, y, length)[1]), length
    game.occupied, snake.vacated = dict.fromkeys(snake.body, 1), None


def death_at(game, cell):
    """The cause, if the snake dies on entering a cell now."""
    game = game.copy()
    place(game, DOWN, cell[0], (cell[1] - 1) % 20, 1)
    moves(game)
    return game.outcome.reason if game.outcome else None


def is_drawn(game, cell):
    """Whether the twist shows anything on a cell."""
    bare = game.copy()
    bare.twists, bare.things, bare.warnings = (), {}, {}
    points = [(cell[0] + x / 8, cell[1] + y / 8) for x in range(-2, 11) for y in range(-2, 11)]
    screens = [
        Screen(each, ["easy"] * len(game.snakes), (640, 360)).draw() for each in (game, bare)
    ]
    return any(screens[0].colour(*point) != screens[1].colour(*point) for point in points)


def assert_warns_and_then_kills(game, cell, cause):
    for _ in range(3):
        assert cell in game.shunned(0) and death_at(game, cell) is None and is_drawn(game, cell)
        game.snakes[0].shield_until = 0
        moves(game)
    while cell in game.warnings:
        moves(game)
    assert death_at(game, cell) == cause


def test_every_twist_has_a_test_of_its_rule_and_one_of_its_warning():
    for each in TWISTS:
        assert sum(name.startswith(f"test_{each.id}_") for name in globals()) >= 2, each.id


def test_the_catalogue_finds_a_twist_in_every_file():
    found = {each.id for each in TWISTS}
    for file in pkgutil.iter_modules(twists.__path__):
        values = vars(importlib.import_module(f"{twists.__name__}.{file.name}")).values()
        declared = {value.id for value in values if isinstance(value, Twist)}
        assert declared and declared <= found, file.name


def test_poison_kills_while_it_shows():
    game = twisted("poison", ONE, min_seconds=1, max_seconds=1)
    while not game.poison:
        moves(game)
    assert death_at(game, game.poison) == "poison"


def test_poison_never_comes_within_three_moves_of_a_head():
    game, gaps = twisted("poison", ONE, min_seconds=0, max_seconds=0), []
    for _ in range(400):
        if "poison_shown" in moves(game):
            gaps.append(game.poison in game.board.within(3, [game.snakes[0].head]))
    assert len(gaps) > 100 and not any(gaps)


def test_runaway_flees_at_half_speed_and_tires():
    game = twisted("runaway", ONE, food=(9, 10), hops=2)
    kinds = moves(game, 4)
    assert kinds.count("hopped") == 2 and distance(game.food[0], (9, 10)) == 2
    assert "hopped" not in moves(game, 10)


def test_runaway_shows_its_wings_and_never_lands_on_a_body_or_a_stone():
    game = twisted("runaway", line(RIGHT, 7, 10), line(UP, 10, 2, 15), food=(9, 10))
    game.things = dict.fromkeys([(9, 9), (9, 11)], TwistObject("stones", deadly=True))
    assert is_drawn(game, (9, 10))
    moves(game, 2)
    assert game.scores[0] == 1


def test_twins_send_the_head_to_the_other_apple():
    game = twisted("twins", ONE, food=(7, 10))
    moves(game)
    twin = next(cell for cell in game.food if cell != (7, 10))
    assert is_drawn(game, twin) and "jump" in moves(game)
    snake = game.snakes[0]
    assert (snake.head, snake.heading, snake.score, len(game.food)) == (twin, RIGHT, 1, 2)


@pytest.mark.parametrize(("is_blocked", "wait"), [(False, 4), (True, 8)])
def test_twins_give_a_beat_and_a_longer_one_before_an_obstacle(is_blocked, wait):
    game = twisted("twins", ONE, food=AHEAD)
    apples.put(game, (3, 3))
    game.tags = {cell: {"pair": 1} for cell in game.food}
    game.things = {(4, 3): TwistObject("stones", deadly=True)} if is_blocked else {}
    moves(game)
    assert game.snakes[0].moves_at - game.tick == wait


def test_in_order_ripens_one_number_after_another():
    game = new_game(Rules(twists=(tuned("in_order"),)), 1)
    numbers = {threat.thing.number: cell for cell, threat in game.warnings.items()}
    assert (game.tags[game.food[0]], sorted(numbers)) == ({"number": 1}, [2, 3, 4, 5])
    x, y = game.food[0]
    place(game, *((RIGHT, x - 1) if x else (LEFT, x + 1)), y, 1)
    moves(game)
    assert (game.food, game.tags[numbers[2]]) == ([numbers[2]], {"number": 2})


def test_in_order_shows_a_green_apple_before_it_hardens():
    game = twisted("in_order", ONE, food=None)
    game.kept["in_order"].cells.clear()
    moves(game)
    assert_warns_and_then_kills(game, next(c for c in game.warnings if c[1] != 10), "in_order")


def test_rot_keeps_an_apple_long_enough_to_get_there():
    game = twisted("rot", ONE, food=(5, 4))
    assert game.tags[5, 4]["rots_at"] == 1 + 6 * 125 // 100 + 8 and is_drawn(game, (5, 4))
    assert "rotted" not in moves(game, 15) and "rotted" in moves(game)


def test_rot_is_shown_before_it_kills_and_goes_in_the_end():
    game = twisted("rot", ONE, food=(5, 4), poison_seconds=1)
    moves(game, 16)
    assert_warns_and_then_kills(game, (5, 4), "rot")
    moves(game, 8)
    assert (5, 4) not in game.things


def crated(crate, mark):
    game = twisted("crates", ONE, food=None)
    game.kept["crates"] = [
        crates.AppleCrate(
            crate, mark, 1, game.board, crates._pushes_to(game.board, mark, set(), crate)
        )
    ]
    game.things = {
        crate: TwistObject("crates", kind="crate"),
        mark: TwistObject("crates", kind="mark"),
    }
    return game


def test_crates_open_on_their_marks():
    game = crated(AHEAD, (8, 10))
    assert (moves(game), game.food) == (["pushed"], [])
    assert (moves(game), game.food) == (["crate_opened"], [(8, 10)])
    assert "eat" in moves(game)


def test_crates_never_kill_and_one_that_cannot_move_is_replaced():
    game = crated(AHEAD, (6, 3))
    game.things[7, 10] = TwistObject("stones", deadly=True)
    assert "crate_broken" in moves(game) and game.outcome is None
    (crate,) = game.kept["crates"]
    assert 2 <= crate.pushes[crate.cell] <= 4


def locked():
    game = twisted("keys", ONE, food=None)
    game.kept["keys"] = [keys.KeyAndCage((19, 10), (3, 3), 1)]
    game.things[19, 10] = TwistObject("keys", kind="key", number=1)
    hazards.warn(game, (3, 3), TwistObject("keys", deadly=True, kind="cage", number=1))
    return game


def test_keys_free_the_apple_in_their_cage():
    game = locked()
    assert game.sought(0) == [(19, 10)] and "unlocked" in moves(game, 14)
    assert (game.food, game.things) == ([(3, 3)], {})


def test_keys_show_a_cage_before_it_kills():
    assert_warns_and_then_kills(locked(), (3, 3), "keys")
    game = new_game(Rules(twists=(tuned("keys"),)), 1)
    assert [thing.kind for thing in game.things.values()] == ["key"] and len(game.warnings) == 1


def test_stones_come_with_every_other_apple():
    game, counts = twisted("stones", ONE), []
    for _ in range(4):
        x, y = game.snakes[0].head
        game.food = [(x + 1, y)]
        moves(game)
        counts.append(len(game.hazard_cells()))
    assert counts == [0, 1, 1, 2]


def test_stones_can_be_crossed_while_they_are_dashed():
    game = twisted("stones", ONE, food=AHEAD, every=1, where_eaten=1)
    moves(game, 5)
    assert_warns_and_then_kills(game, AHEAD, "stones")


def test_ice_takes_no_turn():
    game = twisted("ice", ONE)
    game.board = shared_board(20, 20, True, None, frozenset({(6, 10), (7, 10)}))
    assert moves(game) == ["slid"]
    moves(game, 3, UP)
    assert list(game.snakes[0].body) == [(8, 9), (8, 10), (7, 10)]


@pytest.mark.parametrize("seed", range(10))
def test_ice_is_there_from_the_start_with_a_bank_to_turn_on(seed):
    game = new_game(Rules(twists=(tuned("ice"),)), seed)
    ice = game.board.ice
    assert ice and not ice & {*game.food, *game.board.within(2, [game.snakes[0].head])}
    assert all(2 <= x < 18 and 2 <= y < 18 for x, y in ice)


def test_fuse_clears_a_cross_and_burns_only_heads():
    game = twisted("fuse", ONE, line(DOWN, 8, 2), food=AHEAD, seconds=1, reach=3)
    stone = TwistObject("stones", deadly=True, brittle=True)
    game.things = dict.fromkeys([(6, 7), (6, 6), (7, 9)], stone)
    assert "blast" in moves(game, 9, None)
    assert sorted(game.things) == [(6, 6), (7, 9)]
    assert [snake.alive for snake in game.snakes] == [True, True]  # Its body lies across it.


def test_fuse_shows_its_cross_all_the_time_that_it_burns():
    game = twisted("fuse", ONE, food=AHEAD, seconds=0)
    moves(game)
    for _ in range(3):
        assert is_drawn(game, (6, 13)) and (6, 13) in game.shunned(0)
        moves(game)
        assert game.outcome is None
    moves(game)
    assert game.outcome.reason == "fuse"


def test_ring_closes_from_the_edges_and_moves_an_apple_out_of_its_way():
    game = twisted("ring", ONE, food=(0, 3), first_seconds=2, gap_seconds=1, least_side=16)
    game.snakes[0].shield_until = 999
    moves(game, 60)
    assert len(game.things) == 20 * 20 - 16 * 16
    assert all(2 <= x < 18 and 2 <= y < 18 for x, y in game.food) and game.food


def test_ring_is_shown_before_it_closes():
    game = twisted("ring", line(RIGHT, 2, 10), first_seconds=2)
    moves(game, 4)
    assert_warns_and_then_kills(game, (7, 19), "ring")


def test_fog_leaves_light_only_round_heads_and_apples():
    screen = Screen(twisted("fog", ONE, food=(15, 3)), ["easy"])
    assert screen.draw().colour(15.5, 17.5) != BLACK  # There is a look at the board first.
    screen.step()
    assert screen.draw().colour(15.5, 17.5) == BLACK and screen.colour(15.5, 3.6)[0] > 200


def test_fog_hides_nothing_within_three_moves_even_across_an_edge():
    foggy = twisted("fog", line(RIGHT, 17, 10), food=(9, 0))
    moves(foggy)
    clear = foggy.copy()
    clear.twists = ()
    screens = [Screen(game, ["easy"]).draw() for game in (foggy, clear)]
    for x, y in foggy.board.within(3, [(18, 10)]):
        seen, whole = (sum(screen.colour(x + 0.5, y + 0.5)) for screen in screens)
        assert seen > 0.85 * whole


def test_swap_turns_the_snake_round():
    game = twisted("swap", (RIGHT, [(5, 10), (4, 10), (4, 11)]), food=AHEAD)
    moves(game)
    snake = game.snakes[0]
    assert (list(snake.body), snake.heading) == ([(4, 11), (4, 10), (5, 10), (6, 10)], DOWN)


def test_swap_is_shown_on_the_tail_gives_a_beat_and_never_leads_into_a_trap():
    game = twisted("swap", ONE, food=AHEAD)
    trapped = game.copy()
    assert is_drawn(game, (3, 10))
    moves(game)
    assert game.snakes[0].moves_at - game.tick == 4
    trapped.things = dict.fromkeys([(2, 10), (3, 9), (3, 11)], TwistObject("stones", deadly=True))
    assert "jump" not in moves(trapped) and trapped.snakes[0].head == AHEAD


def test_mirror_eats_for_its_snake():
    game = twisted("mirror", ONE, food=(13, 9))
    assert "doubled" in moves(game)
    assert (game.scores, len(game.snakes[0].body)) == ([1], 4)


def test_mirror_kills_only_where_it_has_lain_for_three_moves():
    game = twisted("mirror", line(RIGHT, 9, 4, 8))
    moves(game)
    assert not any(game.is_deadly((19 - x, 19 - y)) for x, y in game.snakes[0].body)
    moves(game, 3)
    double = [(19 - x, 19 - y) for x, y in game.snakes[0].body]
    assert [game.is_deadly(cell) for cell in double] == [False] * 4 + [True] * 4
    assert set(double) <= set(game.shunned(0)) and is_drawn(game, double[5])


def test_shed_leaves_the_body_behind_as_a_wall_for_a_while():
    game = twisted("shed", line(RIGHT, 5, 10, 5), food=AHEAD, every=1, seconds=0.5)
    moves(game, 9)
    assert sorted(game.things) == [(1, 10), (2, 10), (3, 10), (4, 10)]
    moves(game, 4)
    assert game.things == {}


def test_shed_is_shown_before_it_hardens():
    game = twisted("shed", line(RIGHT, 5, 10, 5), food=AHEAD, every=1)
    moves(game, 3)
    assert_warns_and_then_kills(game, (1, 10), "shed")


def test_hunger_takes_a_segment_every_so_many_moves():
    game = twisted("hunger", ONE, percent=25)
    assert [(moves(game, 5), game.snakes[0].length)[1] for _ in range(4)] == [3, 2, 2, 1]


def test_hunger_cries_out_long_before_it_kills():
    game = twisted("hunger", line(RIGHT, 5, 10, 2), percent=25)
    assert "starving" in moves(game, 10) and is_drawn(game, game.snakes[0].head)
    moves(game, 19)
    assert game.outcome is None
    moves(game)
    assert game.outcome.reason == "hunger"


def test_rush_shortens_a_move_with_each_apple_up_to_a_limit():
    game, waits = twisted("rush", ONE, most_apples=3), []
    for _ in range(5):
        x, y = game.snakes[0].head
        game.food = [(x + 1, y)]
        moves(game)
        waits.append(game.snakes[0].moves_at - game.tick)
    assert waits == [24, 23, 22, 21, 21]


def test_rush_says_how_fast_it_is_now():
    screen = Screen(twisted("rush", ONE, food=AHEAD))
    screen.step()
    assert "104% speed" in [label.text for label in screen.view.effects.labels]


def hunted(cell):
    game = twisted("hunter", line(RIGHT, 8, 10, 6), bounty=2)
    beetle = game.kept["hunter"]
    beetle.cell, beetle.came_from, beetle.rests_until = cell, cell, 0
    return game, beetle


def test_hunter_bites_a_tail_and_is_knocked_away_by_a_head():
    game, _ = hunted((4, 11))
    game.snakes[0].score = 5
    assert "bitten" in moves(game) and (game.snakes[0].length, game.scores) == (4, [4])
    game, beetle = hunted((9, 10))
    assert "rammed" in moves(game) and game.scores == [2] and distance(beetle.cell, (9, 10)) > 7


def test_hunter_begins_asleep_and_far_off_and_never_kills():
    game = new_game(Rules(wrap=True, twists=(tuned("hunter"),)), 1)
    beetle = game.kept["hunter"]
    lair = beetle.cell
    assert distance(lair, game.snakes[0].head) > 7
    moves(game, 23)
    assert beetle.cell == lair
    game.food = [(0, 0)]
    moves(game, 300)
    assert (game.outcome, game.snakes[0].length) == (None, 2)


def test_boost_doubles_the_speed_for_length():
    game = twisted("boost", line(RIGHT, 8, 10, 6))
    moves(game, 13, boost=True)
    assert (game.tick, game.snakes[0].length) == (13, 4)


def test_boost_glows_ends_with_the_key_and_leaves_three_segments():
    game = twisted("boost", line(RIGHT, 8, 10, 4))
    moves(game, boost=True)
    assert is_drawn(game, (9, 9))
    moves(game)
    assert game.snakes[0].moves_at - game.tick == 2
    moves(game, 60, boost=True)
    assert game.snakes[0].length == 3


def cut_off():
    game = twisted("remains", line(DOWN, 6, 14, 12), line(RIGHT, 5, 10, 6))
    game.snakes[1].score = 5
    moves(game)
    return game


def test_remains_are_apples_paid_for_by_the_dead_and_the_cutter_is_paid():
    game = cut_off()
    assert "scattered" in moves(game, 8)
    assert (sorted(game.food)[1:], game.scores) == ([(1, 10), (3, 10), (5, 10)], [3, 2])


def test_remains_come_only_once_the_wreck_has_gone():
    game = cut_off()
    moves(game, 7)
    assert (game.food, len(game.snakes[1].body)) == ([CORNER], 6)


def test_an_apple_that_is_walled_in_is_replaced():
    game = twisted("stones", ONE, food=(3, 3))
    game.things = dict.fromkeys([(2, 3), (4, 3), (3, 2)], TwistObject("stones", deadly=True))
    assert "apple_moved" in moves(game, 6) and game.food != [(3, 3)]


def test_a_warning_lasts_for_four_moves_however_slow_or_fast_the_game():
    for speed in (1, 60):
        game = new_game(replace(Rules(), speed=speed), 1)
        assert hazards.warning_ticks(game, 0) == 4


HOOK = DOWN, [(4, 7), (4, 6), (4, 5), (5, 5), (6, 5), (7, 5), (7, 6), (8, 6), (9, 6), (10, 6)]
"""A snake with (5, 6) and (6, 6) in its crook, which two moves to the right close."""


def hooked(*others, **changes):
    return twisted("coil", HOOK, *others, **changes)


def test_coil_catches_what_is_inside_and_each_apple_pays_more_than_the_last():
    game = hooked(food=(5, 6))
    apples.put(game, (6, 6))
    apples.put(game, (5, 4))
    assert "coiled" not in moves(game, turn=RIGHT)
    assert moves(game).count("caught") == 2
    assert (game.scores, game.snakes[0].length, game.food) == ([2 + 4], 12, [(5, 4)])


def test_coil_closes_at_a_corner_and_walls_do_not_help():
    corner = twisted(
        "coil", (RIGHT, [(4, 6), (4, 5), (5, 5), (6, 5), (6, 6), (7, 6), (8, 6), (9, 6)])
    )
    apples.put(corner, (5, 6))
    assert "coiled" not in moves(corner, turn=DOWN) and "coiled" in moves(corner, turn=RIGHT)
    walled = new_game(Rules(twists=(tuned("coil"),)), 1)
    place(walled, LEFT, 1, 1, 1)
    walled.snakes[0].body += [(1, 0), (2, 0), (3, 0)]
    walled.snakes[0].length, walled.food = 4, [(0, 0)]
    walled.occupied = dict.fromkeys(walled.snakes[0].body, 1)
    assert "coiled" not in moves(walled) and walled.snakes[0].head == (0, 1)


def test_coil_lets_a_head_glance_off_the_body_outwards_but_only_as_a_loop_closes():
    closed, folded = (
        hooked(),
        twisted("coil", (UP, [(5, 7), (5, 8), (4, 8), (4, 7), (4, 6), (4, 5)])),
    )
    closed.snakes[0].length = 20
    moves(closed, 3, turn=RIGHT)
    moves(closed, turn=UP)
    assert (closed.outcome, closed.snakes[0].head) == (None, (8, 7))
    moves(folded, turn=LEFT)
    assert folded.outcome.reason == "body"


def test_coil_catches_once_for_a_snake_that_follows_its_own_tail():
    ring = [(4, 5), (4, 6), (4, 7), (5, 7), (6, 7), (6, 6), (6, 5), (5, 5)]
    game, kinds = twisted("coil", (UP, ring), food=(5, 6)), []
    for turn in (RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP) * 2:
        kinds += moves(game, turn=turn)
        game.food, game.snakes[0].length = [(5, 6)], 8
    assert kinds.count("coiled") == 1


def test_coil_is_one_meal_to_other_twists_but_swaps_no_ends():
    game = hooked(food=(5, 6))
    apples.put(game, (6, 6))
    game.twists += (TWISTS["fuse"], TWISTS["swap"])
    game.kept["fuse"] = []
    kinds = moves(game, 2, turn=RIGHT)
    assert (kinds.count("lit"), "jump" in kinds) == (1, False)


def test_coil_squeezes_a_rival_and_pops_the_hunter():
    game = hooked((RIGHT, [(4, 12), (3, 12)]))
    moves(game, turn=RIGHT)
    rival = game.snakes[1]
    for cell in rival.body:
        game.vacate(cell)
    rival.body, rival.length, rival.moves_at = deque([(5, 6)]), 10, 99
    game.occupy((5, 6))
    game.acting, game.twists = [0], (*game.twists, TWISTS["hunter"])
    game.kept["hunter"] = HunterBeetle((6, 6), (6, 6), 0, 99)
    moves(game)
    assert (rival.length, game.scores[0]) == (5, 5 + 2 * 3)
    assert game.kept["hunter"].cell != (6, 6)


def test_coil_shows_what_a_loop_that_is_nearly_closed_would_catch():
    game = hooked(food=(5, 6))
    moves(game, turn=RIGHT)
    assert is_drawn(game, (6, 6)) and not is_drawn(game, (12, 12))


def with_plates(*cells):
    game = twisted("plates", line(RIGHT, 5, 10, 4))
    game.kept["plates"] = list(cells)
    game.things = dict.fromkeys(cells, TwistObject("plates"))
    return game


def test_plates_pay_when_the_body_holds_them_all_down_at_once():
    near, far = with_plates((6, 10), (9, 10)), with_plates((6, 10), (10, 10))
    assert "plates_held" in moves(near, 5) and near.scores == [4]
    assert "plates_held" not in moves(far, 5) and far.scores == [0]


@pytest.mark.parametrize("length", [3, 9, 40])
def test_plates_are_shown_and_lie_within_the_shortest_snakes_reach(length):
    for seed in range(5):
        game = new_game(Rules(start_length=length, twists=(tuned("plates"),)), seed)
        plates = game.kept["plates"]
        assert len(plates) >= 3 and set(plates) <= set(game.sought(0))
        assert sum(map(distance, plates, plates[1:])) < length
    assert is_drawn(game, plates[0])


def beamed(*snakes):
    game = twisted("beams", *snakes, every_seconds=60)
    game.kept["beams"] = [LampBeam(tuple((x, 3) for x in range(20)), 1, 99)]
    return game


def test_beams_burn_a_head_unless_a_body_is_in_the_way():
    lit, shaded = beamed(line(UP, 12, 5)), beamed(line(UP, 12, 5), line(UP, 4, 2, 8))
    for game in (lit, shaded):
        moves(game, 2)
    assert (lit.outcome.reason, shaded.snakes[0].alive) == ("beams", True)


def test_beams_are_marked_for_a_second_before_they_burn():
    game = twisted("beams", ONE, burn_seconds=0)
    while not game.kept["beams"]:
        moves(game)
    (beam,) = game.kept["beams"]
    cell = next(cell for cell in beam.line[1:] if cell not in game.occupied)
    assert beam.due - game.tick >= 8 and cell in game.shunned(0) and is_drawn(game, cell)


@pytest.mark.parametrize(
    ("width", "length", "fate"), [(3, 8, None), (4, 8, "lava"), (3, 5, "lava")]
)
def test_lava_is_bridged_for_three_cells_by_a_body_that_is_twice_as_long(width, length, fate):
    game = twisted("lava", line(RIGHT, 9, 10, length))
    game.things = {(10 + x, 10): TwistObject("lava") for x in range(width)}
    moves(game, 6)
    assert (game.outcome and game.outcome.reason) == fate


def test_lava_is_there_from_the_start_and_clear_of_the_head():
    game = new_game(Rules(twists=(tuned("lava"),)), 1)
    assert min(distance(cell, game.snakes[0].head) for cell in game.things) > 4
    assert set(game.things) == set(game.shunned(0)) and is_drawn(game, min(game.things))
