"""Bots for any seat on any board, from the simplest to the most careful."""

from typing import NamedTuple

from tricade.games.snake.bots.search import (
    NEVER,
    horizon,
    opening_times,
    options,
    prizes,
    rivals_of,
    spread,
    steps_to,
)
from tricade.games.snake.fixed import CROWD
from tricade.games.snake.levels.grid import Cell, Direction, distance
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.kit import Rng

ANY_COMMAND = (Command(), *map(Command, Direction))
CROWD_NEAR_STEPS = 8


class Random:
    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake random")

    def __call__(self, game: State, seat: int) -> Command:
        command = self.rng.choice(ANY_COMMAND)
        has_speeds = any(twist.ticks_per_move > 1 for twist in game.twists)
        return command._replace(boost=self.rng.chance(0.5)) if has_speeds else command


class Easy:
    """Heads for the food and looks one cell ahead. Now and then its mind wanders."""

    DAYDREAM_CHANCE = 0.25

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake easy")

    def __call__(self, game: State, seat: int) -> Command:
        me, dangers = game.snakes[seat], game.shunned(seat)
        ways = {
            way: cell
            for way, cell in options(game, me).items()
            if cell not in game.occupied and cell not in dangers
        }
        if not ways or (me.heading in ways and self.rng.chance(self.DAYDREAM_CHANCE)):
            return Command()
        steps = steps_to(game, game.sought(seat), seat)
        return Command(min(ways, key=lambda way: (steps.get(ways[way], NEVER), self.rng.bits())))


class Normal:
    """Finds a way round bodies, and keeps clear of other heads and of the smallest pockets."""

    POCKET_CELLS = 12

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake normal")

    def __call__(self, game: State, seat: int) -> Command:
        me = game.snakes[seat]
        opens = opening_times(game, seat)
        ways = _open_ways(game, me, opens)
        contested = _contested(game, me)
        blocked = dict.fromkeys(opens, NEVER)
        steps = spread(game, prizes(game, seat), blocked, horizon(game))
        far_steps = {} if steps.keys() & ways.values() else steps_to(game, game.sought(seat), seat)

        def merit(way: Direction) -> tuple[int, ...]:
            cell = ways[way]
            room = min(len(spread(game, [cell], opens, self.POCKET_CELLS)), self.POCKET_CELLS)
            to_food = steps.get(cell) or far_steps.get(cell, NEVER)
            return room, cell not in contested, -to_food, way is me.heading, self.rng.bits()

        return Command(max(ways, key=merit, default=None))


class Merit(NamedTuple):
    """What Hard makes of one move. Tuples compare field by field, so the first matters most."""

    room: int
    """The cells that it could reach, up to as many as it needs."""
    clear_of_heads: bool
    own_room: int
    """Those of them that no rival could reach first."""
    cuts_off: int
    """How much less room the rivals are left than they need."""
    near_prize: int
    """Minus the moves to the nearest prize that it would win the race for."""
    territory: int
    """With no race to win, it takes ground, where the next apple may fall."""
    near_any_prize: int
    snug: int
    """Moves along walls and bodies leave the room in one piece."""
    luck: int


class Hard:
    """Counts the room that each move leaves it, and takes room from its rivals."""

    SPARE_CELLS = 6
    PATIENCE = 2
    """After this many moves for each cell of the board without a meal, it takes a risk."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake hard")
        self.length = 0
        self.hungry_moves = 0

    def __call__(self, game: State, seat: int) -> Command:
        me = game.snakes[seat]
        self.hungry_moves = self.hungry_moves + 1 if me.length == self.length else 0
        self.length = me.length
        starving = self.hungry_moves > self.PATIENCE * len(game.board.spots)

        opens = opening_times(game, seat)
        ways = _open_ways(game, me, opens)
        if len(ways) < 2:
            return Command(next(iter(ways), None))
        contested = _contested(game, me)
        limit = horizon(game)
        theirs = spread(game, [it for it in contested if opens.get(it, 0) <= 2], opens, limit)
        they_need = min((len(rival.body) for rival in rivals_of(game, me)), default=0)
        needed = 0 if starving else min(me.length + self.SPARE_CELLS, limit // 2)
        goals = prizes(game, seat)
        steps = steps_to(game, goals, seat)

        def merit(way: Direction) -> Merit:
            cell = ways[way]
            mine = spread(game, [cell], _after_a_meal(opens) if cell in game.food else opens, limit)
            follows_tail = any(part in mine for part in me.body)
            owned = {c: move for c, move in mine.items() if move < theirs.get(c, NEVER)}
            left_to_them = len(theirs.keys() - owned.keys())
            return Merit(
                room=needed if follows_tail else min(len(mine), needed),
                clear_of_heads=cell not in contested,
                own_room=min(len(owned), needed) if theirs else 0,
                cuts_off=0 if starving else max(0, they_need - left_to_them),
                near_prize=-min((owned.get(goal, NEVER) for goal in goals), default=NEVER),
                territory=len(owned) if theirs and not starving else 0,
                near_any_prize=-steps.get(cell, NEVER),
                snug=-sum(1 for other in game.board.neighbours[cell] if other not in opens),
                luck=self.rng.bits(),
            )

        return Command(max(ways, key=merit))


def _open_ways(game: State, me: Snake, opens: dict[Cell, int]) -> dict[Direction, Cell]:
    """The moves that do not kill at once. Failing those, any: a shield or a tail may save it."""
    ways = options(game, me)
    slides = {way: list(enumerate(game.board.slide(me.body[0], way), 1)) for way in ways}
    clear = [way for way in ways if all(opens.get(cell, 0) <= n for n, cell in slides[way])]
    if not clear:  # A cell that is only warned of can still be crossed.
        harmless = [cell for cell in ways.values() if cell not in game.occupied]
        clear = [way for way in ways if ways[way] in harmless and not game.is_deadly(ways[way])]
    return {way: ways[way] for way in clear} or ways


def _contested(game: State, me: Snake) -> list[Cell]:
    """The cells that a rival's head could be in after the next move."""
    rivals = rivals_of(game, me)
    if len(game.snakes) >= CROWD:
        rivals = [it for it in rivals if distance(it.body[0], me.body[0]) <= CROWD_NEAR_STEPS]
    return [cell for rival in rivals for cell in options(game, rival).values()]


def _after_a_meal(opens: dict[Cell, int]) -> dict[Cell, int]:
    """A tail stands still in the move in which its snake eats."""
    return {cell: move + 1 for cell, move in opens.items()}
