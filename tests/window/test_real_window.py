"""The real program in a real window, under Xvfb, with keys from xdotool."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from tricade.session import catalog
from tricade.storage import replays
from tricade.storage.store import PlayerData

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"])),
    reason="needs Xvfb, xdotool and setxkbmap",
)
TIMEOUT_SECONDS = 90


class Desktop:
    def __init__(self, display, folder):
        self.environment = {**os.environ, "DISPLAY": f":{display}"}
        self.environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # There is no graphics card.
        del self.environment["SDL_VIDEODRIVER"]
        self.environment.pop("SDL_VIDEO_X11_WMCLASS", None)  # An earlier test's window has set it.
        self.folder = folder

    def run(self, *command):
        return subprocess.check_output(
            command, env=self.environment, text=True, timeout=TIMEOUT_SECONDS
        )

    @contextlib.contextmanager
    def tricade(self, *arguments):
        """Run Tricade from another folder, so it must find its own fonts, levels and sounds."""
        command = [sys.executable, "-m", "tricade", *arguments]
        with subprocess.Popen(command, env=self.environment, cwd=self.folder) as process:
            try:
                found = self.run(
                    "xdotool", "search", "--sync", "--onlyvisible", "--class", "tricade"
                )
                self.run("xdotool", "windowfocus", "--sync", found.split()[0])
                time.sleep(1.5)
                yield process
            finally:
                process.kill()

    def keys(self, *names):
        self.run("xdotool", "key", "--delay", "120", *names)

    def press_until(self, done, *names):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not done():
            assert time.monotonic() < deadline
            self.keys(*names)


@pytest.fixture
def desktop(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "800x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield Desktop(int(server.stdout.readline()), tmp_path)
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("game", "set_up"),
    [
        ("breakout", ["Return", "Down", "Right", "Right", "Return"]),
        ("snake", ["Right", "Return", "Return", "Up"]),
        ("artillery", ["Right", "Right", "Return", "Return", *["s"] * 50]),
    ],
)
@pytest.mark.slow
def test_from_the_home_screen_to_the_results(desktop, home, game, set_up):
    replay_store = PlayerData(home).replays

    def ended():
        return [stored for stored in replay_store.past() if stored.header.outcome]

    with desktop.tricade():
        desktop.keys(*set_up)
        desktop.run("xdotool", "keydown", "Left")  # Out of the way of Breakout's ball.
        desktop.press_until(ended, "space", "Up")
    replay = replays.load(ended()[-1].path, catalog.built_in_games())
    assert replay.header.game == game
    assert len(replay.moves) > 1


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.sweep
def test_a_signal_leaves_at_once_and_keeps_the_game(desktop, home, how):
    with desktop.tricade("play", "breakout") as process:
        desktop.keys("space", "Left", "Right")
        process.send_signal(how)
        assert process.wait(TIMEOUT_SECONDS) == 0
    assert [stored.header.mode for stored in PlayerData(home).replays.unfinished()] == ["campaign"]


@pytest.mark.parametrize(("layout", "labels"), [("us", "W A"), ("fr", "Z Q"), ("ru", "Ц Ф")])
def test_labels_follow_the_keyboard_layout(desktop, layout, labels):
    desktop.run("setxkbmap", layout)
    code = "from tricade.desktop import input, window; from tricade.draw.actions import Keymap;"
    code += "keys = Keymap('', (), letters=input.DesktopInput(window.DesktopWindow()).letters);"
    code += "print(ascii(keys.label_of('W', False) + ' ' + keys.label_of('A', False)))"
    assert desktop.run(sys.executable, "-c", code).strip() == ascii(labels)
