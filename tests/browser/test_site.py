"""The folder on its host: a failed download, no network, a new build, and a student's game."""

import shutil

from tests.browser.tab import PHONE
from tricade import cli

KEPT = "navigator.serviceWorker.controller && caches.keys()"
MENU_BYTES = 9_000_000


def test_a_failed_download_says_so_and_can_be_tried_again(open_tab, server, site):
    tabs = []
    for part in ("wasm", "main.js", "Bold.ttf"):
        server.broken[:] = [part]
        tab = open_tab(wait=False)
        tab.page.get_by_text("The download failed").wait_for()
        tab.faults.clear()
        tabs.append(tab)
    server.broken.clear()
    tab.page.get_by_role("button", name="Try again").click()
    tab.wait_for("globalThis.tricade")
    for each in tabs:  # Two fonts are refused, and the second may be so after the page has failed.
        each.faults[:] = [fault for fault in each.faults if "status of 503" not in fault]
    fetched = {path.removeprefix("/games/our%20arcade/") or "index.html" for path in server.asked}
    assert sum((site / path).stat().st_size for path in fetched) < MENU_BYTES


def test_it_starts_offline_and_a_students_build_replaces_it(open_tab, server, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "www/mine")
    tab = open_tab(PHONE, f"{server.address}/mine/", offline_copy=True)
    tab.wait_for("navigator.serviceWorker.controller")
    (old,) = tab.page.evaluate(KEPT)
    assert tab.send("Page.getAppManifest")["errors"] == []
    server.broken.append("/")
    tab.page.context.set_offline(True)
    tab.reload()
    tab.tap("Snake")
    assert tab.showing == "ModeSelect"
    tab.page.context.set_offline(False)
    server.broken.clear()

    assert cli.main(["new", str(tmp_path / "volley")]) == 0
    assert cli.main(["web", str(folder), "--game", str(tmp_path / "volley")]) == 0
    assert len(list(folder.glob("tricade-*"))) == 1
    tab.reload()
    assert tab.page.title() == "Volley"
    tab.tap("Volley")
    tab.tap("Match")
    before = tab.ask("game.paddles[0].box.y")
    tab.tap("Up")
    tab.until(f"game.paddles[0].box.y < {before}")
    while old in (tab.page.evaluate(KEPT) or [old]):
        tab.frames(10)
