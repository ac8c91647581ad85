"""The order of things in a tick, and how a game begins."""

from collections.abc import Mapping, Sequence
from typing import Any

from tricade.games.artillery.gear import GEAR
from tricade.games.artillery.rivals import RIVALS
from tricade.games.artillery.rules import WIDTH, Command, Rules, Warfare
from tricade.games.artillery.state import Phase, State, Weapon
from tricade.games.artillery.state.ground import Ground
from tricade.games.artillery.state.things import Measures, Tank
from tricade.games.artillery.state.war import Tally, War
from tricade.games.artillery.systems import air, flight, tanks, terrain, turns
from tricade.games.artillery.systems.war import manoeuvres, rounds, shop
from tricade.games.artillery.weapons import WEAPONS
from tricade.games.artillery.worlds import WORLDS
from tricade.kit import BadInput, Event, Rng


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.events = []
        if self.phase is Phase.AIMING:
            self._take_orders(commands[self.turn])
        elif self.phase is Phase.FLYING:
            self._fly()
        elif self.war is not None:
            rounds.go_on(self, self.war, commands)
        elif turns.settle(self):
            turns.end_turn(self)
        return self.events

    def _take_orders(self, command: Command) -> None:
        air.turn_dials(self, command)
        tanks.aim(self, command)
        tanks.load(self, command)
        if self.war is None:
            tanks.drive(self, command.drive)
        else:
            manoeuvres.act(self, self.war, command)
        if command.fire and self.phase is Phase.AIMING:
            flight.fire(self)

    def _fly(self) -> None:
        landed = flight.fly(self)
        if self.war is not None:
            if not self.shells:
                rounds.end_flight(self, self.war)
            return
        if landed:
            turns.score(self, landed)
        if not self.shells:
            turns.end_flight(self)


def new_game(rules: Rules, seed: int) -> Game:
    rng = Rng(seed)
    coin = rng.below(2)
    first_wind = min(rules.first_wind, rules.max_wind)
    wind = rng.between(-first_wind, first_wind)
    blocks = terrain.new_landscape(rules, rng)

    weapons = WEAPONS.look_up(rules.weapons)
    for weapon in weapons:
        if not weapon.suits(rules):
            raise BadInput(f"the weapon {weapon.id} belongs to another mode")
    seats = 1 if rules.practice else rules.tanks
    game = Game(
        rules=rules,
        weapons=weapons,
        measures=Measures.of(rules),
        rng=rng,
        gravity=rules.gravity,
        damping=rules.damping,
        wind=wind,
        tanks=[] if rules.war else _duellists(rules, weapons)[:seats],
        blocks=blocks,
        targets=terrain.new_targets(rules.practice, blocks, rng) if rules.practice else [],
        turn=(coin if rules.first_seat is None else rules.first_seat) % seats,
        scores=[0] * seats,
        shots=[0] * seats,
        hits=[0] * seats,
    )
    if rules.war:
        _declare_war(game, rules.war)
    return game


def _duellists(rules: Rules, weapons: Sequence[Weapon[Any]]) -> list[Tank]:
    stock = {weapon.id: rules.arsenal.stock if rules.arsenal else 1 for weapon in weapons[1:]}
    left = Tank(float(rules.start_x), 1, stock, rules.fuel)
    return [left, Tank(float(WIDTH - rules.start_x), -1, stock.copy(), rules.fuel, seat=1)]


def _declare_war(game: Game, warfare: Warfare) -> None:
    rules, rng = game.rules, game.rng
    worlds = list(WORLDS.look_up(rules.world))
    rng.shuffle(worlds)
    game.war = war = War(
        rules=warfare,
        worlds=tuple(worlds),
        gear=GEAR.look_up(rules.gear),
        rivals=_cast(rules, rng),
        first_seat=rng.below(rules.tanks) if rules.first_seat is None else rules.first_seat,
        tallies=[Tally({}, {}) for _ in range(rules.tanks)],
        ground=Ground.of([]),
        fired={str(weapon.id): 0 for weapon in game.weapons},
    )
    for seat in range(rules.tanks):
        stock, team = dict.fromkeys(shop.wares(game, war), 0), seat % (rules.teams or rules.tanks)
        game.tanks.append(Tank(0.0, 1, stock, 0.0, seat=seat, staple=warfare.shell.id, team=team))
    shop.hand_out_kit(game, war)
    rounds.begin_round(game, war)


def _cast(rules: Rules, rng: Rng) -> tuple[str, ...]:
    """Rivals at random. If they are too few for that, they take the last seats in their order."""
    rivals = [str(rival.id) for rival in RIVALS.look_up(rules.rivals)]
    if len(rivals) >= rules.tanks:
        rng.shuffle(rivals)
    return tuple(([""] * rules.tanks + rivals)[-rules.tanks :])
