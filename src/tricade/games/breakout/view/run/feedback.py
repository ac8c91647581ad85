"""The sounds and effects for the events that only Run has, or that look different there."""

from collections import Counter
from collections.abc import Sequence

from tricade.games.breakout import looks
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import descent
from tricade.games.breakout.view.feedback import RISING_PITCH, Feedback
from tricade.games.breakout.view.run import bricks, moments, warnings
from tricade.kit import Event, maths
from tricade.kit.window import FIRE, WHITE, Context, Effects, answer_cue, mix, theme, tinted

SOUND_GAP_TICKS = 9
"""The fewest ticks between two sounds of one kind. More would be noise."""
POINTS_TICKS = 50
"""The ticks over which points are added up into one label, which grows with their number."""
SCALE_NOTES = 12
BLAST_SIZES = (14, 22, 32)
"""The radii at which blasts are drawn. Each takes many sprites, so there are few."""
BUSY_BURSTS = 36
"""The number of bursts above which small events show less, since nobody could pick them out."""
SMALL_EVENTS = (EventKind.HATCH, EventKind.CHARGED, EventKind.SPARK_CAUGHT)
STORM_READY = "Storm ready"


class RunFeedback(Feedback[RunState]):
    def __init__(self, context: Context, effects: Effects, game: RunState) -> None:
        super().__init__(context, effects, game)
        self._next_sound_tick: Counter[str] = Counter()
        self._points: list[Event] = []
        self._points_tick = 0
        self._alarm_second = 0

    def after_tick(self, game: RunState, events: Sequence[Event]) -> None:
        super().after_tick(game, events)
        run, shown = game.run, Counter[str]()
        for event in events:
            shown[event.kind] += 1
            if event.kind is EventKind.BRICK_BURST:
                self._throw_pieces(game, event, 3)
            elif event.kind is EventKind.BRICK_BROKEN:
                self._points.append(event)
            elif shown[event.kind] > 3:
                continue
            elif isinstance(event.kind, EventKind):
                self._show_power(game, event)
            else:
                pan = 2 * event.x / self.field.width - 1
                answer_cue([run.world, *run.held], event, pan, self.context, self.effects)
        if self._points and (game.tick >= self._points_tick or game.cleared):
            self._label_points(game)
        self._sound_alarm(game)

    def _play(self, game: RunState, event: Event, pan: float) -> None:
        if game.tick < self._next_sound_tick[event.kind]:
            return
        self._next_sound_tick[event.kind] = game.tick + SOUND_GAP_TICKS
        if event.kind in RISING_PITCH:
            self.context.sound(event.kind, pan, max(0, game.run.combo - 1))
        elif event.kind is EventKind.SPARK_CAUGHT:  # The pitch rises with the storm's charge.
            self.context.sound(event.kind, pan, int(game.run.storm * (SCALE_NOTES - 1)))
        else:
            super()._play(game, event, pan)

    def _sound_alarm(self, game: RunState) -> None:
        """Beep once for each of the last seconds before a brick reaches the line."""
        left = descent.seconds_left(game)
        second = int(left) + 1 if left is not None and left < warnings.ALARM_SECONDS else 0
        if second and second != self._alarm_second:
            self.context.sound("wall_near")
        self._alarm_second = second

    def _show(self, game: RunState, event: Event) -> None:
        if event.kind is EventKind.LIFE_LOST:
            self._sparks(event, theme.CORAL, 24, game.paddle.width)
            self.effects.shake(8)
            self.context.stinger("disaster")
            self.context.hit_stop(0.09)
            self.context.rumble(0, 0.9, 0.3)
        elif event.kind is EventKind.GAME_OVER:
            moments.shatter_paddle(self.effects, game.paddle.box)
        elif event.kind is not EventKind.PADDLE_SHRANK or not game.run.fight:
            super()._show(game, event)

    def _show_brick(self, game: RunState, event: Event) -> None:
        if event.kind is EventKind.BRICK_BROKEN:
            self._throw_pieces(game, event, 5)
        elif event.kind is EventKind.BRICK_HIT:
            self._light(event, theme.LINE, 16)
        else:
            super()._show_brick(game, event)

    def _throw_pieces(self, game: RunState, event: Event, count: int) -> None:
        colour = bricks.colour_of(game.run.world, event.detail)
        is_busy = len(self.effects.bursts) > BUSY_BURSTS
        self.effects.burst(
            event.x,
            event.y,
            colour,
            count=3 if is_busy else count,
            speed=95,
            size=7,
            gravity=330,
            seconds=0.9,
            width=16,
        )
        if not is_busy:
            self._sparks(event, colour, 5)
            self._light(event, mix(colour, theme.INK, 0.5), 16)

    def _label_points(self, game: RunState) -> None:
        count, points = len(self._points), sum(event.value for event in self._points)
        last, size = self._points[-1], min(8 + 2 * (count // 2), 18)
        colour = theme.AMBER if count > 2 else mix(theme.AMBER, WHITE, 0.7)
        effects, x, y = self.effects, last.x, max(last.y + 6, 3 * size)
        effects.labels = [  # Points that are still there would show through the new ones.
            it
            for it in effects.labels
            if not it.text.startswith("+") or abs(it.x - x) > 3 * size or abs(it.y - y) > 2 * size
        ]
        effects.label(f"+{points:,}", x, y, size, colour)
        self._points, self._points_tick = [], game.tick + POINTS_TICKS

    def _show_power(self, game: RunState, event: Event) -> None:
        effects, x, y = self.effects, event.x, event.y
        if event.kind in SMALL_EVENTS and len(effects.bursts) > BUSY_BURSTS:
            return
        match event.kind:
            case EventKind.BOLT:
                from_x, from_y = map(float, event.detail.split())
                thickness = 4 if not from_y else 2 + min(2.0, game.run.powers.bolt_damage / 3)
                effects.bolt((from_x, from_y), (x, y), theme.SKY, thickness)
            case EventKind.BLAST:
                self._show_blast(game, event)
            case EventKind.HATCH | EventKind.CHARGED:
                self._sparks(event, theme.MINT if event.kind is EventKind.HATCH else theme.SKY, 4)
            case EventKind.SPARK_CAUGHT:
                x = maths.clamp(x, game.paddle.box.x, game.paddle.box.right)
                effects.burst(
                    x, y, theme.SKY, count=2, speed=40, size=2.6, look="ember", drift=(0, -50)
                )
            case EventKind.SMASH:
                effects.burst(x, y, looks.GOLD, count=14, size=3, look="spark", drift=(0, -170))
                effects.flash(x, y, 26, theme.AMBER)
                self.context.rumble(0, 0.5, 0.08)
            case EventKind.SMASH_HIT:
                effects.burst(x, y, theme.AMBER, count=8, speed=300, size=3, look="spark")
                if event.value == 1:
                    effects.shake(3.5)
                    self.context.hit_stop(0.055)
            case EventKind.STORM_READY:
                paddle = event._replace(x=game.paddle.x, y=game.paddle.y)
                effects.flash(paddle.x, paddle.y, 29, theme.SKY)
                self._add_label(paddle, STORM_READY, theme.SKY)
            case EventKind.STORM:
                effects.labels = [it for it in effects.labels if it.text != STORM_READY]
                x, y = game.paddle.x, game.paddle.y
                effects.flash(x, y, 90, theme.SKY, large=True)
                effects.burst(
                    x, y, theme.SKY, count=40, speed=260, size=3, look="spark", drift=(0, -120)
                )
                effects.shake(7)
                self.context.hit_stop(0.06)
                self.context.rumble(0, 0.7, 0.8)
            case EventKind.STUNNED:
                self._sparks(event, theme.AMBER, 14, game.paddle.width)

    def _show_blast(self, game: RunState, event: Event) -> None:
        """Show a blast in the colour of the upgrade that made it. Bombs and fire look like fire."""
        maker = next((each for each in game.run.held if each.id == event.detail), None)
        palette = FIRE if maker is None or maker.colour == theme.CORAL else tinted(maker.colour)
        radius = next((size for size in BLAST_SIZES if size >= 0.8 * event.value), BLAST_SIZES[-1])
        self.effects.blast(event.x, event.y, radius, palette)
        if game.run.powers.blast_scale > 1:
            self.effects.wave(event.x, event.y, 1.5 * event.value, theme.PINK)
        self.context.rumble(0, 0.3)
