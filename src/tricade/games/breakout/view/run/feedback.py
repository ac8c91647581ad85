"""The answer to each event that only Run has, and to those that look different there."""

from collections import Counter
from collections.abc import Sequence

from tricade.games.breakout import looks
from tricade.games.breakout.events import Kind
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.view.feedback import CLIMBING, CONFETTI, Feedback
from tricade.games.breakout.view.run import scenery
from tricade.games.breakout.view.run.sparks import Sparks
from tricade.kit import Event
from tricade.kit.window import WHITE, Context, answer_cue, mix, theme

SOUND_GAP_TICKS, LABEL_GAP_TICKS = 9, 45
"""Between two of a kind. A storm of them would be only noise."""
HURT_SECONDS = 0.07
HURT_GAP_SECONDS = 0.34
"""A boss is large, so it may light up at most three times a second."""
DYING_SECONDS, DYING_BANGS = 1.5, 12
CROWD = 24


class RunFeedback(Feedback[RunState]):
    effects: Sparks

    def __init__(self, context: Context, effects: Sparks, game: RunState) -> None:
        super().__init__(context, effects, game.rules.field)
        self.wall = scenery.WallPicture()
        self._heard: Counter[str] = Counter()
        self._label_tick = 0
        self._since_hurt = HURT_GAP_SECONDS
        self._dying: tuple[Event, int, float] | None = None
        """The boss's fall, the bangs that it has left, and the seconds until the next."""

    @property
    def is_boss_hurt(self) -> bool:
        return self._since_hurt < HURT_SECONDS and not self.effects.reduced_motion

    def answer(self, game: RunState, events: Sequence[Event]) -> None:
        super().answer(game, events)
        run = game.run
        for event in events:
            if isinstance(event.kind, Kind):
                self._show_power(game, event)
                self._show_boss(game, event)
            else:
                pan = 2 * event.x / self.field.width - 1
                answer_cue([run.world, *run.held], event, pan, self.context, self.effects)

    def update(self, game: RunState, seconds: float) -> None:
        self._since_hurt += seconds
        if self._dying is None:
            return
        event, bangs, wait = self._dying
        if wait <= 0:
            x, y = (
                at + self.effects.rng.uniform(-reach, reach)
                for at, reach in ((event.x, 50), (event.y, 30))
            )
            self.effects.ring(x, y, 34, CONFETTI[bangs % len(CONFETTI)])
            self.effects.burst(
                x, y, looks.FLAME, count=10, speed=150, size=6, gravity=160, seconds=0.9
            )
            bangs, wait = bangs - 1, DYING_SECONDS / DYING_BANGS
        self._dying = (event, bangs, wait - seconds) if bangs else None

    def _play(self, game: RunState, event: Event, pan: float) -> None:
        if game.tick < self._heard[event.kind]:
            return
        self._heard[event.kind] = game.tick + SOUND_GAP_TICKS
        if event.kind in CLIMBING:
            self.context.sound(event.kind, pan, max(0, game.run.combo - 1))
        else:
            super()._play(game, event, pan)

    def _show_brick(self, game: RunState, event: Event) -> None:
        is_crowded = len(self.effects.particles) > CROWD
        if event.kind not in CLIMBING and is_crowded:
            return
        if event.kind not in CLIMBING:
            super()._show_brick(game, event)
            return
        colour, effects = scenery.colour_of(game.run.world, event.detail), self.effects
        if event.kind is Kind.BRICK_HIT:
            self._sparks(event, colour, 1 if is_crowded else 3, 12)
            return
        count = 3 if is_crowded else 9
        effects.burst(
            event.x, event.y, colour, count=count, speed=70, size=4, gravity=240, width=18
        )
        if not is_crowded:
            self._light(event, colour, 18)
        self._pop(game, event, f"+{event.value:,}", mix(colour, WHITE, 0.55), 7.5)

    def _show_power(self, game: RunState, event: Event) -> None:
        effects = self.effects
        match event.kind:
            case Kind.BOLT:
                x, y = map(float, event.detail.split())
                effects.bolt((x, y), (event.x, event.y), 1.3 if y else 3)
                if not y:  # It is the storm's.
                    effects.ring(event.x, event.y, 26, theme.SKY)
            case Kind.BLAST:
                effects.ring(event.x, event.y, event.value, looks.FLAME)
                self.context.rumble(0, 0.3)
            case Kind.HATCH | Kind.CHARGED if len(effects.particles) <= CROWD:
                self._sparks(event, theme.MINT if event.kind is Kind.HATCH else theme.SKY, 4)
            case Kind.STORM_READY:
                paddle = event._replace(x=game.paddle.x, y=game.paddle.y)
                effects.ring(paddle.x, paddle.y, 36, theme.SKY)
                self._say(paddle, "Storm ready", theme.SKY)
            case Kind.STORM:
                effects.flash(self.field.width / 2, 0, 80, theme.SKY, large=True)
                effects.shake(5)
                self.context.rumble(0, 0.7, 0.4)
            case Kind.STUNNED:
                self._sparks(event, theme.AMBER, 14, game.paddle.width)
                self.context.rumble(0, 0.9, 0.3)

    def _show_boss(self, game: RunState, event: Event) -> None:
        effects = self.effects
        match event.kind:
            case Kind.BOSS_HIT:
                self._sparks(event._replace(y=event.y + 14), theme.DIM, 3, 50)
            case Kind.WEAK_POINT:
                self._sparks(event, theme.AMBER, 10)
                effects.ring(event.x, event.y, 22, theme.AMBER)
                self._pop(game, event._replace(y=event.y + 14), f"−{event.value}", theme.AMBER, 10)
                self._since_hurt *= self._since_hurt < HURT_GAP_SECONDS
            case Kind.BOSS_APPEARED | Kind.BOSS_PHASE:
                effects.ring(event.x, event.y, 110, theme.CORAL)
                effects.shake(6)
            case Kind.ATTACK:
                effects.burst(
                    event.x,
                    event.y,
                    theme.CORAL,
                    count=12,
                    size=3,
                    width=event.value,
                    drift=(0, -60),
                )
            case Kind.BOSS_DOWN:
                self._dying = event, DYING_BANGS, 0.0
                effects.flash(event.x, event.y, 70, theme.AMBER, large=True)
                effects.shake(12)
                self.context.hit_stop(0.1)
                self.context.rumble(0, 1, 0.8)

    def _pop(
        self, game: RunState, event: Event, text: str, colour: theme.Colour, size: float
    ) -> None:
        if game.tick >= self._label_tick:
            self._label_tick = game.tick + LABEL_GAP_TICKS
            x = min(max(event.x, 20), self.field.width - 20)
            self.effects.label(text, x, event.y + 13, size, colour)
