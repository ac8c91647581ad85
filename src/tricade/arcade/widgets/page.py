"""The base class of every screen but a game's: a tree of parts, with a heading and hints."""

from collections.abc import Callable, Iterator, Sequence

from tricade.arcade.app import App
from tricade.arcade.scene import Scene
from tricade.arcade.widgets.scrolling import ScrollPane
from tricade.core.geometry import Box
from tricade.draw import boxes, theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import (
    Column,
    Drawing,
    Overlay,
    Part,
    PlacedPart,
    Plate,
    Row,
    Target,
    Text,
    common,
    lay_out,
)
from tricade.draw.screen import MIN_TARGET, Screen
from tricade.draw.theme import Colour

UPRIGHT_SIDE_SHARE = 0.42
"""The most of an upright screen's body that a side panel takes, under the rest."""
MIN_PICTURE_HEIGHT = 48
UPRIGHT_PICTURE = (116, 104)


class Clickable(Target):
    """A target of a menu, with the functions that a click on it, and hovering over it, call."""

    def __init__(
        self,
        label: str,
        part: Part | None,
        click: Callable[[PointerEvent], object],
        hover: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(label, part)
        self.click, self.hover = click, hover


class SideBySide(Part):
    """A main part with a side panel to its right, or under it on an upright screen."""

    grow = 1.0

    def __init__(self, main: Part, side: Part, share: float = 0.4) -> None:
        self._main, self._side, self._share = main, side, share

    def children(self, canvas: Canvas, box: Box) -> Sequence[PlacedPart]:
        gap = canvas.screen.gap
        if canvas.screen.is_upright:
            height = min(
                self._side.wanted_height(canvas, box.width), UPRIGHT_SIDE_SHARE * box.height
            )
            side, main = boxes.cut_bottom(box, height, gap)
        else:
            side, main = boxes.cut_right(box, self._share * box.width, gap)
        return [(self._main, main), (self._side, side)]


def details(screen: Screen, picture: Callable[[Canvas, Box], object], *parts: Part | None) -> Part:
    """Return a side panel with some words, and a picture in whatever room they leave."""

    def draw(canvas: Canvas, box: Box) -> None:
        if box.height >= MIN_PICTURE_HEIGHT:
            picture(canvas, box)

    words = Column(*parts, gap=screen.pick(8, 3))
    if screen.is_upright:
        whole: Part = Row(Drawing(draw, *UPRIGHT_PICTURE), words.sized(grow=1), gap=10)
    else:
        whole = Column(Drawing(draw).sized(grow=1), words, gap=screen.pick(14, 4))
    return Plate(whole, screen.pick(14, 8))


class PageScene(Scene):
    focus_follows_pointer = True
    heading = ""
    subheading = ""

    def __init__(self, app: App, colour: Colour = theme.SKY) -> None:
        self.app = app
        self.colour = colour
        self.pane, self.side_pane = ScrollPane(), ScrollPane()
        self._placed: list[PlacedPart] = []
        self._laid_out_for: object = None
        self._body = Part()

    def body(self, screen: Screen) -> Part:
        """Return all that stands between the heading and the buttons."""
        raise NotImplementedError

    def bar(self, screen: Screen) -> Part | None:
        """Return the buttons under the body."""
        return None

    def corner(self, screen: Screen) -> Part | None:
        """Return what stands at the right of the heading."""
        return None

    def hints(self) -> list[widgets.Hint]:
        return [(self.app.keys("back"), "Back")]

    def back(self) -> None:
        self.app.pop()

    def page(self, screen: Screen) -> Part:
        self._body = Overlay(self.body(screen)).sized(grow=1)
        parts = self.header(screen), self._body, self.bar(screen), self.footer(screen)
        margins = screen.pick((0.04 * screen.width, 20), (8, 6))
        return Plate(Column(*parts, gap=screen.pick(14, 6)), margins, None, None)

    def header(self, screen: Screen) -> Part | None:
        heading = Text(self.heading, screen.heading_size, weight="extrabold", lines=1)
        about = Text(self.subheading, screen.pick(19, 12), theme.DIM, lines=2)
        words = (
            Column(heading, about, align=0.5) if screen.is_upright else Row(heading, about, gap=16)
        )
        parts = self.back_button(), words.sized(grow=1), self.corner(screen)
        return Row(*parts, gap=screen.pick(18, 10))

    def back_button(self) -> Part:
        face = Plate(common.icon(widgets.paint_chevron, 20, -1, self.colour), 0)
        button = Clickable("Back", face, lambda _: self.on_action("back", 0))
        return Column(button, align=0.5).sized(MIN_TARGET)

    def footer(self, screen: Screen) -> Part | None:
        """Return the keys' hints. A phone has no room for them, and seldom has keys."""
        return (
            None if screen.is_phone else common.key_hints(screen, self.hints(), 1).sized(height=28)
        )

    def placed(self) -> list[PlacedPart]:
        """Return all the page's parts with their boxes, laid out again if that is due."""
        canvas = self.app.window.canvas()
        if self._laid_out_for != (canvas.screen, canvas.scale):
            self._laid_out_for = canvas.screen, canvas.scale
            self._placed = list(lay_out(canvas, self.page(canvas.screen), canvas.screen.box))
        return self._placed

    def lay_out_again(self) -> None:
        self._laid_out_for = None

    def refresh(self) -> None:
        self.lay_out_again()

    def on_show(self) -> None:
        self.refresh()

    def targets(self) -> Sequence[Target]:
        return [part for part in _all_parts(self.placed()) if isinstance(part, Target)]

    def on_click(self, target: Target, pointer: PointerEvent) -> None:
        if isinstance(target, Clickable):
            target.click(pointer)
            self.refresh_if_showing()

    def on_pointer(self, pointer: PointerEvent) -> None:
        if pointer.kind == "up" and pointer.right:
            self.on_action("back", 0)
        elif pointer.kind == "wheel":
            self.scroll(pointer.x, pointer.y, -pointer.wheel * MIN_TARGET)
        if pointer.kind in ("move", "wheel") and pointer.finger is None:
            for target in self.targets():
                if (
                    isinstance(target, Clickable)
                    and target.hover
                    and target.contains(pointer.x, pointer.y)
                ):
                    target.hover()

    def scroll(self, x: float, y: float, distance: float) -> bool:
        for pane, box in self.placed():
            if isinstance(pane, ScrollPane) and pane.max_offset and box.contains(x, y):
                before = pane.offset
                pane.scroll(distance)
                self.lay_out_again()
                return pane.offset != before
        return False

    def note_area(self) -> Box:
        whole = self.app.screen.box.grown(-8)
        return next((box for part, box in self.placed() if part is self._body), whole)

    def draw(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        self.draw_parts(canvas)

    def draw_parts(self, canvas: Canvas) -> None:
        self.lay_out_again()
        for part, box in self.placed():
            part.draw(canvas, box)

    def refresh_if_showing(self) -> None:
        if self.app.scenes and self.app.scenes[-1] is self:
            self.refresh()


def _all_parts(placed: Sequence[PlacedPart]) -> Iterator[Part]:
    for part, _ in placed:
        yield part
        if isinstance(part, ScrollPane):
            yield from _all_parts(part.placed)
