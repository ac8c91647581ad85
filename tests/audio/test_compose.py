import pytest

pytest.importorskip("soundfile", reason="the composer needs the tools dependency group")

import numpy as np

from tests.audio.tape import decode, folder
from tools.sound import mastering, notation, song
from tools.sound.effects import snake

TUNES = sorted(song.TUNES.glob("*.toml"))


def test_signs_share_their_bar_and_holds_cross_bar_lines():
    assert list(notation.signs("C4 - . E4 | - G4")) == [
        ("C4", 0, 0.5),
        ("E4", 0.75, 0.75),
        ("G4", 1.5, 0.5),
    ]


@pytest.mark.parametrize(
    ("sign", "chord", "keys"),
    [
        ("Bb3", "C", [58]),
        ("3", "Am", [72]),
        ("5,", "C", [55]),
        ("7", "G7", [77]),
        ("8", "C", [72]),
        ("*", "F", [65, 69, 60]),
    ],
)
def test_signs_follow_the_chord(sign, chord, keys):
    assert notation.keys_of(sign, chord, lowest=60) == keys


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("A4 C5 E5", "H4 C5 E5", "'H4' is not a note"),
        ("Em7", "Em9", "'Em9' is not a chord"),
        ('"vibes"', '"kazoo"', "no instrument called kazoo"),
        ('"breather"]', '"coda"]', "no section called coda"),
        ('rim = ". x . x"', 'rin = ". x . x"', "no part called rin"),
        ('rim = ". x . x"', 'rim = "x | x | x"', "rim does not fit 8 bars"),
    ],
)
def test_a_slip_in_a_tune_is_named(tmp_path, old, new, message):
    path = tmp_path / "tune.toml"
    path.write_text(TUNES[0].read_text().replace(old, new))
    with pytest.raises(ValueError, match=message):
        tune = song.read(path)
        [list(song.notes(tune, part)) for part in tune.parts]


@pytest.mark.parametrize("path", TUNES, ids=lambda path: path.stem)
def test_each_tune_has_melody_bass_and_drums_and_no_section_twice(path):
    tune = song.read(path)
    assert len({str(tune.section(name)) for name in tune.form}) == len(tune.form) >= 4
    assert tune.seconds(tune.bars) >= 45
    for part in ("melody", "bass", "kick"):
        assert len(list(song.notes(tune, part))) > 40


@pytest.mark.parametrize("bank", ["arcade", "breakout", "snake", "artillery"])
def test_a_bank_ships_just_the_tunes_that_are_named_after_it(bank):
    package = "tricade.arcade" if bank == "arcade" else f"tricade.games.{bank}"
    shipped = {path.name.split(".")[0] for path in folder(package).glob("music*.ogg")}
    assert song.tunes_of(bank).keys() == shipped


def test_composing_again_gives_the_same_bytes_and_the_sound_that_ships(tmp_path):
    for name in ("first.ogg", "second.ogg"):
        loudness, wave = snake.deaths()["wall"]
        mastering.write_ogg(tmp_path / name, mastering.finish_effect(wave, loudness))
    assert (tmp_path / "first.ogg").read_bytes() == (tmp_path / "second.ogg").read_bytes()
    made = decode(tmp_path / "first.ogg")[:20_000]
    shipped = decode(folder("tricade.games.snake") / "wall.ogg")[:20_000]
    assert np.corrcoef(made[:, 0], shipped[:, 0])[0, 1] > 0.95
