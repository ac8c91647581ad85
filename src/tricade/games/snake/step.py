"""The order of things in a tick, and how a game begins."""

import math
from collections.abc import Mapping

from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.state import State, Supply
from tricade.games.snake.systems import (
    apples,
    boards,
    goal,
    hazards,
    moves,
    pickups,
    rounds,
    spawning,
)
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
        if self.twists and self.on_beat and self.is_under_way:
            for twist in self.twists:
                twist.on_beat(self, twist.numbers)
            hazards.update(self)
        apples.top_up(self)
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
    rng, twists = Rng(seed), TWISTS.look_up_together(rules.all_twists)
    pool = TWISTS.look_up(rules.round_twists) if rules.rounds else ()
    showdown = rounds.deal(rules, rng, twists, pool) if rules.rounds else None
    supply, ticks_per_move = None, 1
    if rules.powerups:
        supply = Supply(rules.powerups, POWER_UPS.look_up(rules.power_up_kinds))
        ticks_per_move = rules.powerups.ticks_per_move
    for twist in twists + pool:
        ticks_per_move = math.lcm(ticks_per_move, twist.ticks_per_move)
    game = Game(
        rules,
        rng,
        rules.level,
        boards.board_of(rules, rules.level, showdown.pick_now if showdown else seed),
        ticks_per_move,
        supply,
        showdown.twists_now if showdown else twists,
        showdown,
        acting=list(range(rules.snakes)),
    )
    spawning.add_snakes(game)
    boards.lay_table(game)
    return game
