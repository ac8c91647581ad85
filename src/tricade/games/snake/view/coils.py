"""The look of a coil: the squeeze, the pops, and the chain of points.

The rules settle a coil in one tick. Here it takes half a second, for which a lone player's game is
held still, so that they can enjoy it and choose their next turn.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import APPLE, centre, middle_point
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Coil
from tricade.games.snake.twists.coil import AN_APPLE, CAUGHT, COILED, last_coil
from tricade.games.snake.view import art
from tricade.games.snake.view.body import AnimatedSnake
from tricade.games.snake.view.loop_preview import (
    GOLD,
    WARMTH,
    Preview,
    draw_preview,
    find_preview,
    light_floor,
)
from tricade.kit import Content, Event, maths
from tricade.kit.window import (
    BLACK,
    WHITE,
    Canvas,
    Colour,
    Context,
    Effects,
    Point,
    add_light,
    lerp,
    mix,
    theme,
    widgets,
)

CLOSE_SECONDS, SQUEEZE_SECONDS = 0.07, 0.26
"""The times after its tick at which a loop is seen to close, and at which the first catch pops."""
POP_GAP_SECONDS, MAX_POPS_SECONDS = 0.085, 0.55
RELEASE_SECONDS = 0.16
HOLD_SECONDS = 0.42
AFTERGLOW_SECONDS = 1.0
NOTES = 8
MAX_LABELS = 4
MAX_BRIGHT_CELLS = 60
"""The size above which a coil is lit only dimly, since it would be a large flash."""
CHEERS = ("Coiled!", "Double!", "Triple!", "Great!", "Great!", "Superb!", "Superb!", "Colossal!")


class CatchLook(NamedTuple):
    paint: Callable[..., None]
    colour: Colour
    size: float = 1.25
    shift: float = 0
    """The distance right and down from the catch's cell to its middle, for a large thing."""
    linger: float = 0
    """The seconds for which it stays after its pop. A boss that is only wounded has some."""


@dataclass
class Squeeze:
    """A coil that is being shown."""

    coil: Coil
    looks: list[CatchLook]
    middle: Point
    age: float = 0
    popped: int = 0

    @property
    def seconds(self) -> float:
        """The time for which the loop is tight, and fully lit."""
        return SQUEEZE_SECONDS + max(look.linger for look in self.looks)

    def pops_at(self, number: int) -> float:
        return SQUEEZE_SECONDS + number * min(POP_GAP_SECONDS, MAX_POPS_SECONDS / len(self.looks))

    def held(self) -> list[int]:
        """Return the numbers of the catches that are still to be seen in the loop."""
        return [n for n, look in enumerate(self.looks) if self.age < self.pops_at(n) + look.linger]


