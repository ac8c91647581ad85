"""The answer to each event, in sound, light, smoke and debris."""

import functools

from tricade.core.game import Event
from tricade.core.maths import clamp
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.effects import Effects, Mark
from tricade.draw.theme import Colour
from tricade.draw.view import Context
from tricade.games.artillery.events import Kind
from tricade.games.artillery.game import Artillery
from tricade.games.artillery.rules import BLOCK_WIDTH, GROUND_Y, TANK_WIDTH, WIDTH
from tricade.games.artillery.view import art, battlefield
from tricade.games.artillery.view.blasts import Blasts
from tricade.games.artillery.world import TANK_TOP, ShellKind

RECOIL_SECONDS = 0.35
SCORCH_SECONDS = 1.6
PUFF_SECONDS = 0.12
WISP, CLOUD = 6, 10
"""The sizes of smoke. Each costs dozens of sprites as it swells and fades, so there are two."""
HIT_STOP_SECONDS = 0.09
SMOKE_PER_WIND = 7
"""Units a second at which each level of wind carries smoke off."""
FLASH_RADIUS = 72
CLOSE_SHAVE = 22
CALLOUT_SECONDS = 1.1
CALLOUT_INSET, CALLOUT_HEIGHT, CALLOUT_RISE = 60, 48, 14


