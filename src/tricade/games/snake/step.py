"""The order in which the systems run in a tick, and the setup of a new game."""

import math
from collections.abc import Mapping

from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.state import PowerUpSpawner, State
from tricade.games.snake.systems import (
    apples,
    boards,
    bodies,
    goal,
    hazards,
    moves,
    pickups,
    spawning,
)
from tricade.games.snake.systems.rounds import shuffle_rounds
from tricade.games.snake.twists import TWISTS
from tricade.kit import Event, Rng


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.tick += 1
        self.events = []
        if self.acting:  # Where speeds can differ, most ticks lie between two moves.
            moves.move_snakes(self, commands)
        if self.spawner:
            pickups.update(self, self.spawner)
        if self.twists and self.is_move_tick and self.is_under_way:
            for twist in self.twists:
                twist.on_move_tick(self, twist.numbers)
            hazards.update(self)
        apples.refill(self)
        for twist in self.twists:
            twist.on_tick(self, twist.numbers)
        has_rivals = len(self.snakes) > 1
        if has_rivals:
            bodies.credit_kills(self)
        self.finish_tick()
        if self.outcome:
            self.acting = []
        else:
            moves.choose_acting(self)
            if has_rivals or not self.acting:  # A lone snake that is about to move is not dead.
                spawning.clear_and_respawn(self)
        return self.events

    def finish_tick(self) -> None:
        """Check the goal. An expedition has other goals, and more things to move before that."""
        goal.check(self)


def new_game(rules: Rules, seed: int, game_class: type[Game] = Game) -> Game:
    rng, twists = Rng(seed), TWISTS.look_up_together(rules.all_twists)
    pool = TWISTS.look_up(rules.round_twists) if rules.rounds else ()
    showdown = shuffle_rounds(rules, rng, twists, pool) if rules.rounds else None
    spawner, ticks_per_move = None, 1
    if rules.powerups:
        spawner = PowerUpSpawner(rules.powerups, POWER_UPS.look_up(rules.power_up_kinds))
        ticks_per_move = rules.powerups.ticks_per_move
    for twist in twists + pool:
        ticks_per_move = math.lcm(ticks_per_move, twist.ticks_per_move)
    game = game_class(
        rules,
        rng,
        rules.level,
        boards.board_of(rules, rules.level, showdown.board_index if showdown else seed),
        ticks_per_move,
        spawner,
        showdown.active_twists if showdown else twists,
        showdown,
        acting=list(range(rules.snakes)),
    )
    spawning.add_snakes(game)
    boards.set_up(game)
    return game