class AnimatedCoils:
    def __init__(self, context: Context, effects: Effects, bodies: Sequence[AnimatedSnake]) -> None:
        self.context, self.effects, self.bodies = context, effects, bodies
        self.looks = {AN_APPLE: CatchLook(art.paint_apple, APPLE, 1)}
        """The look of each kind of catch. A twist's thing looks like its icon."""
        self.clear()

    def clear(self) -> None:
        self.squeezes: list[Squeeze] = []
        self._previews: dict[int, Preview | None] = {}

    def after_tick(self, game: State, events: Sequence[Event]) -> None:
        self._previews, in_coils = {}, set[Cell]()
        for event in events:
            cell = (int(event.x), int(event.y))
            coil = last_coil(game, game.snakes[event.seat])
            if event.kind == COILED and coil and coil.caught:
                in_coils |= {catch.cell for catch in coil.caught}
                self._begin(game, coil)
            elif event.kind == CAUGHT and cell not in in_coils:
                self._pop(centre(cell), self._look(game, event.detail), event.value, 0)

    def update(self, seconds: float) -> None:
        for squeeze in self.squeezes:
            squeeze.age += seconds
            coil = squeeze.coil
            for number in range(squeeze.popped, len(coil.caught)):
                if squeeze.age < squeeze.pops_at(number):
                    break
                squeeze.popped += 1
                if not number:
                    self._burst(squeeze)
                at = centre(coil.caught[number].cell)
                self._pop(at, squeeze.looks[number], coil.points()[number], number)
        last_moment = SQUEEZE_SECONDS + MAX_POPS_SECONDS + AFTERGLOW_SECONDS
        self.squeezes = [squeeze for squeeze in self.squeezes if squeeze.age < last_moment]

    def is_holding(self, kind: str) -> bool:
        """Return whether a catch of some kind is still to be seen in its loop."""
        return any(it.coil.caught[n].kind == kind for it in self.squeezes for n in it.held())

    def fraction(self, game: State) -> float:
        """Return how much of the closing move to show, since the game's clock is being held."""
        ages = [it.age for it in self.squeezes if it.coil.tick == game.tick]
        return min(1, ages[0] / CLOSE_SECONDS) if ages and len(game.snakes) == 1 else 0

    def draw_under(
        self,
        field: Canvas,
        game: State,
        seats: Sequence[int],
        prey: list[list[Cell]],
        spoilers: list[Cell],
    ) -> None:
        for seat in seats:
            if seat not in self._previews:
                self._previews[seat] = find_preview(game, seat, prey, spoilers)
            if preview := self._previews[seat]:
                draw_preview(field, preview)
        for squeeze in self.squeezes:
            rising = min(1, 0.45 + squeeze.age / SQUEEZE_SECONDS)
            fading = max(0, 1 - max(0, squeeze.age - squeeze.seconds) / AFTERGLOW_SECONDS) ** 2
            is_calm = self.context.reduced_motion or len(squeeze.coil.inside) > MAX_BRIGHT_CELLS
            light_floor(field, squeeze.coil.inside, rising * fading * (0.4 if is_calm else 0.65))
            if squeeze.age < squeeze.seconds + RELEASE_SECONDS and not is_calm:
                radius = 2 + math.isqrt(len(squeeze.coil.inside))
                add_light(field, [squeeze.middle], radius, mix(BLACK, WARMTH, 0.6))

    def draw_over(self, field: Canvas) -> None:
        """Draw the catches and the cheer. They go over the effects, whose light would hide them."""
        for squeeze in self.squeezes:
            for number in squeeze.held():
                _draw_catch(field, squeeze, number)
        seats = self.context.humans or [0]
        for squeeze in [it for it in self.squeezes if it.popped and it.coil.seat in seats][-1:]:
            _draw_cheer(field, squeeze)

    def is_closing(self, seat: int) -> bool:
        preview = self._previews.get(seat)
        return bool(preview and preview.prey)

    def _begin(self, game: State, coil: Coil) -> None:
        looks = [self._look(game, catch.kind) for catch in coil.caught]
        self.squeezes.append(Squeeze(coil, looks, middle_point(coil.inside)))
        if len(game.snakes) == 1:
            hold = HOLD_SECONDS + 0.03 * min(len(looks), NOTES)
            self.context.freeze(max(hold, self.squeezes[-1].seconds))

    def _look(self, game: State, kind: str) -> CatchLook:
        piece: Content[None] | None = game.twist(kind)
        if piece:
            return CatchLook(piece.paint, piece.colour)
        return self.looks.get(kind, CatchLook(art.paint_impact, WHITE, 1))

    def _burst(self, squeeze: Squeeze) -> None:
        effects, (x, y), count = self.effects, squeeze.middle, len(squeeze.looks)
        reach = math.sqrt(len(squeeze.coil.inside))
        effects.flash(x, y, min(6, 1.5 + reach), WARMTH, large=True)
        effects.wave(x, y, 2 + reach, GOLD)
        sparks = min(90, 24 + 10 * count)
        effects.burst(x, y, GOLD, count=sparks, speed=13 + 2 * reach, size=0.17, look="spark")
        self.bodies[squeeze.coil.seat].bulges += range(0, min(2 * count, 8), 2)
        if squeeze.coil.seat in self.context.humans:
            self.context.rumble(squeeze.coil.seat, min(1, 0.3 + 0.1 * count))
            if count > 1:
                effects.shake(min(7, 1 + count))
            if count > 3:
                effects.camera.punch(x, y, 0.05)

    def _pop(self, at: Point, look: CatchLook, points: int, number: int) -> None:
        effects = self.effects
        self.context.sound("pop", 0, min(number, NOTES - 1))
        effects.burst(*at, look.colour, count=12, speed=9, size=0.3, gravity=16, seconds=0.8)
        effects.burst(*at, WHITE, count=5, speed=8, size=0.12, look="spark")
        if points and number < MAX_LABELS and not look.linger:  # It would hide something.
            effects.label(f"+{points:,}", *at, 0.5 + 0.07 * number, mix(look.colour, WHITE, 0.6))


