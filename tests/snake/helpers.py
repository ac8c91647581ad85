from collections import Counter, deque
from importlib.resources import files

import tricade
from tricade.games.snake import Command, Direction
from tricade.games.snake.state.things import PlacedPowerUp, TwistObject

UP, DOWN, LEFT, RIGHT = Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT
CORNER = (0, 0)


def new(mode="arcade", seed=1, **options):
    return tricade.new_match("snake", mode, seed, **options).game


def own_files(folder):
    return files("tricade.games.snake.levels").joinpath(folder).glob("*.txt")


def staged(*snakes, food=CORNER, **options):
    """A game whose snakes are each given as (heading, cells from the head back)."""
    game = new(snakes=len(snakes), **options)
    for snake, (heading, cells) in zip(game.snakes, snakes, strict=True):
        snake.heading, snake.body, snake.length = heading, deque(cells), len(cells)
    game.occupied = dict(Counter(cell for _, cells in snakes for cell in cells))
    game.food = [food]
    return game


def line(heading, x, y, length=3):
    """A straight snake with its head at (x, y)."""
    dx, dy = {UP: (0, 1), DOWN: (0, -1), LEFT: (1, 0), RIGHT: (-1, 0)}[heading]
    return heading, [(x + dx * n, y + dy * n) for n in range(length)]


def step(game, *turns):
    """One tick, with a turn for each of the first seats. Returns the kinds of its events."""
    turns = dict(enumerate(turns))
    events = game.step({seat: Command(turns.get(seat)) for seat in game.acting})
    return [event.kind for event in events]


def run(game, ticks):
    kinds = []
    for _ in range(ticks):
        if game.outcome is None:
            kinds += step(game)
    return kinds


def circle(game):
    """One tick in which each snake goes clockwise round a square of four cells."""
    right_turn = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}
    return step(game, *(right_turn[snake.heading] for snake in game.snakes))


def offer(game, power, cell):
    game.spawner.pickup, game.spawner.changes_at = PlacedPowerUp(power, cell), game.tick + 1000


def poison(game, cell=None, changes_at=10_000):
    """Show the poison on a cell, or leave it hidden, until a tick."""
    apple = game.kept["poison"]
    apple.cell, apple.changes_at = cell, changes_at
    if cell:
        game.things[cell] = TwistObject("poison", deadly=True)


def play(game, bots, ticks=100_000):
    while game.outcome is None and game.tick < ticks:
        game.step({seat: bots[seat](game, seat) for seat in game.acting})
    return game


def bots(*names, seed=1):
    return [tricade.new_bot("snake", name, seed + 1000 * n) for n, name in enumerate(names)]
