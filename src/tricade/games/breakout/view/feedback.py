"""The answer to each event, in sound, debris and rumble."""

from collections.abc import Callable, Sequence

from tricade.games.breakout.events import Kind
from tricade.games.breakout.rules import Field
from tricade.games.breakout.state import Nature, State
from tricade.games.breakout.view import art
from tricade.games.breakout.view.scenery import is_dark
from tricade.kit import Event
from tricade.kit.window import Colour, Context, Effects, theme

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


class Feedback:
    def __init__(self, field: Field, context: Context, effects: Effects) -> None:
        self.field = field
        self.context = context
        self.effects = effects
        self.unit = field.width / STANDARD_WIDTH
        self.run = 0
        """Bricks broken since the paddle last touched a ball. The pitch climbs with it."""

    def answer(self, game: State, events: Sequence[Event]) -> None:
        shown: dict[str, int] = {}
        for event in events:
            shown[event.kind] = shown.get(event.kind, 0) + 1
            if shown[event.kind] <= MOST_ALIKE:
                self._play(game, event)
                PICTURES.get(event.kind, Feedback.prize_acted)(self, game, event)

    def _play(self, game: State, event: Event) -> None:
        """A prize's own sound is played as it is caught, and for its own kinds of event."""
        name, prize = event.kind, game.prizes.by_kind.get(event.detail)
        if prize and prize.sound and (event.kind in CATCHES or event.kind not in PICTURES):
            name = prize.sound
        if event.kind not in SILENT:
            pan = 2 * event.x / self.field.width - 1 if event.x else 0.0
            self.context.sound(name, pan, self.run if event.kind in CLIMBING else 0)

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

    def paddle_touched(self, game: State, event: Event) -> None:
        self.run = 0
        self._sparks(event._replace(y=game.paddle.y), theme.SKY, 4)
        self.context.rumble(0, 0.2, 0.05)

    def glanced(self, game: State, event: Event) -> None:
        if len(self.effects.particles) <= CROWD:
            self._sparks(event, theme.DIM, 3)

    def ball_returned(self, game: State, event: Event) -> None:
        self._light(event, theme.SKY, 16)
        self._say(event, "Ball returned", theme.SKY)

    def ball_lost(self, game: State, event: Event) -> None:
        x, y, rise = event.x, self.field.height, (0, -70 * self.unit)
        self.effects.burst(x, y, theme.CORAL, speed=50 * self.unit, size=3 * self.unit, drift=rise)

    def brick_hit(self, game: State, event: Event) -> None:
        if not is_dark(game):
            colour = art.brick_colour(event.detail, 1)
            self._sparks(event, colour, 4, self.field.brick_width / 2)
            self._light(event, colour, 14)

    def brick_broken(self, game: State, event: Event) -> None:
        self.run += 1
        if is_dark(game):
            return
        unlocked = event.kind == Kind.BRICK_UNLOCKED
        crowded = len(self.effects.particles) > CROWD
        colour = theme.AMBER if unlocked else art.brick_colour(event.detail, 1)
        self.effects.burst(
            event.x,
            event.y,
            colour,
            count=3 if crowded else 22 if unlocked else 11,
            speed=60 * self.unit,
            size=3.4 * self.unit,
            gravity=260 * self.unit,
            seconds=0.75,
            width=self.field.brick_width * 0.8,
        )
        self._light(event, colour, 30 if unlocked else 20)
        if event.value and not crowded:  # From below, to rise into the gap that the brick leaves.
            y = event.y + 13 * self.unit
            pale = theme.mix(colour, theme.WHITE, 0.55)
            self.effects.label(f"+{event.value:,}", event.x, y, 7.5 * self.unit, pale)

    def brick_unharmed(self, game: State, event: Event) -> None:
        if not is_dark(game):
            self._light(event, theme.DIM, 13)

    def brick_grew(self, game: State, event: Event) -> None:
        if not is_dark(game):
            self._light(event, theme.MINT, 14)

    def explosion(self, game: State, event: Event) -> None:
        self._light(event, theme.AMBER, 40)
        self.effects.burst(event.x, event.y, theme.AMBER, count=12, speed=170, size=2.6)
        if len(game.bricks.fuses) >= CHAIN:
            self.effects.shake(3)
        self.context.rumble(0, 0.5)

    def life_lost(self, game: State, event: Event) -> None:
        self.run = 0
        self.effects.shake(7)
        self.context.hit_stop(0.09)
        self.context.rumble(0, 0.9, 0.3)

    def life_gained(self, game: State, event: Event) -> None:
        self._sparks(event, theme.CORAL, 16, game.paddle.width)
        self._say(event, "Extra life", theme.CORAL)

    def paddle_resized(self, game: State, event: Event) -> None:
        grew = event.kind == Kind.PADDLE_GREW
        colour = theme.MINT if grew else theme.PINK
        y = event.y + game.paddle.height / 2
        for side in (-1, 1):  # Outward as it grows, inward as it shrinks.
            x = event.x + side * event.value * (0.25 if grew else 1)
            drift = (side * (90 if grew else -60), -25)
            self.effects.burst(x, y, colour, count=16, speed=55, size=3, seconds=0.8, drift=drift)
        self._light(event, colour, 30)
        self._say(event, "Wider" if grew else "Narrower", colour)

    def power_up_appeared(self, game: State, event: Event) -> None:
        self._light(event, game.prizes.by_kind[event.detail].colour, 26)

    def prize_caught(self, game: State, event: Event) -> None:
        prize = game.prizes.by_kind[event.detail]
        if prize.is_capsule:  # They come in crowds, so they show only what matters, and modestly.
            bad = prize.nature is Nature.BAD
            colour = theme.CORAL if bad else theme.AMBER if event.value else theme.MINT
            self._sparks(event, colour, 8)
        else:
            colour = prize.colour
            self._sparks(event, colour, 18)
            self._light(event, colour, 30)
        if prize.look.labelled:
            self._say(event, f"+{event.value:,}" if event.value else prize.title, colour)

    def prize_acted(self, game: State, event: Event) -> None:
        """An event of a kind that only some prize knows."""
        prize = game.prizes.by_kind.get(event.detail)
        if prize and prize.look.sparkle:
            prize.look.sparkle(self.effects, event)
        elif prize:
            self._sparks(event, prize.colour, 8)

    def effect_ended(self, game: State, event: Event) -> None:
        self._say(event, f"{game.prizes.by_kind[event.detail].title} ends", theme.DIM)

    def level_cleared(self, game: State, event: Event) -> None:
        field = self.field
        self.run = 0
        self.context.hit_stop(0.08)
        for colour in CONFETTI:
            self.effects.burst(
                field.width / 2,
                field.height / 3,
                colour,
                count=20,
                speed=190 * self.unit,
                size=4 * self.unit,
                gravity=170 * self.unit,
                seconds=1.6,
                width=field.width / 2,
            )