def _draw_catch(field: Canvas, squeeze: Squeeze, number: int) -> None:
    """Draw a catch, which shivers and is squashed. A lone boss is pulled to the loop's middle."""
    look, (x, y) = squeeze.looks[number], centre(squeeze.coil.caught[number].cell)
    share = maths.clamp((squeeze.age - CLOSE_SECONDS) / (SQUEEZE_SECONDS - CLOSE_SECONDS), 0, 1)
    x, y, size = x + look.shift, y + look.shift, look.size
    if look.linger:
        inside, (middle_x, middle_y) = squeeze.coil.inside, squeeze.middle
        size = min(size, math.isqrt(len(inside)) + 0.7)
        if squeeze.looks.count(look) == 1 and (int(middle_x), int(middle_y)) in inside:
            x, y = lerp((x, y), squeeze.middle, share)
    slack = maths.clamp((squeeze.age - squeeze.pops_at(number)) / RELEASE_SECONDS, 0, 1)
    swell = round(3 * share * (1 - slack)) / 10
    x += 0.07 * share * math.sin(70 * squeeze.age + number)
    field.stamp(look.paint, x, y, size * (1 - swell / 2), size * (1 + swell))


def _draw_cheer(field: Canvas, squeeze: Squeeze) -> None:
    """Draw a word and the coil's points, which count up with the pops, clear of the loop."""
    coil, age = squeeze.coil, squeeze.age - SQUEEZE_SECONDS
    pixels, cell = field.in_pixels(), field.scale
    ys = [field.to_pixels(*centre(it))[1] for it in coil.inside]
    word = CHEERS[min(squeeze.popped, len(CHEERS)) - 1]
    points = sum(coil.points()[: squeeze.popped])
    is_wound = any(look.linger for look in squeeze.looks)
    word = CHEERS[0] if is_wound else word  # A bystander in the loop does not change the news.
    text = f"{word} {points:,}" if (squeeze.popped > 1 or is_wound) and points else word
    text = text if coil.factor else "Spoilt!"
    size = cell * (1.2 if is_wound else min(1.3, 0.75 + 0.1 * squeeze.popped))
    half = pixels.text_width(text, size, "extrabold") / 2
    x = maths.clamp(field.to_pixels(*squeeze.middle)[0], half + 8, field.size[0] - half - 8)
    top, y = field.to_pixels(0, 0)[1] + size / 2, min(ys) - (2.3 + 0.4 * age) * cell
    if min(ys) - 2.7 * cell < top:  # There is no room above the loop.
        y = max(ys) + 2.3 * cell if max(ys) - min(ys) < 7 * cell else top + 2 * cell
    opacity = 4 * (squeeze.pops_at(len(coil.caught)) + 0.6 - squeeze.age)
    if opacity > 0:
        widgets.outlined(pixels, text, x, y, size, WHITE, mix(theme.AMBER, BLACK, 0.6), opacity)
