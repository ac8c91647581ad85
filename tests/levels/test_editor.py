import os

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.arcade import Arcade
from tests.levels.hands import CTRL, SHIFT, answer, cell, click_keys, pad, pad_select, swatch, tool
from tests.levels.samples import TEXT, TWO_LEVELS, level
from tricade.cli import main
from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.levels.reader import read_set
from tricade.games.breakout.levels.writer import write_set
from tricade.games.breakout.screens.editor.draft import EditorBrush, LevelSetDraft
from tricade.games.breakout.screens.editor.draft_file import stored_drafts
from tricade.games.breakout.screens.editor.scene import LevelEditor


@pytest.fixture
def draft(arcade):
    """A new set, open in the editor."""
    arcade.select("Editor")
    return arcade.scene.draft


def edit(arcade, path):
    arcade.app.push(LevelEditor(arcade.app, draft := LevelSetDraft.open(path)))
    arcade.frames()
    return draft


def test_a_set_is_made_by_keyboard_alone(arcade, draft, home):
    arcade.press("M", "E")  # The mirror, and the second brush.
    arcade.key("SPACE")
    arcade.press("LEFT", "LEFT", "LEFT")
    arcade.key("SPACE", down=False)
    arcade.press("RIGHT", "DELETE", "LEFT", "M")
    arcade.press("TAB", "DOWN", "DOWN", "DOWN", "DOWN", "RETURN", "RETURN")  # An extra life.
    arcade.press("N")
    answer(arcade, "Café")
    arcade.press("A")
    answer(arcade, "Me")
    arcade.press("S", mod=CTRL)
    answer(arcade, "Mine")
    arcade.press("ESCAPE")
    assert arcade.showing == "Setup"
    made = level(*[""] * 4, "...e.eeee.e", capsules=[*[""] * 4, "...l"], name="Cafe")
    assert read_set(home / "levels/Mine").levels == (made,)


def test_a_set_is_made_by_mouse_alone(arcade, home):
    arcade.click("Editor")
    arcade.click(*swatch("bricks", "c"))
    arcade.mouse(*cell(0, 0), down=True)
    arcade.mouse(*cell(5, 0))  # One leap of the mouse paints the whole way.
    arcade.mouse(*cell(5, 0), down=False)
    arcade.click(*swatch("capsules", "m"))
    for column in (0, 1, 2):
        arcade.click(*cell(column, 0))
    arcade.click(*cell(1, 0), button=3)
    arcade.click(*swatch("bricks", "."))
    arcade.click(*cell(2, 0))
    arcade.click(*tool(arcade, "Duplicate"))
    arcade.click(*tool(arcade, "Name"))
    click_keys(arcade, "B", "Done")
    arcade.click(*tool(arcade, "Move earlier"))
    arcade.click(*tool(arcade, "Close"))
    arcade.click("Save")
    click_keys(arcade, "Z", "Done")
    assert arcade.showing == "Setup"
    assert read_set(home / "levels/Z").levels == tuple(
        level("cc.ccc", capsules=["m"], name=name, author="") for name in ("B", "")
    )


def test_a_set_is_made_by_pad_alone(arcade, home):
    pad_select(arcade, "Editor")
    pad(arcade, "LEFTSTICK", "RIGHTSHOULDER", "A", "DPAD_LEFT", "A", "DPAD_LEFT", "A", "BACK")
    pad(arcade, "DPAD_RIGHT", "DPAD_RIGHT", "X")
    pad(arcade, "Y", "Y", "DPAD_DOWN", "DPAD_RIGHT", "DPAD_RIGHT", "A", "B")  # Add level.
    pad(arcade, "B", "DPAD_RIGHT", "A", "START")  # Close, save, and take the name that is offered.
    assert arcade.showing == "Setup"
    first = level(*[""] * 4, ".....e..e", name="", author="")
    assert read_set(home / "levels/My set").levels == (first, Level())


