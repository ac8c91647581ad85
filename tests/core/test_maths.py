import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tricade.core import maths
from tricade.core.geometry import Box, sweep
from tricade.core.rng import Rng


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.bits(), rng.bits()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_ranges_include_both_ends_and_nothing_else():
    rng = Rng(1)
    assert {rng.between(-2, 2) for _ in range(200)} == {-2, -1, 0, 1, 2}


def test_a_stream_is_apart_from_its_seed_and_from_other_streams():
    generators = [Rng(1), Rng.stream(1, "bot"), Rng.stream(1, "effects"), Rng.stream(2, "bot")]
    assert len({rng.bits() for rng in generators for _ in range(50)}) == 200


@given(st.floats(-720, 720))
def test_sine_and_cosine_agree_with_the_c_library(degrees):
    assert maths.sin(degrees) == pytest.approx(math.sin(math.radians(degrees)), abs=1e-13)
    assert maths.cos(degrees) == pytest.approx(math.cos(math.radians(degrees)), abs=1e-13)
    assert maths.sin(-degrees) == -maths.sin(degrees)


def test_right_angles_are_exact():
    assert [maths.sin(a) for a in (0, 90, 180, 270)] == [0, 1, 0, -1]


@given(st.floats(0.001, 1000), st.floats(-5, 5))
def test_power_agrees_with_the_c_library(base, exponent):
    assert maths.power(base, exponent) == pytest.approx(base**exponent, rel=1e-12)


BOX = Box(0, 0, 24, 12)
places = st.floats(-60, 60)


def test_a_face_and_a_corner():
    assert sweep(12, -14, 0, 20, 4, BOX) == (0.5, 0, -1)
    assert sweep(-6, -8, 6, 8, 5, BOX) == pytest.approx((0.5, -0.6, -0.8))


@given(places, places, places, places)
def test_a_sweep_finds_the_first_touch_and_misses_none(x, y, dx, dy):
    if BOX.distance(x, y) <= 4:
        return
    contact = sweep(x, y, dx, dy, 4, BOX)
    end = contact.time if contact else 1
    gaps = [BOX.distance(x + dx * end * n / 100, y + dy * end * n / 100) for n in range(101)]
    assert min(gaps) > 4 - 1e-6
    assert not contact or gaps[-1] == pytest.approx(4)
