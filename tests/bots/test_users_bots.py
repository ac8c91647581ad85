"""A user's bot file: what it may rely on, and what happens when it goes wrong."""

import importlib
import pickle
import sys
from pathlib import Path

import pytest

import tricade
from tricade import tournament
from tricade.cli import main
from tricade.games import artillery
from tricade.session import catalog
from tricade.storage import replays

EXAMPLES = Path(__file__).parents[2] / "examples"
DUEL = "snake --set snakes=2 --json"
HONEST = "from tricade.games.snake import Command\ndef play(game, seat): return Command()"


def at_tick_3(statement):
    return f"""
        import sys
        from tricade.games.snake import Command
        def play(game, seat):
            if game.tick == 3:
                {statement}
            return Command()
        """


@pytest.mark.parametrize(
    ("statement", "shown"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("sys.exit(0)", "SystemExit"),
        ("raise GeneratorExit", "GeneratorExit"),
        ("play(game, seat)", "RecursionError"),
        ("return None", "expected this game's Command, not None"),
        ("return", "must end with `return Command(...)`"),
        ("return game.snakes[0].heading.UP", "write `return Command(turn=Direction.UP)`"),
        ("type(game.snakes[0].heading).up", "Direction has no 'up' (did you mean 'UP'?)"),
        ("game.snakes[0].body[1:]", "list(body)[1:]"),
        ("return 'up'", "not 'up'"),
        ("return Command(turn=7)", "Command.turn must be a Direction, not 7"),
    ],
)
def test_a_bot_that_fails_forfeits_and_the_rest_go_on(sim, write, statement, shown):
    ran = sim(
        f"{DUEL} --tournament --games 2 --seed 8", write("bad.py", at_tick_3(statement)), "easy"
    )
    assert ran.status == 1
    assert [(g["reason"], g["winners"]) for g in ran.games] == [
        ("forfeit", [1]),
        ("forfeit", [0]),
    ] * 2
    assert shown in ran.err
    assert "bad.py (seat 0, seed 8, tick 3)" in ran.err
    assert "bad.py (seat 1, seed 9, tick 3)" in ran.err


def test_a_traceback_is_the_users_own_and_is_shown_once(sim, write):
    ran = sim("snake --games 3", write("bad.py", at_tick_3("1 / 0")))
    files = [line for line in ran.err.splitlines() if line.startswith("  File")]
    assert files == [f'  File "{Path("bad.py").resolve()}", line 6, in play']
    assert "bad.py forfeited 3 of 3." in ran.out


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("def play(:", "SyntaxError"),
        ("import nothing_of_this_name", "ModuleNotFoundError"),
        ("raise SystemExit", "SystemExit"),
        ("import tricade; tricade.new_bot('snake', 'bset')", "did you mean 'best'"),
    ],
)
def test_a_bot_that_fails_as_it_loads_forfeits_too(sim, write, source, shown):
    ran = sim(f"{DUEL} --tournament --max-ticks 2", write("bad.py", source), "easy", "hard")
    assert ran.status == 1
    assert [line["reason"] for line in ran.games] == ["forfeit"] * 4 + ["limit"] * 2
    assert shown in ran.err
    assert 'bad.py", line 1' in ran.err


def test_a_file_without_play_is_bad_input(sim, write):
    ran = sim("snake", write("empty.py", ""))
    assert ran.status == 2
    assert "must define play(game, seat)" in ran.err


@pytest.mark.parametrize(
    "change",
    [
        "game.snakes[seat].score += 50",
        "game.snakes[1 - seat].length = 30",
        "game.food.clear()",
        "game.rng.random()",
        "game.snakes = []",
        "game.step({0: Command(), 1: Command()})",
    ],
)
@pytest.mark.sweep
def test_the_bot_that_changed_the_game_is_named_from_either_seat(sim, write, change):
    players = write("cheat.py", at_tick_3(change)), write("honest.py", HONEST)
    ran = sim(f"{DUEL} --tournament --record out", *players)
    assert ran.status == 1
    assert [(g["reason"], g["winners"]) for g in ran.games] == [("forfeit", [1]), ("forfeit", [0])]
    assert max(max(line["scores"]) for line in ran.games) < 50
    assert ran.err.count("has changed the game") == ran.err.count("cheat.py") == 2
    assert "honest.py" not in ran.err


def test_a_cheat_is_caught_in_that_very_tick_and_its_replay_says_so(sim, write):
    sim("snake --record out", write("cheat.py", at_tick_3("game.snakes[0].score += 50")))
    path = Path("out/snake-arcade-seed0-cheat.tricade")
    stored = replays.load(path, catalog.built_in_games())
    assert (stored.header.ticks, stored.header.scores) == (3, (0,))
    assert stored.bots[0].cause.startswith("In tick 3 it has changed the game")


def test_looking_ahead_on_a_copy_is_no_change(sim, write):
    source = at_tick_3("import copy; copy.deepcopy(game).step({0: Command()})")
    assert sim("snake", write("careful.py", source)).status == 0


@pytest.mark.slow
def test_a_game_that_does_not_repeat_is_blamed_and_its_bots_are_not(sim, write):
    main(["new", "pong"])
    game = Path("pong/game.py")
    assert "Rng(seed)" in game.read_text()
    game.write_text(game.read_text().replace("Rng(seed)", "Rng(__import__('time').time_ns())"))
    ran = sim("./pong")
    assert ran.status == 2
    assert "pong does not play the same way twice" in ran.err


