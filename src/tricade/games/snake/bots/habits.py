"""The rivals' names, and the habit that each has in the arena: what it makes for, and when."""

import heapq
from collections.abc import Callable
from typing import NamedTuple

from tricade.games.snake.arena.step import ArenaGame
from tricade.games.snake.levels.grid import LEFT_OF, OFFSET, Cell, distance
from tricade.games.snake.state import State
from tricade.games.snake.state.things import WORTH, Snake
from tricade.games.snake.systems.enclosure import coming_loops

HUNTING_LENGTH, LASSO_LENGTH = 10, 26
SIGHT_STEPS, POUNCE_STEPS = 14, 7
LEAD_CELLS, ORBIT_CELLS = 3, 3
NAP_SECONDS, DAY_SECONDS, TRUCE_SECONDS = 5, 14, 3
LOOP_MOVES, CHOICES = 4, 12
DETOUR_STEPS = 4
"""The steps that are added to each apple's distance, which favours a rich one further off."""


class Aim(NamedTuple):
    cell: Cell
    is_urgent: bool = False
    """Whether to boost on the way."""


def forage(game: State, me: Snake, greed: float = 0.3) -> Aim:
    """Make for the apple that gives most for the way to it, if no rival would get there first."""

    def rate(cell: Cell) -> float:
        worth = game.tags.get(cell, {}).get(WORTH, 1)
        return (1 + greed * (worth - 1)) / (distance(cell, me.body[0]) + DETOUR_STEPS)

    def is_first_to(cell: Cell) -> bool:
        return all(distance(cell, me.body[0]) <= distance(cell, it.body[0]) for it in rivals)

    rivals, best = _prey(game, me), heapq.nlargest(CHOICES, game.food, key=rate)
    return Aim(next(filter(is_first_to, best), best[0] if best else me.body[-1]))


def feast(game: ArenaGame, me: Snake) -> Aim:
    cell = forage(game, me, greed=2).cell
    return Aim(cell, WORTH in game.tags.get(cell, {}) and distance(cell, me.body[0]) > POUNCE_STEPS)


def hunt(game: State, me: Snake) -> Aim:
    return _cut_off(game, me, _nearest(me, _prey(game, me)), SIGHT_STEPS)


def usurp(game: ArenaGame, me: Snake) -> Aim:
    return _cut_off(game, me, _with_start(game, me, game.crown), game.board.width)


def avenge(game: ArenaGame, me: Snake) -> Aim:
    killer = _with_start(game, me, game.last_killers.get(me.start_index))
    return _cut_off(game, me, killer, game.board.width)


def is_napping(game: ArenaGame) -> bool:
    return game.seconds_on_board % DAY_SECONDS > DAY_SECONDS - NAP_SECONDS


def nap(game: ArenaGame, me: Snake) -> Aim:
    return Aim(me.body[-1]) if is_napping(game) else forage(game, me)


def shy(game: ArenaGame, me: Snake) -> Aim:
    heads = [it.body[0] for it in _prey(game, me)]

    def peace(cell: Cell) -> int:
        nearest = min((distance(cell, head) for head in heads), default=0)
        return 2 * min(nearest, POUNCE_STEPS) - distance(cell, me.body[0])

    return Aim(max(game.food, key=peace, default=me.body[-1]))


def scavenge(game: ArenaGame, me: Snake) -> Aim:
    meal, crowned = forage(game, me), _with_start(game, me, game.crown)
    is_fed = distance(meal.cell, me.body[0]) <= POUNCE_STEPS
    return Aim(crowned.body[-1]) if crowned and not is_fed else meal


def lasso(game: ArenaGame, me: Snake) -> Aim:
    """Go round a much shorter rival, and close any loop that would hold it."""
    small = [it for it in _prey(game, me) if 2 * it.length < me.length]
    victim = _nearest(me, small) if me.length >= LASSO_LENGTH else None
    if not victim or distance(victim.body[0], me.body[0]) > SIGHT_STEPS:
        return forage(game, me)
    for gap, inside in coming_loops(game.board, me.body, me.length, me.heading, LOOP_MOVES):
        if victim.body[0] in inside:
            return Aim(gap[-1], is_urgent=True)
    (x, y), (head_x, head_y) = victim.body[len(victim.body) // 2], me.body[0]
    side = max(OFFSET, key=lambda it: OFFSET[it][0] * (head_x - x) + OFFSET[it][1] * (head_y - y))
    (out_x, out_y), (on_x, on_y) = OFFSET[side], OFFSET[LEFT_OF[side]]
    reach = ORBIT_CELLS + 1
    corner = x + ORBIT_CELLS * out_x + reach * on_x, y + ORBIT_CELLS * out_y + reach * on_y
    return Aim(corner, is_urgent=distance(victim.body[0], me.body[0]) <= POUNCE_STEPS)


def brawl(game: State, me: Snake) -> Aim | None:
    """Return a showdown's aim: to cut off a rival that is near, while the ring leaves room."""
    victim = _nearest(me, _prey(game, me))
    is_near = victim and distance(victim.body[0], me.body[0]) <= POUNCE_STEPS
    is_time = game.seconds_on_board > TRUCE_SECONDS and not game.warnings
    return hunt(game, me) if is_near and is_time else None


def _cut_off(game: State, me: Snake, victim: Snake | None, sight: int) -> Aim:
    if not victim or me.length < HUNTING_LENGTH or distance(victim.body[0], me.body[0]) > sight:
        return forage(game, me)
    (x, y), (dx, dy) = victim.body[0], OFFSET[victim.heading]
    is_near = distance(victim.body[0], me.body[0]) <= POUNCE_STEPS
    return Aim((x + LEAD_CELLS * dx, y + LEAD_CELLS * dy), is_near)


def _prey(game: State, me: Snake) -> list[Snake]:
    return [it for it in game.snakes if it is not me and game.can_be_hurt(it)]


def _with_start(game: ArenaGame, me: Snake, start_index: int | None) -> Snake | None:
    return next((it for it in _prey(game, me) if it.start_index == start_index), None)


def _nearest(me: Snake, snakes: list[Snake]) -> Snake | None:
    return min(snakes, key=lambda it: distance(it.body[0], me.body[0]), default=None)


class SnakeRival(NamedTuple):
    name: str
    habit: str
    aim: Callable[[ArenaGame, Snake], Aim]


RIVALS = (
    SnakeRival("Gobble", "races to feasts", feast),
    SnakeRival("Fang", "cuts across heads", hunt),
    SnakeRival("Dozy", "naps in a ring", nap),
    SnakeRival("Lasso", "coils small fry", lasso),
    SnakeRival("Rex", "hunts the crown", usurp),
    SnakeRival("Wisp", "keeps away", shy),
    SnakeRival("Grudge", "hunts its killer", avenge),
    SnakeRival("Magpie", "trails the crown", scavenge),
)
"""The rivals, by the `start_index` of their snakes."""
