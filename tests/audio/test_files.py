import ast
import importlib
import sys
from importlib import resources
from pathlib import Path

import numpy as np
import pytest

from tests.audio.tape import RATE, decode, folder
from tricade.desktop.music_layers import LAYER_PEAK
from tricade.draw.audio import LAYERS

GAMES = [f"tricade.games.{game}" for game in ("breakout", "snake", "artillery")]
ARCADE = "tricade.arcade"
PACKAGES = [ARCADE, *GAMES]
MUSIC = [path for package in PACKAGES for path in sorted(folder(package).glob("music*.ogg"))]
TUNES = [path for path in MUSIC if "." not in path.stem]
SOUND_WORDS = ("sound", "sound_hardening")
SOUNDLESS = {"moved", "apple_moved", "cramped", "hardened", "crumbled", "new_round", "kill"}
"""The events that a twist's own sound answers, or another event's."""


def effect_files(package):
    return sorted(path for path in folder(package).iterdir() if path not in MUSIC)


def effect_names(package):
    return {path.name.split(".")[0] for path in effect_files(package)}


def names_in_source(package):
    """The literal names in calls such as `context.sound("x")` and `Ending(sound="x")`."""
    arguments = []
    for path in Path(resources.files(package)).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                arguments += [word.value for word in node.keywords if word.arg in SOUND_WORDS]
                if ast.unparse(node.func).endswith(("audio.play", ".sound", "._sound")):
                    arguments += node.args[:1]
    choices = [part for a in arguments if isinstance(a, ast.IfExp) for part in (a.body, a.orelse)]
    return {a.value for a in arguments + choices if isinstance(a, ast.Constant) and a.value}


def event_enums(game):
    importlib.import_module(game)
    modules = [module for name, module in sys.modules.items() if name.startswith(game)]
    events = [module for module in modules if module.__name__.endswith(".events")]
    return [it for module in events for name, it in vars(module).items() if name.endswith("Kind")]


@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_its_sound_and_no_file_is_unused(game):
    kinds = {str(kind) for kinds in event_enums(game) for kind in kinds} - SOUNDLESS
    assert effect_names(game) == kinds | (names_in_source(game) - effect_names(ARCADE))


def test_the_arcade_has_just_the_sounds_that_it_plays():
    assert effect_names(ARCADE) == names_in_source(ARCADE)


def test_all_is_ogg_with_effects_under_1_7_mb_together_and_each_tune_under_1_mb():
    files = [path for package in PACKAGES for path in folder(package).iterdir()]
    assert {(path.suffix, path.read_bytes()[:4]) for path in files} == {(".ogg", b"OggS")}
    assert sum(path.stat().st_size for path in files if path not in MUSIC) < 1_700_000
    assert [path for path in TUNES if path.stat().st_size >= 1_000_000] == []


@pytest.mark.parametrize("package", PACKAGES)
def test_effects_start_at_once_end_soon_and_do_not_click(package):
    for path in effect_files(package):
        wave = np.abs(decode(path)[:, 0])
        assert 0.03 < wave.max() < 0.56, path.name
        assert wave[: RATE // 10].max() > 0.05 * wave.max(), path.name
        assert len(wave) < 2.5 * RATE, path.name
        assert wave[0] < 0.1 * wave.max(), path.name
        assert wave[-1] < 0.002, path.name


@pytest.mark.parametrize(("game", "name", "notes"), [(0, "brick_broken", 12), (1, "eat", 8)])
def test_a_scale_rises(game, name, notes):
    pitches = []
    for stem in [name, *(f"{name}.{step}" for step in range(1, notes))]:
        wave = decode(folder(GAMES[game]) / f"{stem}.ogg")[:, 0]
        pitches.append(np.abs(np.fft.rfft(wave, RATE)).argmax())
    assert all(np.diff(pitches) > 0)


@pytest.mark.parametrize("path", TUNES, ids=lambda path: f"{path.parents[1].name}/{path.stem}")
def test_music_is_long_leaves_room_and_has_no_seam(path):
    tune = decode(path)
    assert len(tune) > 45 * RATE
    assert np.abs(tune).max() <= 0.42
    assert -25 < 20 * np.log10(tune.std()) < -21
    steps = np.abs(np.diff(np.concatenate([tune[-RATE // 10 :], tune[: RATE // 10]]), axis=0))
    assert steps[RATE // 10 - 1].max() < np.percentile(steps, 99)
    assert min(tune[-RATE // 20 :].std(), tune[: RATE // 20].std()) > 0.005  # No gap either.


@pytest.mark.parametrize("path", TUNES, ids=lambda path: f"{path.parents[1].name}/{path.stem}")
def test_a_tunes_layers_keep_time_with_it_and_leave_room(path):
    layers = [decode(path.with_suffix(f".{name}.ogg")) for name in LAYERS if has_layers(path)]
    assert bool(layers) == (path.parents[1].name != "arcade")
    for layer in layers:
        loops = len(decode(path)) / len(layer)
        assert abs(loops - round(loops)) * len(layer) <= loops / 2  # Each loop is whole samples.
        assert 0.03 < np.abs(layer).max() <= LAYER_PEAK


def has_layers(path):
    return path.with_suffix(f".{LAYERS[0]}.ogg").exists()
