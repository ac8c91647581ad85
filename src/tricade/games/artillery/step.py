"""The order of things in a tick, and how a game begins."""

from collections.abc import Mapping

from tricade.games.artillery.rules import WIDTH, Command, Rules
from tricade.games.artillery.state import Phase, State
from tricade.games.artillery.state.things import Measures, Tank
from tricade.games.artillery.systems import air, flight, tanks, terrain, turns
from tricade.games.artillery.weapons import WEAPONS
from tricade.kit import Event, Rng


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.events = []
        if self.phase is Phase.AIMING:
            command = commands[self.turn]
            air.turn_dials(self, command)
            tanks.aim(self, command)
            tanks.load(self, command)
            tanks.drive(self, command.drive)
            if command.fire:
                flight.fire(self)
        elif self.phase is Phase.FLYING:
            if landed := flight.fly(self):
                turns.score(self, landed)
            if not self.shells:
                turns.end_flight(self)
        elif self.phase is Phase.SETTLING and turns.settle(self):
            turns.end_turn(self)
        return self.events


def new_game(rules: Rules, seed: int) -> Game:
    rng = Rng(seed)
    coin = rng.below(2)
    first_wind = min(rules.first_wind, rules.max_wind)
    wind = rng.between(-first_wind, first_wind)
    blocks = terrain.new_landscape(rules, rng)

    weapons = WEAPONS.look_up(rules.weapons)
    stock = {weapon.id: rules.arsenal.stock if rules.arsenal else 1 for weapon in weapons[1:]}
    seats = 1 if rules.practice else 2
    starts = [(rules.start_x, 1), (WIDTH - rules.start_x, -1)][:seats]
    return Game(
        rules=rules,
        weapons=weapons,
        measures=Measures.of(rules),
        rng=rng,
        gravity=rules.gravity,
        damping=rules.damping,
        wind=wind,
        tanks=[Tank(float(x), facing, stock.copy(), rules.fuel) for x, facing in starts],
        blocks=blocks,
        targets=terrain.new_targets(rules.practice, blocks, rng) if rules.practice else [],
        turn=(coin if rules.first_seat is None else rules.first_seat) % seats,
        scores=[0] * seats,
        shots=[0] * seats,
        hits=[0] * seats,
    )
