"""The order of things in a tick, and how a game begins."""

from collections.abc import Mapping

from tricade.games.snake.levels.board import maze_board, shared_board
from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.state import State, Supply
from tricade.games.snake.systems import goal, moves, pickups, spawning
from tricade.games.snake.twists import TWISTS
from tricade.kit import Event, Rng


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.tick += 1
        self.events = []
        moves.move_snakes(self, commands)
        if self.supply:
            pickups.update(self, self.supply)
        pickups.top_up_food(self)
        for twist in self.twists:
            twist.on_tick(self, twist.numbers)
        goal.check(self)
        if self.outcome:
            self.acting = []
        else:
            moves.call_snakes(self)
            if len(self.acting) < len(self.snakes):  # Or nobody is dead.
                spawning.clear_and_respawn(self)
        return self.events


def new_game(rules: Rules, seed: int) -> Game:
    if rules.mazes:
        board = maze_board(rules.mazes[rules.level - 1], rules.wrap)
    else:
        board = shared_board(rules.width, rules.height, rules.wrap, None)
    supply = None
    if rules.powerups:
        supply = Supply(rules.powerups, POWER_UPS.look_up(rules.power_up_kinds))
    game = Game(
        rules,
        Rng(seed),
        rules.level,
        board,
        ticks_per_move=rules.powerups.ticks_per_move if rules.powerups else 1,
        supply=supply,
        twists=TWISTS.look_up(rules.all_twists),
        acting=list(range(rules.snakes)),
    )
    spawning.add_snakes(game)
    goal.lay_table(game)
    return game
