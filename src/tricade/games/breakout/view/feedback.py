"""The sounds, particles and rumble for each event."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.state import Prize, PrizeNature, State
from tricade.games.breakout.view import art
from tricade.games.breakout.view.scenery import is_dark
from tricade.kit import Event
from tricade.kit.window import Colour, Context, Effects, answer_cue, theme, tinted

STANDARD_WIDTH = 336
"""The field width that this file's sizes and speeds suit. They are scaled to any other width."""
MAX_EVENTS_PER_KIND = 4
"""The most events of one kind that are shown for one tick."""
SILENT = (EventKind.WON, EventKind.GAME_OVER)
"""The events that make no sound here, because the results screen plays theirs."""
RISING_PITCH = (EventKind.BRICK_HIT, EventKind.BRICK_BROKEN)
CATCHES = (EventKind.POWER_UP_CAUGHT, EventKind.CAPSULE_CAUGHT, EventKind.BAD_CAPSULE_CAUGHT)
LARGE_LIGHT = 30
"""The smallest radius of a light that counts as a large flash."""
MIN_CHAIN_TO_SHAKE = 2
"""The fewest explosions that must be about to follow for an explosion to shake the screen."""
CONFETTI = (theme.CORAL, theme.AMBER, theme.MINT, theme.SKY, theme.VIOLET, theme.PINK)


StateT = TypeVar("StateT", bound=State)