def test_a_stroke_is_one_step_of_undo_and_redo(arcade, draft):
    arcade.click(*cell(0, 0))
    arcade.mouse(*cell(0, 1), down=True)
    arcade.mouse(*cell(2, 1))
    arcade.mouse(*cell(3, 1), down=False)
    arcade.press("Z", mod=CTRL)
    assert draft.level.bricks == level("d").bricks
    arcade.press("Y", mod=CTRL)
    assert draft.level.bricks == level("d", "dddd").bricks
    arcade.press("Z", "Z", "Z", mod=CTRL)
    assert not draft.unsaved


def test_a_drag_that_leaves_the_grid_presses_nothing_and_draws_no_bridge(arcade, draft):
    arcade.steady()
    arcade.mouse(*cell(0, 0), down=True)
    arcade.mouse(*swatch("bricks", "E"))
    arcade.mouse(*cell(3, 0))
    arcade.mouse(*tool(arcade, "Delete level"), down=False)
    arcade.mouse(*cell(5, 0))
    assert draft.level.bricks == level("d..d").bricks


def test_levels_are_added_reordered_and_deleted(arcade, tmp_path):
    write_set(tmp_path / "Set", [level("d", name=name) for name in "ABC"])
    draft = edit(arcade, tmp_path / "Set")
    arcade.press("PAGEDOWN", "PAGEDOWN", "PAGEDOWN", mod=SHIFT)
    arcade.press("PAGEUP")
    arcade.press("DELETE", "N", mod=CTRL)
    assert [(one.name, one.author) for one in draft.levels] == [
        ("B", "Me"),
        ("A", "Me"),
        ("", "Me"),
    ]
    arcade.press("Z", "Z", mod=CTRL)
    assert ([one.name for one in draft.levels], draft.level.name) == (["B", "C", "A"], "C")
    arcade.press(*["DELETE"] * 5, mod=CTRL)
    assert draft.levels == (Level(author="Me"),)


def test_sliding_moves_bricks_with_their_capsules_and_loses_none():
    draft = LevelSetDraft((level("de", capsules=["b"]),))
    draft.shift(-1, 1)
    assert draft.level == level("", "e............d", capsules=["", ".............b"])


edits = st.sampled_from(
    [
        lambda draft: (draft.start_stroke(), draft.paint([(1, 1)], EditorBrush("bricks", "c"))),
        lambda draft: draft.paint([(0, 0), (1, 1)], EditorBrush("bricks", ".")),
        lambda draft: draft.shift(1, 0),
        lambda draft: draft.change_level({"name": "New"}),
        lambda draft: draft.move(-1),
        lambda draft: draft.select_level(draft.index + 1),
        LevelSetDraft.add,
        LevelSetDraft.duplicate,
        LevelSetDraft.delete,
        LevelSetDraft.undo,
    ]
)


@given(st.lists(edits, max_size=20))
def test_any_edits_can_all_be_undone_and_redone(steps):
    draft = LevelSetDraft(TWO_LEVELS)
    for step in steps:
        step(draft)
    edited, undone = draft.levels, 0
    while draft.can_undo:
        draft.undo()
        undone += 1
    assert draft.levels == TWO_LEVELS
    for _ in range(undone):
        draft.redo()
    assert draft.levels == edited


def test_one_key_play_tests_the_level_and_nothing_is_stored(arcade, draft, home):
    arcade.press("T")
    assert (arcade.showing, "nothing to break" in arcade.notices[0]) == ("LevelEditor", True)
    arcade.press("RETURN", "T")
    assert [(brick.x, brick.y) for brick in arcade.match.game.bricks] == [(144, 48)]
    arcade.press("ESCAPE")
    arcade.select("Leave")
    assert (arcade.showing, draft.unsaved) == ("LevelEditor", True)

    arcade.press("T")
    arcade.until("LevelEditor", seconds=600, frame=0.25)
    assert " points." in arcade.notices[-1]
    arcade.app.store.queue.wait()
    assert [path.parent.name for path in home.rglob("*") if path.is_file()] == ["drafts"]


