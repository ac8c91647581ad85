"""The order of work in one tick of War, and the set-up of a new war."""

from collections.abc import Mapping
from typing import Any, cast

from tricade.games.artillery.ballistics import flight, tanks, things
from tricade.games.artillery.ballistics.blocks import BlockTerrain
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import FULL_ELEVATION
from tricade.games.artillery.ballistics.things import CachedBattleRules, Shell, ShellTouch
from tricade.games.artillery.war.fixed import SKIPPED_DRAWS, SKIPPED_DRAWS_WITH_BLOCKS
from tricade.games.artillery.war.gear import GEAR
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.rules import Rules
from tricade.games.artillery.war.state import Phase, State, Weapon
from tricade.games.artillery.war.state.things import Tank, WarSeatStats
from tricade.games.artillery.war.systems import (
    contacts,
    manoeuvres,
    rounds,
    settling,
    shop,
    volleys,
)
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.games.artillery.war.worlds import WORLDS
from tricade.kit import Event, Rng, nothing


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.events = []
        if self.waiting:
            self._step_drafts(commands)
        elif not self.acting:
            rounds.advance(self)
        elif self._prepare(commands[self.turn]):
            if self.phase is Phase.SHOPPING:
                self.leave_shop()
            else:
                self._fire()
        return self.events

    def leave_shop(self) -> None:
        rounds.next_round(self)

    def _prepare(self, command: Command) -> bool:
        """Play all of a command but its `fire`, and return whether that can follow."""
        if self.phase is Phase.SHOPPING:
            shop.buy(self, command)
            return command.fire
        tanks.aim(self, command)
        tanks.load(self, command)
        manoeuvres.act(self, command)
        return command.fire and self.phase is Phase.AIMING

    def _fire(self) -> None:
        self.phase = Phase.FLYING
        flight.fire(self)

    def _step_drafts(self, commands: Mapping[int, Command]) -> None:
        """Play a tick in the draft of each seat that is still choosing, and go on if none is."""
        if not self.drafts:
            volleys.make_drafts(self)
        for seat in self.waiting:
            if cast(Game, volleys.open_draft(self, seat))._step_draft(commands):
                volleys.lock_in(self, seat)
        for draft in self.drafts:
            draft.events = []
        if self.phase is Phase.AIMING:
            volleys.hurry_bombers(self)
        if self.waiting:
            return
        if self.phase is Phase.SHOPPING:
            self.drafts = []
            self.leave_shop()
        else:
            volleys.reveal(self)

    def _step_draft(self, commands: Mapping[int, Command]) -> bool:
        """Play a tick of this draft, and return whether its seat has finished choosing."""
        tank = self.tanks[self.turn]
        if not self.acting:
            rounds.advance(self)
            return not tank.health
        if not self._prepare(commands[self.turn]):
            return False
        if self.phase is Phase.SHOPPING or not self.weapon(tank.shell).is_free:
            return True
        self.keeps_turn = True
        self._fire()
        return False

    def first_touch(
        self, x: float, y: float, dx: float, dy: float, ignoring: things.Tank | None = None
    ) -> ShellTouch | None:
        return contacts.first_touch(self, x, y, dx, dy, ignoring)

    def kind_to_fire(self, tank: things.Tank) -> str:
        if self.bomb is not None and self.tanks[tank.seat].has_bailed_out:
            return str(self.bomb.id)
        return tank.shell

    def on_fire(self, shell: Shell) -> None:
        weapon = self.weapon(shell.kind)
        weapon.on_fire(self, shell, weapon.numbers)

    def steer(self, shell: Shell) -> bool | None:
        weapon = self.weapon(shell.kind)
        return weapon.on_tick(self, shell, weapon.numbers)

    def add_forces(self, shell: Shell) -> None:
        weapon: Weapon[Any] | None = None
        for remnant in self.remnants:
            if weapon is None or weapon.id != remnant.kind:  # There may be a hundred flames.
                weapon = self.weapon(remnant.kind)
            if weapon.on_shell_flight is not nothing:
                weapon.on_shell_flight(remnant, shell, weapon.numbers)

    def after_shells(self) -> None:
        settling.advance(self)


def new_game(rules: Rules, seed: int, game_class: type[Game]) -> Game:
    """Set up a war. `game_class` plays the rules' revision."""
    rng, seats = Rng(seed), rules.tanks
    for _ in range(SKIPPED_DRAWS_WITH_BLOCKS if rules.blocks else SKIPPED_DRAWS):
        rng.bits()
    worlds = list(WORLDS.look_up(rules.world))
    rng.shuffle(worlds)
    game = game_class(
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
        bomb=WEAPONS.look_up([rules.bomb])[0] if rules.bomb else None,
        weapon_ids=tuple([str(weapon.id) for weapon in rules.weapons]),
        seat_order=tuple(range(seats)),
        first_seat=rng.below(seats) if rules.first_seat is None else rules.first_seat,
        seat_stats=[WarSeatStats({}, {}) for _ in range(seats)],
        fired={str(weapon.id): 0 for weapon in (*rules.weapons, rules.bomb) if weapon},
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
