"""What an expedition adds to Snake's tick, and the setup of a new one."""

import math

from tricade.games.snake.expedition.bosses import BOSSES
from tricade.games.snake.expedition.creatures import CREATURES
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.expedition.rules import ExpeditionRules
from tricade.games.snake.expedition.state import Expedition, ExpeditionState, RoomPhase
from tricade.games.snake.expedition.systems import creatures, doors, harm, rooms
from tricade.games.snake.levels.board import maze_board
from tricade.games.snake.state.things import Coil, Crash
from tricade.games.snake.systems import boards, spawning
from tricade.games.snake.twists import TWISTS
from tricade.kit import BadInput, Rng


class ExpeditionGame(ExpeditionState):
    __slots__ = ()

    def finish_tick(self) -> None:
        if self.outcome:  # A bot that looks ahead may step a copy past its end.
            return
        expedition = self.expedition
        is_live = expedition.phase is RoomPhase.PLAYING and self.snake.alive
        if is_live and self.is_move_tick and self.is_under_way:
            for gift in expedition.gifts:
                gift.on_move(self, gift.numbers)
            if expedition.progress < self.target:
                if expedition.fight:
                    self.boss.on_move(self, expedition.fight, self.boss.numbers)
                creatures.update(self)
                harm.land_strikes(self)
                rooms.grow_apples(self)
        rooms.check(self)

    def survives(self, crash: Crash) -> bool:
        return harm.take_hit(self, crash)

    def catch_creatures(self, coil: Coil) -> None:
        expedition = self.expedition
        coil.factor = expedition.factor
        for creature in creatures.on_the_floor(self):
            if creature.cell in coil.inside:
                creatures.catch(self, coil, creature)
        if expedition.fight:
            self.boss.on_coil(self, expedition.fight, coil, self.boss.numbers)
        if coil.caught and coil.factor:
            for gift in self.gifts_in_order():
                gift.on_coil(self, coil, gift.numbers)
            self.snake.length += creatures.count_in(self, coil) // self.rules.crowd
            expedition.coils += 1
            expedition.best_haul = max(expedition.best_haul, len(coil.caught))


def new_game(rules: ExpeditionRules, seed: int) -> ExpeditionGame:
    held, twists = GIFTS.look_up(rules.start_with), TWISTS.look_up_together(rules.twists)
    held_ids = [gift.id for gift in held]
    left = tuple(gift for gift in GIFTS.look_up(rules.gifts) if gift.id not in held_ids)
    species, bosses = CREATURES.look_up(rules.creatures), BOSSES.look_up(rules.bosses)
    if not species[0].is_prey:
        raise BadInput(
            f"the first of the creatures stands in for others, so it cannot be {species[0].id}"
        )
    own = [record for room in rules.rooms for record in room.twists]
    every_twist = twists + TWISTS.look_up([*rules.room_twists, *own])
    ticks_per_move = math.lcm(*[twist.ticks_per_move for twist in every_twist])
    expedition = Expedition(species, bosses, twists, held, left, number=1)
    board = maze_board(rules.rooms[0].maze, rules.wrap)
    game = ExpeditionGame(
        rules, Rng(seed), 1, board, ticks_per_move, None, (), None, expedition=expedition
    )
    expedition.visited = (doors.next_rooms(game, 1)[0],)
    game.board = maze_board(game.room.maze, rules.wrap)
    game.twists = doors.twists_of(game, expedition.visited[0], ())
    spawning.add_snakes(game)
    length = rules.start_length + rules.length_per_tier * int(bosses[0].numbers.tier)
    game.snake.length = min(length, rules.health.max_length)
    boards.set_up(game)
    rooms.set_up(game, "")
    game.acting = [] if game.began_at else [0]
    return game
