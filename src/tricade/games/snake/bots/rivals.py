"""Bots for any seat on any board, from the simplest to the most careful."""

from tricade.core.rng import Rng
from tricade.games.snake.bots.senses import (
    NEVER,
    opening_times,
    options,
    prizes,
    rivals_of,
    spread,
    steps_to,
)
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import Cell, Direction
from tricade.games.snake.rules import Command
from tricade.games.snake.snake import Snake

ANY_COMMAND = (Command(), *map(Command, Direction))


class Random:
    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake random")

    def __call__(self, game: SnakeGame, seat: int) -> Command:
        return self.rng.choice(ANY_COMMAND)


class Easy:
    """Heads for the food and looks one cell ahead. Now and then its mind wanders."""

    DAYDREAM_CHANCE = 0.25

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake easy")

    def __call__(self, game: SnakeGame, seat: int) -> Command:
        me = game.snakes[seat]
        ways = {
            way: cell
            for way, cell in options(game, me).items()
            if cell not in game.occupied and cell != game.poison
        }
        if not ways or (me.heading in ways and self.rng.chance(self.DAYDREAM_CHANCE)):
            return Command()
        steps = steps_to(game, game.food, me.body[0])
        return Command(min(ways, key=lambda way: (steps.get(ways[way], NEVER), self.rng.bits())))


class Normal:
    """Finds a way round bodies, and keeps clear of other heads and of the smallest pockets."""

    POCKET_CELLS = 12
    HORIZON_CELLS = 700

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake normal")

    def __call__(self, game: SnakeGame, seat: int) -> Command:
        me = game.snakes[seat]
        opens = opening_times(game, me)
        ways = _open_ways(game, me, opens)
        contested = _contested(game, me)
        blocked = dict.fromkeys(opens, NEVER)
        steps = spread(game, prizes(game), blocked, self.HORIZON_CELLS)
        far_steps = {} if steps.keys() & ways.values() else steps_to(game, game.food, me.body[0])

        def merit(way: Direction) -> tuple[int, ...]:
            cell = ways[way]
            room = min(len(spread(game, [cell], opens, self.POCKET_CELLS)), self.POCKET_CELLS)
            to_food = steps.get(cell) or far_steps.get(cell, NEVER)
            return room, cell not in contested, -to_food, way is me.heading, self.rng.bits()

        return Command(max(ways, key=merit, default=None))


class Hard:
    """Counts the room that each move leaves it, and takes room from its rivals."""

    HORIZON_CELLS = 700
    """It sees all of a party's board, and thinks no longer on a larger one."""
    SPARE_CELLS = 6
    PATIENCE = 2
    """After this many moves for each cell of the board without a meal, it takes a risk."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake hard")
        self.length = 0
        self.hungry_moves = 0

    def __call__(self, game: SnakeGame, seat: int) -> Command:
        me = game.snakes[seat]
        self.hungry_moves = self.hungry_moves + 1 if me.length == self.length else 0
        self.length = me.length
        starving = self.hungry_moves > self.PATIENCE * len(game.board.spots)

        opens = opening_times(game, me)
        ways = _open_ways(game, me, opens)
        if len(ways) < 2:
            return Command(next(iter(ways), None))
        rivals = rivals_of(game, me)
        contested = _contested(game, me)
        theirs = spread(
            game, [c for c in contested if opens.get(c, 0) <= 2], opens, self.HORIZON_CELLS
        )
        needed = min(me.length + self.SPARE_CELLS, self.HORIZON_CELLS // 2)
        their_need = min((len(rival.body) for rival in rivals), default=0)
        goals = prizes(game)
        far_steps = steps_to(game, goals, me.body[0])

        def merit(way: Direction) -> tuple[float, ...]:
            cell = ways[way]
            later = opens if cell not in game.food else {c: t + 1 for c, t in opens.items()}
            mine = spread(game, [cell], later, self.HORIZON_CELLS)
            escapes = len(mine) >= needed or any(part in mine for part in me.body)
            room = needed if escapes or starving else len(mine)
            owned = sum(1 for c, move in mine.items() if move < theirs.get(c, NEVER))
            left_to_them = sum(1 for c, move in theirs.items() if move <= mine.get(c, NEVER))
            cuts_off = left_to_them < their_need
            winnable = [mine[g] for g in goals if mine.get(g, NEVER) < theirs.get(g, NEVER)]
            to_food = min(winnable, default=NEVER)
            return (
                room,
                cell not in contested,
                needed if starving or not rivals else min(owned, needed),
                cuts_off,
                -to_food,
                owned if rivals and not starving else 0,
                -far_steps.get(cell, NEVER),
                _touching(game, cell, opens),
                self.rng.bits(),
            )

        return Command(max(ways, key=merit))


def _open_ways(game: SnakeGame, me: Snake, opens: dict[Cell, int]) -> dict[Direction, Cell]:
    """The moves that do not kill at once. A shield is kept for when there is no other."""
    ways = options(game, me)
    clear = {way: cell for way, cell in ways.items() if opens.get(cell, 0) <= 1}
    return clear or ways


def _contested(game: SnakeGame, me: Snake) -> list[Cell]:
    """The cells that a rival's head could be in after the next move."""
    return [cell for rival in rivals_of(game, me) for cell in options(game, rival).values()]


def _touching(game: SnakeGame, cell: Cell, opens: dict[Cell, int]) -> int:
    """How snugly a cell lies against walls and bodies. Snug moves leave the room in one piece."""
    return -sum(1 for other in game.board.neighbours[cell] if other not in opens)
