"""The level editor's screen, which turns keys, pad and mouse into edits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from tricade.arcade.app import App
from tricade.arcade.play import starting
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.scoreboard import Scoreboard
from tricade.arcade.scene import Scene
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.arcade.widgets.page import Clickable, PageScene
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.screen import WIDE
from tricade.games.breakout import SPEC
from tricade.games.breakout.levels.level import NEEDED, count
from tricade.games.breakout.levels.writer import MAX_WRITTEN_TEXT, as_written
from tricade.games.breakout.screens.editor import layout, renderer
from tricade.games.breakout.screens.editor.draft import EditorBrush, LevelSetDraft
from tricade.games.breakout.screens.editor.editor_state import LevelEditorState
from tricade.games.breakout.screens.editor.layout import BRUSHES, NEXT_ZONE, EditorTool
from tricade.games.breakout.screens.editor.saving import DraftSaver
from tricade.kit import Box
from tricade.kit.window import (
    CachedLayer,
    Canvas,
    Part,
    Plate,
    Screen,
    Target,
    Text,
    boxes,
    widgets,
)

NEEDS_WIDTH = (
    "The editor needs a wide screen, such as a laptop’s or a tablet’s. Your level is kept."
)
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
KEY_SPELLINGS = {"PAGEUP": "PgUp", "PAGEDOWN": "PgDn", "DELETE": "Del", "BACKSPACE": "Del"}

# A pad's buttons are written "Pad X", to tell them from the keys.
ERASERS = ("Del", "Pad X")
BRUSH_STEPS = {"Q": -1, "E": 1, "Pad LEFTSHOULDER": -1, "Pad RIGHTSHOULDER": 1}
SLIDES = {
    prefix + way.upper(): step
    for way, step in STEPS.items()
    for prefix in ("Shift+", "Pad RSTICK_")
}


class LevelEditor(PageScene):
    """The editor, which is laid out for a wide screen. On a phone it is a page that says so."""

    heading = "Editor"
    focus_follows_pointer = False

    def __init__(self, app: App, draft: LevelSetDraft) -> None:
        super().__init__(app)
        self.draft = draft
        self.state = LevelEditorState(draft)
        self._saver = DraftSaver(app, draft)
        self._layer = CachedLayer()
        self._held = ""
        """The key or button that is painting."""
        self._pointer_left = True
        self._tabbed = False
        """Whether a key took the focus off the grid. If the mouse did, Esc still closes."""
        self._has_opened = False
        self._question: Scene | None = None
        self.tools = [
            EditorTool("Play-test", self._play_test, "T", "START"),
            EditorTool("Undo", draft.undo, "Ctrl+Z", "BACK", repeats=True),
            EditorTool("Redo", draft.redo, "Ctrl+Y", "RIGHTSTICK", repeats=True),
            EditorTool("Mirror", self.state.toggle_mirror, "M", "LEFTSTICK"),
            EditorTool("Name", lambda: self._ask_text("name", "Name this level"), "N"),
            EditorTool("Author", lambda: self._ask_text("author", "Who made it?"), "A"),
            EditorTool("Save", self._saver.save, "Ctrl+S"),
            EditorTool("Save as", self._saver.save_as, "Ctrl+Shift+S"),
            EditorTool(
                "Previous level", lambda: draft.page(-1), "PgUp", "LEFTTRIGGER", repeats=True
            ),
            EditorTool("Next level", lambda: draft.page(1), "PgDn", "RIGHTTRIGGER", repeats=True),
            EditorTool("Add level", draft.add, "Ctrl+N"),
            EditorTool("Duplicate", draft.duplicate, "Ctrl+D"),
            EditorTool("Move earlier", lambda: draft.move(-1), "Shift+PgUp", repeats=True),
            EditorTool("Move later", lambda: draft.move(1), "Shift+PgDn", repeats=True),
            EditorTool("Delete level", draft.delete, "Ctrl+Del"),
            EditorTool("Close", self._close, "Ctrl+W"),
        ]
        if app.transfer:
            self.tools.insert(-1, EditorTool("Save file", self._saver.download, ""))
        reserved = app.input.reserved_keys
        self.tools = [it._replace(key="") if it.key in reserved else it for it in self.tools]
        self.state.tool_count = len(self.tools)
        self._shortcuts = {tool.key: tool for tool in self.tools if tool.key}
        self._shortcuts |= {f"Pad {tool.button}": tool for tool in self.tools if tool.button}
        self._shortcuts["Ctrl+Shift+Z"] = self._shortcuts["Ctrl+Y"]
        if draft.warnings:
            app.notify(f"{draft.name}, {draft.warnings[0]}")

    def on_button(self, button: ButtonEvent) -> bool:
        if not button.down or self.app.screen.is_phone:
            if button.name == self._held:
                self.state.release()
            return False
        action = self.app.menu_keys.find(button.name, button.pad is not None)
        chord = _chord(button)
        if action and not (button.ctrl or chord in SLIDES):  # A player's own bindings come first.
            return action.name == "confirm" and self._start_painting(button, erase=False)
        if chord in ERASERS:
            return self._start_painting(button, erase=True)
        if chord in BRUSH_STEPS:
            self.state.next_brush(BRUSH_STEPS[chord])
            self.app.audio.play("move")
        elif chord in SLIDES:
            self.draft.shift(*SLIDES[chord])
        elif (tool := self._shortcuts.get(chord)) and (tool.repeats or not button.repeats):
            self._use(tool)
        else:
            return False
        return True

    def on_action(self, action: str, repeats: int) -> None:
        state = self.state
        if self.app.screen.is_phone and action != "back":
            return
        if action in STEPS:
            self._sound_if(state.move(*STEPS[action]))
        elif action == "switch":
            state.next_zone()
            self._tabbed = True
            self.app.audio.play("move")
        elif action == "confirm" and state.zone == "palette":
            state.select_brush(state.swatch)
            state.zone = "grid"
            self.app.audio.play("confirm")
        elif action == "confirm" and state.zone == "buttons":
            self._use(self.tools[state.tool])
        elif action == "back" and state.zone != "grid" and self._tabbed:
            state.zone = "grid"
        elif action == "back":
            self._close()

    def on_pointer(self, pointer: PointerEvent) -> None:
        canvas = self.app.window.canvas()
        state, place = self.state, self._wide(canvas).point_from(canvas, (pointer.x, pointer.y))
        if canvas.screen.is_phone:
            super().on_pointer(pointer)
        elif pointer.kind in ("up", "cancel"):
            state.release()
        elif pointer.kind == "wheel" and layout.STRIP.contains(*place):
            self.draft.page(-pointer.wheel)
        elif pointer.kind == "wheel":
            state.next_brush(-pointer.wheel)
        elif cell := layout.cell_at(*place):
            if self._pointer_left or pointer.kind == "down":
                state.cursor = cell  # Do not paint a line from the last cell.
            state.zone, self._pointer_left = "grid", False
            self._sound_if(state.drag_to(cell))
            if pointer.kind == "down":
                self._sound_if(state.press(erase=pointer.right))
        else:
            self._pointer_left, self._tabbed = True, False
            if state.active_brush is None:
                super().on_pointer(pointer)

    def targets(self) -> Sequence[Target]:
        canvas, state = self.app.window.canvas(), self.state
        if canvas.screen.is_phone:
            return super().targets()
        wide, found = self._wide(canvas), list[Target]()

        def add(
            label: str, box: Box, click: Callable[[], object], hover: Callable[[], object] | None
        ) -> None:
            found.append(Clickable(label, None, lambda _: click(), hover))
            found[-1].box = canvas.box_from(wide, box)

        for brush in BRUSHES:
            point = partial(self._point_at_swatch, brush)
            add(
                f"{brush.layer} {brush.char}",
                layout.swatch_box(brush),
                partial(self._select, brush),
                point,
            )
        for index, box in layout.THUMBNAILS.boxes(self.draft.levels, self.draft.index).items():
            add(f"Level {index + 1}", box, partial(self.draft.select_level, index), None)
        for index, box in enumerate(layout.tool_boxes(state.tool_count, self.app.by_touch)):
            tool = self.tools[index]
            add(tool.label, box, partial(self._use, tool), partial(self._point_at_tool, index))
            found[-1].repeats = tool.repeats
        return found

    def body(self, screen: Screen) -> Part:
        return Plate(Text(NEEDS_WIDTH, screen.title_size, align="centre"), 20)

    def on_show(self) -> None:
        self.state.release()
        if not self._has_opened:
            self._has_opened = True
            self._saver.offer_stored_draft()

    def on_interrupt(self) -> None:
        self.state.release()
        self._saver.file.store_now()

    def update(self, seconds: float) -> None:
        self._saver.file.update(seconds)

    update_beneath = update

    def may_quit(self) -> bool:
        """Ask about unsaved changes first. A second close quits, and leaves them as a draft."""
        if not self.draft.unsaved or self._question in self.app.scenes:
            return True
        self._ask_to_save(then=self.app.quit)
        return False

    def on_close(self) -> None:
        self._saver.file.store_now()

    def draw(self, canvas: Canvas) -> None:
        if canvas.screen.is_phone:
            super().draw(canvas)
            return
        canvas, pad, by_touch = self._wide(canvas), self.app.devices.pad_was_last, self.app.by_touch
        renderer.draw(canvas, self._layer, self.state, self.app.can_save)
        renderer.draw_tools(canvas, self.state, self.tools, pad, by_touch)
        widgets.hints(canvas, self._hints(), layout.BUTTONS.right, renderer.HINTS_Y, "right")

    def note_area(self) -> Box:
        return boxes.cut_bottom(self.app.screen.box.grown(-8), self.app.screen.pick(150, 0))[1]

    def _wide(self, canvas: Canvas) -> Canvas:
        return canvas.wide_screen_in(boxes.fitted(canvas.screen.box, WIDE.width, WIDE.height))

    def _point_at_swatch(self, brush: EditorBrush) -> None:
        self.state.zone, self.state.swatch = "palette", brush

    def _point_at_tool(self, index: int) -> None:
        self.state.zone, self.state.tool = "buttons", index

    def _select(self, brush: EditorBrush) -> None:
        self._point_at_swatch(brush)
        self.state.select_brush(brush)
        self.app.audio.play("confirm")

    def _start_painting(self, button: ButtonEvent, *, erase: bool) -> bool:
        if self.state.zone != "grid" or button.repeats:
            return False
        self._held = button.name
        self._sound_if(self.state.press(erase=erase))
        return True

    def _sound_if(self, painted: bool) -> None:
        if painted:
            self.app.audio.play("adjust")

    def _use(self, tool: EditorTool) -> None:
        self.state.release()
        self.app.audio.play("confirm")
        tool.use()

    def _ask_text(self, field: Literal["name", "author"], heading: str) -> None:
        def done(typed: str) -> None:
            # Respelt at once, so that the screen shows what the file will hold.
            self.draft.change_level({field: as_written(typed)})

        text = getattr(self.draft.level, field)
        self.app.push(TextInputDialog(self.app, heading, text, done, MAX_WRITTEN_TEXT))

    def _play_test(self) -> None:
        if not count(self.draft.level.bricks, NEEDED):
            self.app.notify("Paint some bricks first: this level has nothing to break.")
            return
        rules = replace(SPEC.modes["sets"].rules, levels=(self.draft.level,))
        request = GameRequest(SPEC, "sets", rules, play_test=True, on_end=self._report_test)
        starting.begin(self.app, request)

    def _report_test(self, result: Scoreboard) -> None:
        game = result.presenter.match.game
        verdict = "Cleared" if game.outcome.reason == "cleared" else "Out of lives"
        time = widgets.clock_text(result.presenter.match.ticks / game.tick_rate)
        self.app.notify(f"{verdict} after {time}, with {game.scores[0]:,} points.")

    def _close(self) -> None:
        if self.draft.unsaved:
            self._ask_to_save(then=self.app.pop)
        else:
            self.app.pop()

    def _ask_to_save(self, then: Callable[[], None]) -> None:
        def discard() -> None:
            self.draft.revert()
            then()

        answers = {"Save": lambda: self._saver.save(then), "Discard": discard, "Keep editing": None}
        detail = f"{self.draft.name} has changes that are not saved."
        self._question = ChoiceDialog(self.app, "Save your changes?", detail, answers)
        self.app.push(self._question)

    def _hints(self) -> list[widgets.Hint]:
        if self.app.by_touch:
            return []
        keys, pad, zone = self.app.keys, self.app.devices.pad_was_last, self.state.zone
        arrows = keys("left", "up", "down", "right")
        hints = [(arrows, "Choose"), (keys("confirm"), "Select")]
        if zone == "grid":
            hints = [
                (arrows, "Move"),
                (keys("confirm"), "Paint"),
                ("X" if pad else "Del", "Erase"),
                ("LB RB" if pad else "Q E", "Brush"),
                ("Right stick" if pad else "Shift+arrows", "Slide all"),
            ]
        back = "Back" if zone != "grid" and self._tabbed else "Close"
        return [*hints, (keys("switch"), NEXT_ZONE[zone].capitalize()), (keys("back"), back)]


def _chord(button: ButtonEvent) -> str:
    """Return a key press as this file's tables spell it: "Ctrl+Z", "PgUp", "Pad X"."""
    if button.pad is not None:
        return f"Pad {button.name}"
    key = button.letter or KEY_SPELLINGS.get(button.name, button.name)
    return "Ctrl+" * button.ctrl + "Shift+" * button.shift + key


def open_screen(app: App) -> LevelEditor:
    return LevelEditor(app, LevelSetDraft())
