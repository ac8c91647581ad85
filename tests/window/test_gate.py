"""Every route to a game, taken with a game waiting in its place. None may end that one unasked."""

import re

import pytest

from tests.playing import ROOT
from tests.recording import RecordedArcade
from tricade import cli
from tricade.desktop import launch
from tricade.draw.input_events import FileDropEvent
from tricade.session import catalog
from tricade.storage.replay_store import slot

WALLS, MAZE = ROOT / "tests/fixtures/levels/Surprises", ROOT / "tests/fixtures/1.1/maze.txt"
SPECS = catalog.built_in_games()


def through(game, *labels):
    """Return a route through a game's cards, which confirms until a game or a question comes."""

    def route(arcade):
        arcade.mode_select(game)
        for label in labels:
            arcade.select(label)
        for _ in range(2):
            if arcade.showing == "ContentPicker":
                arcade.select("Play")
            elif arcade.showing not in ("Play", "Help", "WaitingGameDialog"):
                arcade.press("RETURN")

    return route


def by_form(game):
    def route(arcade):
        arcade.open(game)
        arcade.select("Play")

    return route


def by_map(game, series):
    def route(arcade):
        arcade.mode_select(game)
        arcade.scene._show_series(series)
        arcade.frames()
        arcade.press("RETURN")

    return route


def dropping(path):
    def route(arcade):
        arcade.app.input.waiting.append(FileDropEvent(path))
        arcade.frames()

    return route


def command(*arguments):
    def route(arcade):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(launch, "run", lambda first, *_: first(arcade.app, arcade.home))
            assert cli.main(list(map(str, arguments))) == 0
        arcade.frames()

    return route


def taking_over(arcade):
    command("replay", min((ROOT / "tests/fixtures/stars").glob("snake-garden*")))(arcade)
    arcade.select("Take over from here")


def after_a_result(label):
    def route(arcade):
        arcade.start("breakout", "classic")
        arcade.until(lambda: arcade.press("SPACE") or arcade.showing == "Results", 600, 0.25)
        arcade.wait(1, frame=0.25)
        arcade.select(label)

    return route


ROUTES = {
    **{
        f"{spec.name} card: {name}": through(spec.name, mode.title)
        for spec in SPECS
        for name, mode in spec.modes.items()
        if mode.is_listed
    },
    **{f"{spec.name} daily": through(spec.name, "Daily") for spec in SPECS},
    **{f"{spec.name} form": by_form(spec.name) for spec in SPECS},
    **{f"map: {it.title}": by_map(spec.name, it) for spec in SPECS for it in spec.series},
    "level sets": through("breakout", "Browse sets"),
    "other mazes": through("snake", "Other mazes"),
    "dropped set": dropping(WALLS),
    "dropped maze": dropping(MAZE),
    "tricade play": command("play", "snake"),
    "tricade play --levels": command("play", "breakout", "--levels", WALLS),
    "tricade play --challenge": command("play", "breakout", "--challenge", "volcano"),
    "take over": taking_over,
    "the results' suggestion": after_a_result("Daily"),
}


@pytest.fixture
def arcade(home):
    (home / "mazes").mkdir(parents=True)
    (home / "mazes/mine.txt").write_bytes(MAZE.read_bytes())
    with RecordedArcade() as opened:
        yield opened


def waiting(arcade):
    return [saved.path.name for saved in arcade.app.store.replays.unfinished()]


def play_a_moment(arcade):
    """Play a few ticks, far fewer than 30 s, and go to the home screen."""
    if arcade.showing in ("Help", "Pause"):
        arcade.press("RETURN")
    ticks = arcade.match.ticks
    arcade.until(lambda: arcade.press("UP", "SPACE") or arcade.match.ticks > ticks)
    go_home(arcade)


def go_home(arcade):
    arcade.app.pop_to(arcade.home)
    arcade.frames()


def is_asking(arcade):
    return "You have a game waiting" in arcade.words


@pytest.mark.parametrize("name", ROUTES)
@pytest.mark.sweep
def test_a_route_asks_and_then_ends_only_the_game_that_it_named(arcade, name):
    route = ROUTES[name]
    route(arcade)
    assert not is_asking(arcade)
    play_a_moment(arcade)
    (first,) = waiting(arcade)

    route(arcade)
    assert is_asking(arcade)
    arcade.press("ESCAPE")
    go_home(arcade)
    assert waiting(arcade) == [first]

    route(arcade)
    arcade.select("New game")
    play_a_moment(arcade)
    assert len(waiting(arcade)) == 1 and first not in waiting(arcade)
    assert (arcade.app.store.replays.folder / first).exists()

    (second,) = arcade.app.store.replays.unfinished()
    route(arcade)
    arcade.select("Continue")
    arcade.until("Pause")
    assert (arcade.match.seed, arcade.match.ticks) == (second.header.seed, second.header.ticks)


@pytest.mark.parametrize("how", ["Restart", "Play again"])
def test_a_new_game_after_a_take_over_asks_about_the_ordinary_one(arcade, how):
    for _ in range(2):
        arcade.start("snake", "arcade")
        play_a_moment(arcade)
    (ordinary,) = waiting(arcade)
    arcade.select("Replays")
    arcade.press("RETURN")
    arcade.scene.seek(0)
    arcade.frames()
    arcade.select("Take over from here")
    if how == "Play again":
        arcade.press("RETURN")
        arcade.until(lambda: arcade.press("UP", "LEFT", "DOWN", "RIGHT") or arcade.match.outcome)
        arcade.until("Results")
        arcade.wait(1)
        arcade.press("R")
    else:
        arcade.select(how)
    assert is_asking(arcade)
    arcade.press("ESCAPE")
    assert arcade.showing == ("Pause" if how == "Restart" else "Results")
    go_home(arcade)
    assert ordinary in waiting(arcade)


def test_a_game_that_cannot_wait_asks_nothing_and_ends_nothing(arcade):
    dropping(WALLS)(arcade)
    play_a_moment(arcade)
    before = waiting(arcade)
    command("play", "breakout", "--levels", WALLS, "--player", "best")(arcade)
    play_a_moment(arcade)
    through("breakout", "Editor")(arcade)
    arcade.press("RIGHT", "RETURN", "T")
    play_a_moment(arcade)
    with RecordedArcade(debug=True) as debugging:
        dropping(WALLS)(debugging)
        play_a_moment(debugging)
    assert waiting(arcade) == before


def test_a_game_that_is_continued_for_debugging_ends_no_take_over(arcade):
    arcade.start("snake", "arcade")
    play_a_moment(arcade)
    arcade.start("snake", "arcade")
    play_a_moment(arcade)
    arcade.select("Replays")
    arcade.press("RETURN")
    arcade.select("Take over from here")
    play_a_moment(arcade)
    with RecordedArcade(debug=True) as debugging:
        debugging.select("Continue")
        debugging.press("DOWN", "RETURN")
        debugging.until("Pause")
        play_a_moment(debugging)
    assert [slot(saved.header).ranked for saved in arcade.app.store.replays.unfinished()] == [
        False
    ] * 2


def test_only_the_gate_makes_a_game_or_its_recorder():
    making = re.compile(r"(?<!class )\b(PlayScene|new_recorder)\((?!self)")
    found = [it.name for it in (ROOT / "src").rglob("*.py") if making.search(it.read_text("utf-8"))]
    assert found == ["starting.py"]
