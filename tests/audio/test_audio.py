import shutil

import numpy as np
import pygame
import pytest

from tests.arcade import Arcade
from tests.audio.tape import BUFFER, LATEST, RATE, Tape, decode, effect, folder, needs_pipe
from tricade.desktop.audio import DesktopAudio

BREAKOUT, SNAKE, ARTILLERY = (f"tricade.games.{g}" for g in ("breakout", "snake", "artillery"))

pytestmark = needs_pipe


@pytest.fixture
def tape():
    with Tape() as tape:
        yield tape


@pytest.fixture
def audio(tape):
    audio = DesktopAudio()
    audio.start()
    return audio


def peaks(tape, start=0):
    return np.abs(tape.samples(start)).max(axis=0)


def share_of(wave, tape):
    """How much of this wave the recording holds, where it fits best."""
    heard = tape.samples()[:, 0]
    size = 1 << (len(heard) + len(wave)).bit_length()
    fits = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(wave, size).conj())
    return fits.max() / (wave @ wave)


@pytest.mark.parametrize(
    ("pan", "left", "right"), [(0, 1, 1), (-1, 1, 0.25), (0.5, 0.625, 1), (9, 0.25, 1)]
)
def test_an_effect_is_panned_from_its_first_sample(tape, audio, pan, left, right):
    audio.play("paddle_hit", BREAKOUT, pan)
    tape.run(audio, 0.4)
    full = np.abs(effect(BREAKOUT, "paddle_hit")).max()
    assert peaks(tape) / full == pytest.approx([left, right], abs=0.01)


