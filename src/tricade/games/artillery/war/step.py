"""The order of work in one tick of War, and the set-up of a new war."""

from collections.abc import Mapping

from tricade.games.artillery.ballistics import flight, tanks, things
from tricade.games.artillery.ballistics.blocks import BlockTerrain
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import FULL_ELEVATION
from tricade.games.artillery.ballistics.things import CachedBattleRules, Shell, ShellTouch
from tricade.games.artillery.war.fixed import SKIPPED_DRAWS, SKIPPED_DRAWS_WITH_BLOCKS
from tricade.games.artillery.war.gear import GEAR
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.rules import Rules
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Tank, WarSeatStats
from tricade.games.artillery.war.systems import contacts, manoeuvres, rounds, settling, shop
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.games.artillery.war.worlds import WORLDS
from tricade.kit import Event, Rng


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.events = []
        if self.phase is Phase.AIMING:
            self._apply_command(commands[self.turn])
        elif self.phase is Phase.FLYING:
            flight.fly(self)
            if not self.shells:
                rounds.end_flight(self)
        else:
            rounds.step_between_shots(self, commands)
        return self.events

    def _apply_command(self, command: Command) -> None:
        tanks.aim(self, command)
        tanks.load(self, command)
        manoeuvres.act(self, command)
        if command.fire and self.phase is Phase.AIMING:
            self.phase = Phase.FLYING
            flight.fire(self)

    def first_touch(
        self, x: float, y: float, dx: float, dy: float, ignoring: things.Tank | None = None
    ) -> ShellTouch | None:
        return contacts.first_touch(self, x, y, dx, dy, ignoring)

    def on_fire(self, shell: Shell) -> None:
        weapon = self.weapon(shell.kind)
        weapon.on_fire(self, shell, weapon.numbers)

    def steer(self, shell: Shell) -> bool | None:
        weapon = self.weapon(shell.kind)
        return weapon.on_tick(self, shell, weapon.numbers)

    def add_forces(self, shell: Shell) -> None:
        for remnant in self.remnants:
            weapon = self.weapon(remnant.kind)
            weapon.on_shell_flight(remnant, shell, weapon.numbers)

    def after_shells(self) -> None:
        settling.advance(self)


def new_game(rules: Rules, seed: int, kind: type[Game] = Game) -> Game:
    """Set up a war. `kind` is the class that plays the rules' revision."""
    rng, seats = Rng(seed), rules.tanks
    for _ in range(SKIPPED_DRAWS_WITH_BLOCKS if rules.blocks else SKIPPED_DRAWS):
        rng.bits()
    worlds = list(WORLDS.look_up(rules.world))
    rng.shuffle(worlds)
    game = kind(
        rules=rules,
        weapons=WEAPONS.look_up(rules.weapons),
        cached_rules=CachedBattleRules.of(rules, FULL_ELEVATION),
        rng=rng,
        gravity=rules.gravity,
        damping=rules.damping,
        tanks=[],
        blocks=BlockTerrain([]),
        scores=[0] * seats,
        shots=[0] * seats,
        hits=[0] * seats,
        worlds=tuple(worlds),
        gear=GEAR.look_up(rules.gear),
        rivals=_pick_rivals(rules, rng),
        first_seat=rng.below(seats) if rules.first_seat is None else rules.first_seat,
        seat_stats=[WarSeatStats({}, {}) for _ in range(seats)],
        fired={str(weapon.id): 0 for weapon in rules.weapons},
    )
    game.tanks = [_new_tank(game, seat) for seat in range(seats)]
    shop.hand_out_kit(game)
    rounds.begin_round(game)
    return game


def _new_tank(game: State, seat: int) -> Tank:
    """Return a seat's new tank. Each round then sets its position, its health and its aim."""
    rules, stock = game.rules, dict.fromkeys(shop.items_by_id(game), 0)
    tank = Tank(0.0, 1, stock, 0.0, rules.first_elevation, rules.first_strength, seat=seat)
    tank.default_shell, tank.team = rules.shell.id, seat % (rules.teams or rules.tanks)
    return tank


def _pick_rivals(rules: Rules, rng: Rng) -> tuple[str, ...]:
    """Return a random rival for each seat. Too few rivals take the last seats, in their order."""
    rivals = [str(rival.id) for rival in RIVALS.look_up(rules.rivals)]
    if len(rivals) >= rules.tanks:
        rng.shuffle(rivals)
    return tuple(([""] * rules.tanks + rivals)[-rules.tanks :])
