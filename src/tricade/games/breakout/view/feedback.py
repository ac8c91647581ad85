"""The answer to each event, in sound, debris and rumble."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from tricade.games.breakout.events import Kind
from tricade.games.breakout.rules import Field
from tricade.games.breakout.state import Nature, Prize, State
from tricade.games.breakout.view import art
from tricade.games.breakout.view.scenery import is_dark
from tricade.kit import Event
from tricade.kit.window import Colour, Context, Effects, answer_cue, theme

STANDARD_WIDTH = 336
"""Sizes and speeds here suit a field this wide, and are scaled to any other."""
MOST_ALIKE = 4
"""Of the events of one kind in one tick, only so many are shown."""
CROWD = 60
"""With more particles than this in the air, a brick adds few: they would only hide the ball."""
SILENT = (Kind.WON, Kind.GAME_OVER)
"""The results screen plays these."""
CLIMBING = (Kind.BRICK_HIT, Kind.BRICK_BROKEN)
CATCHES = (Kind.POWER_UP_CAUGHT, Kind.CAPSULE_CAUGHT, Kind.BAD_CAPSULE_CAUGHT)
LARGE_LIGHT = 30
"""A light of this radius counts as a large flash."""
CHAIN = 2
"""An explosion shakes the screen if at least this many more are about to follow."""
CONFETTI = (theme.CORAL, theme.AMBER, theme.MINT, theme.SKY, theme.VIOLET, theme.PINK)


StateT = TypeVar("StateT", bound=State)


class Feedback(Generic[StateT]):
    def __init__(self, context: Context, effects: Effects, field: Field) -> None:
        self.field = field
        self.context = context
        self.effects = effects
        self.unit = field.width / STANDARD_WIDTH

    def answer(self, game: StateT, events: Sequence[Event]) -> None:
        shown: Counter[str] = Counter()
        for event in events:
            shown[event.kind] += 1
            if shown[event.kind] > MOST_ALIKE:
                continue
            pan = 2 * event.x / self.field.width - 1 if event.x else 0.0
            if isinstance(event.kind, Kind):
                self._play(game, event, pan)
                self._show(game, event)
                if not is_dark(game):
                    self._show_brick(game, event)
            else:
                answer_cue(game.prizes.by_kind.values(), event, pan, self.context, self.effects)

    def _play(self, game: StateT, event: Event, pan: float) -> None:
        if event.kind not in SILENT:
            own = event.kind in CATCHES and game.prizes.by_kind[event.detail].sound
            run = game.tally.run - (event.kind == Kind.BRICK_BROKEN)  # The pitch climbs with it.
            self.context.sound(own or event.kind, pan, max(0, run) if event.kind in CLIMBING else 0)

    def _show(self, game: StateT, event: Event) -> None:
        """The kinds that are not here show in the HUD, in a banner or on the field."""
        field, unit = self.field, self.unit
        match event.kind:
            case Kind.PADDLE_HIT | Kind.BALL_STUCK:
                self._sparks(event._replace(y=game.paddle.y), theme.SKY, 4)
                self.context.rumble(0, 0.2, 0.05)
            case Kind.SERVE | Kind.PADDLE_EDGE | Kind.WALL_HIT | Kind.BALL_HIT:
                if len(self.effects.particles) <= CROWD:
                    self._sparks(event, theme.DIM, 3)
            case Kind.BALL_RETURNED:
                self._light(event, theme.SKY, 16)
                self._say(event, "Ball returned", theme.SKY)
            case Kind.BALL_LOST:
                splash = partial(self.effects.burst, speed=50 * unit, size=3 * unit)
                splash(event.x, field.height, theme.CORAL, drift=(0, -70 * unit))
            case Kind.EXPLOSION:
                self._light(event, theme.AMBER, 40)
                self.effects.burst(event.x, event.y, theme.AMBER, count=12, speed=170, size=2.6)
                if len(game.bricks.fuses) >= CHAIN:
                    self.effects.shake(3)
                self.context.rumble(0, 0.5)
            case Kind.LIFE_LOST | Kind.GAME_OVER:
                self.effects.shake(7)
                self.context.hit_stop(0.09)
                self.context.rumble(0, 0.9, 0.3)
            case Kind.LIFE_GAINED:
                self._sparks(event, theme.CORAL, 16, game.paddle.width)
                self._say(event, "Extra life", theme.CORAL)
            case Kind.PADDLE_GREW | Kind.PADDLE_SHRANK:
                self._resized(game, event)
            case Kind.POWER_UP_APPEARED:
                self._light(event, game.prizes.by_kind[event.detail].colour, 26)
            case Kind.POWER_UP_CAUGHT | Kind.CAPSULE_CAUGHT | Kind.BAD_CAPSULE_CAUGHT:
                self._taken(event, game.prizes.by_kind[event.detail])
            case Kind.EFFECT_ENDED:
                self._say(event, f"{game.prizes.by_kind[event.detail].title} ends", theme.DIM)
            case Kind.LEVEL_CLEARED:
                self.context.hit_stop(0.08)
                x, y = field.width / 2, field.height / 3
                toss = partial(self.effects.confetti, speed=190 * unit, gravity=170 * unit)
                toss(x, y, CONFETTI, count=20, size=4 * unit, width=field.width / 2)

    def _show_brick(self, game: StateT, event: Event) -> None:
        match event.kind:
            case Kind.BRICK_HIT:
                colour = art.brick_colour(event.detail, 1)
                self._sparks(event, colour, 4, self.field.brick_width / 2)
                self._light(event, colour, 14)
            case Kind.BRICK_BROKEN:
                self._shatter(event, art.brick_colour(event.detail, 1), chips=11, light=20)
            case Kind.BRICK_UNLOCKED:
                self._shatter(event, theme.AMBER, chips=22, light=30)
            case Kind.BRICK_UNHARMED:
                self._light(event, theme.DIM, 13)
            case Kind.BRICK_GROWN | Kind.BRICK_HEALED:
                self._light(event, theme.MINT, 14)

    def _shatter(self, event: Event, colour: Colour, chips: int, light: float) -> None:
        unit, crowded = self.unit, len(self.effects.particles) > CROWD
        count, width = 3 if crowded else chips, self.field.brick_width * 0.8
        throw = partial(self.effects.burst, speed=60 * unit, size=3.4 * unit, gravity=260 * unit)
        throw(event.x, event.y, colour, count=count, seconds=0.75, width=width)
        self._light(event, colour, light)
        if event.value and not crowded:  # From below, to rise into the gap that the brick leaves.
            pale = theme.mix(colour, theme.WHITE, 0.55)
            self.effects.label(f"+{event.value:,}", event.x, event.y + 13 * unit, 7.5 * unit, pale)

    def _taken(self, event: Event, prize: Prize[Any]) -> None:
        if prize.is_capsule:  # They come in crowds, so they show only what matters, and modestly.
            bad = prize.nature is Nature.BAD
            colour = theme.CORAL if bad else theme.AMBER if event.value else theme.MINT
            self._sparks(event, colour, 8)
        else:
            colour = prize.colour
            self._sparks(event, colour, 18)
            self._light(event, colour, 30)
        usual = f"+{event.value:,}" if event.value else prize.title
        if text := usual if prize.label is None else prize.label:
            self._say(event, text, colour)

    def _resized(self, game: StateT, event: Event) -> None:
        grew = event.kind == Kind.PADDLE_GREW
        colour = theme.MINT if grew else theme.PINK
        y = event.y + game.paddle.height / 2
        for side in (-1, 1):  # Outward as it grows, inward as it shrinks.
            x = event.x + side * event.value * (0.25 if grew else 1)
            drift = (side * (90 if grew else -60), -25)
            self.effects.burst(x, y, colour, count=16, speed=55, size=3, seconds=0.8, drift=drift)
        self._light(event, colour, 30)
        self._say(event, "Wider" if grew else "Narrower", colour)

    def _sparks(self, event: Event, colour: Colour, count: int, width: float = 0) -> None:
        speed, size = 70 * self.unit, 2.2 * self.unit
        self.effects.burst(
            event.x, event.y, colour, count=count, speed=speed, size=size, width=width, seconds=0.4
        )

    def _light(self, event: Event, colour: Colour, radius: float) -> None:
        self.effects.flash(event.x, event.y, radius * self.unit, colour, radius >= LARGE_LIGHT)

    def _say(self, event: Event, text: str, colour: Colour) -> None:
        """Words that rise from an event, kept inside the field."""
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
