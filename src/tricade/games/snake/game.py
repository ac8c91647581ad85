"""The state of a game of Snake, and the step that plays one tick of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tricade.core.game import Event, Outcome
from tricade.core.rng import Rng
from tricade.games.snake import ending, items, moves, powerups, spawning
from tricade.games.snake.board import Board, maze_board, shared_board
from tricade.games.snake.events import Kind
from tricade.games.snake.grid import Cell
from tricade.games.snake.powerups import Pickup
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.snake import Snake


@dataclass(slots=True)
class SnakeGame:
    rules: Rules
    rng: Rng
    level: int
    board: Board
    ticks_per_move: int
    """1, unless there are power-ups: a fast snake needs ticks between the others' moves."""
    is_simple: bool = field(repr=False, compare=False)
    """One snake, one life and one apple, on an open board with nothing else."""
    tick: int = 0
    snakes: list[Snake] = field(default_factory=list)
    occupied: dict[Cell, int] = field(default_factory=dict, repr=False)
    """How many segments lie on each cell that has any, so that no step searches a body."""
    food: list[Cell] = field(default_factory=list)
    eaten: int = 0
    """Apples eaten on this board."""
    poison: Cell | None = None
    poison_changes_at: int = 0
    pickup: Pickup | None = None
    pickup_changes_at: int = 0
    acting: list[int] = field(default_factory=list)
    outcome: Outcome | None = None

    @property
    def tick_rate(self) -> int:
        return self.rules.speed * self.ticks_per_move

    @property
    def scores(self) -> list[int]:
        return [snake.score for snake in self.snakes]

    @property
    def on_beat(self) -> bool:
        """Whether snakes of ordinary speed move in this tick. The first tick is a beat."""
        return (self.tick - 1) % self.ticks_per_move == 0

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.tick += 1
        if self.is_simple and self.acting and moves.glide(self, commands[0].turn):
            return []
        events: list[Event] = []
        rules = self.rules
        moves.move_snakes(self, commands, events)
        if rules.powerups:
            powerups.update(self, rules.powerups, events)
        if len(self.food) < rules.apples:
            items.add_food(self, events)
        if rules.poison:
            items.update_poison(self, rules.poison, events)
        if events or not self.food:  # Nothing else can end a game or clear a maze.
            self._check_goal(events)
        self._call_snakes(events)
        return events

    def ticks(self, seconds: float) -> int:
        """A time in ticks. It is a whole number of moves, so that snakes stay in step."""
        return max(1, round(seconds * self.rules.speed)) * self.ticks_per_move

    def _check_goal(self, events: list[Event]) -> None:
        self.outcome = ending.outcome(self)
        if self.outcome:
            events.append(Event(Kind.WON if self.outcome.winners else Kind.LOST))
        elif self.board.maze and self.eaten >= self.board.maze.apples:
            events.append(Event(Kind.MAZE_CLEARED, value=self.level))
            self.level += 1
            self.board = maze_board(self.rules.mazes[self.level - 1], self.rules.wrap)
            self.food, self.eaten, self.poison, self.pickup = [], 0, None, None
            spawning.restart_snakes(self)
            self._lay_table()

    def _call_snakes(self, events: list[Event]) -> None:
        """Name the snakes that move in the next tick, and see to the dead."""
        self.acting = acting = []
        if self.outcome:
            return
        anyone_dead = False
        for seat, snake in enumerate(self.snakes):
            if not snake.alive:
                anyone_dead = True
            elif snake.moves_at == self.tick + 1:
                acting.append(seat)
            if snake.shield_until == self.tick and snake.alive:
                events.append(Event(Kind.POWER_ENDED, *snake.body[0], seat, detail=Kind.SHIELD))
        if anyone_dead:
            spawning.clear_and_respawn(self, events)

    def _lay_table(self) -> None:
        """Fresh food on a fresh board, with the poison and the power-ups still to come."""
        items.add_food(self, [])
        if self.rules.poison:
            items.wind_poison_clock(self, self.rules.poison)
        if self.rules.powerups:
            powerups.wind_clock(self, self.rules.powerups)

    @classmethod
    def new(cls, rules: Rules, seed: int) -> "SnakeGame":
        if rules.mazes:
            board = maze_board(rules.mazes[rules.level - 1], rules.wrap)
        else:
            board = shared_board(rules.width, rules.height, rules.wrap, None)
        ticks_per_move = rules.powerups.ticks_per_move if rules.powerups else 1
        extras = rules.mazes or rules.poison or rules.powerups
        is_simple = rules.snakes == rules.lives == rules.apples == 1 and not extras
        game = cls(rules, Rng(seed), rules.level, board, ticks_per_move, is_simple)
        spawning.add_snakes(game)
        game._lay_table()
        game.acting = list(range(rules.snakes))
        return game
