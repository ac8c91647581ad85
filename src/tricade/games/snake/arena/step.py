"""What the arena adds to Snake's tick: the score, the crown, and the food that the dead drop."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from tricade.games.snake import step
from tricade.games.snake.arena.rules import ArenaRules
from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import OPPOSITE, Cell, SnakeStart, distance
from tricade.games.snake.state.things import WORTH, Snake
from tricade.games.snake.systems import apples, bodies, goal
from tricade.games.snake.systems.places import can_spawn, random_free_cell

DROPPED_BY = "dropped_by"
"""The tag of a morsel that holds the `start_index` of the snake that dropped it."""
FADES_AT = "fades_at"
"""The tag of a morsel that holds the tick in which it goes."""


class ArenaEvent(StrEnum):
    CROWNED = "crowned"  # The seat took the crown.
    BOUNTY = "bounty_won"  # The seat killed the crown's wearer. The value is the bounty.
    DROPPED = "dropped"  # The seat's wreck turned into morsels. The value is its length.


@dataclass(slots=True)
class ArenaGame(step.Game):
    """A game in the arena. It knows a snake by its `start_index`, so that no seat is favoured."""

    rules: ArenaRules = field()
    crown: int | None = None
    """The `start_index` of the snake that wears the crown."""
    crowned_at: int = 0
    fames: dict[int, int] = field(default_factory=dict)
    """The extra length with which each snake comes back, so that early play counts at the end."""
    scored: dict[int, int] = field(default_factory=dict)
    """Each snake's score at the end of the last tick."""
    last_killers: dict[int, int] = field(default_factory=dict)
    """The snake that last killed each one, for a rival with a grudge."""
    peaks: dict[int, int] = field(default_factory=dict)
    """The greatest length that each snake has had."""

    @property
    def crowned_seat(self) -> int | None:
        return self.seat_of(self.crown)

    @property
    def bounty(self) -> int:
        """Return the segments that the crown is worth to whoever kills its wearer now."""
        stakes, seconds = self.rules.stakes, (self.tick - self.crowned_at) / self.tick_rate
        grown = stakes.first_bounty + int(seconds / stakes.bounty_seconds)
        return 0 if self.crown is None else min(grown, stakes.max_bounty)

    def seat_of(self, start_index: int | None) -> int | None:
        seats = (seat for seat, it in enumerate(self.snakes) if it.start_index == start_index)
        return next(seats, None)

    def finish_tick(self) -> None:
        for seat, snake in enumerate(self.snakes):
            self._turn_points_into_length(seat, snake)
            snake.score = self.scored[snake.start_index] = snake.length if snake.alive else 0
            self.peaks[snake.start_index] = max(snake.score, self.peaks.get(snake.start_index, 0))
        self._pass_crown()
        worn, period = self.tick - self.crowned_at, self.ticks(self.rules.stakes.fame_seconds)
        if self.crown is not None and worn and worn % period == 0:
            self._add_fame(self.crown, 1)
        self._tend_food()
        goal.check(self)

    def reward_kill(self, seat: int, victim: Snake) -> None:
        killer = self.snakes[seat]
        killer.length += self.rules.stakes.kill_growth
        self._add_fame(killer.start_index, self.rules.stakes.fame_a_kill)
        self.last_killers[victim.start_index] = killer.start_index
        if victim.start_index == self.crown:
            killer.length += self.bounty
            self.announce(ArenaEvent.BOUNTY, *victim.body[0], seat=seat, value=self.bounty)

    def leave_remains(self, snake: Snake, cells: list[Cell]) -> None:
        """Share a dead snake's whole length among morsels along its body, or else among apples."""
        places = []
        for cell in cells[:: self.rules.stakes.cells_a_morsel]:
            if len(self.food) < self.rules.max_apples and can_spawn(self, cell):
                places.append(self._put_morsel(cell, snake))
        if not places and len(self.food) < self.rules.max_apples:
            spare = random_free_cell(self)
            places = [self._put_morsel(spare, snake)] if spare else []
        places = places or self.food[-len(cells) :]
        for number, cell in enumerate(places):
            share, odd = divmod(snake.length, len(places))
            tags = self.tags.setdefault(cell, {})
            tags[WORTH] = tags.get(WORTH, 1) + share + (number < odd)
        seat = self.snakes.index(snake)
        self.announce(ArenaEvent.DROPPED, *cells[0], seat=seat, value=snake.length)

    def length_on_return(self, snake: Snake) -> int:
        return self.rules.start_length + self.fames.get(snake.start_index, 0)

    def place_of_return(self, snake: Snake) -> SnakeStart:
        """Return a snake's start or the one opposite, whichever is further from its own feast."""
        (x, y), heading = snake.start
        across = self.board.width - 1 - x, self.board.height - 1 - y
        starts = [snake.start, SnakeStart(across, OPPOSITE[heading])]
        wreck = snake.crash.cell if snake.crash else across
        return max(starts, key=lambda it: (it.cell in self.board.floor, distance(it.cell, wreck)))

    def copy(self) -> Self:
        clone = step.Game.copy(self)
        clone.crown, clone.crowned_at = self.crown, self.crowned_at
        clone.last_killers, clone.peaks = self.last_killers.copy(), self.peaks.copy()
        clone.fames, clone.scored = self.fames.copy(), self.scored.copy()
        return clone

    def _turn_points_into_length(self, seat: int, snake: Snake) -> None:
        """Pay in segments what a twist or a power-up has paid in points. A meal has paid both."""
        points = snake.score - self.scored[snake.start_index]
        if points and snake.alive:
            meals = [it for it in self.events if it.kind == EventKind.EAT and it.seat == seat]
            points -= len(meals)
            snake.length += max(0, points)
            bodies.shorten(self, snake, max(0, -points))

    def _add_fame(self, start_index: int, gain: int) -> None:
        fame = self.fames.get(start_index, 0) + gain
        self.fames[start_index] = min(fame, self.rules.stakes.max_fame)

    def _put_morsel(self, cell: Cell, snake: Snake) -> Cell:
        apples.put(self, cell)
        fades_at = self.tick + self.ticks(self.rules.stakes.morsel_seconds)
        tags = {WORTH: 0, DROPPED_BY: snake.start_index, FADES_AT: fades_at}
        self.tags.setdefault(cell, {}).update(tags)
        return cell

    def _tend_food(self) -> None:
        """Remove old morsels, and keep the usual number of apples besides the rest."""
        morsels = {cell: tags[FADES_AT] for cell, tags in self.tags.items() if FADES_AT in tags}
        faded = [cell for cell, tick in morsels.items() if tick <= self.tick]
        for cell in faded:
            apples.remove(self, cell)
        self.apples_wanted = self.rules.apples + len(morsels) - len(faded)
        apples.refill(self)
        self.apples_wanted = 0  # Or the next morsel that is eaten would come back as an apple.

    def _pass_crown(self) -> None:
        """Give the crown to a snake that is longer than all others, and clearly past its wearer."""
        scores, wearer, stakes = self.scores, self.crowned_seat, self.rules.stakes
        best = max(scores)
        if wearer is not None and not self.snakes[wearer].alive:
            self.crown = wearer = None
        needed = stakes.crown_length if wearer is None else scores[wearer] + stakes.crown_lead
        if best >= max(1, needed) and scores.count(best) == 1 and scores.index(best) != wearer:
            snake = self.snakes[scores.index(best)]
            self.crown, self.crowned_at = snake.start_index, self.tick
            self.announce(ArenaEvent.CROWNED, *snake.body[0], seat=scores.index(best))


def new_game(rules: ArenaRules, seed: int) -> step.Game:
    game = step.new_game(rules, seed, ArenaGame)
    game.rng.shuffle(game.snakes)  # Some starts are better than others, and so are some habits.
    assert isinstance(game, ArenaGame)
    for snake in game.snakes:
        snake.score = game.scored[snake.start_index] = snake.length
    return game
