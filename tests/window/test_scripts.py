"""Names in scripts that our own font lacks."""

import shutil
import subprocess
import sys

import pygame
import pytest

from tests.playing import ROOT
from tests.recording import RecordedArcade
from tricade.arcade.widgets.text_input import NO_FONT
from tricade.desktop import fonts, system_fonts
from tricade.draw import theme
from tricade.draw.text_direction import bidi_runs

TWO_NAMES = {
    "Chinese": ("小龙", "美玲"),
    "Korean": ("민준", "서연"),
    "Arabic": ("علي", "نور"),
    "Hebrew": ("שרה", "דוד"),
    "Thai": ("นภา", "ชาย"),
    "Devanagari": ("राम", "जया"),
}


def drawn(text, spacing=0, limit=0):
    return fonts.render(text, "bold", 40, theme.TEXT, spacing, False, limit)


def pixels(picture):
    return pygame.image.tobytes(picture.subsurface(picture.get_bounding_rect()), "RGBA")


@pytest.fixture
def noto():
    if not {"notosanscjksc", "notosansarabic"} <= set(system_fonts.installed()):
        pytest.skip("needs Debian's fonts-noto-core and fonts-noto-cjk")


@pytest.fixture
def only_fonts(monkeypatch):
    """A function that leaves only some fonts installed, given as files by their names."""
    caches = (system_fonts.installed, system_fonts.file_for, system_fonts._any_with)

    def install(**files):
        monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(files))
        monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: str(files[name]))
        for cache in caches:
            cache.cache_clear()

    yield install
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize("names", TWO_NAMES.values(), ids=TWO_NAMES)
def test_two_names_look_different_where_there_is_a_font(noto, names):
    assert all(map(fonts.can_draw, names))
    assert pixels(drawn(names[0])) != pixels(drawn(names[1]))


@pytest.mark.parametrize("names", TWO_NAMES.values(), ids=TWO_NAMES)
def test_with_no_font_they_are_boxes_and_known_to_be(only_fonts, tmp_path, names):
    (tmp_path / "damaged.ttf").write_text("no font")
    only_fonts(notosans=tmp_path / "damaged.ttf", dejavusans=tmp_path / "gone.ttf")
    assert not any(map(fonts.can_draw, names))
    assert pixels(drawn(names[0])) == pixels(drawn(names[1]))


def test_a_font_that_we_never_heard_of_will_do(noto, only_fonts, tmp_path):
    only_fonts(handmade=shutil.copy(system_fonts.file_for("ก", True), tmp_path))
    assert (fonts.can_draw("นภา"), fonts.can_draw("민준")) == (True, False)


@pytest.mark.parametrize("spacing", [0, 3])
@pytest.mark.parametrize("word", ["سسس", "क्ष"])
def test_letters_are_joined(noto, word, spacing):
    assert drawn(word, spacing).width < 0.9 * sum(drawn(letter).width for letter in word)


def test_hebrew_starts_on_the_right(noto):
    word, first = drawn("שו"), drawn("ש")
    right = word.subsurface((word.width - first.width, 0), (first.width, word.height))
    assert pixels(right) == pixels(first)


def test_a_borrowed_font_outlives_another_programs_quit(noto):
    before = pixels(drawn("小龙"))
    pygame.font.quit()
    assert pixels(drawn("小龙")) == before


def test_dots_below_the_line_are_not_cut_off(noto):
    whole = pygame.font.Font(system_fonts.file_for("ي", True), 40).render("ي", True, theme.TEXT)
    assert drawn("ي").get_bounding_rect().height == whole.get_bounding_rect().height


@pytest.mark.parametrize("names", TWO_NAMES.values(), ids=TWO_NAMES)
def test_a_long_name_is_shortened_to_fit(noto, names):
    assert 120 < drawn(f"{names[0]} Ab " * 40, limit=200).width <= 200


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("Ada 12", ["Ada 12"]),
        ("Best: שרה כהן, 3rd", ["Best: ", "<שרה כהן", ", 3rd"]),
        ("שרה 1,200", ["1,200", "<שרה "]),
        ("by שרה 7 דוד", ["by ", "< דוד", "7", "<שרה "]),
    ],
)
def test_the_order_in_which_a_line_is_seen(text, seen):
    assert ["<" * is_rtl + part for part, is_rtl in bidi_runs(text) if part] == seen


def test_the_dialog_says_when_there_is_no_font_and_keeps_the_name():
    with RecordedArcade() as arcade:
        arcade.select("Settings")
        arcade.select("Name for scores")
        assert NO_FONT[:17] not in " ".join(arcade.words)
        arcade.scene.on_text("小龙")
        arcade.press("LSHIFT")
        assert NO_FONT[:17] in " ".join(arcade.words)
        arcade.press("RETURN")
        assert arcade.app.store.settings.values.name == "小龙"


def test_the_computers_fonts_are_not_listed_until_one_is_needed():
    code = """
from tests.arcade import Arcade
from tricade.desktop import system_fonts
with Arcade() as arcade:
    arcade.app.notify("Zoë, Цой, Nguyễn")
    arcade.open("breakout")
raise SystemExit(system_fonts.installed.cache_info().misses)
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
