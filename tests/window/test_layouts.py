"""Every screen, on every shape of window: nothing is too small, cut short, or on top of another."""

import os

import pytest

from tests.arcade import Arcade
from tests.layout_faults import faults
from tests.screens import screens
from tricade.arcade.widgets.page import Clickable, PageScene
from tricade.draw.parts import Column, Overlay, Row, Text
from tricade.draw.screen import Screen, Shape

SHAPES = {
    (360, 640): Shape.UPRIGHT,
    (390, 780): Shape.UPRIGHT,
    (667, 331): Shape.SIDEWAYS,
    (844, 390): Shape.SIDEWAYS,
    (800, 600): Shape.WIDE,
    (1280, 720): Shape.WIDE,
    (2560, 1080): Shape.WIDE,
}
TIGHTEST = [(360, 640), (667, 331), (800, 600), (1280, 720)]
"""The smallest size of each shape, and the usual one. The others wait for a release's long run."""


@pytest.mark.slow
@pytest.mark.timeout(300)
@pytest.mark.parametrize("size", SHAPES if "TRICADE_LONG" in os.environ else TIGHTEST, ids=str)
def test_every_screen_is_laid_out_well(size):
    with Arcade(size=size, by_touch=SHAPES[size] is not Shape.WIDE) as arcade:
        found = {name: set(faults(arcade)) for name in screens(arcade, seconds=2)}
    assert len(found) > 130
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize(("size", "shape"), SHAPES.items())
def test_a_window_has_its_shape_and_a_phones_unit_is_at_least_a_point(size, shape):
    screen = Screen.of_window(*size)
    assert screen.shape is shape
    assert shape is Shape.WIDE or (screen.width <= size[0] and screen.height <= size[1])


def test_the_check_finds_each_kind_of_fault():
    class Faulty(PageScene):
        def body(self, screen):
            one, other = (Clickable(name, None, print) for name in ("One", "Other"))
            long = Text("Too long " * 20, 14, lines=1)
            far = Row(Text("Near", 14).sized(400), Clickable("Far", Text("Far", 14), print))
            return Column(Overlay(one, other), long, far)

        def draw(self, canvas):
            super().draw(canvas)
            canvas.in_pixels().placed(0.5, 0, 0).text("Under", -200, 40, 30)

    with Arcade(size=(360, 640)) as arcade:
        arcade.app.push(Faulty(arcade.app))
        arcade.frames()
        found = " ".join(faults(arcade))
    for fault in ("'One' overlaps 'Other'", "is cut short", "'Far' is off", "'Under' is out of"):
        assert fault in found
