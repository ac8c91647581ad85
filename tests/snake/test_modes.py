"""Remix, showdown and the arena: their rules, and the way to them by keys."""

import itertools

import pytest

import tricade
from tests.recording import RecordedArcade
from tests.snake.helpers import DOWN, RIGHT, UP, bots, line, new, own_files, play, run, staged, step
from tests.snake.test_view import Screen, unlike
from tricade import BadInput, Outcome
from tricade.draw.canvas import Canvas
from tricade.draw.screen import Screen as ScreenShape
from tricade.draw.seat_input import SeatInput
from tricade.games.snake import SPEC, Command
from tricade.games.snake.bots import BOTS
from tricade.games.snake.levels.board import shared_board
from tricade.games.snake.levels.maze_file import read_mazes
from tricade.games.snake.view import ground, popups
from tricade.games.snake.worlds import WORLDS


def test_three_rounds_win_and_each_has_a_new_board_and_twist():
    twists = ["stones", "ice", "fuse", "swap", "fog"]
    match, seen = tricade.new_match("snake", "showdown", 1, snakes=2, round_twists=twists), {}
    game, players = match.game, bots("normal", "random")
    while match.outcome is None:
        seen[game.rounds.number] = (game.board.maze.name, game.twists[0].id)
        match.step({seat: players[seat](game, seat) for seat in match.acting})
    assert (match.outcome, match.stats["rounds_won"]) == (Outcome("rounds", (0,)), [3, 0])
    assert [len(set(column)) for column in zip(*seen.values(), strict=True)] == [3, 3]
    assert len(match.stats["round_seconds"]) == 3 and len(match.stats["apples"]) == 2


def test_a_showdown_gives_each_of_its_twists_a_round_before_any_comes_again():
    game = new("showdown")
    listed = [record.id for record in game.rules.round_twists]
    assert sorted(twist.id for twist in game.rounds.twists) == sorted(set(listed))
    assert len(listed) >= game.rules.rounds


def test_the_ring_closes_after_12_seconds_and_ends_the_round_by_25():
    game = new("showdown", snakes=2, round_twists=[])
    for snake in game.snakes:
        snake.shield_until = 14 * game.tick_rate
    run(game, 12 * game.tick_rate - 1)
    assert game.warnings and not game.things
    run(game, 2)
    assert game.things
    play(game, bots("hard", "hard"), 60 * game.tick_rate)
    assert 12 < game.rounds.results[0].seconds < 25


def test_a_round_in_which_all_die_together_is_nobodys():
    game = staged(line(RIGHT, 9, 8), line(DOWN, 10, 7), mode="showdown", round_twists=[])
    assert "round_over" in step(game)
    assert (game.rounds.results[0].winner, game.scores) == (None, [0, 0])


def test_the_tally_says_who_cut_off_whom(monkeypatch):
    game = staged(line(DOWN, 10, 10, 5), line(RIGHT, 9, 8), mode="showdown", round_twists=[])
    screen = Screen(game)
    for _ in range(game.tick_rate):
        screen.step()
    assert {"P1 takes it", "P2 ran into P1."} <= set(screen.texts(monkeypatch))
    assert [snake.kills for snake in game.snakes] == [1, 0]


def haunted(turn, haunt=True):
    """A round of three, 1.5 s after the first snake hit a wall. The others are shielded."""
    snakes = line(UP, 9, 1), line(RIGHT, 5, 8), line(RIGHT, 5, 10)
    game, asked = staged(*snakes, mode="showdown", round_twists=[]), 0
    game.snakes[1].shield_until = game.snakes[2].shield_until = 999
    for _ in range(14):
        is_dead = not game.snakes[0].alive
        asked += is_dead and 0 in game.acting
        own = Command(turn if is_dead else None, haunt=haunt)
        game.step({seat: Command() if seat else own for seat in game.acting})
    return game, asked


def test_each_turn_from_the_dead_brings_the_ring_one_move_forward():
    (calm, _), (hurried, asked) = haunted(None), haunted(UP)
    assert (asked, calm.kept["ring"].next_at - hurried.kept["ring"].next_at) == (12, 12)
    while not hurried.warnings:
        hurried.step({seat: Command(None if seat else UP) for seat in hurried.acting})
    assert {it.due - hurried.tick for it in hurried.warnings.values()} == {12}


def test_a_bot_that_did_not_ask_to_haunt_is_never_asked_while_dead():
    assert haunted(UP, haunt=False)[1] == 0


@pytest.mark.parametrize("name", BOTS)
def test_a_built_in_bot_can_take_over_a_seat_that_haunts(name):
    game, (bot,) = haunted(None)[0], bots(name)
    assert 0 in game.acting and isinstance(bot(game, 0), Command)
    assert SPEC.snapshot(game, 0)["ahead"] == {}


def test_a_dead_player_hurries_the_ring_by_holding_a_key():
    with RecordedArcade(["snake"]) as arcade:
        arcade.start(
            "snake", "showdown", players=["human", "best", "best", "best"], round_twists=[]
        )
        game = arcade.match.game
        arcade.until(lambda: not game.snakes[0].body)
        assert "Hold a key to hurry the ring" in arcade.words
        due, tick = game.kept["ring"].next_at, game.tick
        arcade.hold("UP", 0.5)
        assert due - game.kept["ring"].next_at >= game.tick - tick - 1 > 4


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
@pytest.mark.sweep
def test_no_banner_of_a_showdown_covers_a_head(size):
    game, players, seen = new("showdown", 4), bots(*["normal"] * 4), 0
    screen = Screen(game, ["normal"] * 4, size)
    canvas = Canvas.fit(screen.canvas.picture, ScreenShape.of_window(*size))
    view = screen.view
    view.context.screen = canvas.screen
    while game.outcome is None:
        view.after_tick(game.step({seat: players[seat](game, seat) for seat in game.acting}))
        if game.tick % 20 == 0 and not game.is_under_way:
            field, board = ground.fitted(canvas, game.board, *view.layout[:2])
            heads = popups.head_boxes(canvas, field, game)
            for banner in view.popups(canvas, field, board):
                seen += 1
                assert not any(map(banner.box.overlaps, heads))
    assert seen > 10


