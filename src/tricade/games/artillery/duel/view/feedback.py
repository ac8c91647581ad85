"""The sounds and visual effects for each event of a duel."""

from collections.abc import Sequence
from functools import partial

from tricade.games.artillery.ballistics import looks
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import BLOCK_WIDTH, GROUND_Y, TANK_WIDTH, WIDTH
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.view import actors
from tricade.kit import Event, maths
from tricade.kit.window import Colour, Context, answer_cue, theme

SCORCH_SECONDS = 1.6
PUFF_SECONDS = 0.12
NEAR_MISS_DISTANCE = 22
CALLOUT_HEIGHT = 48
BLAST_RADIUS, TANK_BLAST_RADIUS = 20, 48


class Feedback:
    def __init__(self, context: Context, effects: looks.ArtilleryEffects, seats: int) -> None:
        self.context = context
        self.effects = effects
        self.recoil = [0.0] * seats
        self.scorch = [0.0] * seats
        """The blackening of each tank, from 1 when it is hit down to 0."""
        self._next_puff = 0.0

    def after_tick(self, game: State, events: Sequence[Event]) -> None:
        for event in events:
            pan = maths.clamp(2 * event.x / WIDTH - 1, -1, 1)
            if isinstance(event.kind, EventKind):
                own = event.kind is EventKind.FIRE and game.weapon(event.detail).sound
                self.context.sound(own or event.kind, pan, 0)
                self._show_tank(game, event)
                self._show_shell(game, event)
            elif game.shot:
                answer_cue([game.weapon(game.shot.kind)], event, pan, self.context, self.effects)
            if not game.shells:
                self.context.hush(EventKind.FLIGHT)
        for shell in game.shells:
            self.effects.trail(shell.x, shell.y, looks.FLAME, 3)

    def _show_tank(self, game: State, event: Event) -> None:
        x, y, seat = event.x, event.y, event.seat
        tank, colour = game.tanks[seat], looks.SEAT_COLOURS[seat]
        match event.kind:
            case EventKind.TURN:
                self.effects.wave(x, y, 44, colour)
            case EventKind.LOAD:
                self._call_out(game.weapon(event.detail).title, x, y)
            case EventKind.DRIVE:
                rear = x - TANK_WIDTH / 2 * (1 if tank.vx > 0 else -1)
                self.effects.smoke(rear, GROUND_Y - 3, game.wind, 1, looks.SMALL_SMOKE)
            case EventKind.BUMP:
                self.effects.smoke(x, GROUND_Y - 3, game.wind, 6, looks.SMALL_SMOKE, TANK_WIDTH)
                self.context.rumble(seat, 0.3, 0.08)
            case EventKind.NO_FUEL:
                self._call_out("Out of fuel", x, y)
            case EventKind.FIRE:
                self.recoil[seat] = 1.0
                self.effects.muzzle_flash(event, tank.direction(tank.elevation), game.wind)
                self.context.rumble(seat, 0.5)
            case EventKind.HIT_TANK:
                is_last = game.scores[1 - seat] >= game.rules.score_limit - 1
                self._explode_tank(event, is_last)
            case EventKind.POINT:
                own_goal = seat != game.turn
                self._call_out("Own goal" if own_goal else "Hit!  +1", x, y - 24, 20, colour)
            case EventKind.WIN:
                self.effects.celebrate(x, y, colour)
                is_happy = seat in self.context.humans or not self.context.humans
                self.context.stinger("triumph" if is_happy else "disaster")

    def _show_shell(self, game: State, event: Event) -> None:
        x, y = event.x, event.y
        match event.kind:
            case EventKind.HIT_GROUND:
                self.effects.blast(x, y, BLAST_RADIUS)
                self.effects.debris(x, y, art.DUST, count=14)
                self.effects.smoke(x, y, game.wind, 5, looks.LARGE_SMOKE)
                self._call_out_near_miss(game, event)
            case EventKind.HIT_BLOCK | EventKind.BLOCK_SHATTER:
                is_one_of_many = game.shot and game.shot.kind != ShellKind.PLAIN
                self.effects.debris(x, y, theme.VIOLET, 6 if is_one_of_many else 18, BLOCK_WIDTH)
                if not is_one_of_many:
                    self.effects.blast(x, y, BLAST_RADIUS)
                    self.effects.smoke(x, y, game.wind, 3, looks.LARGE_SMOKE)
            case EventKind.HIT_TARGET:
                self.effects.wave(x, y, 36, theme.TEXT)
                self.effects.debris(x, y, theme.CORAL, count=22)
            case EventKind.FIZZLE:
                looks.sparkle(self.effects, event, theme.PINK)
            case EventKind.BLOCK_LAND:
                self.effects.smoke(x, y, game.wind, 3, looks.SMALL_SMOKE, 1.4 * BLOCK_WIDTH)

    def _explode_tank(self, event: Event, is_last: bool) -> None:
        x, y = event.x, event.y
        self.scorch[event.seat] = 1.0
        self.effects.blast(x, y, TANK_BLAST_RADIUS * (1.7 if is_last else 1))
        self.effects.camera.punch(x, y, 0.35 if is_last else 0.16)
        if is_last:  # The tank goes up in a fountain of its own pieces.
            rise = partial(self.effects.burst, x, y, gravity=500, seconds=1.5, drift=(0, -380))
            rise(looks.SEAT_COLOURS[event.seat], count=14, speed=260, size=16)
            rise(theme.AMBER, count=90, speed=380, size=4, look="ember")
        self.effects.wave(x, y, 120, theme.AMBER)
        self.effects.sparks(x, y, theme.AMBER, count=40, speed=420)
        self.effects.debris(x, y, looks.SEAT_COLOURS[event.seat], count=24, width=TANK_WIDTH / 2)
        self.effects.shake(7)
        self.context.hit_stop(looks.HIT_STOP_SECONDS)
        self.context.rumble(event.seat, 1.0, 0.35)

    def _call_out_near_miss(self, game: State, event: Event) -> None:
        rivals = [tank for seat, tank in enumerate(game.tanks) if seat != event.seat]
        is_close = any(tank.box.distance(event.x, event.y) < NEAR_MISS_DISTANCE for tank in rivals)
        if is_close and not game.shells and not game.scored:
            self._call_out("Close!", event.x, event.y)

    def _call_out(
        self, text: str, x: float, y: float, size: float = 13, colour: Colour = theme.TEXT
    ) -> None:
        """Show a short text in place of the last one, since two would overlap near the tanks."""
        self.effects.labels.clear()
        self.effects.label(text, x, y - CALLOUT_HEIGHT, size, colour)

    def update(self, game: State, seconds: float) -> None:
        self.recoil = [max(0.0, left - seconds / looks.RECOIL_SECONDS) for left in self.recoil]
        self.scorch = [max(0.0, left - seconds / SCORCH_SECONDS) for left in self.scorch]

        self._next_puff -= seconds
        if self._next_puff <= 0:
            self._next_puff = PUFF_SECONDS
            for seat, tank in enumerate(game.tanks):
                if self.scorch[seat] or actors.is_wrecked(game, seat):
                    roof = tank.x, tank.box.y
                    self.effects.smoke(*roof, game.wind, 1, looks.LARGE_SMOKE, TANK_WIDTH / 3)
