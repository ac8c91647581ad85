"""The keys, pad buttons and mouse clicks of a person's turn in War."""

from collections.abc import Sequence

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import MAX_ELEVATION
from tricade.games.artillery.ballistics.view.controls import (
    AimKeyRepeat,
    BaseTankControls,
    picked_item,
)
from tricade.games.artillery.war.state import ShopItem, State
from tricade.games.artillery.war.state.things import bomb_elevation, bomb_x
from tricade.kit import Event
from tricade.kit.window import Point, SeatInput

BALLOON_STEP = 3
"""The degrees of elevation by which a key moves a wrecked player's balloon."""
FIRE_GUARD_TICKS, MAX_GUARD_TICKS = 40, 160
"""Early in a turn, the fire key counts only after a pause. Presses may be left over from hurrying,
or from the person before."""


def inventory(game: State, seat: int) -> list[ShopItem]:
    """Return all the items that a tank has: its weapons, and then its gear."""
    if game.bomb and game.tanks[seat].has_bailed_out:
        return [game.bomb]
    items: list[ShopItem] = [*game.weapons, *game.gear]
    return [item for item in items if game.tanks[seat].has(item.id)]


class Controls(BaseTankControls[State]):
    gear = ""
    """The id of the selected gear, which the fire key then uses. Empty for a weapon."""
    _upward = 1
    _guard_ticks = 0

    def reset(self) -> None:
        super().reset()
        self._balloon = AimKeyRepeat("right", "left")

    def chosen(self, game: State) -> str:
        return game.shot.kind if game.shot else self.gear or game.tanks[game.turn].shell

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind is EventKind.TURN for event in events):  # A mine can end a turn early.
            self.reset()
            self.gear, self._guard_ticks = "", FIRE_GUARD_TICKS

    def command(self, game: State, seat: int, pressed: SeatInput) -> Command:
        self._guard_ticks = max(0, self._guard_ticks - 1)
        if self._guard_ticks and "fire" in pressed.presses and self._ticks < MAX_GUARD_TICKS:
            self._guard_ticks = FIRE_GUARD_TICKS
            pressed.presses = [name for name in pressed.presses if name != "fire"]
        command = super().command(game, seat, pressed)
        if command.fire and not self.gear:
            self._guard_ticks = FIRE_GUARD_TICKS
        if not (command.fire and self.gear):
            return command
        place = [gear.id for gear in game.gear].index(self.gear)
        self.gear = ""
        return command._replace(fire=False, use=place)

    def _from_buttons(self, game: State, seat: int, pressed: SeatInput) -> Command:
        tank, presses = game.tanks[seat], pressed.presses
        # Decide which way is up only on a new press, so that a held key goes over the top.
        if "raise" in presses or "lower" in presses:
            self._upward = 1 if tank.elevation <= MAX_ELEVATION else -1
        turn = self._upward * self._elevation.steps(pressed) - self._dial.steps(pressed)
        if tank.has_bailed_out:  # The keys that drive steer its balloon too.
            turn += BALLOON_STEP * self._balloon.steps(pressed)
            return self._drive_aim_and_fire(tank, pressed, turn)._replace(drive=0)
        command = self._drive_aim_and_fire(tank, pressed, turn)
        if kind := picked_item(pressed, (item.id for item in inventory(game, seat))):
            return self._choose(game, command, kind)
        onward = presses.count("shell") - presses.count("dial")
        return self._cycle_item(game, command, onward) if onward else command

    def _aim_point(self, game: State) -> Point:
        tank = game.tanks[game.turn]
        return (bomb_x(tank.elevation), 0) if tank.has_bailed_out else super()._aim_point(game)

    def _aimed_at(self, game: State, command: Command, at_x: float, at_y: float) -> Command:
        if game.tanks[game.turn].has_bailed_out:
            return command._replace(elevation=bomb_elevation(at_x))
        return super()._aimed_at(game, command, at_x, at_y)

    def _cycle_item(self, game: State, command: Command, steps: int) -> Command:
        ids = [item.id for item in inventory(game, game.turn)]
        place = ids.index(self.chosen(game)) if self.chosen(game) in ids else 0
        return self._choose(game, command, ids[(place + steps) % len(ids)])

    def _choose(self, game: State, command: Command, kind: str) -> Command:
        """Select a weapon or gear. Gear loads the plain shell, so that no special one is wasted."""
        is_gear = any(gear.id == kind for gear in game.gear)
        self.gear = kind if is_gear else ""
        return command._replace(weapon=0 if is_gear else game.place_of(kind))
