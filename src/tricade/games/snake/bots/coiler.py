"""The bots that play an expedition by coiling: `best`, and `casual`, which errs like a person."""

from collections.abc import Mapping
from typing import Any

from tricade.games.snake.bots import loops, search
from tricade.games.snake.bots.casual import is_late
from tricade.games.snake.bots.loops import Loop, Prey
from tricade.games.snake.bots.search import NEVER
from tricade.games.snake.expedition.rules import ANY_CREATURE, APPLES, HAULS, PINCHES
from tricade.games.snake.expedition.state import BossPhase, Door, ExpeditionState, Gift, Strike
from tricade.games.snake.expedition.systems import harm
from tricade.games.snake.levels.grid import Cell, Direction
from tricade.games.snake.rules import Command
from tricade.games.snake.systems.places import free_ahead
from tricade.games.snake.twists.plates import HELD, not_held
from tricade.kit import Rng

GOAL_WORTH, BOSS_WORTH = 10, 40
"""What a catch is worth if it counts towards the goal. Any other is worth 1."""
SPOILER_WORTH = -1000
"""The worth of something that wastes a loop. No catch makes up for it."""
QUICK_MOVES = 5
"""The moves between a creature's steps below which a loop has to leave it room."""
TWIST_COST, FEAST_WORTH = 2, 2


class CoilingBot:
    """A bot that plans a loop, and follows it for as long as it is safe and would still catch."""

    tries = 6
    """The number of rings that the bot thinks through before it picks one."""
    low_hits = 2
    """The hits left at which the bot stops hunting, and eats."""
    room_cells = 200
    """The cells that the bot counts, to see that a move does not shut it in."""
    spare_moves = 3
    """The moves by which the bot expects its tail to be late, since catching makes it grow."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "snake coiler")
        self.plan: list[Cell] = []

    def __call__(self, game: ExpeditionState, seat: int) -> Command:
        snake, clears_at = game.snake, self.dangers(game)
        if game.expedition.doors:
            return self._make_for_door(game)
        is_hungry = game.food and harm.hits_left(game) <= self.low_hits
        prey = [] if is_hungry else _prey(game)
        loop = loops.followed(game, self.plan, clears_at, prey)
        if not (loop and self._has_way_out(game, loop, clears_at)):
            found = loops.loops(game, prey, clears_at, self.tries) if prey else []
            found.sort(key=lambda it: it.rate(prey), reverse=True)
            loop = next((it for it in found if self._has_way_out(game, it, clears_at)), None)
        self.plan = loop.moves[1:] if loop else []
        if loop:
            return Command(game.board.direction_to(snake.body[0], loop.moves[0]))
        plates = not_held(game, snake) if game.room.goal == HELD else []
        return self._steer(game, clears_at, plates or game.sought(seat))

    def _make_for_door(self, game: ExpeditionState) -> Command:
        """Go straight to the chosen door, and not through the other. Nothing hurts now."""
        chosen, ways = self.choose_door(game), search.options(game, game.snake)
        others = {
            it: NEVER for door in game.expedition.doors if door != chosen for it in door.cells
        }
        steps = search.flood_fill(game, chosen.cells, others, search.horizon(game))
        return Command(min(ways, key=lambda way: steps.get(ways[way], NEVER), default=None))

    def choose_door(self, game: ExpeditionState) -> Door:
        gifts = {gift.id: self.worth_of(gift) for gift in game.expedition.gifts_left}

        def worth(door: Door) -> int:
            reward = sum(gifts[it] for it in door.gifts)  # whole numbers
            reward += FEAST_WORTH * bool(door.feast)
            return reward - TWIST_COST * len(door.twists)

        return max(game.expedition.doors, key=worth)

    def worth_of(self, gift: Gift[Any]) -> int:
        return gift.bot_worth

    def notices(self, game: ExpeditionState, strike: Strike) -> bool:
        return True

    def dangers(self, game: ExpeditionState) -> dict[Cell, int]:
        """Return the first move in which each cell that is blocked or marked can be entered."""
        times = search.clearing_times(game, 0)
        strikes, solid = game.expedition.strikes, {*game.boss_cells(), *game.hazard_cells()}
        for cell in {cell for strike in strikes for cell in strike.cells} - solid:
            times[cell] = game.snake.length - _place_in_body(game, cell)
        for strike in strikes:
            over = (strike.until - game.tick) // game.ticks_per_move + 1
            for cell in strike.cells if self.notices(game, strike) else ():
                times[cell] = max(times[cell], over)
        return times

    def _has_way_out(
        self, game: ExpeditionState, loop: Loop, clears_at: Mapping[Cell, int]
    ) -> bool:
        growth = self.spare_moves + len(loop.inside.intersection(game.food))
        return self._room(game, loop.moves, clears_at, growth) >= self._room_needed(game)

    def _room_needed(self, game: ExpeditionState) -> int:
        return min(self.room_cells, game.snake.length)

    def _room(
        self, game: ExpeditionState, moves: list[Cell], clears_at: Mapping[Cell, int], growth: int
    ) -> int:
        """Count the cells that the head could reach after some moves, up to what it needs."""
        later = {cell: move - len(moves) + 1 + growth for cell, move in clears_at.items()}
        later |= {cell: game.snake.length - n + 1 for n, cell in enumerate(reversed(moves))}
        needed = self._room_needed(game)
        return min(needed, len(search.flood_fill(game, moves[-1:], later, needed)))

    def _steer(
        self, game: ExpeditionState, clears_at: Mapping[Cell, int], goals: list[Cell]
    ) -> Command:
        """Head for the nearest goal by a move that is safe, and leaves enough room."""
        snake, ways = game.snake, search.options(game, game.snake)
        blocked = dict.fromkeys(clears_at, NEVER)
        steps = search.flood_fill(game, goals, blocked, search.horizon(game))

        def rating(way: Direction) -> tuple[int, ...]:
            moves = game.board.slide(snake.body[0], way)
            is_clear = all(clears_at.get(cell, 0) <= n for n, cell in enumerate(moves, 1))
            is_empty = moves[0] not in game.occupied and not game.is_deadly(moves[0])
            room = [self._room(game, moves, clears_at, it) for it in (self.spare_moves, 0)]
            is_safe = is_clear or (is_empty and not self._is_struck(game, moves[0]))
            near = -steps.get(ways[way], NEVER)
            return is_safe, *room, is_clear, near, way is snake.heading, self.rng.bits()

        return Command(max(ways, key=rating, default=None))

    def _is_struck(self, game: ExpeditionState, cell: Cell) -> bool:
        soon = game.tick + 2 * game.ticks_per_move
        near = [it for it in game.expedition.strikes if it.due <= soon and cell in it.cells]
        return any(self.notices(game, strike) for strike in near)


class CasualCoilingBot(CoilingBot):
    """A bot that thinks of few loops, sees only small traps, is slow to react, and turns late."""

    tries = 2
    low_hits = 1
    room_cells = 12
    spare_moves = 0
    REACTION_SECONDS = 0.5
    """The time that it takes to notice a mark, and to look round when a loop is done."""
    OVERLOOK_CHANCE = 0.3
    """The share of marks that it does not see until they have struck, being intent on its loop."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.seen_at: dict[Strike, int] = {}
        self.looking_until = 0.0

    def __call__(self, game: ExpeditionState, seat: int) -> Command:
        self.seen_at = {
            it: self.seen_at.get(it) or self._noticing_tick(game, it)
            for it in game.expedition.strikes
        }
        snake, had_plan = game.snake, bool(self.plan)
        if game.tick < self.looking_until and free_ahead(game, snake.body[0], snake.heading, 1):
            return Command()
        wanted = super().__call__(game, seat)
        if had_plan and not self.plan:
            self.looking_until = game.tick + self.REACTION_SECONDS * game.tick_rate
        is_turning = wanted.turn not in (None, snake.heading) and snake.moved_at
        return Command() if is_turning and is_late(self.rng, 1 / game.rules.speed) else wanted

    def notices(self, game: ExpeditionState, strike: Strike) -> bool:
        return game.tick >= self.seen_at[strike]

    def _noticing_tick(self, game: ExpeditionState, strike: Strike) -> int:
        is_overlooked = self.rng.chance(self.OVERLOOK_CHANCE)
        return (strike.due if is_overlooked else game.tick) + game.ticks(self.REACTION_SECONDS)