class Feedback:
    def __init__(self, game: Artillery, context: Context, effects: Effects) -> None:
        self.game = game
        self.context = context
        self.effects = effects
        self.recoil = [0.0] * len(game.tanks)
        self.scorch = [0.0] * len(game.tanks)
        """For each tank, from 1 when it is hit down to 0."""
        self.blasts = Blasts(effects)
        self._callout: Mark | None = None
        self._next_puff = 0.0

    def answer(self, event: Event) -> None:
        pan = clamp(2 * event.x / WIDTH - 1, -1, 1)
        is_a_run = event.kind in (Kind.BOUNCE, Kind.DIG)
        self.context.sound(event.kind, pan, event.value if is_a_run else 0)
        if not self.game.shells:
            self.context.hush(Kind.FLIGHT)
        self._answer_tank(event)
        self._answer_shell(event)

    def _answer_tank(self, event: Event) -> None:
        x, y, seat = event.x, event.y, event.seat
        tank, colour = self.game.tanks[seat], art.SEAT_COLOURS[seat]
        match event.kind:
            case Kind.TURN:
                self.blasts.wave(x, y, 44, colour)
            case Kind.LOAD:
                self._call_out(art.SHELLS[ShellKind(event.detail)].name, x, y)
            case Kind.DRIVE:
                rear = x - TANK_WIDTH / 2 * (1 if tank.vx > 0 else -1)
                self._smoke(rear, GROUND_Y - 3, 1, WISP)
            case Kind.BUMP:
                self._smoke(x, GROUND_Y - 3, 6, WISP, TANK_WIDTH)
                self.context.rumble(seat, 0.3, 0.08)
            case Kind.NO_FUEL:
                self._call_out("Out of fuel", x, y)
            case Kind.FIRE:
                self._fire(event)
            case Kind.HIT_TANK:
                self._explode_tank(event)
            case Kind.POINT:
                own_goal = seat != self.game.turn
                self._call_out("Own goal" if own_goal else "Hit!  +1", x, y - 24, 20, colour)
            case Kind.WIN:
                toss = functools.partial(self.effects.burst, speed=260, gravity=160, seconds=1.6)
                for confetti in (colour, theme.TEXT, theme.PINK):
                    toss(x, y, confetti, count=24, drift=(0, -300))

    def _answer_shell(self, event: Event) -> None:
        x, y = event.x, event.y
        match event.kind:
            case Kind.HIT_GROUND:
                self.blasts.fireball(x, y, 13)
                self._debris(x, y, art.DUST, count=14)
                self._smoke(x, y, 5, CLOUD)
                self._note_close_shave(event)
            case Kind.HIT_BLOCK | Kind.BLOCK_SHATTER:
                is_one_of_many = self.game.shot and self.game.shot.kind is not ShellKind.PLAIN
                self._debris(x, y, theme.VIOLET, 6 if is_one_of_many else 18, BLOCK_WIDTH)
                if not is_one_of_many:
                    self.blasts.fireball(x, y, 13)
                    self._smoke(x, y, 3, CLOUD)
            case Kind.DIG:
                self._debris(x, y, theme.VIOLET, count=6, width=BLOCK_WIDTH)
                self._sparks(x, y, theme.AMBER, count=2)
            case Kind.HIT_TARGET:
                self.blasts.wave(x, y, 36, theme.TEXT)
                self._debris(x, y, theme.CORAL, count=22)
            case Kind.BLAST:
                self.effects.flash(x, y, FLASH_RADIUS, art.FLAME, large=True)
                self.blasts.fireball(x, y, event.value)
                self.blasts.wave(x, y, event.value, theme.WHITE)
                self._sparks(x, y, art.FLAME, count=14, speed=300)
                self.effects.shake(4)
            case Kind.SPLIT | Kind.FIZZLE:
                self.blasts.wave(x, y, 20, theme.PINK)
                self._sparks(x, y, theme.PINK, count=12)
            case Kind.BOUNCE:
                self.blasts.wave(x, y, 16, theme.MINT)
                self._sparks(x, y, theme.MINT, count=6)
            case Kind.BUILD:
                self._sparks(x, y, art.SEAT_COLOURS[event.seat], count=16)
            case Kind.BLOCK_LAND:
                self._smoke(x, y, 3, WISP, 1.4 * BLOCK_WIDTH)

    def _fire(self, event: Event) -> None:
        tank = self.game.tanks[event.seat]
        along_x, along_y = tank.direction(tank.elevation)
        self.recoil[event.seat] = 1.0
        self.effects.flash(event.x, event.y, 34, theme.AMBER)
        jet = along_x * 3 * event.value, along_y * 3 * event.value
        self._sparks(event.x, event.y, theme.AMBER, count=10, speed=80, drift=jet)
        self._smoke(event.x, event.y, 4, CLOUD)
        self.context.rumble(event.seat, 0.5)

    def _explode_tank(self, event: Event) -> None:
        x, y = event.x, event.y
        self.scorch[event.seat] = 1.0
        self.effects.flash(x, y, FLASH_RADIUS, art.FLAME, large=True)
        self.blasts.fireball(x, y, 36)
        self.blasts.wave(x, y, 80, theme.AMBER)
        self._sparks(x, y, theme.AMBER, count=18, speed=330)
        self._debris(x, y, art.SEAT_COLOURS[event.seat], count=24, width=TANK_WIDTH / 2)
        self.effects.shake(7)
        self.context.hit_stop(HIT_STOP_SECONDS)
        self.context.rumble(event.seat, 1.0, 0.35)

    def _note_close_shave(self, event: Event) -> None:
        rivals = [tank for seat, tank in enumerate(self.game.tanks) if seat != event.seat]
        is_close = any(tank.box.distance(event.x, event.y) < CLOSE_SHAVE for tank in rivals)
        if is_close and not self.game.shells and not self.game.scored:
            self._call_out("Close!", event.x, event.y)

    def _debris(self, x: float, y: float, colour: Colour, count: int, width: float = 0) -> None:
        throw = functools.partial(self.effects.burst, speed=170, size=6, gravity=520, seconds=0.8)
        throw(x, y, colour, count=count, width=width, drift=(0, -130))

    def _sparks(
        self,
        x: float,
        y: float,
        colour: Colour,
        count: int,
        speed: float = 150,
        drift: tuple[float, float] = (0, 0),
    ) -> None:
        self.effects.burst(
            x, y, colour, count=count, speed=speed, size=3.5, look="spark", drift=drift
        )

    def _smoke(self, x: float, y: float, count: int, size: float, width: float = 0) -> None:
        drift = self.game.wind * SMOKE_PER_WIND, -26
        puff = functools.partial(
            self.effects.burst, speed=30, gravity=-40, seconds=1.1, look="smoke"
        )
        puff(x, y, art.SMOKE, count=count, size=size, width=width, drift=drift)

    def _call_out(
        self, text: str, x: float, y: float, size: float = 13, colour: Colour = theme.TEXT
    ) -> None:
        """Only the latest shows: they all appear near the tanks, where two could not be read."""
        x = clamp(x, CALLOUT_INSET, WIDTH - CALLOUT_INSET)
        self._callout = Mark(x, y - CALLOUT_HEIGHT, size, colour, text)

    def update(self, seconds: float) -> None:
        self.recoil = [max(0.0, left - seconds / RECOIL_SECONDS) for left in self.recoil]
        self.scorch = [max(0.0, left - seconds / SCORCH_SECONDS) for left in self.scorch]
        self.blasts.update(seconds)
        if self._callout:
            self._callout.age += seconds

        self._next_puff -= seconds
        if self._next_puff <= 0:
            self._next_puff = PUFF_SECONDS
            for seat, tank in enumerate(self.game.tanks):
                if self.scorch[seat] or battlefield.is_wrecked(self.game, seat):
                    self._smoke(tank.x, TANK_TOP, 1, CLOUD, TANK_WIDTH / 3)

    def draw(self, canvas: Canvas) -> None:
        above_ground = canvas.clipped(canvas.bounds._replace(height=GROUND_Y - canvas.bounds.y))
        self.blasts.draw(above_ground)
        self.effects.draw(above_ground)

    def draw_callout(self, canvas: Canvas) -> None:
        mark = self._callout
        if mark is None or mark.age >= CALLOUT_SECONDS:
            return
        left = 1 - mark.age / CALLOUT_SECONDS
        y = mark.y - CALLOUT_RISE * (1 - left**3)
        battlefield.draw_tag(canvas, mark.text, mark.x, y, mark.size, mark.colour, opacity=5 * left)
