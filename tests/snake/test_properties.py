"""What holds in any game, whatever its options."""

import copy
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.snake.helpers import bots, new
from tricade.core.rng import Rng

SEEDS = st.integers(0, 10_000)
COMMON = {
    "snakes": st.integers(1, 4),
    "start_length": st.sampled_from([1, 2, 5, 40]),
    "speed": st.sampled_from([1, 2, 8]),  # When it is slow, timers run out within a few moves.
    "lives": st.sampled_from([1, 3, 9]),
    "ends": st.sampled_from(["last_death", "first_death", "decided"]),
} | dict.fromkeys(["wrap", "poison", "powerups", "solid_tail"], st.booleans())
OPEN_BOARDS = st.fixed_dictionaries(
    COMMON
    | dict.fromkeys(["width", "height"], st.integers(4, 9))
    | {"mode": st.sampled_from(["arcade", "party"])}
)
MAZES = st.fixed_dictionaries(COMMON | {"mode": st.just("maze"), "level": st.integers(1, 12)})


def careless_commands(game, players, rng):
    """Play that eats, and still crashes in every way."""
    return {seat: players[rng.chance(0.1)](game, seat) for seat in game.acting}


@settings(max_examples=80)
@given(OPEN_BOARDS | MAZES, SEEDS)
def test_the_board_is_always_in_order(options, seed):
    game, players, rng = new(seed=seed, **options), bots("easy", "random", seed=seed), Rng(seed)
    while game.outcome is None and game.tick < 250:
        had_wreck = any(snake.body and not snake.alive for snake in game.snakes)
        kinds = {event.kind for event in game.step(careless_commands(game, players, rng))}
        assert game.occupied == Counter(cell for snake in game.snakes for cell in snake.body)
        assert game.occupied.keys() <= game.board.floor
        assert all(len(snake.body) <= snake.length for snake in game.snakes)
        for snake in game.snakes:
            if snake.vacated and snake.body:
                assert snake.body[-1] in game.board.neighbours[snake.vacated]
        assert all(cell in game.board.floor and cell not in game.occupied for cell in game.food)
        things = [*game.food, game.poison or "poison", game.pickup.cell if game.pickup else None]
        assert len(set(things)) == len(things)
        assert game.food or game.outcome or had_wreck or {"body", "wall", "poison"} & kinds


@settings(max_examples=80)
@given(OPEN_BOARDS | MAZES, SEEDS)
def test_a_copy_plays_as_a_deep_copy_does(options, seed):
    game, players, rng = new(seed=seed, **options), bots("easy", "random", seed=seed), Rng(seed)
    twin = copy.deepcopy(game)
    while game.outcome is None and game.tick < 150:
        commands, game = careless_commands(game, players, rng), game.copy()
        assert (game.step(commands), game) == (twin.step(commands), twin)
    if game.outcome:  # A bot that looks ahead may step a copy past its end.
        assert (game.step({}), game) == (twin.step({}), twin)


@settings(max_examples=80)
@given(OPEN_BOARDS, st.permutations(range(4)), SEEDS)
def test_renumbering_the_seats_renumbers_the_result(options, shuffled, seed):
    options["snakes"] = max(2, options["snakes"])
    game, players, rng = new(seed=seed, **options), bots("easy", "random", seed=seed), Rng(seed)
    old_seats = [seat for seat in shuffled if seat < len(game.snakes)]
    twin = copy.deepcopy(game)
    twin.snakes = [twin.snakes[old] for old in old_seats]
    while game.outcome is None and game.tick < 250:
        commands = careless_commands(game, players, rng)
        game.step(commands)
        twin.step({seat: commands[old_seats[seat]] for seat in twin.acting})
        for snake, old in zip(twin.snakes, old_seats, strict=True):
            same = game.snakes[old]
            assert (snake.body, snake.score, snake.lives) == (same.body, same.score, same.lives)
        assert (twin.food, twin.poison, twin.pickup) == (game.food, game.poison, game.pickup)
        assert bool(twin.outcome) == bool(game.outcome)
    if game.outcome:
        assert twin.outcome.reason == game.outcome.reason
        assert tuple(old_seats[seat] for seat in twin.outcome.winners) == game.outcome.winners
