"""What a browser or a host may refuse: the focus, the clipboard, some keys, Ogg and scripts."""

from pathlib import Path

from tests.browser.hosting import Files, serving

NO_CLIPBOARD = "Clipboard.prototype.writeText = async () => { throw new DOMException(''); };"
OLD_IPHONE = """
BaseAudioContext.prototype.decodeAudioData = async () => {
  throw new DOMException("", "EncodingError");
};
navigator.audioSession = {type: "auto"};
"""


def test_a_click_in_another_sites_frame_takes_the_keys(open_tab, server):
    with serving(Path(__file__).parent) as host:
        tab = open_tab(address=f"{host.address}/frame.html#{server.site}", wait=False)
        frame = tab.page.main_frame.child_frames[0]
        frame.wait_for_url(server.site)
        tab.evaluate = frame.evaluate
        tab.started()
        tab.click("Snake")
        tab.begin("Enter")
        tab.page.mouse.wheel(0, 300)
        tab.press("ArrowDown", "Space")
        assert tab.page.evaluate("[keys, scrollY]") == [[], 0]
    tab.faults[:] = [fault for fault in tab.faults if "screen-wake-lock" not in fault]


def test_copied_is_said_only_if_the_clipboard_agrees(open_tab):
    tab = open_tab()
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.ask("app.copy('42 points')")
    tab.until_notice("Copied")
    assert tab.evaluate("navigator.clipboard.readText()") == "42 points"
    refusing = open_tab()
    refusing.evaluate(f"{{ {NO_CLIPBOARD} }} null")
    refusing.ask("app.copy('43 points')")
    refusing.until_notice("Cannot copy this: 43 points")
    assert len(refusing.notices) == 1


def test_keys_that_the_browser_keeps_are_not_offered(open_tab):
    tab = open_tab()
    tab.click("Breakout", "Editor")
    keys = tab.ask("{tool.label: tool.key for tool in scene.tools}")
    assert (keys["Close"], keys["Add level"], keys["Save"]) == ("", "", "Ctrl+S")


def test_a_browser_without_ogg_says_so_once_and_the_silent_switch_is_passed(open_tab):
    tab = open_tab(script=OLD_IPHONE)
    tab.begin("Enter", "Enter")
    tab.until_notice("cannot play Ogg")
    assert sum("Ogg" in notice for notice in tab.notices) == 1
    assert tab.evaluate("navigator.audioSession.type") == "playback"


def test_a_server_that_calls_scripts_plain_text_is_named(open_tab, monkeypatch):
    monkeypatch.setitem(Files.extensions_map, ".js", "text/plain")
    tab = open_tab(wait=False)
    tab.page.get_by_text("does not send .js files as JavaScript").wait_for()
    assert "tricade serve --web" in tab.page.inner_text("#status")
    tab.faults.clear()
