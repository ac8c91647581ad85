"""The order of work in one tick of a duel, and the set-up of a new duel."""

from collections.abc import Mapping, Sequence
from typing import Any

from tricade.games.artillery.ballistics import collision, flight, tanks, things
from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import MAX_ELEVATION, WIDTH
from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import Phase, State, Weapon
from tricade.games.artillery.duel.systems import contacts, driving, terrain, turns
from tricade.games.artillery.duel.weapons import WEAPONS
from tricade.kit import Event, Rng


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.events = []
        if self.phase is Phase.AIMING:
            self._apply_command(commands[self.turn])
        elif self.phase is Phase.FLYING:
            self._fly()
        elif turns.settle(self):
            turns.end_turn(self)
        return self.events

    def _apply_command(self, command: Command) -> None:
        driving.turn_dials(self, command)
        tanks.aim(self, command)
        tanks.load(self, command)
        driving.drive(self, command.drive)
        if command.fire:
            self.phase = Phase.FLYING
            flight.fire(self)

    def _fly(self) -> None:
        landings = self.volley[self.turn].landings
        known = len(landings)
        flight.fly(self)
        for landing in landings[known:]:
            turns.score(self, landing)
        if not self.shells:
            turns.end_flight(self)

    def first_touch(
        self, x: float, y: float, dx: float, dy: float, ignoring: things.Tank | None = None
    ) -> things.ShellTouch | None:
        return contacts.first_touch(self, x, y, dx, dy, ignoring)

    def on_hit(self, thing: things.Obstacle) -> None:
        if isinstance(thing, things.BalloonTarget):
            self.targets.remove(thing)
        elif isinstance(thing, TerrainBlock):
            collision.break_block(self, thing)


def new_game(rules: Rules, seed: int) -> Game:
    rng = Rng(seed)
    coin = rng.below(2)
    first_wind = min(rules.first_wind, rules.max_wind)
    wind = rng.between(-first_wind, first_wind)
    blocks = terrain.new_landscape(rules, rng)
    weapons, seats = WEAPONS.look_up(rules.weapons), 1 if rules.practice else 2
    return Game(
        rules=rules,
        weapons=weapons,
        cached_rules=things.CachedBattleRules.of(rules, MAX_ELEVATION),
        rng=rng,
        gravity=rules.gravity,
        damping=rules.damping,
        wind=wind,
        tanks=[_new_tank(rules, weapons, seat) for seat in range(seats)],
        blocks=blocks,
        targets=terrain.new_targets(rules.practice, blocks, rng) if rules.practice else [],
        turn=(coin if rules.first_seat is None else rules.first_seat) % seats,
        scores=[0] * seats,
        shots=[0] * seats,
        hits=[0] * seats,
    )


def _new_tank(rules: Rules, weapons: Sequence[Weapon[Any]], seat: int) -> things.Tank:
    x, facing = (WIDTH - rules.start_x, -1) if seat else (rules.start_x, 1)
    stock = {weapon.id: rules.arsenal.stock if rules.arsenal else 1 for weapon in weapons[1:]}
    return things.Tank(
        float(x), facing, stock, rules.fuel, rules.first_elevation, rules.first_strength, seat=seat
    )
