import itertools

import pygame
import pytest

from tricade.core.geometry import Box
from tricade.desktop.graphics import PygameSurface
from tricade.draw.canvas import Canvas
from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.view import art

BOX = Box(0, 0, 48, 24)


def grey(draw, *details):
    surface = pygame.Surface((48, 24), 0, 32)
    draw(Canvas(PygameSurface(surface), 1, 0, 0), BOX, *details)
    return pygame.image.tobytes(pygame.transform.grayscale(surface), "RGB")[::3]


def differing_pixels(one, other):
    """Overall brightness is taken out first, so that only a difference of shape counts."""
    offset = (sum(one) - sum(other)) / len(one)
    return sum(abs(a - b - offset) > 40 for a, b in zip(one, other, strict=True))


def assert_all_differ(pictures):
    for (name, one), (other_name, other) in itertools.combinations(pictures.items(), 2):
        assert differing_pixels(one, other) >= 12, (name, other_name)


def test_everything_has_a_name_of_its_own():
    assert set(art.BRICK_LOOKS) == set("E#@abcvxyzdefghijk*!")
    assert {prize.char for prize in CAPSULES} - {""} == set("012345g+lbsm*wp<}j&?!-f>dc~{W")
    assert len({look.name for look in art.BRICK_LOOKS.values()}) == 20
    assert len({prize.title for prize in CAPSULES if prize.char}) == 29


def test_each_kind_of_brick_can_be_told_apart_without_colour():
    pictures = {char: grey(art.draw_new_brick, char) for char in "E#@abcvxyzk*!"}
    assert_all_differ(pictures | {"locked": grey(art.draw_brick, "d", 1, True)})


def test_each_capsule_can_be_told_apart_without_colour():
    assert_all_differ({prize.id: grey(art.draw_prize, prize) for prize in CAPSULES})


@pytest.mark.parametrize(("char", "hits"), [("b", 2), ("c", 3), ("v", 4), ("z", 3)])
def test_a_strong_brick_visibly_changes_with_each_hit(char, hits):
    assert_all_differ({left: grey(art.draw_brick, char, left) for left in range(1, hits + 1)})


def test_an_invisible_brick_is_not_drawn_until_it_is_hit():
    assert not any(grey(art.draw_brick, "v", 4))


def test_a_grown_brick_looks_like_its_plain_kind():
    assert grey(art.draw_brick, "G", 1) == grey(art.draw_brick, "g", 1)
