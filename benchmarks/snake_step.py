"""Does a step of Snake cost the same with 5 cells as with 3,000, on 64 × 64?

python benchmarks/snake_step.py

Both snakes go round one loop through all cells, and eat what they meet. The tail is trimmed
after each meal, outside the timing, so that the lengths stay as they are.
"""

import statistics
import sys
import time
from collections import deque

import tricade
from tricade.games.snake import SPEC, Command, Direction
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.items import add_food
from tricade.games.snake.moves import vacate

SIDE = 64
ROUNDS = 15
MOST_RATIO = 1.2


def turn_at(x: int, y: int) -> Direction:
    """Right and left along the rows, and home up the first column."""
    if x == 0:
        return Direction.UP if y else Direction.RIGHT
    if y % 2 == 0:
        return Direction.RIGHT if x < SIDE - 1 else Direction.DOWN
    return Direction.LEFT if x > 1 or y == SIDE - 1 else Direction.DOWN


COMMANDS = {(x, y): {0: Command(turn_at(x, y))} for x in range(SIDE) for y in range(SIDE)}


def game_with(length: int) -> SnakeGame:
    game = tricade.new_match("snake", seed=1, width=SIDE, height=SIDE).game
    snake = game.snakes[0]
    snake.body, snake.length = deque([(0, 0)]), length
    while len(snake.body) < length:
        snake.heading = turn_at(*snake.body[0])
        snake.body.appendleft(game.board.ahead[snake.body[0]][snake.heading])
    game.occupied, game.food = dict.fromkeys(snake.body, 1), []
    add_food(game, [])
    return game


def microseconds(game: SnakeGame, steps_to_a_meal: int) -> float:
    """The mean cost of a step. Every so often the apple is put right ahead of the snake."""
    snake, length, spent, steps = game.snakes[0], game.snakes[0].length, 0.0, 0
    while steps < 10_000:
        head = snake.body[0]
        game.food[:] = [game.board.ahead[head][turn_at(*head)]]
        began = time.process_time()
        for _ in range(steps_to_a_meal):
            game.step(COMMANDS[snake.body[0]])
        spent += time.process_time() - began
        steps += steps_to_a_meal
        while len(snake.body) > length:
            vacate(game, snake.body.pop())
        snake.length = length
    assert game.outcome is None
    return 1e6 * spent / steps


def start_microseconds() -> float:
    rules, began = SPEC.modes["arcade"].rules, time.process_time()
    for seed in range(2000):
        SPEC.new_game(rules, seed)
    return 1e6 * (time.process_time() - began) / 2000


def main() -> int:
    ratios = {}
    for steps_to_a_meal in (40, 1):
        games = game_with(5), game_with(3000)
        rounds = [[microseconds(game, steps_to_a_meal) for game in games] for _ in range(ROUNDS)]
        short, long = map(statistics.median, zip(*rounds, strict=True))
        ratios[steps_to_a_meal] = long / short
        print(
            f"an apple every {steps_to_a_meal} moves: {short:.2f} µs with 5 cells, "
            f"{long:.2f} with 3,000; ratio {long / short:.2f}"
        )
    print(f"starting a game on 20 × 20: {min(start_microseconds() for _ in range(5)):.1f} µs")
    return 0 if ratios[40] <= MOST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