PICTURES: dict[str, Callable[[Feedback, State, Event], None]] = {
    Kind.SERVE: Feedback.glanced,
    Kind.PADDLE_HIT: Feedback.paddle_touched,
    Kind.BALL_STUCK: Feedback.paddle_touched,
    Kind.PADDLE_EDGE: Feedback.glanced,
    Kind.WALL_HIT: Feedback.glanced,
    Kind.BALL_HIT: Feedback.glanced,
    Kind.BALL_RETURNED: Feedback.ball_returned,
    Kind.BALL_LOST: Feedback.ball_lost,
    Kind.BRICK_HIT: Feedback.brick_hit,
    Kind.BRICK_BROKEN: Feedback.brick_broken,
    Kind.BRICK_UNLOCKED: Feedback.brick_broken,
    Kind.BRICK_UNHARMED: Feedback.brick_unharmed,
    Kind.BRICK_GROWN: Feedback.brick_grew,
    Kind.BRICK_HEALED: Feedback.brick_grew,
    Kind.EXPLOSION: Feedback.explosion,
    Kind.LIFE_LOST: Feedback.life_lost,
    Kind.GAME_OVER: Feedback.life_lost,
    Kind.LIFE_GAINED: Feedback.life_gained,
    Kind.PADDLE_GREW: Feedback.paddle_resized,
    Kind.PADDLE_SHRANK: Feedback.paddle_resized,
    Kind.POWER_UP_APPEARED: Feedback.power_up_appeared,
    **dict.fromkeys(CATCHES, Feedback.prize_caught),
    Kind.EFFECT_ENDED: Feedback.effect_ended,
    Kind.LEVEL_CLEARED: Feedback.level_cleared,
}
"""The other kinds change the state in a way that the HUD, a banner or the field shows."""
