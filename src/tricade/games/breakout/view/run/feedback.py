"""The sounds and effects for the events that only Run has, or that look different there."""

from collections import Counter
from collections.abc import Sequence

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.view.feedback import CONFETTI, RISING_PITCH, Feedback
from tricade.games.breakout.view.run import scenery
from tricade.kit import Event
from tricade.kit.window import WHITE, Context, Effects, answer_cue, mix, theme

SOUND_GAP_TICKS, LABEL_GAP_TICKS = 9, 45
"""The fewest ticks between two sounds of one kind, and between two labels. More would be noise."""
HURT_SECONDS = 0.07
HURT_GAP_SECONDS = 0.34
"""The shortest time between two flashes of a boss: it is large, so at most three a second."""
DYING_SECONDS, DYING_BLASTS = 1.5, 12


class RunFeedback(Feedback[RunState]):
    def __init__(self, context: Context, effects: Effects, game: RunState) -> None:
        super().__init__(context, effects, game)
        self._next_sound_tick: Counter[str] = Counter()
        self._label_tick = 0
        self._since_hurt = HURT_GAP_SECONDS
        self._dying: tuple[Event, int, float] | None = None
        """A dying boss's event, the explosions that it has left, and the seconds until the next."""

    @property
    def is_boss_hurt(self) -> bool:
        return self._since_hurt < HURT_SECONDS and not self.effects.reduced_motion

    def show_events(self, game: RunState, events: Sequence[Event]) -> None:
        super().show_events(game, events)
        run = game.run
        for event in events:
            if isinstance(event.kind, EventKind):
                self._show_power(game, event)
                self._show_boss(game, event)
            else:
                pan = 2 * event.x / self.field.width - 1
                answer_cue([run.world, *run.held], event, pan, self.context, self.effects)

    def update(self, seconds: float) -> None:
        self._since_hurt += seconds
        if self._dying is None:
            return
        event, blasts, wait = self._dying
        if wait <= 0:
            x = event.x + self.effects.rng.uniform(-50, 50)
            y = event.y + self.effects.rng.uniform(-30, 30)
            self.effects.blast(x, y, 26)
            colour = CONFETTI[blasts % len(CONFETTI)]
            self.effects.burst(x, y, colour, count=14, speed=170, size=6, gravity=200, seconds=1.1)
            blasts, wait = blasts - 1, DYING_SECONDS / DYING_BLASTS
        self._dying = (event, blasts, wait - seconds) if blasts else None

    def _play(self, game: RunState, event: Event, pan: float) -> None:
        if game.tick < self._next_sound_tick[event.kind]:
            return
        self._next_sound_tick[event.kind] = game.tick + SOUND_GAP_TICKS
        if event.kind in RISING_PITCH:
            self.context.sound(event.kind, pan, max(0, game.run.combo - 1))
        else:
            super()._play(game, event, pan)

    def _show_brick(self, game: RunState, event: Event) -> None:
        if event.kind not in RISING_PITCH:
            super()._show_brick(game, event)
            return
        colour = scenery.colour_of(game.run.world, event.detail)
        if event.kind is EventKind.BRICK_HIT:
            self._sparks(event, colour, 3, 12)
        else:
            self._shatter(event._replace(value=0), colour, chips=8, light=20)
            self._add_number(game, event, f"+{event.value:,}", mix(colour, WHITE, 0.55), 8.5)

    def _show_power(self, game: RunState, event: Event) -> None:
        effects = self.effects
        match event.kind:
            case EventKind.BOLT:
                x, y = map(float, event.detail.split())
                effects.bolt((x, y), (event.x, event.y), theme.SKY, 1.5 if y else 3)
                if not y:  # Only the storm's bolts start at the ceiling.
                    effects.wave(event.x, event.y, 26, theme.SKY)
            case EventKind.BLAST:
                effects.blast(event.x, event.y, 0.7 * event.value)
                self.context.rumble(0, 0.3)
            case EventKind.HATCH | EventKind.CHARGED:
                self._sparks(event, theme.MINT if event.kind is EventKind.HATCH else theme.SKY, 4)
            case EventKind.STORM_READY:
                paddle = event._replace(x=game.paddle.x, y=game.paddle.y)
                effects.wave(paddle.x, paddle.y, 36, theme.SKY)
                self._add_label(paddle, "Storm ready", theme.SKY)
            case EventKind.STORM:
                effects.flash(self.field.width / 2, 0, 80, theme.SKY, large=True)
                effects.shake(5)
                self.context.rumble(0, 0.7, 0.4)
            case EventKind.STUNNED:
                self._sparks(event, theme.AMBER, 14, game.paddle.width)
                self.context.rumble(0, 0.9, 0.3)

    def _show_boss(self, game: RunState, event: Event) -> None:
        effects = self.effects
        match event.kind:
            case EventKind.BOSS_HIT:
                self._sparks(event._replace(y=event.y + 14), theme.DIM, 3, 50)
            case EventKind.WEAK_POINT:
                self._sparks(event, theme.AMBER, 10)
                effects.wave(event.x, event.y, 22, theme.AMBER)
                below = event._replace(y=event.y + 14)
                self._add_number(game, below, f"−{event.value}", theme.AMBER, 10)
                if self._since_hurt >= HURT_GAP_SECONDS:
                    self._since_hurt = 0.0
            case EventKind.BOSS_APPEARED | EventKind.BOSS_PHASE:
                effects.wave(event.x, event.y, 110, theme.CORAL)
                effects.shake(6)
            case EventKind.ATTACK:
                x, y, width = event.x, event.y, event.value
                effects.burst(x, y, theme.CORAL, count=12, size=3, width=width, drift=(0, -60))
            case EventKind.BOSS_DOWN:
                self._dying = event, DYING_BLASTS, 0.0
                effects.blast(event.x, event.y, 52)
                effects.camera.punch(event.x, event.y, 0.16)
                self.context.stinger("triumph")
                effects.shake(12)
                self.context.hit_stop(0.1)
                self.context.rumble(0, 1, 0.8)

    def _add_number(
        self, game: RunState, event: Event, text: str, colour: theme.Colour, size: float
    ) -> None:
        if game.tick >= self._label_tick:
            self._label_tick = game.tick + LABEL_GAP_TICKS
            x = min(max(event.x, 20), self.field.width - 20)
            self.effects.label(text, x, event.y + 13, size, colour)
