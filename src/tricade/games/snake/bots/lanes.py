"""One-way lanes, on which a snake can always be sure of visiting every free cell.

Cut the board into blocks of 2 × 2 cells (2 × 3 along an odd side). From any cell a snake may go
on round its block, or cross into the block next door:

    ↓ ← ← ←        A snake crosses only into an empty block, or back into the one that it came
    ↓ ↑ ↓ ↑        from. The blocks that it lies in then form a tree, and it runs along that
    ↓ ↑ ↓ ↑        tree's outline. If every empty block can still be joined to the tree, the
    → ↑ → ↑        outline of the whole is a loop through all cells: a way to live for ever.

Cells are numbers here (y × width + x), because lists are quicker than dictionaries.
"""

import copy
import functools
import heapq
import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

NOWHERE = -1
LONG_AGO = -1_000_000_000

MOVE_COST = 10
OPEN_FLANK_COST = 3
"""The extra cost of passing an empty block. Routes then hug walls and keep free cells joined."""


class BoardLanes(NamedTuple):
    width: int
    rings: list[list[int]]
    """The cells of each block."""
    block: list[int]
    """The block that each cell is in."""
    onward: list[int]
    """The next cell round each cell's own block."""
    across: list[int]
    """The cell in the adjacent block that each cell may cross to, or NOWHERE."""


@functools.lru_cache(maxsize=8)
def lanes_of(width: int, height: int, clockwise: bool) -> BoardLanes:
    """Build the lanes of a board. At least one side must be even."""
    lanes = BoardLanes(width, [], *([NOWHERE] * (width * height) for _ in range(3)))
    for block, (rows, columns) in enumerate(itertools.product(_pairs(height), _pairs(width))):
        ring = [(x, rows[0]) for x in columns[:-1]] + [(columns[-1], y) for y in rows[:-1]]
        ring += [(x, rows[-1]) for x in columns[:0:-1]] + [(columns[0], y) for y in rows[:0:-1]]
        if not clockwise:
            ring.reverse()
        lanes.rings.append([y * width + x for x, y in ring])
        for (x, y), (next_x, next_y) in itertools.pairwise([*ring, ring[0]]):
            cell = y * width + x
            lanes.block[cell], lanes.onward[cell] = block, next_y * width + next_x
            outward = 1 if clockwise else -1
            door_x, door_y = x + outward * (next_y - y), y - outward * (next_x - x)
            # A side of three cells has two steps along it, and only the first has a door.
            on_first_step = min(x, next_x) % 2 == 0 if y == next_y else min(y, next_y) % 2 == 0
            if on_first_step and 0 <= door_x < width and 0 <= door_y < height:
                lanes.across[cell] = door_y * width + door_x
    return lanes


def _pairs(count: int) -> list[range]:
    """Split range(count) into twos. An odd one out joins the last two."""
    edges = [*range(0, count - 1, 2), count]
    return list(itertools.starmap(range, itertools.pairwise(edges)))


class LaneWalk:
    """A snake as the list of cells that its head has visited. Its body is the last `length`.

    Time is a place in that list, so the move in which the tail frees a cell is a subtraction.
    """

    def __init__(self, lanes: BoardLanes, trail: Iterable[int], length: int) -> None:
        self.lanes = lanes
        self.length = length
        self.trail: list[int] = []
        self._cell_visited = [LONG_AGO] * len(lanes.block)
        self._block_visited = [LONG_AGO] * len(lanes.rings)
        for cell in trail:
            self.enter(cell)

    @property
    def head(self) -> int:
        return self.trail[-1]

    def copy(self) -> "LaneWalk":
        clone = copy.copy(self)
        clone.trail = self.trail[:]
        clone._cell_visited, clone._block_visited = self._cell_visited[:], self._block_visited[:]
        return clone

    def enter(self, cell: int) -> None:
        self._cell_visited[cell] = self._block_visited[self.lanes.block[cell]] = len(self.trail)
        self.trail.append(cell)

    def follow(self, route: Iterable[int]) -> bool:
        """Follow a route for as long as the lanes allow. Return whether all of it was allowed."""
        for cell in route:
            if cell not in self.exits(self.trail[-1]):
                return False
            self.enter(cell)
        return True

    def exits(self, cell: int, later: int = 0) -> list[int]:
        """Return the cells that a head may enter from `cell`, `later` moves from now."""
        block, visited = self.lanes.block, self._cell_visited
        tail = len(self.trail) - self.length + later
        onward, across = self.lanes.onward[cell], self.lanes.across[cell]
        exits = [onward] if visited[onward] < tail else []
        if across != NOWHERE and visited[across] < tail:
            arrival = visited[onward]
            if self._block_visited[block[across]] < tail or (
                arrival > 0 and arrival > tail and block[self.trail[arrival - 1]] == block[across]
            ):
                exits.append(across)
        return exits

    def cut_off(self) -> set[int]:
        """Return the cells of the empty blocks that the body now keeps from joining the tree."""
        _, rings, block, _, across = self.lanes
        tail, head = len(self.trail) - self.length, self.head
        lost = {number for number, visited in enumerate(self._block_visited) if visited < tail}
        joined = [number for number in range(len(rings)) if number not in lost]
        for number in joined:
            for cell in rings[number]:
                door = across[cell]
                to_come = cell == head or self._cell_visited[cell] < tail
                if to_come and door != NOWHERE and block[door] in lost:
                    lost.remove(block[door])
                    joined.append(block[door])
        return {cell for number in lost for cell in rings[number]}

    def mean_distance(self) -> float:
        """Estimate the moves to the next apple, as the mean distance to the free cells."""
        moves = {self.head: 0}
        queue = [self.head]
        for cell in queue:
            for other in self.exits(cell, moves[cell]):
                if other not in moves:
                    moves[other] = moves[cell] + 1
                    queue.append(other)
        tail = len(self.trail) - self.length
        free = [cell for cell, visited in enumerate(self._cell_visited) if visited < tail]
        total = sum(moves.get(cell, len(moves)) for cell in free)  # whole numbers
        return total / max(1, len(free))

    def route_to(self, goal: int) -> list[int]:
        """Find the cheapest route by A* search. It may cut cells off, and is empty if none."""
        width, _, block, onward, across = self.lanes
        tail = len(self.trail) - self.length
        goal_y, goal_x = divmod(goal, width)
        came_from: dict[int, int] = {}
        queue = [(0, 0, self.head, 0, NOWHERE)]
        while queue and goal not in came_from:
            _, cost, cell, moves, previous = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = previous
            door = across[cell]
            open_flank = door != NOWHERE and self._block_visited[block[door]] < tail + moves
            for other in self.exits(cell, moves):
                if other not in came_from:
                    total = cost + MOVE_COST
                    if open_flank and other == onward[cell]:
                        total += OPEN_FLANK_COST
                    to_go = MOVE_COST * (abs(other % width - goal_x) + abs(other // width - goal_y))
                    heapq.heappush(queue, (total + to_go, total, other, moves + 1, cell))
        route = []
        while came_from.get(goal, NOWHERE) != NOWHERE:
            route.append(goal)
            goal = came_from[goal]
        return route[::-1]

    def tour(self, stops: Sequence[int]) -> None:
        """Walk to one of `stops` through every empty block on the way, cutting nothing off."""
        frozen = self.copy()
        for _ in self.lanes.block:
            exits = frozen.exits(self.head)
            if self.head in stops or not exits:
                return
            self.enter(exits[-1])
            frozen.enter(exits[-1])
            frozen.length += 1  # Its tail stands still, or there would always be more to tour.
