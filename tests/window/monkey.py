"""Random key, mouse, finger, pad and window events over all screens.

    python -m tests.window.monkey 100000

It prints how many events each screen got, in each of the three shapes.
"""

import collections
import contextlib
import itertools
import os
import random
import sys
import tempfile
from pathlib import Path
from unittest import mock

import pygame

from tests import screens
from tests.arcade import Arcade
from tests.one_file.games import HOPPER, Workbench, save
from tests.playing import MODES
from tests.window.virtual_pad import VirtualPad
from tricade.arcade.play.resume import ResumeScene
from tricade.arcade.reloading.catch_up_scene import CatchUpScene
from tricade.desktop.input import KEY_CODES
from tricade.draw.input_events import PointerEvent, WindowEvent
from tricade.draw.screen import Shape
from tricade.games.snake.levels import maze_file
from tricade.storage import backup

COMMON_KEYS = ["UP", "DOWN", "LEFT", "RIGHT", "RETURN"] * 4 + ["ESCAPE", "TAB", "SPACE", *"WASDP"]
PAD_BUTTONS = ["A", "B", "X", "Y", "START", "BACK", "DPAD_UP", "DPAD_DOWN", "DPAD_RIGHT"]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.KEYMAPCHANGED]
BACK = WindowEvent.BACK
EVENTS_PER_LAUNCH = 250
SIZES = [None, (320, 180), (200, 360)]
"""A small window of each shape: wide, sideways and upright."""


def own_levels(arcade):
    arcade.mode_select("breakout")
    arcade.select("Editor")
    yield "editor"
    arcade.app.pop_to(arcade.home)
    maze_file.own_folder().mkdir(parents=True)
    (maze_file.own_folder() / "mine.txt").write_text("######\n#.>..#\n#....#\n######\n")
    arcade.mode_select("snake")
    arcade.select("Other mazes")
    yield "mazes"
    arcade.select("Delete…")
    yield "delete-maze"


FAR_SCREENS = {
    own_levels: ("editor", "mazes", "delete-maze"),
    screens.deep_screens: ("run-cards", "war-shop", "war-results", "clip", "expedition-doors"),
    screens.stored_games: (
        "question",
        "resuming",
        "scores",
        "replays",
        "viewer",
        "playlist",
        "why",
    ),
    screens.settings: ("name", "new-key", "backups"),
    screens.online: ("hosting", "lobby", "online-play", "online-menu"),
}
"""The screens that random input seldom finds, under the part of the walk that leads to them."""


def run_monkey(events, seed):
    """Send random events to the arcade, and return how many each screen got."""
    rng, seen = random.Random(seed), collections.Counter()
    while seen.total() < events:
        with Arcade(size=rng.choice(SIZES), debug=rng.random() < 0.15) as arcade:
            keep_to_loopback(arcade.app.network)
            go_to_random_screen(arcade, rng)
            seen += send_events(arcade, rng)
    return seen


def visit_far_screens(seed):
    """Send random events to each screen that is hard to reach, in each shape, and count them."""
    rng, seen = random.Random(seed), collections.Counter()
    for size in SIZES:
        for part, names in FAR_SCREENS.items():
            for name in names:
                stall = stalled(ResumeScene) if name == "resuming" else contextlib.nullcontext()
                with new_home(), stall, Arcade(size=size) as arcade:
                    keep_to_loopback(arcade.app.network)
                    before = screens.deep_screens(arcade) if part is screens.stored_games else ()
                    assert name in itertools.chain(before, part(arcade))  # It stops there.
                    seen += send_events(arcade, rng)
        for code in (HOPPER + "\n", HOPPER + "\nno such code"):
            with new_home() as folder, Workbench(save(folder, HOPPER), size) as arcade:
                keep_to_loopback(arcade.app.network)
                arcade.wait(5, frame=0.25)
                arcade.save(code)
                seen += send_events(arcade, rng)
        with new_home() as folder, Workbench(save(folder, HOPPER), size) as arcade:
            keep_to_loopback(arcade.app.network)
            arcade.wait(9, frame=0.25)
            with stalled(CatchUpScene):
                save(folder, HOPPER + "\n")
                arcade.until("CatchUp", frame=1 / 60)
                seen += send_events(arcade, rng)
    return seen


def stalled(scene_class):
    """Stop a scene from doing its work, so that its progress bar stays on screen."""
    return mock.patch.object(scene_class, "update")


@contextlib.contextmanager
def new_home():
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ):
        os.environ["TRICADE_HOME"] = str(Path(folder, "home"))
        yield Path(folder)