def test_closing_asks_before_losing_changes(arcade, draft, home):
    arcade.press("RETURN", "ESCAPE")
    arcade.select("Keep editing")
    arcade.press("ESCAPE", "ESCAPE", "ESCAPE")  # Hammering on Esc never discards.
    arcade.select("Save")
    arcade.press("ESCAPE")  # Nor does a save that is called off.
    assert (arcade.showing, draft.unsaved) == ("LevelEditor", True)
    arcade.press("ESCAPE")
    arcade.select("Discard")
    assert (arcade.showing, (home / "levels").exists()) == ("Setup", False)


def drafts(arcade):
    return [read_set(path).levels for path in stored_drafts(arcade.app.store)]


def new_window():
    arcade = Arcade(["breakout"])
    arcade.mode_select("breakout")
    arcade.click("Editor")
    return arcade


def test_each_edit_is_stored_at_once_and_offered_after_a_crash(arcade, draft):
    arcade.press("RETURN", "RIGHT", "RETURN")
    assert drafts(arcade) == [draft.levels]
    with new_window() as later:  # The first has had no chance to close.
        assert later.scene.subheading == "My set has changes that were never saved."
        later.select("Continue")
        assert (later.scene.draft.levels, later.scene.draft.unsaved) == (draft.levels, True)
        assert drafts(later) == [draft.levels]
        later.press("S", mod=CTRL)
        answer(later, "Mine")
        assert drafts(later) == []


@pytest.mark.parametrize(("choice", "left"), [("Not now", 1), ("Discard", 0)])
def test_a_draft_goes_only_when_it_is_discarded(arcade, draft, choice, left):
    arcade.press("RETURN")
    arcade.app.pop_to(arcade.home)
    assert drafts(arcade) == [draft.levels]
    with new_window() as later:
        later.select(choice)
        later.press("RIGHT", "RETURN")
        assert len(drafts(later)) == left + 1
        later.press("ESCAPE")
        later.select("Discard")
        assert drafts(later) == [draft.levels] * left


def test_painting_on_after_a_discard_is_guarded_again(arcade, draft, monkeypatch):
    monkeypatch.setattr(arcade.app, "quit", lambda: None)  # As when another question stops it.
    arcade.press("RETURN")
    arcade.post(pygame.QUIT)
    arcade.frames()
    arcade.select("Discard")
    assert drafts(arcade) == []
    arcade.press("RIGHT", "RETURN")
    assert (drafts(arcade), arcade.scene.may_quit()) == ([draft.levels], False)


def test_a_draft_that_another_window_discards_is_stored_again(arcade, draft):
    arcade.press("RETURN")
    (path,) = stored_drafts(arcade.app.store)
    path.unlink()
    arcade.wait(0.6, frame=0.1)
    assert drafts(arcade) == [draft.levels]


def test_an_old_draft_never_replaces_what_was_saved_since(arcade, tmp_path):
    write_set(path := tmp_path / "Set", TWO_LEVELS[:1])
    edit(arcade, path)
    arcade.press("DOWN", "DOWN", "RETURN")
    arcade.app.pop_to(arcade.home)
    write_set(path, TWO_LEVELS)
    newer, draft = path.read_bytes(), edit(arcade, path)
    assert arcade.scene.menu.focused is None
    arcade.select("Continue")
    arcade.press("S", mod=CTRL)
    assert (arcade.showing, len(draft.levels)) == ("TextInputDialog", 1)
    assert path.read_bytes() == newer


def test_a_files_draft_is_offered_with_that_file_alone(arcade, tmp_path):
    for name in ("Set", "Other"):
        write_set(tmp_path / name, TWO_LEVELS)
    draft = edit(arcade, tmp_path / "Set")
    arcade.press("PAGEDOWN", "RETURN")
    edited = draft.levels
    arcade.app.pop_to(arcade.home)
    edit(arcade, tmp_path / "Other")
    assert arcade.showing == "LevelEditor"
    draft = edit(arcade, tmp_path / "Set")
    arcade.select("Continue")
    assert (draft.levels, draft.index) == (edited, 1)
    arcade.press("S", mod=CTRL)
    assert (read_set(tmp_path / "Set").levels, drafts(arcade)) == (edited, [])


