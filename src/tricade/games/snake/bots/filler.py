"""The bot that fills the board. Read lanes.py first.

The bot always holds a safe route to the apple: one after which no free cell is cut off. At each
fork it works out a route by the other exit too, and keeps whichever costs less: the moves to this
apple, plus the mean distance from there to the next.
"""

from typing import NamedTuple

from tricade.games.snake.bots.lanes import BoardLanes, LaneWalk, lanes_of
from tricade.games.snake.bots.rivals import HardSnakeBot
from tricade.games.snake.levels.grid import OPPOSITE, Cell
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake

FIRST_REPAIRS = 12
FORK_REPAIRS = 5
"""The detours that a route may gain before it is given up. They bound the time for a move."""
MAX_EXTRA_MOVES = 10
"""The extra moves, over the current route, beyond which another route is not considered."""
MAX_LOOKAHEAD_CELLS = 1024
"""The largest board, in cells, on which looking beyond this apple is quick enough for play."""


class AppleRoute(NamedTuple):
    trail: list[int]
    """The cells that the head has visited, followed by those on the way to the apple."""
    cost: float


class BoardFillingBot:
    """A bot that fills an empty board with an even number of cells, and otherwise is `hard`."""

    def __init__(self, seed: int) -> None:
        self.hard = HardSnakeBot(seed)
        self.walk: LaneWalk | None = None
        self.plan = AppleRoute([], 0)
        self.expected: object = None
        """The state expected at the next call. Any other means that the plan is out of date."""

    def __call__(self, game: State, seat: int) -> Command:
        snake, board = game.snakes[seat], game.board
        alone = len(game.snakes) == 1 and not board.maze and not game.twists
        if not alone or board.width * board.height % 2 or len(game.food) != 1:
            return self.hard(game, seat)
        food = _number(game, game.food[0])
        if self.expected != (board, game.tick, snake.body[0], snake.length, food):
            self._start_over(game, snake, food)
        if self.walk is None:
            return self.hard(game, seat)

        walk = self.walk
        if self.plan.trail[-1] == food:
            self._try_other_exit(walk, food)
        walk.enter(self.plan.trail[len(walk.trail)])
        y, x = divmod(walk.head, board.width)
        goes_on = len(walk.trail) < len(self.plan.trail)
        next_tick = game.tick + game.ticks_per_move
        self.expected = (board, next_tick, (x, y), snake.length, food) if goes_on else None
        return Command(board.direction_to(snake.body[0], (x, y)))

    def _start_over(self, game: State, snake: Snake, food: int) -> None:
        self.walk, self.expected = None, None
        body = [_number(game, cell) for cell in reversed(snake.body)]
        behind = game.board.ahead[snake.body[0]][OPPOSITE[snake.heading]]
        walks = []
        for clockwise in (False, True):
            lanes = lanes_of(game.board.width, game.board.height, clockwise)
            walk = LaneWalk(lanes, body, snake.length)
            # Even a snake of one cell cannot reverse.
            if behind not in game.board.floor or _number(game, behind) not in walk.exits(walk.head):
                walks.append(walk)
        for walk in walks:
            if _is_safe(walk.lanes, body, snake.length):
                self.walk, self.plan = walk, _first_plan(walk, food)
                return
        for walk in walks:
            if trail := _join_lanes(walk, food):
                self.walk, self.plan = walk, AppleRoute(trail, 0)
                return

    def _try_other_exit(self, walk: LaneWalk, food: int) -> None:
        for other in walk.exits(walk.head):
            if other != self.plan.trail[len(walk.trail)]:
                max_moves = len(self.plan.trail) + MAX_EXTRA_MOVES
                plan = _safe_plan(walk, [other], food, FORK_REPAIRS, max_moves)
                if plan and plan.cost < self.plan.cost:
                    self.plan = plan


def _first_plan(now: LaneWalk, food: int) -> AppleRoute:
    max_moves = len(now.trail) + 2 * len(now.lanes.block)
    if plan := _safe_plan(now, [], food, FIRST_REPAIRS, max_moves):
        return plan
    walk = now.copy()
    walk.tour([food])  # The long way round always exists.
    return AppleRoute(walk.trail, max_moves)


def _safe_plan(
    now: LaneWalk, opening: list[int], food: int, repairs: int, max_moves: int
) -> AppleRoute | None:
    """Find the cheapest route that begins with `opening`, with detours so it cuts nothing off."""
    onward, across = now.lanes.onward, now.lanes.across
    walk = now.copy()
    walk.follow(opening)
    for _ in range(repairs):
        walk.follow(walk.route_to(food))
        if len(walk.trail) > max_moves:
            return None
        if walk.head != food:
            continue  # The route got in its own way. Search again from there.
        walk.length += 1
        lost = walk.cut_off()
        if not lost:
            lookahead = walk.mean_distance() if len(across) <= MAX_LOOKAHEAD_CELLS else 0
            return AppleRoute(walk.trail, len(walk.trail) + lookahead)
        route = walk.trail[len(now.trail) - 1 :]
        steps = range(len(opening), len(route) - 1)
        doors = [step for step in steps if across[route[step]] in lost]
        if not doors:
            return None
        walk = now.copy()
        walk.follow(route[1 : doors[-1] + 1])
        walk.tour([onward[walk.head], food])
    return None


def _is_safe(lanes: BoardLanes, body: list[int], length: int) -> bool:
    """Return whether a body, given tail first, keeps to the lanes and cuts nothing off."""
    walk = LaneWalk(lanes, body[:1], length)
    return walk.follow(body[1:]) and not walk.cut_off()


def _join_lanes(now: LaneWalk, food: int) -> list[int] | None:
    """Find a walk that brings the whole body into the lanes, after someone else has steered."""
    walk = now.copy()
    for _ in range(min(now.length, len(now.lanes.block))):
        exits = [cell for cell in walk.exits(walk.head) if cell != food]
        if not exits:
            return None
        walk.enter(exits[-1])
    return walk.trail if _is_safe(walk.lanes, walk.trail[-now.length :], now.length) else None


def _number(game: State, cell: Cell) -> int:
    return cell[1] * game.board.width + cell[0]
