"""The answer to each event, in sound, light, smoke and debris."""

import functools
from collections.abc import Sequence
from typing import Any

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import (
    BLOCK_WIDTH,
    GROUND_Y,
    TANK_TOP,
    TANK_WIDTH,
    WIDTH,
    ShellKind,
)
from tricade.games.artillery.state import State, Weapon
from tricade.games.artillery.view import actors, art
from tricade.games.artillery.view.fireworks import Fireworks
from tricade.kit import Event, maths
from tricade.kit.window import Canvas, Colour, Context, Effects, Mark, theme

COMMON_KINDS = frozenset(Kind)
RECOIL_SECONDS = 0.35
SCORCH_SECONDS = 1.6
PUFF_SECONDS = 0.12
WISP, CLOUD = 6, 10
"""The sizes of smoke. Each costs dozens of sprites as it swells and fades, so there are two."""
HIT_STOP_SECONDS = 0.09
CLOSE_SHAVE = 22
CALLOUT_SECONDS = 1.1
CALLOUT_INSET, CALLOUT_HEIGHT, CALLOUT_RISE = 60, 48, 14


class Feedback:
    def __init__(self, seats: int, context: Context, effects: Effects) -> None:
        self.context = context
        self.effects = effects
        self.recoil = [0.0] * seats
        self.scorch = [0.0] * seats
        """For each tank, from 1 when it is hit down to 0."""
        self.show = Fireworks(effects)
        self._callout: Mark | None = None
        self._next_puff = 0.0

    def answer(self, game: State, events: Sequence[Event]) -> None:
        for event in events:
            pan = maths.clamp(2 * event.x / WIDTH - 1, -1, 1)
            if event.kind in COMMON_KINDS:
                self.context.sound(event.kind, pan, 0)
                self._answer_tank(game, event)
                self._answer_shell(game, event)
            elif game.shot:
                self._answer_weapon(game.weapon(game.shot.kind), event, pan)
            if not game.shells:
                self.context.hush(Kind.FLIGHT)

    def _answer_weapon(self, weapon: Weapon[Any], event: Event, pan: float) -> None:
        """An event of its own. If its sound is a rising scale, the value picks the note."""
        if weapon.sound:
            self.context.sound(weapon.sound, pan, event.value)
        if weapon.feedback:
            weapon.feedback(self.show, event)
        else:
            self._pop(event.x, event.y, weapon.colour)

    def _answer_tank(self, game: State, event: Event) -> None:
        x, y, seat = event.x, event.y, event.seat
        tank, colour = game.tanks[seat], art.SEAT_COLOURS[seat]
        match event.kind:
            case Kind.TURN:
                self.show.wave(x, y, 44, colour)
            case Kind.LOAD:
                self._call_out(game.weapon(event.detail).title, x, y)
            case Kind.DRIVE:
                rear = x - TANK_WIDTH / 2 * (1 if tank.vx > 0 else -1)
                self.show.smoke(rear, GROUND_Y - 3, game.wind, 1, WISP)
            case Kind.BUMP:
                self.show.smoke(x, GROUND_Y - 3, game.wind, 6, WISP, TANK_WIDTH)
                self.context.rumble(seat, 0.3, 0.08)
            case Kind.NO_FUEL:
                self._call_out("Out of fuel", x, y)
            case Kind.FIRE:
                self._fire(game, event)
            case Kind.HIT_TANK:
                self._explode_tank(event)
            case Kind.POINT:
                own_goal = seat != game.turn
                self._call_out("Own goal" if own_goal else "Hit!  +1", x, y - 24, 20, colour)
            case Kind.WIN:
                toss = functools.partial(self.effects.burst, speed=260, gravity=160, seconds=1.6)
                for confetti in (colour, theme.TEXT, theme.PINK):
                    toss(x, y, confetti, count=24, drift=(0, -300))

    def _answer_shell(self, game: State, event: Event) -> None:
        x, y = event.x, event.y
        match event.kind:
            case Kind.HIT_GROUND:
                self.show.fireball(x, y, 13)
                self.show.debris(x, y, art.DUST, count=14)
                self.show.smoke(x, y, game.wind, 5, CLOUD)
                self._note_close_shave(game, event)
            case Kind.HIT_BLOCK | Kind.BLOCK_SHATTER:
                is_one_of_many = game.shot and game.shot.kind != ShellKind.PLAIN
                self.show.debris(x, y, theme.VIOLET, 6 if is_one_of_many else 18, BLOCK_WIDTH)
                if not is_one_of_many:
                    self.show.fireball(x, y, 13)
                    self.show.smoke(x, y, game.wind, 3, CLOUD)
            case Kind.HIT_TARGET:
                self.show.wave(x, y, 36, theme.TEXT)
                self.show.debris(x, y, theme.CORAL, count=22)
            case Kind.FIZZLE:
                self._pop(x, y, theme.PINK)
            case Kind.BLOCK_LAND:
                self.show.smoke(x, y, game.wind, 3, WISP, 1.4 * BLOCK_WIDTH)

    def _pop(self, x: float, y: float, colour: Colour) -> None:
        self.show.wave(x, y, 20, colour)
        self.show.sparks(x, y, colour, count=12)

    def _fire(self, game: State, event: Event) -> None:
        tank = game.tanks[event.seat]
        along_x, along_y = tank.direction(tank.elevation)
        self.recoil[event.seat] = 1.0
        self.effects.flash(event.x, event.y, 34, theme.AMBER)
        jet = along_x * 3 * event.value, along_y * 3 * event.value
        self.show.sparks(event.x, event.y, theme.AMBER, count=10, speed=80, jet=jet)
        self.show.smoke(event.x, event.y, game.wind, 4, CLOUD)
        self.context.rumble(event.seat, 0.5)

    def _explode_tank(self, event: Event) -> None:
        x, y = event.x, event.y
        self.scorch[event.seat] = 1.0
        self.show.explosion(x, y, 36)
        self.show.wave(x, y, 80, theme.AMBER)
        self.show.sparks(x, y, theme.AMBER, count=18, speed=330)
        self.show.debris(x, y, art.SEAT_COLOURS[event.seat], count=24, width=TANK_WIDTH / 2)
        self.effects.shake(7)
        self.context.hit_stop(HIT_STOP_SECONDS)
        self.context.rumble(event.seat, 1.0, 0.35)

    def _note_close_shave(self, game: State, event: Event) -> None:
        rivals = [tank for seat, tank in enumerate(game.tanks) if seat != event.seat]
        is_close = any(tank.box.distance(event.x, event.y) < CLOSE_SHAVE for tank in rivals)
        if is_close and not game.shells and not game.scored:
            self._call_out("Close!", event.x, event.y)

    def _call_out(
        self, text: str, x: float, y: float, size: float = 13, colour: Colour = theme.TEXT
    ) -> None:
        """Only the latest shows: they all appear near the tanks, where two could not be read."""
        x = maths.clamp(x, CALLOUT_INSET, WIDTH - CALLOUT_INSET)
        self._callout = Mark(x, y - CALLOUT_HEIGHT, size, colour, text)

    def update(self, game: State, seconds: float) -> None:
        self.recoil = [max(0.0, left - seconds / RECOIL_SECONDS) for left in self.recoil]
        self.scorch = [max(0.0, left - seconds / SCORCH_SECONDS) for left in self.scorch]
        self.show.update(seconds)
        if self._callout:
            self._callout.age += seconds

        self._next_puff -= seconds
        if self._next_puff <= 0:
            self._next_puff = PUFF_SECONDS
            for seat, tank in enumerate(game.tanks):
                if self.scorch[seat] or actors.is_wrecked(game, seat):
                    self.show.smoke(tank.x, TANK_TOP, game.wind, 1, CLOUD, TANK_WIDTH / 3)

    def draw(self, canvas: Canvas) -> None:
        above_ground = canvas.clipped(canvas.bounds._replace(height=GROUND_Y - canvas.bounds.y))
        self.show.draw(above_ground)
        self.effects.draw(above_ground)

    def draw_callout(self, canvas: Canvas) -> None:
        mark = self._callout
        if mark is None or mark.age >= CALLOUT_SECONDS:
            return
        left = 1 - mark.age / CALLOUT_SECONDS
        y = mark.y - CALLOUT_RISE * (1 - left**3)
        actors.draw_tag(canvas, mark.text, mark.x, y, mark.size, mark.colour, opacity=5 * left)