@pytest.mark.parametrize(("effects", "music"), [(0, 0), (0, 0.5), (0.5, 0)])
def test_effects_and_music_have_their_own_volumes(tape, audio, effects, music):
    audio.set_volumes(effects, music)
    audio.music(SNAKE)
    audio.play("wall", SNAKE)
    tape.run(audio, 2)
    tune = decode(folder(SNAKE) / "music.ogg")[RATE // 2 : 3 * RATE // 2, 0]
    assert share_of(effect(SNAKE, "wall"), tape) == pytest.approx(effects, abs=0.05)
    assert share_of(tune, tape) == pytest.approx(music, abs=0.05)


@pytest.mark.parametrize(("step", "note"), [(-1, 0), (0, 0), (5, 5), (11, 11), (10**9, 11)])
def test_step_picks_a_note_and_stays_on_the_highest(tape, audio, step, note):
    audio.play("brick_broken", BREAKOUT, step=step)
    tape.run(audio, 0.5)
    assert share_of(effect(BREAKOUT, "brick_broken", note), tape) == pytest.approx(1, abs=0.02)


def test_twenty_bricks_at_once_do_not_clip_over_music_at_full_volume(tape, audio):
    audio.music(BREAKOUT)
    tape.run(audio, 1)
    for _ in range(60):
        for brick in range(20):
            audio.play("brick_broken", BREAKOUT, brick / 10 - 1, brick)
            audio.play("explosion", BREAKOUT)
        tape.run(audio, 1 / 60)
    tape.run(audio, 1)
    assert 0.4 < peaks(tape).max() < 0.99


@pytest.mark.parametrize("package", [BREAKOUT, SNAKE, ARTILLERY])
def test_nor_do_all_of_a_games_effects_at_once(tape, audio, package):
    audio.music(package)
    tape.run(audio, 1)
    for _ in range(10):
        for path in folder(package).glob("*.ogg"):
            if path.stem not in ("music", "won", "lost", "game_over", "win"):  # Those dim it.
                audio.play(path.stem, package)
        tape.run(audio, 0.2)
    assert 0.2 < peaks(tape).max() < 0.99


def test_a_fanfare_gets_a_channel_and_keeps_it_while_all_are_busy(tape, audio):
    small = [path.stem for path in folder(BREAKOUT).glob("brick_*.ogg")]
    assert len(small) > 24
    for frame in range(30):
        for name in small:
            audio.play(name, BREAKOUT)
        if frame == 10:
            audio.play("won", BREAKOUT)
        tape.run(audio, 1 / 60)
    assert all(pygame.mixer.Channel(number).get_busy() for number in range(24))
    tape.run(audio, 2)
    assert share_of(effect(BREAKOUT, "won")[RATE:], tape) == pytest.approx(1, abs=0.05)


def test_driving_is_steady_and_stops_with_the_tank(tape, audio):
    for _ in range(20):
        audio.play("drive", ARTILLERY)
        tape.run(audio, 0.15)
    stopped = tape.position
    tape.run(audio, 0.6)
    levels = tape.samples(RATE // 2, RATE // 2 + 30 * 3308)[:, 0].reshape(30, -1).std(axis=1)
    assert levels.max() < 2.5 * levels.min()
    assert peaks(tape, stopped + RATE // 5 + LATEST).max() == 0


def test_a_long_sound_asked_for_every_frame_does_not_pile_up(tape, audio):
    for _ in range(60):
        audio.play("flight", ARTILLERY)
        tape.run(audio, 1 / 60)
    assert sum(pygame.mixer.Channel(number).get_busy() for number in range(32)) <= 6


def test_a_hushed_effect_ends_and_others_go_on(tape, audio):
    audio.play("flight", ARTILLERY)
    audio.play("hit_ground", ARTILLERY)
    tape.run(audio, 0.1)
    audio.hush("flight")
    tape.run(audio, 1)
    assert share_of(effect(ARTILLERY, "hit_ground"), tape) == pytest.approx(1, abs=0.05)
    assert peaks(tape, round(0.7 * RATE)).max() == 0


def test_music_fades_out_before_the_next_fades_in(tape, audio):
    audio.music(BREAKOUT)
    tape.run(audio, 1)
    audio.music(SNAKE)
    volumes = []
    for _ in range(60):
        tape.run(audio, 1 / 60)
        volumes.append(pygame.mixer.music.get_volume())
    assert (min(volumes), volumes[-1]) == (0, 1)
    assert np.abs(np.diff([1, *volumes])).max() < 0.06
    tape.run(audio, 1)
    tune = decode(folder(SNAKE) / "music.ogg")[RATE // 2 : 3 * RATE // 2, 0]
    assert share_of(tune, tape) == pytest.approx(1, abs=0.02)
    audio.music("off")
    tape.run(audio, 1)
    assert peaks(tape, tape.position - RATE // 3).max() == 0


@pytest.mark.parametrize(
    ("package", "name", "level"),
    [
        (SNAKE, "lost", 0.25),
        (SNAKE, "won", 0.25),
        (BREAKOUT, "game_over", 0.25),
        (BREAKOUT, "won", 0.25),
        (ARTILLERY, "win", 0.25),
        (ARTILLERY, "flight", 1),
        (ARTILLERY, "hit_tank", 1),
    ],
)
def test_music_stands_back_for_an_ending_only(tape, audio, package, name, level):
    audio.music(package)
    audio.play(name, package)
    tape.run(audio, 1)
    assert pygame.mixer.music.get_volume() == level
    tape.run(audio, 2)
    assert pygame.mixer.music.get_volume() == 1


def test_music_comes_round_without_losing_a_sample(tape, audio):
    tune = decode(folder("tricade.arcade") / "music.ogg")
    audio.music("tricade.arcade")
    tape.run(audio, 1)
    tape.roll(len(tune) / RATE)
    seam = np.concatenate([tune[-RATE // 2 :], tune[: RATE // 2]])
    ending = tape.samples(len(tune) - RATE // 2)
    errors = [np.abs(ending[lag : lag + RATE] - seam).max() for lag in range(0, LATEST, 512)]
    assert min(errors) < 0.001


def test_a_games_effects_are_decoded_beforehand_and_one_a_frame(tape, audio, monkeypatch):
    decoded, sound = [], pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda path: decoded.append(path) or sound(path))
    audio.music(ARTILLERY)
    tape.run(audio, 5 / 60)
    assert len([path for path in decoded if "music" not in str(path)]) == 5
    tape.run(audio, 2)
    decoded.clear()
    audio.play("win", ARTILLERY)
    audio.play("confirm")
    tape.run(audio, 0.2)
    assert decoded == []
    assert peaks(tape).max() > 0.1


def test_a_new_game_borrows_the_arcades_sounds_and_bad_files_are_silent(
    tape, audio, tmp_path, monkeypatch
):
    sounds = tmp_path / "homemade" / "sounds"
    sounds.mkdir(parents=True)
    (sounds.parent / "__init__.py").touch()
    (sounds / "damaged.ogg").write_text("not a sound")
    (sounds / "music.ogg").touch()
    shutil.copy(folder(SNAKE) / "wall.ogg", sounds / "own.ogg")
    monkeypatch.syspath_prepend(tmp_path)
    audio.music("homemade")
    for name in ("damaged", "missing", "own", "confirm"):
        audio.play(name, "homemade")
    tape.run(audio, 1.2)
    assert share_of(effect(SNAKE, "wall"), tape) > 0.5
    assert share_of(effect("tricade.arcade", "confirm"), tape) > 0.5
    assert peaks(tape, RATE).max() == 0
    audio.music("tricade.templates.pong")
    tape.run(audio, 1)
    assert peaks(tape, 2 * RATE).max() > 0.05


def test_nothing_is_opened_before_start(tape):
    audio = DesktopAudio()
    audio.set_volumes(1, 1)
    audio.music(SNAKE)
    audio.play("eat", SNAKE)
    audio.update(1 / 60)
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("fault", ["none to begin with", "unplugged", "closed"])
def test_play_goes_on_without_a_device(tape, monkeypatch, fault):
    with monkeypatch.context() as patch:
        if fault == "none to begin with":
            patch.setenv("SDL_AUDIODRIVER", "nonesuch")
        with Arcade(["snake"]) as arcade:
            assert (pygame.mixer.get_init() is None) == (fault == "none to begin with")
            arcade.start("snake", "classic")
            arcade.wait(0.5, frame=0.1)
            tape.unplug()
            if fault == "closed":
                pygame.mixer.quit()
            arcade.until("Results")
            arcade.press("ESCAPE")
            arcade.wait(1, frame=0.1)
            assert arcade.app.running


def test_a_layer_comes_in_as_a_bar_begins_and_fades_when_it_is_not_asked_for(tape, audio):
    def run(seconds, layers):
        start = tape.position
        for _ in range(round(seconds * 60)):
            audio.ask_for_layers(layers)
            tape.run(audio, 1 / 60)
        heard = tape.samples(start)[:, 0]
        began = next(n for n in range(0, 4 * LATEST, BUFFER) if follows(n))
        rest = heard - tune[start - began :][: len(heard)]
        return rest.std() / layer.std()

    def follows(began):
        return (
            np.abs(
                tape.samples(began + RATE // 2, began + RATE)[:, 0] - tune[RATE // 2 : RATE]
            ).max()
            < 0.05
        )

    tune, layer = (decode(folder(SNAKE) / f"music{it}.ogg")[:, 0] for it in ("", ".drive"))
    bar = len(layer) / RATE / 2
    audio.music(SNAKE)
    tape.run(audio, 1.2 * bar)
    assert run(0.6 * bar, 1) < 0.1
    run(0.3 * bar, 1)
    assert run(bar, 1) > 0.8
    run(bar + 1, 0)
    assert run(0.5, 0) < 0.1


def test_a_stinger_is_the_playing_tunes_own(tape, audio):
    audio.set_volumes(1, 0)
    audio.music(f"{ARTILLERY}/moon")
    audio.stinger("triumph")
    tape.run(audio, 2)
    own, other = (effect(ARTILLERY, f"music{tune}.triumph") for tune in ("-moon", "-meadow"))
    assert share_of(own, tape) > 0.9 > 0.6 > share_of(other, tape)
