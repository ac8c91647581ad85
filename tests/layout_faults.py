"""Draws the top scene afresh, and lists what is wrong with its text and its targets."""

import itertools
from typing import NamedTuple
from unittest import mock

from tricade.arcade.widgets.scrolling import ScrollPane
from tricade.core.geometry import Box
from tricade.desktop.graphics import new_canvas
from tricade.draw import boxes
from tricade.draw.canvas import ALIGNMENT, Canvas
from tricade.draw.hud import Hud
from tricade.draw.layer import CachedLayer
from tricade.draw.parts import Text
from tricade.draw.screen import Screen

MIN_TEXT, MIN_TARGET = 12, 44
SLACK = 1.01
"""The pixels by which rounding may move an edge."""


class DrawnText(NamedTuple):
    text: str
    pixels: int
    box: Box
    """The box of its capitals in the window, in pixels."""
    room: Box
    """The area outside which it would be hidden. It is endless the way that a list scrolls."""
    shown: Box
    is_cut: bool
    is_laid_out: bool
    """Whether it is part of a layout, and not a label that floats over a game."""


def drawn_text(window, draw):
    found, panes, owners = [], [], []
    real_text, real_pane, real_part = Canvas.text, ScrollPane.draw, Text.draw
    real_hud, real_layer = Hud.draw, CachedLayer.draw

    def text(canvas, words, x, y, size=18, colour=(0, 0, 0), align="left", weight="medium", **more):
        width = real_text(canvas, words, x, y, size, colour, align, weight, **more) * canvas.scale
        pixels = round(canvas.readable(size) * canvas.scale)
        left, top = getattr(canvas.picture, "corner", (0, 0))
        shown = Box(left, top, *getattr(canvas.picture, "size", window.size))
        x, y = canvas.to_pixels(x, y)
        box = Box(
            left + x - width * ALIGNMENT[align], top + y - 0.36 * pixels, width, 0.72 * pixels
        )
        limit = more.get("max_width", 0)
        is_cut = 0 < limit < canvas.text_width(words, size, weight)
        room = shown._replace(y=-1e9, height=2e9) if any(it.max_offset for it in panes) else shown
        if owners:  # Laid-out text must also stay in the box that its layout has given it.
            room = boxes.shared(
                room,
                canvas.area(owners[-1])
                ._replace(y=-1e9, height=2e9)
                ._replace(x=left + canvas.area(owners[-1]).x),
            )
        if words.strip() and all(shown[2:]):
            found.append(DrawnText(words, pixels, box, room, shown, is_cut, bool(owners)))
        return width / canvas.scale

    def within(stack, real, item):
        def draw(part, canvas, box):
            stack.append(item(part, box))
            real(part, canvas, box)
            stack.pop()

        return draw

    def hud(self, canvas, regions):
        self._regions = {}
        real_hud(self, canvas, regions)

    def shade_over(canvas, share):
        if canvas.size == window.size:
            found.clear()  # A dialog has dimmed what was under it.

    with (
        mock.patch.object(Canvas, "text", text),
        mock.patch.object(Canvas, "dim", shade_over),
        mock.patch.object(ScrollPane, "draw", within(panes, real_pane, lambda pane, _: pane)),
        mock.patch.object(Text, "draw", within(owners, real_part, lambda _, box: box)),
        mock.patch.object(Hud, "draw", hud),
        mock.patch.object(
            CachedLayer, "draw", lambda _, *a, **k: real_layer(CachedLayer(), *a, **k)
        ),
    ):
        draw(window)
    return found


def help_text(view, size=(1280, 720)):
    """Return all the lines of a view's help page, in order, having checked how they lie."""
    pane, window, lines = ScrollPane(), new_canvas(size, Screen.of_window(*size)), {}
    pane.holding(view.help_page(window.screen))

    def draw(canvas):
        pane.children(canvas, canvas.screen.box.grown(-16))
        pane.draw(canvas, pane.box)

    while not lines or pane.offset < pane.max_offset:
        pane.scroll(pane.box.height * bool(lines))
        texts = drawn_text(window, draw)
        assert list(_text_faults(texts, window.screen.is_phone)) == []
        lines |= {(it.text, it.box.x, round(it.box.y + pane.offset)): it.text for it in texts}
    return list(lines.values())


def faults(arcade):
    """Yield the faults of the top scene, with each of its lists at every stretch of its length."""
    yield from _faults_in_sight(arcade)
    for pane, box in list(getattr(arcade.scene, "placed", list)()):
        if isinstance(pane, ScrollPane) and pane.max_offset:
            start = pane.offset
            while pane.offset < pane.max_offset:
                arcade.scene.scroll(*box.centre, box.height)
                arcade.scene.refresh()
                yield from _faults_in_sight(arcade)
            arcade.scene.scroll(*box.centre, start - pane.offset)


def _text_faults(texts, is_phone):
    for each in texts:
        if is_phone and each.pixels < MIN_TEXT:
            yield f"{each.text!r} is {each.pixels} px"
        if each.is_cut:
            yield f"{each.text!r} is cut short"
        if not _holds(each.room, each.box):
            yield f"{each.text!r} is out of its place"
    laid_out = [(it.text, boxes.shared(it.box, it.shown)) for it in texts if it.is_laid_out]
    yield from _overlaps(laid_out)


def _faults_in_sight(arcade):
    window, targets = arcade.app.window.canvas(), []
    is_phone, whole = window.screen.is_phone, Box(0, 0, *window.size)
    yield from _text_faults(drawn_text(window, arcade.scene.draw), is_phone)
    for target in arcade.scene.targets():
        box = window.area(target.box)
        if is_phone and min(box.width, box.height) < MIN_TARGET - 0.01:
            yield f"the target {target.label!r} is {box.width} × {box.height}"
        targets.append(
            (target.label, boxes.shared(box, window.area(target.clip)) if target.clip else box)
        )
        if targets[-1][1].height and not _holds(whole, targets[-1][1]):
            yield f"the target {target.label!r} is off the screen"
    yield from _overlaps(targets)


def _holds(outer, inner):
    outer = outer.grown(SLACK)
    return outer.contains(inner.x, inner.y) and outer.contains(inner.right, inner.bottom)


def _overlaps(named):
    for (one, box), (other, place) in itertools.combinations(named, 2):
        if min(boxes.shared(box, place)[2:]) > SLACK:
            yield f"{one!r} overlaps {other!r}"
