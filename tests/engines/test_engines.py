"""What differs between browsers: sound, storage, working offline, frames, files and copying."""

import array
import subprocess
import time
from pathlib import Path

from tests.browser.hosting import serving
from tests.engines.remote_tab import eventually, xdotool

TESTS = Path(__file__).parent.parent
REPLAY = TESTS / "fixtures/1.1/replays/snake-journey.tricade"
BASKET_SHOWS = """(() => {
  const copy = new OffscreenCanvas(64, 36).getContext("2d");
  copy.drawImage(document.getElementById("screen"), 0, 0, 64, 36);
  const {data} = copy.getImageData(32, 0, 1, 36);
  return data.some((it, n, all) => n % 4 < 1 && it > all[n + 2] + 60);
})()"""


def loudest_sample(seconds=1):
    """Listen to the sound server, and return the peak as a share of full scale."""
    command = ["parec", "--device=null.monitor", "--format=s16le", "--rate=8000", "--channels=1"]
    with subprocess.Popen([*command, "--latency-msec=100"], stdout=subprocess.PIPE) as recorder:
        samples = array.array("h", recorder.stdout.read(16_000 * seconds))
        recorder.kill()
    return max(map(abs, samples)) / 32768


def choose_file(path):
    dialog = eventually(lambda: xdotool("search", "--onlyvisible", "--name", "File"), seconds=20)
    xdotool("windowactivate", "--sync", dialog.split()[-1], "sleep", 1, "key", "ctrl+l")
    xdotool("type", path)
    xdotool("sleep", 1, "key", "Return")
    eventually(lambda: not xdotool("search", "--onlyvisible", "--name", "File"), seconds=20)


def clipboard():
    command = ["xclip", "-out", "-selection", "clipboard"]
    return subprocess.run(command, capture_output=True, text=True, timeout=20).stdout


def test_a_short_game_with_sound_is_kept_through_a_reload_with_no_network(open_tab, server):
    tab = open_tab()
    assert loudest_sample() == 0
    tab.click("Snake", "Daily")
    tab.begin()
    eventually(lambda: loudest_sample() > 0.01)
    tab.lose_at_snake()
    tab.hurry(2)
    tab.click("Copy result")
    tab.until_notice("Copied")
    assert "Snake" in clipboard()
    subprocess.run(["xclip", "-selection", "clipboard"], input=b"other", check=True)
    eventually(lambda: clipboard() == "other")
    tab.press("Enter")
    eventually(lambda: "Snake" in clipboard())

    tab.stored()
    tab.wait_for("navigator.serviceWorker.controller")
    server.shutdown()
    server.server_close()
    tab.reload()
    assert tab.ask("len(app.store.progress.days('snake')), len(app.store.replays.past())") == [1, 1]


def test_a_file_opens_by_mouse_and_by_key_and_a_draft_outlives_a_reload(open_tab):
    tab = open_tab()
    for press in (lambda: tab.click_at(*tab.place("Open a file")), lambda: tab.key("Enter")):
        press()
        choose_file(REPLAY)
        tab.until("ReplayViewer")
        tab.press("Escape")
        tab.until("Home")
    tab.click("Breakout", "Editor")
    painted = tab.paint(500, 200)
    time.sleep(1)  # As long as a hand takes to reach the key. Nothing here waits for storage.
    tab.reload()
    tab.click("Breakout", "Editor", "Continue")
    assert tab.ask("scene.draft.level.bricks") == painted
    assert tab.ask("scene.draft.unsaved")


def test_keys_reach_the_game_in_another_sites_frame(open_tab, server):
    with serving(TESTS / "browser") as host:
        tab = open_tab(f"{host.address}/frame.html#{server.address}/")
        tab.click("Snake")
        tab.begin("Enter")
        tab.press("Escape")
        tab.until("Pause")


def test_the_studio_runs_a_bot_and_a_game_with_pictures(open_tab, server):
    tab = open_tab(f"{server.address}/studio/", until="globalThis.studio?.runner.isReady")
    says = "document.getElementById('banner').textContent.includes({!r})".format
    tab.key("ctrl+Return")
    tab.wait_for(says("own left: 0"))
    tab.evaluate("document.getElementById('open-projects').click()")
    tab.wait_for("projects.open")
    tab.evaluate("document.querySelector('#kinds li:last-child button').click()")
    tab.wait_for("studio.saver.project.kind === 'game' && studio.runner.isReady")
    tab.key("ctrl+Return")
    tab.wait_for(says("You are playing"))
    tab.wait_for(BASKET_SHOWS)
    tab.key("Escape")
    tab.wait_for(says("Paused"))
