"""Expeditions that are set up by hand."""

import itertools
from collections import Counter, deque

from tests.snake.helpers import DOWN, RIGHT, new, step
from tricade.games.snake.expedition.state import Creature

INSIDE = [(x, y) for x in (9, 10, 11) for y in (5, 6, 7)]
"""The cells that `close` puts a loop round."""
LOOP = [(x, 8) for x in range(10, 7, -1)] + [(8, y) for y in (7, 6, 5)]
LOOP += [(x, 4) for x in range(8, 13)] + [(12, y) for y in (5, 6, 7)] + [(13, 7), (14, 7)]


def quiet(seed=1, length=40, **options):
    """An expedition that has begun, in a room with nothing in it, and to which nothing comes."""
    game = new("expedition", seed, start_length=length, **options)
    while not game.is_under_way:
        step(game)
    game.expedition.creatures, game.food, game.snake.length = [], [], length
    game.expedition.wave_at = game.expedition.apple_at = 10**6
    return game


def lay(game, heading, cells):
    snake = game.snake
    snake.heading, snake.body, snake.vacated = heading, deque(cells), None
    snake.moves_at, game.acting = game.tick + 1, [0]
    game.occupied = dict(Counter(cells))


def add(game, kind, cell, is_still=True):
    creature = Creature(kind, cell, cell, 0, 10**6 if is_still else 0)
    game.expedition.creatures.append(creature)
    return creature


def close(game):
    """Close a loop round INSIDE with one move, and return the kinds of its events."""
    lay(game, RIGHT, LOOP)
    game.kept["coil"].clear()
    return step(game)


def crash(game):
    """Run into the bottom wall, unshielded."""
    cells = [(14, game.board.height - 1 - n) for n in range(min(12, game.snake.length))]
    lay(game, DOWN, list(itertools.takewhile(game.board.floor.__contains__, cells)))
    game.snake.shield_until, game.snake.tags = 0, {}
    return step(game)


def stand(game, ticks):
    """Let the room go on round a snake that does not move."""
    game.snake.moves_at, game.acting = game.tick + ticks + 1, []
    return [kind for _ in range(ticks) for kind in step(game)]


def clear(game):
    game.expedition.progress = game.eaten = game.target
    return step(game)


def enter(game, door):
    x, y = door.cells[0]
    lay(game, DOWN, [(x, y - 1)])
    return step(game)
