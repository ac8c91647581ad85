"""The flourish as a card is taken. It is drawn over the next scene, which does not wait."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tricade.games.breakout.run.state import Upgrade
from tricade.games.breakout.view.run.preview import CardPreview
from tricade.kit import Box
from tricade.kit.window import Canvas, HudRegion, Point, add_light, boxes, lerp, mix, theme

SWELL_SECONDS, FLIGHT_SECONDS, LANDING_SECONDS = 0.13, 0.24, 0.2
SWELL = 0.08
"""The share of its size by which the chosen card grows."""
FIRST_ICON_SIDE, LAST_ICON_SIDE = 120, 40


class ShownOffer(NamedTuple):
    """The cards as they were last drawn. The game forgets them as soon as one is taken."""

    ids: tuple[str, ...]
    region: HudRegion
    previews: Sequence[CardPreview]
    size: tuple[int, int]
    """The size of the canvas, in pixels."""


class TakenCard:
    """The chosen card lights up, swells and flies to the build, while the other cards drop."""

    def __init__(
        self, offer: ShownOffer, upgrade: Upgrade[Any], goal: Point, drops_others: bool
    ) -> None:
        """Start the animation. Without `drops_others` they vanish, so as not to hide new cards."""
        self._drops_others = drops_others
        self._offer, self._upgrade, self._goal = offer, upgrade, goal
        self._age = 0.0
        self._photo: Canvas | None = None
        self._boxes: list[Box] = []

    def update(self, seconds: float) -> None:
        self._age += seconds

    @property
    def is_over(self) -> bool:
        return self._age >= SWELL_SECONDS + FLIGHT_SECONDS + LANDING_SECONDS

    def fits(self, canvas: Canvas) -> bool:
        """Say whether the window still has the size for which the cards were laid out."""
        return canvas.size == self._offer.size

    def draw(self, canvas: Canvas, reduced_motion: bool) -> None:
        share = self._age / (SWELL_SECONDS + FLIGHT_SECONDS)
        if share >= 1:
            left = 1 - (self._age - SWELL_SECONDS - FLIGHT_SECONDS) / LANDING_SECONDS
            add_light(canvas, [self._goal], 70 * left, self._upgrade.colour)
            return
        photo = self._photo = self._photo or self._photograph(canvas)
        chosen = self._boxes[self._offer.ids.index(self._upgrade.id)]
        canvas.dim(0.7 * (1 - share))
        for box in self._boxes:
            if box != chosen and self._drops_others and not reduced_motion:
                _copy(photo, box, canvas, canvas.screen.height * share * share, 1.4 - 1.4 * share)
        if reduced_motion:
            _copy(photo, chosen, canvas, 0, 1 - share)
        elif self._age < SWELL_SECONDS:
            self._draw_swelling(canvas, photo, chosen)
        else:
            self._draw_flight(canvas, chosen)

    def _photograph(self, canvas: Canvas) -> Canvas:
        """Draw the cards once on a picture of their own, from which each frame copies them."""
        photo, shown = canvas.moved_to(canvas.snapshot(), 0, 0), self._offer.region
        photo.clear(theme.WELL)
        region = HudRegion(shown.box, shown.build, *shown.reading)
        region.record(photo)
        photo.picture.blend_all(region.sprites)
        for preview in self._offer.previews:
            preview.draw(photo)
        self._boxes = [target.box for target in region.targets]
        return photo

    def _draw_swelling(self, canvas: Canvas, photo: Canvas, card: Box) -> None:
        share = 1 - (1 - self._age / SWELL_SECONDS) ** 2
        size = 1 + SWELL * share
        grown = boxes.centred(card, size * card.width, size * card.height)
        grown = boxes.shared(grown, canvas.screen.box)
        _copy(photo, card, canvas, 0, 1)
        canvas.box(card, self._upgrade.colour, 12, opacity=0.2 + 0.4 * share)
        inside = canvas.clipped(grown)
        inside.picture.magnify(inside.area(card))
        canvas.box(grown.grown(3), None, 14, theme.TEXT, 6)

    def _draw_flight(self, canvas: Canvas, card: Box) -> None:
        share, colour = (self._age - SWELL_SECONDS) / FLIGHT_SECONDS, self._upgrade.colour
        centre = lerp(card.centre, self._goal, share * share * (3 - 2 * share))
        side = 8 * round((FIRST_ICON_SIDE + (LAST_ICON_SIDE - FIRST_ICON_SIDE) * share) / 8)
        size = lerp((side, side), (card.width, card.height), (1 - share) ** 4)
        plate = boxes.centred(Box(*centre, 0, 0), *size)
        canvas.box(plate.grown(3), mix(theme.WELL, colour, 0.6), 14, theme.TEXT, 3)
        add_light(canvas, [centre], 1.2 * side, colour)
        canvas.stamp(self._upgrade.paint, *centre, side, side)


def _copy(photo: Canvas, box: Box, canvas: Canvas, drop: float, opacity: float) -> None:
    """Copy one card from its picture to the screen, some way below its place."""
    area = canvas.area(box._replace(y=box.y + drop))
    canvas.picture.copy(photo.clipped(box).picture, int(area.x), int(area.y), min(1, opacity))
