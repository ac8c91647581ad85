"""A contest's pages, from a file and beside the browser build."""

from tests.browser.tab import LAPTOP
from tests.contest import school
from tricade.cli import main


def test_the_pages_work_offline_and_a_game_is_a_link(browser, server, open_tab, site, tmp_path):
    files = {name: school.GOOD[name] for name in ("ada.py", f"{school.HOSTILE}.py")}
    entered = school.write(tmp_path / "class", files | {"syntax.py": "def play(:"})
    (out := tmp_path / "www/out").mkdir()
    (out / "play").symlink_to(site)
    words = ["--games=1", "--seed=0", "--jobs=1"]  # A long game would push early prints out.
    assert main(["contest", "snake", str(entered), "--out", str(out), *words]) == 0

    context = browser.new_context(offline=True, **LAPTOP)
    page, noise = context.new_page(), []
    for kind in ("console", "dialog", "pageerror", "requestfailed"):
        page.on(kind, lambda event: noise.append(event))
    page.goto((out / "index.html").as_uri())
    names = page.locator("#standings tbody th").all_inner_texts()
    assert (set(names[:2]), names[2]) == ({"ada", school.HOSTILE}, "syntax")
    assert page.locator("#head-to-head td a").count() == 2
    assert page.locator("img, script").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="syntax").click()
    assert "SyntaxError" in page.locator("pre").inner_text()
    page.go_back()
    page.locator("#standings").get_by_role("link", name="ada").click()
    assert "<b>tick</b> 3" in page.locator("pre").first.inner_text()
    link = page.locator("a.chip").first.get_attribute("href")
    assert noise == []
    context.close()

    tab = open_tab(address=f"{server.address}/out/entries/{link}")
    tab.until("ReplayViewer")
    assert set(tab.ask("scene.playback.replay.header.info.players")) == set(names[:2])
    tab.page.evaluate("location.hash = '#replay=//127.0.0.2/x.tricade'")
    tab.until("any('another host' in text for text in [app.notices.showing or ''])")


def test_each_loss_is_explained_on_the_page_and_in_the_viewer(
    browser, server, open_tab, site, tmp_path
):
    losses = {name: it for name, it in school.LOSSES.items() if it[0] == "snake"}
    entered = school.write(tmp_path / "class", {f"{name}.py": it[2] for name, it in losses.items()})
    (out := tmp_path / "www/out").mkdir()
    (out / "play").symlink_to(site)
    words = ["--against=normal", "--games=1", "--seed=0", "--move-ms=200", "--jobs=1"]
    assert main(["contest", "snake", str(entered), "--out", str(out), *words]) == 0

    with browser.new_context(viewport={"width": 390, "height": 780}) as context:
        page = context.new_page()
        for name, (*_, on_page, _) in losses.items():
            page.goto((out / "index.html").as_uri())
            page.locator("#standings").get_by_role("link", name=name).click()
            assert on_page in page.locator(".losses li").first.inner_text()
            assert page.locator(".losses code").first.inner_text().startswith("tricade replay ")
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        link = page.locator(".losses a").first.get_attribute("href")

    tab = open_tab(address=f"{server.address}/out/entries/{link}")
    tab.until("ReplayViewer")
    tab.click("Next problem")
    tab.until("not scene.animating")
    assert "IndexError" in tab.ask(
        "str([*scene.panel.lines(scene.playback, *scene.playback.replay.bots)])"
    )