def send_events(arcade, rng):
    pad, seen = VirtualPad(arcade), collections.Counter()
    for _ in range(EVENTS_PER_LAUNCH):
        seen[arcade.showing, arcade.app.screen.shape.name] += 1
        pad = one_event(arcade, pad, rng)
        if rng.random() < 0.5:
            arcade.frames(seconds=rng.choices([0.016, 0.25, 3], [60, 40, 1])[0])
    arcade.frames()
    pad.detach()
    for group in {place[:2] for place in arcade.app.store.settings.bindings}:
        arcade.app.store.settings.unbind(group[0] == "buttons", group[1])
    return seen


def keep_to_loopback(network):
    """Keep all connections and servers on the loopback address, whatever is typed or chosen."""
    connect, serve = network.connect, network.serve
    nobody = "http://127.0.0.1:0"
    network.connect = lambda address: connect(address if "//127.0.0.1:" in address else nobody)
    network.serve = lambda to_network: serve(False)


def go_to_random_screen(arcade, rng):
    """Start each launch somewhere else, so that deep screens get their share."""
    game, mode = rng.choice(MODES)
    where = rng.randrange(5)
    if where == 0 or mode not in arcade.app.games_by_name[game].listed_modes:
        arcade.start(game, mode, seed=rng.randrange(99))
        return
    if where == 4:
        arcade.mode_select(game)
        arcade.select(rng.choice([tile.label for tile in arcade.scene.tiles()]))
        return
    if where == 1:
        arcade.open(game, mode)
    if not hasattr(arcade.scene, "menu"):  # The journey's card leads to its map.
        return
    arcade.select(rng.choice([b.label for b in arcade.scene.menu.buttons if b.label != "Quit"]))


def one_event(arcade, pad, rng):
    kind = rng.random()
    size = arcade.app.window.native.size
    place = (rng.uniform(-20, size[0] + 20), rng.uniform(-20, size[1] + 20))
    if kind < 0.5:
        key = rng.choice(COMMON_KEYS if rng.random() < 0.8 else list(KEY_CODES))
        arcade.key(key, mod=rng.choice([0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))
        if rng.random() < 0.9:
            arcade.key(key, down=False)
    elif kind < 0.56:
        touch(arcade, rng)
    elif kind < 0.62:
        arcade.post(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0))
    elif kind < 0.78:
        change = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        arcade.post(change, pos=place, button=rng.choice([1] * 12 + [2, 3, 7]))
    elif kind < 0.8:
        arcade.post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-3, 3))
    elif kind < 0.83:
        arcade.post(pygame.TEXTINPUT, text=rng.choice(["a", "é", "\x00", "😀", "../", "[b]" * 30]))
    elif kind < 0.92:
        pad.button(rng.choice(PAD_BUTTONS), rng.random() < 0.5)
    elif kind < 0.98:
        pad.tilt(rng.choice(["LEFTX", "LEFTY", "RIGHTX", "TRIGGERLEFT"]), rng.uniform(-1, 1))
    elif kind < 0.988:
        arcade.post(rng.choice(WINDOW_EVENTS))
    elif kind < 0.994:
        arcade.app.window.native.size = (rng.randint(200, 700), rng.randint(180, 560))
    elif kind < 0.997:
        arcade.post(pygame.DROPFILE, file=rng.choice([__file__, "/no/such.tricade", "."]))
    else:
        pad.detach()
        return VirtualPad(arcade)
    return pad


def touch(arcade, rng):
    """Tap a target, or send one stray event of a finger."""
    if (targets := arcade.scene.targets()) and rng.random() < 0.5:
        target = rng.choice(targets)
        arcade.steady()
        arcade.touch(target.box.centre) if target.label != "Quit" else None
        return
    kind, screen = rng.choice(["down", "move", "move", "up", "cancel"]), arcade.app.screen
    place = rng.uniform(0, screen.width), rng.uniform(0, screen.height)
    arcade.send(rng.choices([PointerEvent(kind, *place, finger=rng.randrange(2)), BACK], [9, 1])[0])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(TRICADE_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        backup.usual_folders = lambda: [Path(folder, "Documents")]
        seed = int(sys.argv[2]) if sys.argv[2:] else 0
        seen = visit_far_screens(seed)
        seen += run_monkey(int(sys.argv[1]) - seen.total(), seed)
    for screen in sorted({screen for screen, _ in seen}):
        print(f"{screen:20}", *(f"{seen[screen, shape.name]:6}" for shape in Shape))