def test_a_set_of_ones_own_can_be_deleted_and_no_other(arcade, home):
    write_set(home / "levels/Mine", TWO_LEVELS)
    arcade.click("Browse sets")
    assert "Delete" not in [button.label for button in arcade.scene.menu.buttons]
    arcade.press("DOWN")
    for choice, is_left in (("Cancel", True), ("Delete", False)):
        arcade.click("Delete")
        arcade.click(choice)
        assert (home / "levels/Mine").exists() == is_left
    assert "Mine" not in [row.label for row in arcade.scene.menu.rows]


@pytest.mark.parametrize("name", ["../out", "a/b", "a\\b", ".hidden", "NUL", "what?", " "])
def test_a_name_that_is_unfit_for_a_file_is_asked_for_again(arcade, draft, home, name):
    arcade.press("S", mod=CTRL)
    answer(arcade, name)
    assert (arcade.showing, (home / "levels").exists()) == ("TextInputDialog", False)


def test_saving_asks_before_it_replaces_another_set(arcade, draft, home):
    write_set(home / "levels/Old", TWO_LEVELS)
    for choice, count in (("Cancel", 2), ("Replace", 1)):
        arcade.press("S", mod=CTRL)
        answer(arcade, "Old")
        arcade.select(choice)
        assert len(read_set(home / "levels/Old").levels) == count


def test_saving_asks_before_it_drops_what_the_format_cannot_hold(arcade, tmp_path):
    (tmp_path / "Set").write_bytes(TEXT.encode())
    edit(arcade, tmp_path / "Set")
    arcade.press("S", mod=CTRL)
    assert (tmp_path / "Set").read_bytes() == TEXT.encode()
    arcade.select("Replace")
    assert read_set(tmp_path / "Set").levels[0].name == "Cafe"


def test_saving_asks_before_it_undoes_another_programs_change(arcade, tmp_path):
    write_set(tmp_path / "Set", [level("d")])
    edit(arcade, tmp_path / "Set")
    os.utime(tmp_path / "Set", (0, 0))
    arcade.press("S", mod=CTRL)
    assert "Another program" in arcade.scene.subheading


def test_a_failed_save_keeps_the_old_file_and_the_editor_open(arcade, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    write_set(tmp_path / "Set", [level("d")])
    draft = edit(arcade, tmp_path / "Set")
    monkeypatch.setattr(os, "fsync", full_disk)
    arcade.press("RETURN", "ESCAPE", "RIGHT", "RETURN")
    assert (arcade.showing, draft.unsaved) == ("LevelEditor", True)
    assert "No space left" in arcade.notices[0]
    assert read_set(tmp_path / "Set").levels == (level("d"),)


def test_levels_edit_makes_a_file_that_is_not_there_yet(tmp_path, monkeypatch):
    def paint_and_save(app):
        for scancode, key, mod in ((pygame.KSCAN_RETURN, 13, 0), (pygame.KSCAN_S, ord("s"), CTRL)):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=key, mod=mod))
        app.frame(0)
        app.close()

    monkeypatch.setattr("tricade.desktop.launch.loop", paint_and_save)
    # At 150%, the dummy driver's small desktop would count as a phone, which has no editor.
    monkeypatch.setattr("tricade.desktop.window.screen_scale", lambda: 1)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["levels", "edit", str(tmp_path / "New")]) == 0
    assert read_set(tmp_path / "New").levels[0].bricks[4] == "......d......."


def test_an_empty_file_opens_as_a_new_set(tmp_path):
    (tmp_path / "Empty").touch()
    assert LevelSetDraft.open(tmp_path / "Empty").levels == (Level(),)


def test_confirming_in_the_grid_never_presses_a_button(arcade, draft):
    arcade.click(*tool(arcade, "Add level"))
    arcade.mouse(*cell(0, 0))
    arcade.press("RETURN", mod=CTRL)
    assert len(draft.levels) == 2


def test_escape_leaves_the_palette_but_is_not_swallowed_by_a_resting_mouse(arcade, draft):
    arcade.press("TAB", "ESCAPE")
    assert arcade.scene.state.zone == "grid"
    arcade.mouse(*tool(arcade, "Save"))
    arcade.press("ESCAPE")
    assert arcade.showing == "Setup"
