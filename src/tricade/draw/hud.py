"""A heads-up display: parts over a game, each laid out again only when what it shows changes."""

from collections.abc import Callable, Sequence
from typing import cast

from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import PlacedSprite, RenderTarget
from tricade.draw.parts import Column, Part, Target, common, lay_out
from tricade.draw.pen import Point
from tricade.draw.screen import Screen
from tricade.draw.sprites import Sprite

PAUSE = "pause"


class HudRegion:
    """A box of a HUD, which shows the part `build(screen, *reading)`."""

    def __init__(self, box: Box, build: Callable[..., Part | None], *reading: object) -> None:
        self.box, self.build, self.reading = box, build, reading
        self.sprites: list[PlacedSprite] = []
        self.targets: list[Target] = []

    def blend(self, sprite: Sprite, corner: Point) -> None:
        self.sprites.append((sprite, corner))

    def record(self, canvas: Canvas) -> None:
        """Lay the part out and keep its sprites, by standing in for the canvas's picture."""
        self.graphics = canvas.graphics
        recorder = canvas.moved_to(cast(RenderTarget, self), 0, 0)
        if whole := self.build(canvas.screen, *self.reading):
            for part, box in lay_out(recorder, whole, self.box):
                part.draw(recorder, box)
                self.targets += [part] if isinstance(part, Target) else []


class Hud:
    """Draws regions in one batch, so their parts may draw only sprites: no fill, line or clip."""

    def __init__(self) -> None:
        self._regions: dict[object, HudRegion] = {}

    @property
    def targets(self) -> list[Target]:
        """The buttons that were last drawn."""
        return [target for region in self._regions.values() for target in region.targets]

    def draw(self, canvas: Canvas, regions: Sequence[HudRegion]) -> None:
        before, self._regions = self._regions, {}
        placement = canvas.screen, canvas.scale, canvas.left, canvas.top
        for region in regions:
            key = region.box, region.build, placement
            if (old := before.get(key)) and old.reading == region.reading:
                region = old
            else:
                region.record(canvas)
            self._regions[key] = region
        canvas.picture.blend_all([it for region in self._regions.values() for it in region.sprites])


def pause_button(screen: Screen) -> Part:
    face = common.square_button("Pause", PAUSE, common.icon(widgets.paint_pause, 18, theme.TEXT))
    return Column(face).sized(face.width)


def banner_at(room: Box, y: float, heading: str, detail: str, colour: theme.Colour) -> HudRegion:
    """Return a region with an announcement, whose middle is at some y of a box."""
    return HudRegion(Box(room.x, y - 100, room.width, 200), _banner, heading, detail, colour)


def _banner(screen: Screen, heading: str, detail: str, colour: theme.Colour) -> Part:
    return Column(common.banner(screen, heading, detail, colour), align=0.5)