def test_whatever_a_bot_prints_stays_out_of_the_json(sim, write):
    source = at_tick_3("import os; print('one'); os.write(sys.stdout.fileno(), b'two')")
    ran = sim("snake --json", write("loud.py", source))
    assert len(ran.games) == 1
    assert "one" in ran.err
    assert "two" in ran.err


def test_each_bot_has_fresh_copies_of_the_modules_beside_it(sim, write):
    for folder, way in (("a", "up"), ("b", "down")):
        write(f"{folder}/helper.py", "loads = []")
        write(f"{folder}/late/__init__.py", f"WAY = {way!r}")
        write(
            f"{folder}/bot.py",
            f"""
            from __future__ import annotations
            from dataclasses import dataclass
            import helper
            from tricade.games.snake import Command
            helper.loads.append(1)
            @dataclass
            class Plan:
                way: str
            def play(game, seat):
                import helper as same, late
                assert same is helper and helper.loads == [1] and late.WAY == {way!r}
                return Command(Plan(late.WAY).way)
            """,
        )
    path = sys.path[:]
    ran = sim(f"{DUEL} --tournament --games 2", "a/bot.py", "b/bot.py")
    assert (ran.status, ran.err) == (0, "")
    assert sys.path == path
    assert "helper" not in sys.modules


@pytest.mark.parametrize("module", ["random", "numpy.random"])
@pytest.mark.sweep
def test_chance_is_seeded_for_each_game_in_any_process(sim, write, module):
    bot = write(
        "dice.py",
        f"""
        from {module} import random
        from tricade.games.snake import Command
        WAYS = sorted(["up", "down", "left", "right"], key=lambda way: random())
        def play(game, seat):
            return Command(WAYS[int(4 * random())])
        """,
    )
    games = sim("snake --json --games 6", bot).games
    assert len({line["ticks"] for line in games}) > 1
    assert sim("snake --json --seed 5", bot).games == games[5:]
    assert sim("snake --json --games 6 --jobs 2", bot).games == games


@pytest.mark.parametrize("module", ["random", "numpy.random"])
def test_a_bot_and_the_program_that_calls_it_do_not_share_their_dice(write, module):
    path = write("dice.py", f"import {module}\ndef play(game, seat): return {module}.random()")
    mine = importlib.import_module(module)
    mine.seed(7)
    expected = [mine.random() for _ in range(3)]
    mine.seed(7)
    bot, alone = (tricade.new_bot("snake", path, seed=1) for _ in range(2))
    rolls = [(bot(None, 0), mine.random()) for _ in range(3)]
    assert rolls == [(alone(None, 0), number) for number in expected]


def test_a_bot_may_change_the_working_folder(sim, write):
    bot = write("deep/bot.py", f"import os; os.chdir(os.path.dirname(__file__))\n{HONEST}")
    assert sim("snake --games 2", bot).status == 0


def test_a_bot_inside_a_games_folder_imports_its_modules(sim, write):
    main(["new", "pong"])
    bot = write("pong/mine.py", "from game import Command\ndef play(game, seat): return Command()")
    assert sim("./pong --max-ticks 5", bot).status == 0


def test_a_files_name_is_only_text(sim, write):
    ran = sim("snake --record out", write("[bold]né :smile:.py", HONEST))
    assert "[bold]né :smile:.py" in ran.out
    assert Path("out/snake-arcade-seed0-boldnsmile.tricade").exists()


def test_a_files_bot_pickles(write):
    bot = pickle.loads(pickle.dumps(tricade.new_bot("snake", write("bot.py", HONEST))))
    assert bot(None, 0).turn is None


@pytest.mark.parametrize(
    ("game", "options", "least"),
    [("snake", "", 15), ("breakout", "--max-ticks 6000", 500), ("artillery", "", 3)],
)
def test_the_examples_are_short_and_play_creditably(sim, game, options, least):
    example = EXAMPLES / f"{game}_bot.py"
    players = [example, "random"] if game == "artillery" else [example]
    ran = sim(f"{game} --json --games 3 --inline {options}", *players)
    assert ran.status == 0
    assert sum(line["scores"][0] for line in ran.games) >= 3 * least
    assert len([line for line in example.read_text().splitlines()[1:] if line]) <= 10


@pytest.mark.slow
def test_a_pool_of_spawned_workers_can_import_the_bot(sim, write):
    source = """
        import multiprocessing
        from tricade.games.snake import Command
        def square(x):
            return x * x
        def play(game, seat):
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                assert pool.map(square, [2, 3]) == [4, 9]
            return Command()
        """
    assert sim("snake --max-ticks 1 --move-ms 20000", write("bot.py", source)).status == 0


def test_a_game_whose_state_holds_a_lambda_still_has_bots(sim, write):
    main(["new", "pong"])
    game = Path("pong/game.py")
    game.write_text(
        game.read_text().replace(
            "        return game\n", "        game.f = lambda: 7\n        return game\n"
        )
    )
    source = "from pong import Command\ndef play(game, seat): return Command(move=game.f() - 7)"
    assert sim("./pong --max-ticks 5", write("bot.py", source)).status == 0


def test_when_a_bot_forfeits_the_other_team_wins():
    def idle(game, seat):
        return artillery.Command(elevation=90, strength=10, fire=True)

    players = [lambda game, seat: 1 / 0, idle, lambda *a: idle(*a), lambda *a: idle(*a)]
    for fixture in tournament.schedule("artillery", players, "war", teams=2)[:2]:
        result = tournament.play(fixture)
        assert result.winners == [seat for seat in range(4) if seat % 2 != result.failure.seat % 2]