class Feedback(Generic[StateT]):
    def __init__(self, context: Context, effects: Effects, game: StateT) -> None:
        self.field = game.rules.field
        self.context = context
        self.effects = effects
        self.unit = self.field.width / STANDARD_WIDTH

    def after_tick(self, game: StateT, events: Sequence[Event]) -> None:
        shown: Counter[str] = Counter()
        for event in events:
            shown[event.kind] += 1
            if shown[event.kind] > MAX_EVENTS_PER_KIND:
                continue
            pan = 2 * event.x / self.field.width - 1 if event.x else 0.0
            if isinstance(event.kind, EventKind):
                self._play(game, event, pan)
                self._show(game, event)
                if not is_dark(game):
                    self._show_brick(game, event)
            else:
                answer_cue(game.prizes.by_kind.values(), event, pan, self.context, self.effects)

    def _play(self, game: StateT, event: Event, pan: float) -> None:
        if event.kind not in SILENT:
            own = event.kind in CATCHES and game.prizes.by_kind[event.detail].sound
            streak = game.tally.streak - (event.kind == EventKind.BRICK_BROKEN)
            pitch = max(0, streak) if event.kind in RISING_PITCH else 0
            self.context.sound(own or event.kind, pan, pitch)

    def _show(self, game: StateT, event: Event) -> None:
        """Add an event's particles and labels. Other kinds show in the HUD, banners or field."""
        field, unit = self.field, self.unit
        match event.kind:
            case EventKind.PADDLE_HIT | EventKind.BALL_STUCK:
                self._sparks(event._replace(y=game.paddle.y), theme.SKY, 9)
                self.context.rumble(0, 0.2, 0.05)
            case EventKind.SERVE | EventKind.PADDLE_EDGE | EventKind.WALL_HIT | EventKind.BALL_HIT:
                self._sparks(event, theme.DIM, 4)
            case EventKind.BALL_RETURNED:
                self._light(event, theme.SKY, 16)
                self._add_label(event, "Ball returned", theme.SKY)
            case EventKind.BALL_LOST:
                splash = partial(self.effects.burst, speed=90 * unit, size=3 * unit, look="spark")
                splash(event.x, field.height, theme.CORAL, count=26, drift=(0, -150 * unit))
                self.effects.flash(event.x, field.height, 28 * unit, theme.CORAL)
            case EventKind.EXPLOSION:
                self.effects.blast(event.x, event.y, 22 * unit)
                if len(game.bricks.fuses) >= MIN_CHAIN_TO_SHAKE:
                    self.effects.shake(3)
                self.context.rumble(0, 0.5)
            case EventKind.LIFE_LOST | EventKind.GAME_OVER:
                self.effects.blast(game.paddle.x, game.paddle.y, 20 * unit, tinted(theme.CORAL))
                self.effects.camera.punch(game.paddle.x, game.paddle.y, 0.08)
                self.effects.shake(7)
                self.context.stinger("disaster")
                self.context.hit_stop(0.09)
                self.context.rumble(0, 0.9, 0.3)
            case EventKind.LIFE_GAINED:
                self._sparks(event, theme.CORAL, 16, game.paddle.width)
                self._add_label(event, "Extra life", theme.CORAL)
            case EventKind.PADDLE_GREW | EventKind.PADDLE_SHRANK:
                self._resized(game, event)
            case EventKind.POWER_UP_APPEARED:
                self._light(event, game.prizes.by_kind[event.detail].colour, 26)
            case kind if kind in CATCHES:
                self._taken(event, game.prizes.by_kind[event.detail])
            case EventKind.EFFECT_ENDED:
                self._add_label(event, f"{game.prizes.by_kind[event.detail].title} ends", theme.DIM)
            case EventKind.LEVEL_CLEARED:
                self.context.hit_stop(0.08)
                x, y = field.width / 2, field.height / 3
                toss = partial(self.effects.confetti, speed=190 * unit, gravity=170 * unit)
                toss(x, y, CONFETTI, count=36, size=4 * unit, width=field.width / 2)
                self.effects.burst(
                    x, y, theme.AMBER, count=70, speed=420 * unit, size=3 * unit, look="spark"
                )
                self.effects.wave(x, y, field.width / 2, theme.TEXT)
                self.effects.camera.punch(x, y, 0.08)
                self.context.stinger("triumph")

    def _show_brick(self, game: StateT, event: Event) -> None:
        match event.kind:
            case EventKind.BRICK_HIT:
                colour = art.brick_look(event.detail).colour
                self._sparks(event, colour, 4, self.field.brick_width / 2)
                self._light(event, colour, 14)
            case EventKind.BRICK_BROKEN:
                self._shatter(event, art.brick_look(event.detail).colour, chips=10, light=26)
            case EventKind.BRICK_UNLOCKED:
                self._shatter(event, theme.AMBER, chips=22, light=30)
            case EventKind.BRICK_UNHARMED:
                self._light(event, theme.DIM, 13)
            case EventKind.BRICK_GROWN | EventKind.BRICK_HEALED:
                self._light(event, theme.MINT, 14)

    def _shatter(self, event: Event, colour: Colour, chips: int, light: float) -> None:
        unit, width = self.unit, self.field.brick_width * 0.8
        throw = partial(self.effects.burst, speed=75 * unit, size=4.6 * unit, gravity=300 * unit)
        throw(event.x, event.y, colour, count=chips, seconds=0.95, width=width)
        self._sparks(event, colour, chips)
        self._light(event, colour, light)
        self._show_points(event, colour)

    def _show_points(self, event: Event, colour: Colour) -> None:
        unit = self.unit
        if event.value:  # From below, to rise into the gap that the brick leaves.
            pale = theme.mix(colour, theme.WHITE, 0.55)
            self.effects.label(f"+{event.value:,}", event.x, event.y + 13 * unit, 7.5 * unit, pale)

    def _taken(self, event: Event, prize: Prize[Any]) -> None:
        if prize.is_capsule:  # Many can be caught at once, so each shows only a few sparks.
            bad = prize.nature is PrizeNature.BAD
            colour = theme.CORAL if bad else theme.AMBER if event.value else theme.MINT
            self._sparks(event, colour, 8)
        else:
            colour = prize.colour
            self._sparks(event, colour, 18)
            self._light(event, colour, 30)
        usual = f"+{event.value:,}" if event.value else prize.title
        if text := usual if prize.label is None else prize.label:
            self._add_label(event, text, colour)

    def _resized(self, game: StateT, event: Event) -> None:
        grew = event.kind == EventKind.PADDLE_GREW
        colour = theme.MINT if grew else theme.PINK
        y = event.y + game.paddle.height / 2
        for side in (-1, 1):  # Outward as it grows, inward as it shrinks.
            x = event.x + side * event.value * (0.25 if grew else 1)
            drift = (side * (90 if grew else -60), -25)
            self.effects.burst(x, y, colour, count=16, speed=55, size=3, seconds=0.8, drift=drift)
        self._light(event, colour, 30)
        self._add_label(event, "Wider" if grew else "Narrower", colour)

    def _sparks(self, event: Event, colour: Colour, count: int, width: float = 0) -> None:
        throw = partial(self.effects.burst, speed=120 * self.unit, size=2 * self.unit, look="spark")
        throw(event.x, event.y, colour, count=count, width=width, seconds=0.45)

    def _light(self, event: Event, colour: Colour, radius: float) -> None:
        self.effects.flash(event.x, event.y, radius * self.unit, colour, radius >= LARGE_LIGHT)

    def _add_label(self, event: Event, text: str, colour: Colour) -> None:
        """Add a label that rises from an event, inside the field and clear of other new labels."""
        field, size = self.field, 8 * self.unit
        margin = 0.32 * size * len(text)
        x = min(max(event.x, margin), field.width - margin)
        y = min(max(event.y, 3 * size), field.paddle_y - 1.5 * size)
        while any(
            abs(other.x - x) < 2 * margin and abs(other.y - y) < size and other.age < 0.2
            for other in self.effects.labels
        ):
            y -= size
        self.effects.label(text, x, y, size, colour)