def _place_in_body(game: ExpeditionState, cell: Cell) -> int:
    """Return a cell's place along the body, or the snake's length if the body is not on it."""
    return game.snake.body.index(cell) if cell in game.occupied else game.snake.length


def _prey(game: ExpeditionState) -> list[Prey]:
    """Return what is worth ringing now, and what must stay out of a ring."""
    room, fight = game.room, game.expedition.fight
    if room.goal == HELD:
        return []
    prey = [Prey((cell,), GOAL_WORTH if room.goal == APPLES else 1) for cell in game.food]
    for creature in game.prey():
        species = game.species(creature.kind)
        counts = room.goal in (ANY_CREATURE, HAULS, PINCHES)
        counts = counts or (room.goal in room.cast and game.species(room.goal) is species)
        is_still = room.pinch or creature.dazed_until > game.tick + game.tick_rate
        margin = 0 if is_still else 1 + (species.numbers.step_moves < QUICK_MOVES)
        prey.append(Prey((creature.cell,), GOAL_WORTH if counts else 1, margin, room.pinch))
    if fight:
        margin = int(bool(fight.parts) and fight.phase is not BossPhase.DAZED)
        prey += [Prey(tuple(it), BOSS_WORTH, margin) for it in game.boss.targets(fight)]
    prey += [Prey((cell,), SPOILER_WORTH) for cell in game.spoilers()]
    return prey if any(it.worth >= GOAL_WORTH for it in prey) else []
