"""The bot that fills the board. Read lanes.py first.

It always holds a safe route to the apple: one after which no free cell is cut off. At each fork
it works out a route by the other exit too, and keeps whichever promises less: the moves to this
apple, plus the mean distance from there to the next.
"""

from typing import NamedTuple

from tricade.games.snake.bots.lanes import Lanes, Walk, lanes_of
from tricade.games.snake.bots.rivals import Hard
from tricade.games.snake.levels.grid import OPPOSITE, Cell
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake

FIRST_REPAIRS = 12
FORK_REPAIRS = 5
"""How often a route may be mended before it is given up. This bounds the time that a move takes."""
HOPELESS_MOVES = 10
"""A route that is this much longer than the one in hand is not worth judging."""
OUTLOOK_CELLS = 1024
"""On a larger board, looking beyond this apple would take too long for live play."""


class Plan(NamedTuple):
    trail: list[int]
    """The walk so far, and on to the apple."""
    promise: float


class Filler:
    """Fills an empty board with an even number of cells. Anywhere else it plays as Hard."""

    def __init__(self, seed: int) -> None:
        self.hard = Hard(seed)
        self.walk: Walk | None = None
        self.plan = Plan([], 0)
        self.expected: object = None
        """How the game should look at the next call, if the plan still holds."""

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
        ways = board.ahead[snake.body[0]]
        return Command(next(way for way, cell in ways.items() if cell == (x, y)))

    def _start_over(self, game: State, snake: Snake, food: int) -> None:
        self.walk, self.expected = None, None
        body = [_number(game, cell) for cell in reversed(snake.body)]
        behind = game.board.ahead[snake.body[0]][OPPOSITE[snake.heading]]
        walks = []
        for clockwise in (False, True):
            lanes = lanes_of(game.board.width, game.board.height, clockwise)
            walk = Walk(lanes, body, snake.length)
            # Even a snake of one cell cannot reverse.
            if behind not in game.board.floor or _number(game, behind) not in walk.exits(walk.head):
                walks.append(walk)
        for walk in walks:
            if _is_safe(walk.lanes, body, snake.length):
                self.walk, self.plan = walk, _first_plan(walk, food)
                return
        for walk in walks:
            if trail := _join_lanes(walk, food):
                self.walk, self.plan = walk, Plan(trail, 0)
                return

    def _try_other_exit(self, walk: Walk, food: int) -> None:
        for other in walk.exits(walk.head):
            if other != self.plan.trail[len(walk.trail)]:
                longest = len(self.plan.trail) + HOPELESS_MOVES
                plan = _safe_plan(walk, [other], food, FORK_REPAIRS, longest)
                if plan and plan.promise < self.plan.promise:
                    self.plan = plan


def _first_plan(now: Walk, food: int) -> Plan:
    longest = len(now.trail) + 2 * len(now.lanes.block)
    if plan := _safe_plan(now, [], food, FIRST_REPAIRS, longest):
        return plan
    walk = now.copy()
    walk.tour([food])  # The long way round, which is always there.
    return Plan(walk.trail, longest)


def _safe_plan(now: Walk, opening: list[int], food: int, repairs: int, longest: int) -> Plan | None:
    """The cheapest route that begins so, with a detour through whatever it would cut off."""
    onward, across = now.lanes.onward, now.lanes.across
    walk = now.copy()
    walk.follow(opening)
    for _ in range(repairs):
        walk.follow(walk.route_to(food))
        if len(walk.trail) > longest:
            return None
        if walk.head != food:
            continue  # The route got in its own way. Search again from there.
        walk.length += 1
        lost = walk.cut_off()
        if not lost:
            outlook = walk.mean_distance() if len(across) <= OUTLOOK_CELLS else 0
            return Plan(walk.trail, len(walk.trail) + outlook)
        route = walk.trail[len(now.trail) - 1 :]
        doors = [
            step for step in range(len(opening), len(route) - 1) if across[route[step]] in lost
        ]
        if not doors:
            return None
        walk = now.copy()
        walk.follow(route[1 : doors[-1] + 1])
        walk.tour([onward[walk.head], food])
    return None


def _is_safe(lanes: Lanes, body: list[int], length: int) -> bool:
    """Whether a body, tail first, keeps to the lanes and cuts nothing off."""
    walk = Walk(lanes, body[:1], length)
    return walk.follow(body[1:]) and not walk.cut_off()


def _join_lanes(now: Walk, food: int) -> list[int] | None:
    """For a snake that someone else has steered: a walk that leaves all of its body in lane."""
    walk = now.copy()
    for _ in range(min(now.length, len(now.lanes.block))):
        exits = [cell for cell in walk.exits(walk.head) if cell != food]
        if not exits:
            return None
        walk.enter(exits[-1])
    return walk.trail if _is_safe(walk.lanes, walk.trail[-now.length :], now.length) else None


def _number(game: State, cell: Cell) -> int:
    return cell[1] * game.board.width + cell[0]
