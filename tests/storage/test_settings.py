import random

import pytest

from tricade.storage.settings import Settings
from tricade.storage.store import PlayerData

CLEAN = (
    'version = 1\nmusic_volume = 30\nfullscreen = true\nname = "Zoë"\n[keys.menu]\nback = ["Q"]\n'
)
MEANT = Settings(music_volume=30, fullscreen=True, name="Zoë")


def opened(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_bytes(content.encode() if isinstance(content, str) else content)
    return PlayerData(home)


def test_changes_come_back(home):
    settings = PlayerData(home).settings
    settings.change(game_speed=70, name='a "b" \\ [c]\n')
    settings.bind(False, "snake", "up_1", ["I"])
    again = PlayerData(home)
    assert again.settings.values == Settings(game_speed=70, name='a "b" \\ [c]\n')
    assert again.settings.binding(False, "snake", "up_1", {"I"}) == ["I"]
    assert again.messages.take() == []
    again.settings.unbind(False, "snake")
    assert PlayerData(home).settings.bindings == {}


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("true", "True"),
        CLEAN.replace("true", "on  # at last"),
        CLEAN.replace("30", "30%"),
        CLEAN.replace("music_volume", "Music_Volume").replace('["Q"]', "q"),
        CLEAN.replace('"Zoë"', "Zoë").rstrip(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(home, saved):
    store = opened(home, saved)
    assert (store.settings.values, store.messages.take()) == (MEANT, [])
    assert store.settings.bindings == {("keys", "menu", "back"): ("Q",)}


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("dead_zone = 900", "dead_zone must be a whole number from 0 to 80, not '900'"),
        ("dead_zone = wide", "dead_zone must be a whole number from 0 to 80, not 'wide'"),
        ("dead_zone = [1, 2]", "dead_zone must be"),
        ("deadzone = 20", "did you mean 'dead_zone'"),
        ("dead_zone =", "skipped line 2, 'dead_zone ='"),
        ('dead_zone = "20', "skipped line 2"),
        ("dead_zone = [20,", "skipped line 2"),
        ("keys = 3", "keys go under a heading"),
    ],
)
def test_one_bad_line_is_named_and_all_the_others_are_kept(home, line, named):
    store = opened(home, CLEAN.replace("\n", f"\n{line}\n", 1).split("[keys")[0])
    (message,) = store.messages.take()
    assert (store.settings.values, named in message) == (MEANT, True)
    store.settings.change(rumble=False)
    assert line in (home / "settings.toml").read_text("utf-8").replace('"wide"', "wide")


def test_saving_keeps_comments_and_what_another_copy_saved(home):
    one, other = opened(home, "# mine\n" + CLEAN), PlayerData(home)
    one.settings.change(game_speed=50)
    other.settings.change(rumble=False)
    values = PlayerData(home).settings.values
    assert (values.game_speed, values.rumble, values.name) == (50, False, "Zoë")
    assert (home / "settings.toml").read_text("utf-8").startswith("# mine\n")


def test_a_newer_file_is_used_but_never_overwritten(home):
    newer = CLEAN.replace("version = 1", "version = 2")
    store = opened(home, newer)
    store.settings.change(music_volume=0)
    assert (home / "settings.toml").read_text("utf-8") == newer
    assert store.settings.values.name == "Zoë"
    assert ["newer Tricade" in message for message in store.messages.take()] == [True]


def test_a_damaged_file_is_set_aside(home):
    rubbish = random.Random(1).randbytes(5000)
    store = opened(home, rubbish)
    assert (home / "settings.toml.damaged").read_bytes() == rubbish
    assert store.settings.values == Settings()
    assert "set aside as settings.toml.damaged" in store.messages.take()[0]


def test_an_enormous_file_is_left_alone(home):
    store = opened(home, "#" * 100_000)
    store.settings.change(rumble=False)
    assert (home / "settings.toml").stat().st_size == 100_000
    assert "larger than the limit of 64 kB" in store.messages.take()[0]


def test_a_change_that_would_make_the_file_too_large_to_read_is_not_written(home):
    store = PlayerData(home)
    store.settings.change(name="Ada")
    store.settings.bind(False, "menu", "back", ["Q" * 70_000])
    assert "no room for the last change" in store.messages.take()[0]
    assert PlayerData(home).settings.values.name == "Ada"


def test_fuzzed_files_never_raise_and_can_still_be_saved(home):
    rng = random.Random(2)
    pieces = [*"[]{}=\"'.,#\n\\\0", '"""', "[[keys]]", "keys", "1e999", "1979-05-27", "9" * 5000]
    for _ in range(150):
        text = list("mouse_sensitivity = 150\nstick_sensitivity = 70\n" + CLEAN)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text[at : at + rng.randint(0, 3)] = rng.choice(pieces)
        settings = opened(home, "".join(text)).settings
        settings.change(game_speed=60)
        settings.bind(False, "menu", "up", ["K"])
        assert 0 <= settings.values.music_volume <= 100


def test_accents_typed_apart_do_not_shorten_a_name(home):
    home.mkdir()
    (home / "settings.toml").write_text('name = "' + "e\u0301" * 16 + '"', "utf-8")
    assert PlayerData(home).settings.values.name == "é" * 16
