"""Replays and levels, between the browser and the desktop."""

from pathlib import Path

import pytest

from tricade import cli
from tricade.core.errors import BadInput
from tricade.session import catalog
from tricade.storage import replays

FIXTURES = Path(__file__).parent.parent / "fixtures"
PINNED = sorted([*FIXTURES.glob("*/replays/*.tricade"), *FIXTURES.glob("*/pinned/*.tricade")])
VERIFY = """
from tricade.core.playback import Playback
from tricade.core.replay import decode
playback = Playback(decode(bytes.fromhex({data!r}), app.games))
playback.run_to(playback.replay.header.ticks)
playback.finished
"""


def test_a_replay_goes_each_way(open_tab, tmp_path):
    tab, made = open_tab(), tmp_path / "Zoë’s game.tricade"
    assert cli.main(["sim", "snake", "--max-ticks", "200", "--record", str(tmp_path / "sim")]) == 0
    next((tmp_path / "sim").iterdir()).rename(made)
    tab.pick("Open a file", made)
    tab.until("ReplayViewer")
    tab.until("scene.playback.finished", hurried=5)
    assert tab.notices == []
    tab.click("Back", "Snake", "Journey")
    tab.lose_at_snake()
    tab.hurry(1)
    tab.press("Escape", "Escape")
    tab.click("Replays")
    tab.press("Enter")
    assert cli.main(["replay", str(tab.download("Save file", tmp_path)), "--verify"]) == 0


def test_every_pinned_replay_verifies(open_tab):
    tab = open_tab()
    assert len(PINNED) > 13
    for path in PINNED:
        assert tab.ask(VERIFY.format(data=path.read_bytes().hex())), path


def test_a_bad_or_huge_file_gets_the_desktops_message(open_tab, tmp_path, monkeypatch):
    tab = open_tab()
    monkeypatch.chdir(tmp_path)
    for name, data in (
        ("cut.tricade", PINNED[0].read_bytes()[:99]),
        ("huge.tricade", bytes(20 << 20)),
    ):
        Path(name).write_bytes(data)
        with pytest.raises(BadInput) as refusal:
            replays.load(Path(name), catalog.built_in_games())
        tab.pick("Open a file", tmp_path / name)
        tab.until(f"{str(refusal.value)!r} in (app.notices.showing, *app.notices.waiting)")


def test_levels_come_in_are_edited_and_go_out(open_tab, tmp_path):
    tab = open_tab()
    tab.click("Breakout", "Browse sets")
    tab.pick("Add a file", FIXTURES / "levels/Surprises")
    tab.until("scene.chosen.name == 'Surprises'")
    tab.click("Back", "Editor")
    tab.page.mouse.click(*tab.place(500, 200))
    tab.press("Control+s")
    tab.page.keyboard.type("Mine")
    tab.press("Enter")
    tab.stored()
    tab.reload()
    tab.click("Breakout", "Browse sets")
    tab.page.keyboard.type("mine")
    tab.until("scene.query == 'mine'")
    assert {"Mine", "Surprises"} < set(tab.ask("[entry.name for entry in scene._entries]"))
    assert cli.main(["levels", "check", str(tab.download("Save file", tmp_path))]) == 0


def test_a_file_from_any_editor_is_read(open_tab):
    tab = open_tab()
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"):
        data = "Zoë\r\n#.>#".encode(encoding)
        code = f"from tricade.storage.files import text_lines\ntext_lines({data!r})"
        assert tab.ask(code) == ["Zoë", "#.>#"]
