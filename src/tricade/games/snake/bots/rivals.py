"""Bots for any seat on any board, from the simplest to the most careful.

`normal` and `hard` make for the apples, unless they are given other `goals`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tricade.games.snake.bots import search
from tricade.games.snake.bots.search import NEVER
from tricade.games.snake.levels.grid import Cell, Direction, distance
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.kit import Rng

ANY_COMMAND = (Command(), *map(Command, Direction))
CROWD_NEAR_STEPS = 8


class RandomSnakeBot:
    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake random")

    def __call__(self, game: State, seat: int) -> Command:
        command = self.rng.choice(ANY_COMMAND)
        has_speeds = any(twist.ticks_per_move > 1 for twist in game.twists)
        return command._replace(boost=self.rng.chance(0.5)) if has_speeds else command


class EasySnakeBot:
    """A bot that heads for an apple, looks one cell ahead, and sometimes forgets to turn."""

    MISSED_TURN_CHANCE = 0.25

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake easy")

    def __call__(self, game: State, seat: int) -> Command:
        me, dangers = game.snakes[seat], {*game.occupied, *game.shunned(seat)}
        ways = {way: cell for way, cell in search.options(game, me).items() if cell not in dangers}
        if not ways or (me.heading in ways and self.rng.chance(self.MISSED_TURN_CHANCE)):
            return Command()
        steps = search.steps_to(game, game.sought(seat), seat)
        return Command(min(ways, key=lambda way: (steps.get(ways[way], NEVER), self.rng.bits())))


class NormalSnakeBot:
    """A bot that finds a way round bodies, and avoids other heads and the smallest pockets."""

    pocket_cells = 12
    trusts_tails = True
    """Whether the bot counts on tails to move out of its way in a pocket."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake normal")

    def __call__(self, game: State, seat: int, goals: Sequence[Cell] = ()) -> Command:
        me = game.snakes[seat]
        clears_at = search.clearing_times(game, seat)
        ways = _open_ways(game, me, clears_at)
        contested = _contested(game, me)
        blocked = dict.fromkeys(clears_at, NEVER)
        in_pocket = clears_at if self.trusts_tails else blocked
        targets = goals or search.targets(game, seat)
        steps = search.flood_fill(game, targets, blocked, search.horizon(game))
        is_in_range = steps.keys() & ways.values()
        far_steps = {} if is_in_range else search.steps_to(game, goals or game.sought(seat), seat)

        def rating(way: Direction) -> tuple[int, ...]:
            cell = ways[way]
            pocket = search.flood_fill(game, [cell], in_pocket, self.pocket_cells)
            room = min(len(pocket), self.pocket_cells)
            to_food = steps.get(cell) or far_steps.get(cell, NEVER)
            return room, cell not in contested, -to_food, way is me.heading, self.rng.bits()

        return Command(max(ways, key=rating, default=None))


class MoveRating(NamedTuple):
    """The `hard` bot's rating of a move. Tuples compare in order, so the first matters most."""

    room: int
    """The number of cells reachable after the move, up to as many as the snake needs."""
    clear_of_heads: bool
    own_room: int
    """The number of reachable cells that no rival could reach first."""
    cuts_off: int
    """The number of cells by which the rivals are left short of the room that they need."""
    near_target: int
    """Minus the moves to the nearest target that this snake would reach first."""
    territory: int
    """The cells that this snake would reach first, where the next apple may appear."""
    near_any_target: int
    hugs_walls: int
    """Minus the open cells beside the move. Hugging walls and bodies keeps free cells joined."""
    tie_break: int


class HardSnakeBot:
    """A bot that counts the room that each move leaves it, and takes room from its rivals."""

    SPARE_CELLS = 6
    MAX_HUNGRY_TOURS = 2
    """Moves per cell of the board without an apple, after which the bot takes risks."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake hard")
        self.length = 0
        self.hungry_moves = 0

    def __call__(self, game: State, seat: int, goals: Sequence[Cell] = ()) -> Command:
        me = game.snakes[seat]
        self.hungry_moves = self.hungry_moves + 1 if me.length == self.length else 0
        self.length = me.length
        starving = self.hungry_moves > self.MAX_HUNGRY_TOURS * len(game.board.spawn_cells)

        clears_at = search.clearing_times(game, seat)
        ways = _open_ways(game, me, clears_at)
        if len(ways) < 2:
            return Command(next(iter(ways), None))
        contested = _contested(game, me)
        limit = search.horizon(game)
        their_moves = [it for it in contested if clears_at.get(it, 0) <= 2]
        theirs = search.flood_fill(game, their_moves, clears_at, limit)
        they_need = min((len(rival.body) for rival in search.rivals_of(game, me)), default=0)
        needed = 0 if starving else min(me.length + self.SPARE_CELLS, limit // 2)
        goals = goals or search.targets(game, seat)
        steps = search.steps_to(game, goals, seat)

        def rating(way: Direction) -> MoveRating:
            cell = ways[way]
            times = clears_at
            if cell in game.food:  # A tail stands still for a move when its snake eats.
                times = {part: move + 1 for part, move in clears_at.items()}
            mine = search.flood_fill(game, [cell], times, limit)
            follows_tail = any(part in mine for part in me.body)
            owned = {c: move for c, move in mine.items() if move < theirs.get(c, NEVER)}
            left_to_them = len(theirs.keys() - owned.keys())
            return MoveRating(
                room=needed if follows_tail else min(len(mine), needed),
                clear_of_heads=cell not in contested,
                own_room=min(len(owned), needed) if theirs else 0,
                cuts_off=0 if starving else max(0, they_need - left_to_them),
                near_target=-min((owned.get(goal, NEVER) for goal in goals), default=NEVER),
                territory=len(owned) if theirs and not starving else 0,
                near_any_target=-steps.get(cell, NEVER),
                hugs_walls=-sum(1 for it in game.board.neighbours[cell] if it not in clears_at),
                tie_break=self.rng.bits(),
            )

        return Command(max(ways, key=rating))


def _open_ways(game: State, me: Snake, clears_at: dict[Cell, int]) -> dict[Direction, Cell]:
    """Return the moves that do not kill at once, or else all: a shield or a tail may save it."""
    ways = search.options(game, me)
    slides = {way: list(enumerate(game.board.slide(me.body[0], way), 1)) for way in ways}
    clear = [way for way in ways if all(clears_at.get(cell, 0) <= n for n, cell in slides[way])]
    if not clear:  # A cell that is only warned of can still be crossed.
        empty = [way for way in ways if ways[way] not in game.occupied]
        clear = [way for way in empty if not game.is_deadly(ways[way])]
    return {way: ways[way] for way in clear} or ways


def _contested(game: State, me: Snake) -> list[Cell]:
    """Return the cells that a rival's head could be in after the next move."""
    rivals = search.rivals_of(game, me)
    if game.is_crowded:
        rivals = [it for it in rivals if distance(it.body[0], me.body[0]) <= CROWD_NEAR_STEPS]
    return [cell for rival in rivals for cell in search.options(game, rival).values()]