@pytest.mark.parametrize(
    ("mode", "options", "advice"),
    [
        ("arena", {}, "rounds is off, and rounds do not go with a time limit"),
        ("arcade", {}, "rounds is off, and rounds need two snakes"),
        ("arcade", {"snakes": 2}, "set rounds=1 too"),
    ],
)
def test_advice_about_an_idle_option_works_or_is_not_given(mode, options, advice):
    with pytest.raises(BadInput, match=advice):
        new(mode, round_twists="ice", **options)
    assert new(snakes=2, round_twists="ice", rounds=1).twist("ice")


@pytest.mark.parametrize("path", sorted(own_files("showdown")), ids=lambda path: path.stem)
def test_a_showdowns_board_is_the_same_from_opposite_starts(path):
    (maze,) = read_mazes(path)
    walls, starts = set(maze.find("#%&")), {start.cell for start in maze.starts}
    for cells in (walls, starts):
        assert {(maze.width - 1 - x, maze.height - 1 - y) for x, y in cells} == cells
    assert len(starts) == 4


def test_the_arena_has_eight_snakes_for_three_minutes_and_all_come_back():
    game = new("arena")
    assert (len(game.snakes), game.board.width, game.board.height) == (8, 56, 32)
    assert game.rules.seconds == 180 and game.twist("boost") and game.twist("coil")
    game = new("arena", seconds=30)
    run(game, 10_000)
    assert (game.outcome.reason, game.tick) == ("time", 30 * game.tick_rate)
    assert min(snake.deaths for snake in game.snakes) >= 3


@pytest.mark.parametrize(
    ("mode", "options", "words"),
    [
        ("arena", {"seconds": 0}, "every snake comes back"),
        ("arena", {"snakes": 9}, "from 1 to 8"),
        ("arena", {"height": 4}, "8 snakes need a height of 8"),
        ("showdown", {"snakes": 1}, "rounds need two snakes"),
        ("showdown", {"seconds": 60}, "rounds do not go with a time limit"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(mode, options, words):
    with pytest.raises(BadInput, match=words):
        new(mode, **options)


@pytest.mark.parametrize("world", [world.id for world in WORLDS])
def test_eight_snakes_differ_in_greyscale(world):
    rows = range(2, 26, 3)
    game = staged(*[line(RIGHT, 20, row, 12) for row in rows], mode="arena", world=[world])
    screen = Screen(game, ["easy"] * 8, (1920, 1080)).draw()
    points = list(itertools.product([n / 16 for n in range(16)], [n / 16 for n in range(4, 13)]))

    def grey(x, y):
        return sum(a * b for a, b in zip(screen.colour(x, y), (0.3, 0.59, 0.11), strict=True))

    cells = [[grey(14 + dx, row + dy) for dx, dy in points] for row in rows]
    for one, other in itertools.combinations(cells, 2):
        far_apart = [abs(a - b) > 40 for a, b in zip(one, other, strict=True)]
        assert unlike(far_apart, [False] * len(points)) > 0.15


def pressing(game, *changes):
    """The commands of the first seat's next moves, each after some keys went down or up."""
    view, pressed, commands = Screen(game).view, SeatInput(), []
    for keys in changes:
        for key, is_down in keys:
            pressed.change(key.value, key, is_down)
        while 0 not in game.acting:
            game.step({})
        commands.append(view.command(0, pressed))
        game.step({0: commands[-1]})
    return commands


def test_the_heading_pressed_again_boosts_round_corners_until_it_is_let_go():
    game = staged(line(RIGHT, 10, 10, 9), twists=["boost"])
    changes = [[], [(RIGHT, True)], [(UP, True), (RIGHT, False)], [], [(UP, False)]]
    assert [it.boost for it in pressing(game, *changes)] == [False, True, True, True, False]
    game = staged(line(RIGHT, 10, 10, 9), twists=["boost"])
    assert [it.boost for it in pressing(game, [(UP, True)], [])] == [False, False]


def test_on_ice_a_turn_waits_for_the_bank_and_its_opposite_replaces_it():
    game = staged(line(RIGHT, 5, 10))
    game.board = shared_board(20, 20, False, None, frozenset({(6, 10), (7, 10)}))
    commands = pressing(game, [], [(UP, True)], [(DOWN, True)], [])
    assert [command.turn for command in commands] == [None, None, None, DOWN]


def test_remix_opens_on_a_grid_that_says_why_two_do_not_go_together():
    with RecordedArcade(["snake"]) as arcade:
        arcade.mode_select("snake")
        arcade.select("Remix")
        listed = sorted(twist.title for twist in new("remix").twists)
        assert sorted(arcade.turned_on()) == listed and "Twins" in listed
        arcade.select("Swap")
        assert "Swap" not in arcade.turned_on()
        assert "different place" in " ".join([*arcade.words, *arcade.notices])
        arcade.select("Roll 3")
        rolled = arcade.turned_on()
        arcade.select("Play")
        assert [twist.title for twist in arcade.match.game.twists] == rolled and len(rolled) == 3
